//! Text that was typed with the keyboard set to the other language.

use super::{Misread, Reading, words};

/// The same keys on the two layouts.
const KEYS: [&str; 2] = ["qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё"];
/// Letters that look alike in the two scripts.
const TWINS: [&str; 2] = ["aceopxykt", "асеорхукт"];

/// What the same keys would have typed on the other layout, in lower case.
pub fn other_layout(text: &str) -> String {
    let lower = text.to_lowercase();
    let [latin, cyrillic] = KEYS;
    if lower.contains(|letter| cyrillic.contains(letter)) {
        translate(&lower, cyrillic, latin)
    } else {
        translate(&lower, latin, cyrillic)
    }
}

/// Reads `text` as it stands, else by its keys or by its looks. A Cyrillic `е` looks like `e` and
/// is on the key of `t`: where both readings make sense and differ, neither is guessed.
pub(super) fn understand<T: PartialEq>(
    text: &str,
    read: impl Fn(&str) -> Reading<T>,
) -> Reading<T> {
    let folded = words::fold(text);
    read(&folded).or_else(|| {
        let by_keys = words::fold(&other_layout(text));
        let by_looks = translate(&folded, TWINS[1], TWINS[0]);
        match (read(&by_keys), read(&by_looks)) {
            (Some(one), Some(other)) if one != other => Some(Err(Misread::Ambiguous {
                typed: text.to_owned(),
                either: by_looks,
                or: by_keys,
            })),
            (one, other) => one.or(other),
        }
    })
}

fn translate(text: &str, from: &str, to: &str) -> String {
    let swap = |letter| from.chars().zip(to.chars()).find(|&(key, _)| key == letter);
    text.chars().map(|letter| swap(letter).map_or(letter, |(_, swapped)| swapped)).collect()
}
