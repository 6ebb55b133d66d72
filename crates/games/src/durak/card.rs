//! The 52 cards, and which beats which.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

use crate::cards::{Coded, known_by_name};
use crate::scene::{CardSuit, Face};

pub(super) const CARDS: u8 = 52;
/// Stored codes begin at the sixes, and the cards below them come after the aces.
pub(super) const BELOW_SIX: u8 = 16;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Suit {
    #[strum(serialize = "s")]
    Spades,
    #[strum(serialize = "h")]
    Hearts,
    #[strum(serialize = "c")]
    Clubs,
    #[strum(serialize = "d")]
    Diamonds,
}

impl Suit {
    pub const ALL: &[Suit] = Self::VARIANTS;

    pub(super) fn drawn(self) -> CardSuit {
        match self {
            Suit::Spades => CardSuit::Spades,
            Suit::Hearts => CardSuit::Hearts,
            Suit::Clubs => CardSuit::Clubs,
            Suit::Diamonds => CardSuit::Diamonds,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Rank {
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "6")]
    Six,
    #[strum(serialize = "7")]
    Seven,
    #[strum(serialize = "8")]
    Eight,
    #[strum(serialize = "9")]
    Nine,
    #[strum(serialize = "10")]
    Ten,
    #[strum(serialize = "J")]
    Jack,
    #[strum(serialize = "Q")]
    Queen,
    #[strum(serialize = "K")]
    King,
    #[strum(serialize = "A")]
    Ace,
}

impl Rank {
    pub const ALL: &[Rank] = Self::VARIANTS;

    /// `2` to `10`, `J`, `Q`, `K` or `A`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A rank and the first letter of a suit: `6s`, `10h`, `Qd`, `Ac`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(rename = "DurakCard")]
#[ts(
    type = r#"`${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "J" | "Q" | "K" | "A"}${"s" | "h" | "c" | "d"}`"#
)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// From the twos up.
    pub fn all() -> impl Iterator<Item = Card> {
        (0..).map_while(Card::from_index)
    }

    /// Its place in [`Card::all`].
    pub(super) fn index(self) -> u8 {
        self.rank as u8 * 4 + self.suit as u8
    }

    pub(super) fn from_index(index: u8) -> Option<Card> {
        let index = usize::from(index);
        Some(Card { rank: *Rank::ALL.get(index / 4)?, suit: Suit::ALL[index % 4] })
    }

    pub fn from_name(name: &str) -> Option<Card> {
        let (rank, suit) = name.split_at_checked(name.len().checked_sub(1)?)?;
        Some(Card { rank: rank.parse().ok()?, suit: suit.parse().ok()? })
    }

    pub fn drawn(self) -> Face {
        Face::PlayingCard { rank: self.rank.name(), suit: self.suit.drawn() }
    }

    pub(super) fn beats(self, attack: Card, trump: Suit) -> bool {
        if self.suit == attack.suit { self.rank > attack.rank } else { self.suit == trump }
    }

    /// Plain cards come before trumps, and then low before high.
    pub(super) fn worth(self, trump: Suit) -> (bool, Card) {
        (self.suit == trump, self)
    }
}

impl Coded for Card {
    fn code(self) -> u8 {
        (self.index() + CARDS - BELOW_SIX) % CARDS
    }

    fn from_code(code: u8) -> Option<Card> {
        Card::from_index((code < CARDS).then(|| (code + BELOW_SIX) % CARDS)?)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.rank.name())?;
        formatter.write_str(self.suit.into())
    }
}

known_by_name!(Card, "DurakCard", Card::all());
