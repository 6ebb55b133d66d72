//! Moves as people type them: word lists, and the forms in which text is compared.

use crate::scene::Phrase;
use crate::{Game, Seat, Viewpoint};

/// Small numbers, spelled out.
pub const NUMBERS: Words<u8> = Words(&[
    (1, "one одна один одну одно"),
    (2, "two две два"),
    (3, "three три"),
    (4, "four четыре"),
    (5, "five пять"),
    (6, "six шесть"),
    (7, "seven семь"),
    (8, "eight восемь"),
    (9, "nine девять"),
    (10, "ten десять"),
]);

/// Someone who types at a running match.
pub struct Typist<'a, G: Game> {
    pub at: Viewpoint<'a, G>,
    /// The view that they were last shown. A card's number means its place there.
    pub shown: &'a G::View,
    /// The player who goes by this name.
    pub seat_named: &'a dyn Fn(&str) -> Option<Seat>,
}

impl<G: Game> Typist<'_, G> {
    /// By number or name. A number that nobody has is left for the rules to refuse.
    pub fn player(&self, typed: &str) -> Option<Seat> {
        let Some(number) = number(typed) else { return (self.seat_named)(typed) };
        Some(Seat(u8::try_from(number.saturating_sub(1)).unwrap_or(u8::MAX)))
    }
}

/// `None` where the words are no move at all.
pub type Reading<T> = Option<Result<T, BadMove>>;

/// Why words that were meant as a move cannot be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    Because(Phrase),
    Ambiguous { typed: String, either: String, or: String },
}

/// Meanings, each with its spellings apart by spaces: the English word first.
pub struct Words<T: 'static>(pub &'static [(T, &'static str)]);

impl<T: Clone + PartialEq> Words<T> {
    /// `word` must be folded.
    pub fn find(&self, word: &str) -> Option<T> {
        let found = self.0.iter().find(|(_, spellings)| is_among(word, spellings));
        found.map(|(meaning, _)| meaning.clone())
    }

    /// Every spelling that is a word rather than a shortcut.
    pub fn spellings(&self) -> Vec<String> {
        let all = self.0.iter().flat_map(|(_, spellings)| spellings.split(' '));
        all.filter(|spelling| spelling.chars().count() > 2).map(str::to_owned).collect()
    }

    /// `take (t)`, and for a Russian reader `take (t, беру)`.
    pub fn hint(&self, meaning: &T) -> Option<Phrase> {
        let mut spellings = self.0.iter().find(|(known, _)| known == meaning)?.1.split(' ');
        let word = spellings.next()?;
        let russian = spellings.clone().find(|it| !it.is_ascii()).unwrap_or(word);
        let hint = match spellings.find(|it| it.len() == 1) {
            Some(short) => Phrase::new("typed-hint-short").with("short", short),
            None => Phrase::new("typed-hint"),
        };
        Some(hint.with("word", word).with("russian", russian))
    }
}

/// Whether the folded `word` is one of `spellings`, which are apart by spaces.
pub fn is_among(word: &str, spellings: &str) -> bool {
    spellings.split(' ').any(|spelling| fold(spelling) == word)
}

/// The rest of the folded `text`, if its first word is one of `spellings` and more follows.
pub fn after_word<'t>(text: &'t str, spellings: &str) -> Option<&'t str> {
    text.split_once(' ').filter(|(first, _)| is_among(first, spellings)).map(|(_, rest)| rest)
}

/// Lower case, with ё as е and no closing punctuation.
pub fn fold(text: &str) -> String {
    let lower = text.to_lowercase().replace('ё', "е");
    // Phones draw suits as emoji, which adds a variation selector.
    lower.replace('\u{fe0f}', "").trim_end_matches(['!', '.']).to_owned()
}

/// A number too long for 64 bits is still a number, and as far out of range as any.
pub fn number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(i64::MAX))
}

/// Counted from 1.
pub fn nth<T>(items: &[T], number: i64) -> Option<&T> {
    items.get(usize::try_from(number).ok()?.checked_sub(1)?)
}

/// The card with this number, counted from 1. A spectator has no hand.
pub fn numbered_card<Card: Copy>(hand: Option<&[Card]>, number: i64) -> Result<Card, BadMove> {
    let hand = hand.ok_or_else(|| BadMove::Because(Phrase::new("refusal-not_a_player")))?;
    let missing = || BadMove::Because(Phrase::new("typed-no_such_card").with("held", hand.len()));
    nth(hand, number).copied().ok_or_else(missing)
}
