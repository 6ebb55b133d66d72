//! A set of cards in one number.

use serde::{Deserialize, Serialize};

use super::card::{BELOW_SIX, CARDS};
use super::{Card, Suit};

/// The bits of the first suit; each other suit is one bit further on.
const FIRST_SUIT: u64 = 0x1_1111_1111_1111;

/// A bit for each card: by its index here, and by its code when stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub(super) struct Hand(u64);

impl From<u64> for Hand {
    fn from(stored: u64) -> Self {
        Hand(rotated(stored, BELOW_SIX))
    }
}

impl From<Hand> for u64 {
    fn from(hand: Hand) -> Self {
        rotated(hand.0, CARDS - BELOW_SIX)
    }
}

impl Hand {
    pub(super) fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn holds(self, card: Card) -> bool {
        self.0 & bit(card) != 0
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.0 &= !bit(card);
    }

    pub(super) fn with(self, card: Card) -> Hand {
        Hand(self.0 | bit(card))
    }

    pub(super) fn without(self, card: Card) -> Hand {
        Hand(self.0 & !bit(card))
    }

    pub(super) fn and(self, other: Hand) -> Hand {
        Hand(self.0 | other.0)
    }

    /// The cards whose rank is also in `other`.
    pub(super) fn of_ranks_in(self, other: Hand) -> Hand {
        let ranks = (other.0 | other.0 >> 1 | other.0 >> 2 | other.0 >> 3) & FIRST_SUIT;
        Hand(self.0 & (ranks * 0b1111))
    }

    /// In the order of [`Card::worth`].
    pub(super) fn cheapest_first(self, trump: Suit) -> impl Iterator<Item = Card> {
        let trumps = FIRST_SUIT << trump as u8;
        cards(self.0 & !trumps).chain(cards(self.0 & trumps))
    }
}

impl Extend<Card> for Hand {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.0 |= bit(card));
    }
}

fn rotated(bits: u64, by: u8) -> u64 {
    (bits << by | bits >> (CARDS - by)) & ((1 << CARDS) - 1)
}

fn bit(card: Card) -> u64 {
    1 << card.index()
}

fn cards(mut bits: u64) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        let lowest = Card::from_index(bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
