//! The 108 cards: their names, what they go on and what they count for.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

use crate::cards::{Coded, known_by_name};
use crate::scene::{self, CardColour, CardSymbol};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "UnoColour")]
#[schemars(rename = "UnoColour")]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Colour {
    pub const ALL: &[Colour] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn drawn(self) -> scene::Face {
        scene::Face::Colour { colour: self.ink() }
    }

    fn ink(self) -> CardColour {
        match self {
            Colour::Red => CardColour::Red,
            Colour::Yellow => CardColour::Yellow,
            Colour::Green => CardColour::Green,
            Colour::Blue => CardColour::Blue,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// From 0 to 9.
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
}

const FACE_NAMES: [&str; 13] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "skip", "reverse", "+2"];
const FACES: u8 = FACE_NAMES.len() as u8;

impl Face {
    /// A digit, `skip`, `reverse` or `+2`.
    pub fn name(self) -> &'static str {
        FACE_NAMES[usize::from(self.code())]
    }

    pub fn from_name(name: &str) -> Option<Face> {
        Face::from_code(FACE_NAMES.iter().position(|&known| known == name)? as u8)
    }
}

impl Coded for Face {
    fn code(self) -> u8 {
        match self {
            Face::Number(number) => number,
            Face::Skip => 10,
            Face::Reverse => 11,
            Face::DrawTwo => 12,
        }
    }

    fn from_code(code: u8) -> Option<Face> {
        match code {
            0..=9 => Some(Face::Number(code)),
            10 => Some(Face::Skip),
            11 => Some(Face::Reverse),
            12 => Some(Face::DrawTwo),
            _ => None,
        }
    }
}

/// A colour and a face, as in `yellow_7`, `red_skip`, `red_reverse` and `red_+2`; or a black card.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(rename = "UnoCard")]
#[ts(
    type = r#"`${"red" | "yellow" | "green" | "blue"}_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "skip" | "reverse" | "+2"}` | "wild" | "wild_+4""#
)]
pub enum Card {
    Coloured(Colour, Face),
    Wild,
    WildFour,
}

impl Card {
    /// Each of the 54 different cards once.
    pub fn kinds() -> impl Iterator<Item = Card> {
        (0..).map_while(Card::from_code)
    }

    pub fn from_name(name: &str) -> Option<Card> {
        match name {
            "wild" => Some(Card::Wild),
            "wild_+4" => Some(Card::WildFour),
            _ => {
                let (colour, face) = name.split_once('_')?;
                Some(Card::Coloured(colour.parse().ok()?, Face::from_name(face)?))
            }
        }
    }

    /// `None` for a black card.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Card::Coloured(colour, _) => Some(colour),
            Card::Wild | Card::WildFour => None,
        }
    }

    /// `None` for a black card.
    pub fn face(self) -> Option<Face> {
        match self {
            Card::Coloured(_, face) => Some(face),
            Card::Wild | Card::WildFour => None,
        }
    }

    pub fn drawn(self) -> scene::Face {
        let symbol = match self {
            Card::Coloured(_, Face::Number(number)) => CardSymbol::Number(number),
            Card::Coloured(_, Face::Skip) => CardSymbol::Skip,
            Card::Coloured(_, Face::Reverse) => CardSymbol::Reverse,
            Card::Coloured(_, Face::DrawTwo) => CardSymbol::Plus(2),
            Card::Wild => CardSymbol::Blank,
            Card::WildFour => CardSymbol::Plus(4),
        };
        scene::Face::ColourCard { colour: self.colour().map(Colour::ink), symbol }
    }

    pub(super) fn deck() -> impl Iterator<Item = Card> {
        let copies = |card: Card| match card.face() {
            Some(Face::Number(0)) => 1,
            Some(_) => 2,
            None => 4,
        };
        Card::kinds().flat_map(move |card| std::iter::repeat_n(card, copies(card)))
    }

    pub(super) fn goes_on(self, top: Card, in_force: Option<Colour>) -> bool {
        self.colour().is_none() || self.colour() == in_force || self.face() == top.face()
    }

    /// How many cards it makes the next player draw.
    pub(super) fn penalty(self) -> u8 {
        match self {
            Card::WildFour => 4,
            Card::Coloured(_, Face::DrawTwo) => 2,
            _ => 0,
        }
    }

    pub(super) fn points(self) -> u16 {
        match self.face() {
            Some(Face::Number(number)) => number.into(),
            Some(_) => 20,
            None => 50,
        }
    }
}

impl Coded for Card {
    fn code(self) -> u8 {
        match self {
            Card::Coloured(colour, face) => colour as u8 * FACES + face.code(),
            Card::Wild => 52,
            Card::WildFour => 53,
        }
    }

    fn from_code(code: u8) -> Option<Card> {
        match code {
            52 => Some(Card::Wild),
            53 => Some(Card::WildFour),
            _ => {
                let colour = *Colour::ALL.get(usize::from(code / FACES))?;
                Some(Card::Coloured(colour, Face::from_code(code % FACES)?))
            }
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Coloured(colour, face) => write!(formatter, "{}_{}", colour.name(), face.name()),
            Card::Wild => formatter.write_str("wild"),
            Card::WildFour => formatter.write_str("wild_+4"),
        }
    }
}

known_by_name!(Card, "UnoCard", Card::kinds());
