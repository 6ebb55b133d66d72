//! Bids: which are legal, and which dice count towards one.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, View};

/// At least `count` dice show `face`. The order of the fields is the order of bids.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(rename = "LiarsDiceBid")]
#[schemars(rename = "LiarsDiceBid")]
pub struct Bid {
    pub count: u8,
    pub face: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LiarsDiceOnes")]
#[schemars(rename = "LiarsDiceOnes")]
pub enum Ones {
    /// They count as any face, and cannot be bid.
    #[default]
    Wild,
    Plain,
}

impl Ones {
    /// Those that can be bid.
    pub(super) fn faces(self) -> RangeInclusive<u8> {
        if self == Ones::Wild { 2..=6 } else { 1..=6 }
    }

    pub(super) fn counts(self, die: u8, face: u8) -> bool {
        die == face || die == 1 && self == Ones::Wild
    }

    pub(super) fn count<'d>(self, dice: impl IntoIterator<Item = &'d u8>, face: u8) -> u8 {
        dice.into_iter().filter(|&&die| self.counts(die, face)).count() as u8
    }
}

impl Bid {
    /// The least bid on `face` that beats `last`. There may be too few dice for it.
    pub(super) fn least(face: u8, last: Option<Bid>) -> Bid {
        Bid { count: last.map_or(1, |last| last.count + u8::from(face <= last.face)), face }
    }
}

impl View {
    /// Every legal bid, the least first.
    pub(super) fn raises(&self) -> impl Iterator<Item = Bid> {
        let bids = (1..=self.dice_in_play())
            .flat_map(|count| self.ones.faces().map(move |face| Bid { count, face }));
        bids.filter(|&bid| Some(bid) > self.last_bid())
    }

    pub(super) fn check(&self, bid: Bid) -> Result<(), Refusal> {
        match bid {
            Bid { face: 1, .. } if self.ones == Ones::Wild => Err(Refusal::OnesAreWild),
            Bid { face: 0 | 7.., .. } => Err(Refusal::NoSuchFace),
            Bid { count: 0, .. } => Err(Refusal::NoDice),
            _ if bid.count > self.dice_in_play() => Err(Refusal::TooManyDice),
            _ if Some(bid) <= self.last_bid() => Err(Refusal::TooLow),
            _ => Ok(()),
        }
    }
}
