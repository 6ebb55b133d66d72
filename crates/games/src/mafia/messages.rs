//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "MafiaAction")]
#[schemars(rename = "MafiaAction")]
pub enum Action {
    /// At night. What it does depends on the role.
    Name {
        seat: Seat,
    },
    /// By day: ready to vote.
    Ready,
    Vote {
        seat: Seat,
    },
    /// Names nobody, or votes for nobody.
    Pass,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "MafiaRole")]
#[schemars(rename = "MafiaRole")]
pub enum Role {
    Mafia,
    Detective,
    Doctor,
    Citizen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MafiaSide")]
#[schemars(rename = "MafiaSide")]
pub enum Side {
    Town,
    Mafia,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MafiaPhase")]
#[schemars(rename = "MafiaPhase")]
pub enum Phase {
    #[default]
    Night,
    Day,
    Vote,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaView")]
#[schemars(rename = "MafiaView")]
pub struct View {
    /// The viewer's own. Null for a spectator.
    pub role: Option<Role>,
    /// What the role knows. Null for a spectator, for the dead, and once all is shown.
    pub notes: Option<Notes>,
    /// By seat.
    pub players: Vec<Player>,
    /// How many mafia were dealt.
    pub mafia: u8,
    pub phase: Phase,
    /// How many have named someone tonight.
    pub named: u8,
    /// Who is ready to vote today.
    pub ready: Seats,
    /// The last is the present one.
    pub rounds: Vec<Round>,
    /// Null while the match runs, and after a draw.
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaNotes")]
#[schemars(rename = "MafiaNotes")]
pub struct Notes {
    /// For the mafia, all of them. Otherwise empty.
    pub mafia: Seats,
    /// Tonight's: the viewer's own, and for the mafia each other's.
    pub choices: Vec<Choice>,
    /// The detective's.
    pub checks: Vec<Check>,
    /// Whom the doctor named last night, and so cannot name now.
    pub guarded: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaPlayer")]
#[schemars(rename = "MafiaPlayer")]
pub struct Player {
    pub alive: bool,
    /// Once it has been shown to all.
    pub role: Option<Role>,
}

/// A night and the day after it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaRound")]
#[schemars(rename = "MafiaRound")]
pub struct Round {
    /// Empty until the match is over.
    pub night: Vec<Choice>,
    pub killed: Option<Seat>,
    /// The most votes first.
    pub votes: Vec<Tally>,
    /// Whether the vote has ended.
    pub voted: bool,
    pub voted_out: Option<Seat>,
}

/// Whom a player named at night. Null is nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaChoice")]
#[schemars(rename = "MafiaChoice")]
pub struct Choice {
    pub by: Seat,
    pub seat: Option<Seat>,
}

/// The votes for one player. Null is nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaTally")]
#[schemars(rename = "MafiaTally")]
pub struct Tally {
    pub seat: Option<Seat>,
    pub by: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaCheck")]
#[schemars(rename = "MafiaCheck")]
pub struct Check {
    pub seat: Seat,
    pub is_mafia: bool,
}

/// `role` is null if the roles of the dead are not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "MafiaDeath")]
#[schemars(rename = "MafiaDeath")]
pub struct Death {
    pub seat: Seat,
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "MafiaEvent")]
#[schemars(rename = "MafiaEvent")]
pub enum Event {
    Began {
        seats: u8,
        mafia: u8,
    },
    /// For `seat` alone. `mafia` is empty unless they are one.
    Dealt {
        seat: Seat,
        role: Role,
        mafia: Seats,
    },
    NightFell {
        round: u8,
    },
    /// For `seen_by` alone.
    Named {
        choice: Choice,
        seen_by: Seats,
    },
    Counted {
        named: u8,
    },
    /// For the detective alone.
    Checked {
        detective: Seat,
        check: Check,
    },
    Dawned {
        killed: Option<Death>,
    },
    Readied {
        seat: Seat,
    },
    VoteBegan,
    Voted {
        by: Seat,
        seat: Option<Seat>,
    },
    VoteEnded {
        voted_out: Option<Death>,
    },
    Removed(Death),
    /// `roles` is by seat, and `nights` by round. `winner` is null for a draw.
    Ended {
        winner: Option<Side>,
        roles: Vec<Role>,
        nights: Vec<Vec<Choice>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Dead,
    DeadCannotTalk,
    NightIsSilent,
    PhaseOver,
    NotNight,
    NotDay,
    NotVoting,
    AlreadyReady,
    NoSuchPlayer,
    AlreadyDead,
    NamingYourself,
    GuardedLastNight,
}

impl Role {
    pub fn side(self) -> Side {
        if self == Role::Mafia { Side::Mafia } else { Side::Town }
    }
}
