//! The things that every renderer can draw.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::{Art, Phrase};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Face {
    /// A free cell, or a place that waits for a card.
    Empty,
    /// `rank` is `2` to `10`, `J`, `Q`, `K` or `A`.
    PlayingCard {
        rank: &'static str,
        suit: CardSuit,
    },
    Suit {
        suit: CardSuit,
    },
    /// With no colour it is a black card.
    ColourCard {
        colour: Option<CardColour>,
        symbol: CardSymbol,
    },
    Colour {
        colour: CardColour,
    },
    /// Cards face down.
    Deck {
        count: u8,
    },
    /// With no pips it has not been rolled, or is hidden.
    Die {
        pips: Option<u8>,
    },
    /// A seat's mark.
    Chip {
        seat: Seat,
    },
    /// A seat's mark and its player's name.
    Player {
        seat: Seat,
    },
    /// A tile with a word or two on it.
    Word {
        text: Phrase,
    },
    /// A word whose owner the viewer knows. With [`super::Tone::Dim`], everyone does.
    OwnedWord {
        text: Phrase,
        owner: Owner,
    },
    /// It has no words, so give its piece a caption if it matters.
    Art {
        art: Art,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Red,
    Blue,
    Nobody,
    /// Whoever picks it loses.
    Trap,
}

impl Owner {
    /// Says what its colour says.
    pub fn symbol(self) -> char {
        ['♥', '♦', '○', '✖'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardSuit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CardColour {
    Red,
    Yellow,
    Green,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardSymbol {
    Blank,
    Skip,
    Reverse,
    Number(u8),
    Plus(u8),
}

impl Face {
    pub fn die(pips: u8) -> Self {
        Self::Die { pips: Some(pips) }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word { .. } | Self::OwnedWord { .. })
    }
}

impl CardSuit {
    pub fn symbol(self) -> char {
        ['♠', '♥', '♣', '♦'][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

impl CardColour {
    pub const ALL: &[CardColour] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}
