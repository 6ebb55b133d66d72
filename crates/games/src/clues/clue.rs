//! A clue as captains write it: `ocean 2`, `Ocean, 2!`, `2 ocean`, `океан два`.

use super::Refusal;
use crate::typing::{NUMBERS, fold, number};

/// Inside a word they are part of it.
const JOINERS: [char; 3] = ['-', '\'', '’'];
/// Shows the stress in a Russian word.
const ACCENT: char = '\u{301}';

/// The word as it was written, and the number. `in_play` is the words that are still covered.
pub(super) fn read<'w>(
    text: &str,
    mut in_play: impl Iterator<Item = &'w str>,
) -> Result<(String, u8), Refusal> {
    let text = text.replace(ACCENT, "");
    let words = text.split(|c: char| !c.is_alphabetic() && !JOINERS.contains(&c));
    let words = words.map(|word| word.trim_matches(JOINERS)).filter(|word| !word.is_empty());
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(number);
    let spelled = |word| NUMBERS.find(&fold(word)).map(i64::from);
    let (word, count) = match (&Vec::from_iter(words)[..], &Vec::from_iter(numbers)[..]) {
        (&[word], &[count]) => (word, count),
        (&[word, last], []) if let Some(count) = spelled(last) => (word, count),
        (&[first, word], []) if let Some(count) = spelled(first) => (word, count),
        ([_], []) => return Err(Refusal::ClueNeedsNumber),
        _ => return Err(Refusal::ClueIsOneWord),
    };
    if !(1..=9).contains(&count) {
        return Err(Refusal::ClueNumberRange);
    }
    let folded = fold(word);
    if in_play.any(|other| fold(other).starts_with(&folded) || folded.starts_with(&fold(other))) {
        return Err(Refusal::ClueIsOnTable);
    }
    Ok((word.to_owned(), count as u8))
}
