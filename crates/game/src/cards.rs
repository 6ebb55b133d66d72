//! What the card games share: piles that are stored as short strings, and cards sent by name.

use std::ops::{Deref, DerefMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One letter for each kind of card. Stored matches depend on this order.
const LETTERS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A card whose kind has a small number that never changes.
pub trait Coded: Copy {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;

    /// Its stored form.
    fn letter(self) -> char {
        LETTERS[usize::from(self.code())].into()
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::from_code(LETTERS.iter().position(|&known| char::from(known) == letter)? as u8)
    }
}

/// Cards in order, the top one last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile<C>(pub Vec<C>);

impl<C> Pile<C> {
    pub const EMPTY: Self = Self(Vec::new());

    /// No deck has over 255 cards.
    pub fn size(&self) -> u8 {
        self.0.len() as u8
    }

    /// Takes `count` cards off the top, or as many as there are.
    pub fn lift(&mut self, count: u8) -> Vec<C> {
        self.0.drain(self.0.len().saturating_sub(count.into())..).rev().collect()
    }
}

impl<C> Deref for Pile<C> {
    type Target = Vec<C>;

    fn deref(&self) -> &Vec<C> {
        &self.0
    }
}

impl<C> DerefMut for Pile<C> {
    fn deref_mut(&mut self) -> &mut Vec<C> {
        &mut self.0
    }
}

impl<C: Coded> Serialize for Pile<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.iter().map(|card| card.letter()).collect::<String>())
    }
}

impl<'de, C: Coded> Deserialize<'de> for Pile<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards: Option<Vec<C>> =
            String::deserialize(deserializer)?.chars().map(C::from_letter).collect();
        cards.map(Self).ok_or_else(|| D::Error::custom("a letter that is no card"))
    }
}

/// By code.
pub fn names<C: Coded + ToString>() -> Vec<String> {
    let name = |code| C::from_code(code).as_ref().map(C::to_string).unwrap_or_default();
    (0..LETTERS.len() as u8).map(name).collect()
}

/// Makes a card's `Display` and `from_name` its wire form, and its form in a failed test.
#[macro_export]
macro_rules! known_by_name {
    ($card:ty, $schema_name:literal, $kinds:expr) => {
        impl schemars::JsonSchema for $card {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $schema_name.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "enum": $kinds.collect::<Vec<_>>() })
            }
        }

        impl serde::Serialize for $card {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // A frame names dozens of cards, so each name is formatted only once.
                static NAMES: std::sync::LazyLock<Vec<String>> =
                    std::sync::LazyLock::new($crate::cards::names::<$card>);
                serializer.serialize_str(&NAMES[usize::from($crate::cards::Coded::code(*self))])
            }
        }

        impl<'de> serde::Deserialize<'de> for $card {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Self::from_name(&String::deserialize(from)?)
                    .ok_or_else(|| serde::de::Error::custom("no such card"))
            }
        }

        impl std::fmt::Debug for $card {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, formatter)
            }
        }
    };
}

pub use crate::known_by_name;
