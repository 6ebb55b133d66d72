//! Text that users type for others to read, made safe to show on any channel.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, EmojiComponent};
use icu_properties::props::{EnumeratedProperty, GeneralCategory, GeneralCategoryGroup};
use icu_properties::props::{JoinControl, VariationSelector};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use crate::Refusal;

/// Room for the longest emoji and any real stack of accents, but not for a tower of them.
const MAX_CHARS_IN_A_SIGN: usize = 10;

/// A person's or a room's name: 1 to 32 characters of any script, on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_LENGTH: usize = 32;

    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        tidy(typed, Self::MAX_LENGTH).map(|name| Self(name.into())).ok_or(Refusal::BadName)
    }

    /// For a name from elsewhere, which may be longer than a room allows.
    pub fn shortened(name: &str) -> Result<Self, Refusal> {
        Self::parse(&name.trim().graphemes(true).take(Self::MAX_LENGTH).collect::<String>())
    }

    /// The same for names that differ only in case or encoding. A room is stored under it.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    pub fn key_of(name: &str) -> String {
        name.nfkc().filter(|&c| !is_joiner(c)).flat_map(char::to_lowercase).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Two fingerprints of a name. Names that share either can be mistaken for each other.
///
/// One is of its shapes, by Unicode's table of confusables, and the other of its shapes in lower
/// case. Neither would do alone: «ВОВ» looks like "BOB", but «вов» does not look like "bob".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness(pub [u64; 2]);

impl Likeness {
    pub fn of(name: &str) -> Self {
        let visible = name.nfkc().filter(|&c| !DefaultIgnorableCodePoint::for_char(c));
        let name: String = visible.collect();
        Self([(0, name.to_lowercase()), (1, name)].map(|(form, text)| {
            let mut hasher = DefaultHasher::new();
            (form, skeleton(&text).collect::<String>()).hash(&mut hasher);
            hasher.finish()
        }))
    }
}

/// One line of table talk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark(String);

impl Remark {
    pub const MAX_LENGTH: usize = 200;

    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        tidy(typed, Self::MAX_LENGTH).map(Self).ok_or(Refusal::BadRemark)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text of a move, tidied as a remark is.
pub fn tidy_move_text(typed: &str, max_length: u16) -> Result<String, Refusal> {
    let shows_something =
        || typed.chars().any(|c| !c.is_control() && !is_invisible(c) && stands_alone(c));
    let refusal =
        || if shows_something() { Refusal::TextTooLong(max_length) } else { Refusal::EmptyText };
    tidy(typed, max_length.into()).ok_or_else(refusal)
}

/// `None` if nothing visible is left, or more than `max_length` characters as a reader counts them.
fn tidy(typed: &str, max_length: usize) -> Option<String> {
    let spaced = typed.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let visible: String = spaced.filter(|&c| !c.is_control() && !is_invisible(c)).nfc().collect();
    let text = visible.split_whitespace().collect::<Vec<_>>().join(" ");

    let shows_something = text.chars().any(stands_alone);
    let fits = text.graphemes(true).count() <= max_length
        && text.graphemes(true).all(|sign| sign.chars().count() <= MAX_CHARS_IN_A_SIGN);
    (shows_something && fits).then_some(text)
}

/// Direction overrides, zero-width spaces and the letters that draw as nothing.
fn is_invisible(c: char) -> bool {
    // No Unicode property marks these as blank.
    let is_blank =
        matches!(c, '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{1d159}');
    is_blank || DefaultIgnorableCodePoint::for_char(c) && !is_joiner(c)
}

/// Invisible alone, but emoji and some scripts are spelled with them.
fn is_joiner(c: char) -> bool {
    DefaultIgnorableCodePoint::for_char(c)
        && (JoinControl::for_char(c)
            || VariationSelector::for_char(c)
            || EmojiComponent::for_char(c))
}

/// Whether it shows with no letter to attach to.
fn stands_alone(c: char) -> bool {
    let category = GeneralCategory::for_char(c);
    category != GeneralCategory::Format
        && !GeneralCategoryGroup::Mark.union(GeneralCategoryGroup::Separator).contains(category)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn names_of_any_script_are_kept_and_tidied() {
        for (typed, kept) in [
            ("  Аня \t Ли\r\n", "Аня Ли"),
            ("Андреи\u{306}", "Андрей"),
            ("<b>&\"李'", "<b>&\"李'"),
            ("👨‍👩‍👧", "👨‍👩‍👧"),
            ("a\u{202e}b\u{1b}[2J\u{9b}\0", "ab[2J"),
            (&"я".repeat(32), &"я".repeat(32)),
        ] {
            assert_eq!(Name::parse(typed).unwrap().as_str(), kept);
        }
    }

    #[test]
    fn empty_invisible_and_overlong_names_are_refused() {
        let tower = format!("a{}", "\u{301}".repeat(40));
        let blank = ["\u{17b5}", "\u{301}", "\u{180b}", "\u{2800}", "\u{1d173}", "\u{e0041}"];
        let others = ["", " \n", "\u{200b}\u{3164}", "\u{200d} \u{fe0f}", &"я".repeat(33), &tower];
        for typed in blank.into_iter().chain(others) {
            assert_eq!(Name::parse(typed), Err(Refusal::BadName), "{typed:?}");
        }
    }

    #[test]
    fn names_are_alike_by_shape_or_by_case() {
        let alike =
            |one, other| Likeness::of(one).0.iter().any(|it| Likeness::of(other).0.contains(it));
        for (one, other) in [
            ("Anya", "Аnуа"),
            ("BOB", "ВОВ"),
            ("Вова", "вова"),
            ("Ilya", "llya"),
            ("Ann", "Ａnn"),
            ("Ann", "A\u{200d}nn"),
        ] {
            assert!(alike(one, other), "{one} and {other}");
        }
        for (one, other) in [("Аня", "Anya"), ("Ann", "Anna"), ("Лена", "Лёна"), ("🐱", "🐶")]
        {
            assert!(!alike(one, other), "{one} and {other}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_name_has_no_control_characters_and_tidying_it_again_changes_nothing(typed in "(.|\\s|\\p{C}){0,40}") {
            if let Ok(name) = Name::parse(&typed) {
                prop_assert!(!name.as_str().chars().any(char::is_control));
                prop_assert_eq!(Name::parse(name.as_str()), Ok(name));
            }
        }
    }
}
