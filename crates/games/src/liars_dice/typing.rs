//! A bid as people type it: `3 5`, `3x5`, `bid 3 fives`, `три пятёрки`.

use super::Bid;
use crate::typing::{NUMBERS, Words, is_among, number};

const BID: &str = "bid b ставка ставлю";
const FACES: Words<u8> = Words(&[
    (1, "1s ones единица единицу единицы единиц"),
    (2, "2s twos двойка двойку двойки двоек"),
    (3, "3s threes тройка тройку тройки троек"),
    (4, "4s fours четвёрка четвёрку четвёрки четвёрок"),
    (5, "5s fives пятёрка пятёрку пятёрки пятёрок"),
    (6, "6s sixes шестёрка шестёрку шестёрки шестёрок"),
]);
/// With a Latin and a Cyrillic `x`.
const TIMES: [char; 6] = ['x', 'х', '×', '*', ',', '-'];

pub(super) fn bid(text: &str) -> Option<Bid> {
    let (count, face) = match words(text)[..] {
        [glued] => glued.split_once(TIMES)?,
        [count, face] => (count.trim_end_matches(','), face),
        [count, times, face] if times == "по" || times.trim_matches(TIMES).is_empty() => {
            (count, face)
        }
        _ => return None,
    };
    Some(Bid {
        count: quantity(count)?,
        face: FACES.find(&face.replace('\'', "")).or_else(|| quantity(face))?,
    })
}

pub(super) fn is_meant_as_a_bid(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        || text.split(' ').next().is_some_and(|word| is_among(word, BID))
}

fn words(text: &str) -> Vec<&str> {
    text.split(' ').skip_while(|word| is_among(word, BID)).collect()
}

/// A number out of range stays so, for the rules to refuse.
fn quantity(word: &str) -> Option<u8> {
    number(word).map(|number| number.clamp(0, u8::MAX.into()) as u8).or_else(|| NUMBERS.find(word))
}
