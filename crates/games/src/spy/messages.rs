//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::Place;
use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SpyAction")]
#[schemars(rename = "SpyAction")]
pub enum Action {
    /// Asks for the vote.
    Ready,
    Vote {
        seat: Seat,
    },
    /// No vote, or no guess.
    Pass,
    /// The spy's, at any time. It ends the match.
    Guess {
        place: Place,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SpyPhase")]
#[schemars(rename = "SpyPhase")]
pub enum Phase {
    #[default]
    Questions,
    Vote,
    /// The spy has been caught, and has one guess.
    Guess,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "SpyView")]
#[schemars(rename = "SpyView")]
pub struct View {
    /// Null for the spy and for spectators, until the match is over.
    pub place: Option<Place>,
    /// Null for all but the spy, until they are caught or the match is over.
    pub spy: Option<Seat>,
    /// The place is one of these.
    pub places: Vec<Place>,
    /// By seat: whether they are still in the match.
    pub present: Vec<bool>,
    /// Who asks first.
    pub first: Option<Seat>,
    pub phase: Phase,
    /// Who has asked for the vote.
    pub ready: Seats,
    /// How many have voted.
    pub voted: u8,
    /// The viewer's own until the vote ends, and then everyone's.
    pub votes: Vec<Vote>,
    pub outcome: Option<Outcome>,
}

/// `seat` is null for no vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "SpyVote")]
#[schemars(rename = "SpyVote")]
pub struct Vote {
    pub by: Seat,
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SpyOutcome")]
#[schemars(rename = "SpyOutcome")]
pub enum Outcome {
    /// The spy wins.
    RightGuess,
    /// The spy wins, as they alone did not have the most votes.
    NotCaught,
    WrongGuess {
        place: Place,
    },
    NoGuess,
    SpyLeft,
    /// No result.
    TooFew,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SpyEvent")]
#[schemars(rename = "SpyEvent")]
pub enum Event {
    Began {
        seats: u8,
        places: Vec<Place>,
        first: Seat,
    },
    /// For `seat` alone. `place` is null for the spy.
    Dealt {
        seat: Seat,
        place: Option<Place>,
    },
    Readied {
        seat: Seat,
    },
    VoteBegan,
    /// For the voter alone.
    Voted(Vote),
    Counted {
        voted: u8,
    },
    /// `caught` is the spy, if they alone had the most votes.
    VoteEnded {
        votes: Vec<Vote>,
        caught: Option<Seat>,
    },
    Removed {
        seat: Seat,
    },
    Ended {
        spy: Seat,
        place: Place,
        outcome: Outcome,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotTheSpy,
    NoSuchPlace,
    PhaseOver,
    AlreadyReady,
    VoteHasBegun,
    NotVoting,
    NoSuchPlayer,
    VotingForYourself,
}

impl Outcome {
    pub fn is_the_spys(self) -> bool {
        matches!(self, Self::RightGuess | Self::NotCaught)
    }
}
