//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::{Bid, Ones};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LiarsDiceAction")]
#[schemars(rename = "LiarsDiceAction")]
pub enum Action {
    /// Calls the last bid a lie.
    Call,
    Bid(Bid),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LiarsDiceView")]
#[schemars(rename = "LiarsDiceView")]
pub struct View {
    /// The viewer's own, from low to high. A spectator has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub dice: Option<Vec<u8>>,
    /// By seat.
    pub players: Vec<Player>,
    pub ones: Ones,
    /// Null once the match is over.
    pub current: Option<Seat>,
    /// This round's, in order.
    pub bids: Vec<Claim>,
    /// How the last round ended. It stays until the next bid.
    pub showdown: Option<Showdown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LiarsDicePlayer")]
#[schemars(rename = "LiarsDicePlayer")]
pub struct Player {
    pub dice: u8,
    /// Set on losing the last die, and for the winner.
    pub place: Option<u8>,
}

/// A bid, and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LiarsDiceClaim")]
#[schemars(rename = "LiarsDiceClaim")]
pub struct Claim {
    pub seat: Seat,
    pub bid: Bid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LiarsDiceShowdown")]
#[schemars(rename = "LiarsDiceShowdown")]
pub struct Showdown {
    pub caller: Seat,
    pub claim: Claim,
    /// By seat.
    pub dice: Vec<Vec<u8>>,
    /// How many of them count towards the bid.
    pub found: u8,
    pub loser: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LiarsDiceEvent")]
#[schemars(rename = "LiarsDiceEvent")]
pub enum Event {
    /// Each seat has `dice`.
    Began {
        seats: u8,
        dice: u8,
        ones: Ones,
    },
    RoundBegan {
        opener: Seat,
    },
    /// Private: the viewer's dice for this round.
    Rolled {
        seat: Seat,
        dice: Vec<u8>,
    },
    Bid(Claim),
    Called(Showdown),
    LostDie {
        seat: Seat,
    },
    WentOut {
        seat: Seat,
        place: u8,
    },
    /// An excluded player's dice left the table. Those who are out move up a place.
    Removed {
        seat: Seat,
    },
    Won {
        seat: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotYourTurn,
    BidFirst,
    NoSuchFace,
    OnesAreWild,
    NoDice,
    TooManyDice,
    TooLow,
}
