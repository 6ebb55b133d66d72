//! A tournament as its hall shows it. The hall is a room, and so is each table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use ts_rs::TS;

use crate::{MemberId, Person, RoomCode};

pub const MIN_ENTRANTS: u8 = 4;
pub const MAX_ENTRANTS: u8 = 64;
pub const TABLE_SIZES: std::ops::RangeInclusive<u8> = 2..=6;
pub const MAX_ROUNDS: u8 = 10;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    /// Each table's winner goes through.
    Knockout,
    /// Everyone plays every round, for points.
    Points,
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct TournamentSettings {
    pub format: Option<Format>,
    #[ts(optional, as = "Option<u8>")]
    pub table_size: Option<i64>,
    /// Counts in the `points` format only.
    #[ts(optional, as = "Option<u8>")]
    pub rounds: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Plan {
    pub format: Format,
    /// The most that a table seats.
    pub table_size: u8,
    /// Counts in the `points` format only.
    pub rounds: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentInfo {
    pub plan: Plan,
    pub stage: Stage,
    /// Those begun so far. Only the last can be unfinished.
    pub rounds: Vec<RoundInfo>,
    /// Every entrant, best first. Empty until the start, when the entrants are the room's `members`.
    pub standings: Vec<Entrant>,
    /// The first in the final standings, unless nobody stayed and played.
    #[serde(default)]
    pub champion: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Entry,
    Round,
    /// The next round begins in a few seconds.
    Break,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoundInfo {
    pub tables: Vec<TableInfo>,
    /// Who had no opponent, and counts as a winner.
    pub bye: Option<MemberId>,
    /// Whether this is a knockout's one remaining table.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TableInfo {
    /// Join it as a spectator to watch.
    pub code: RoomCode,
    pub finished: bool,
    pub seats: Vec<TableSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TableSeat {
    pub member: MemberId,
    /// Null until the table finishes, and for one who left it, was excluded or never came.
    pub place: Option<u8>,
    pub points: u32,
    /// Whether they went through to a knockout's next round, or won its final.
    pub through: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Entrant {
    #[serde(flatten)]
    pub person: Person,
    pub status: EntrantStatus,
    pub points: u32,
    /// First places and byes.
    pub wins: u32,
    /// The points of everyone they have met, added up.
    pub opposition: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    In,
    KnockedOut,
    Withdrawn,
}

/// What makes a room one of a tournament's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Fixture {
    /// The tournament's own code.
    pub hall: RoomCode,
    /// From 1.
    pub round: u8,
    /// From 1, within the round.
    pub table: u8,
    pub is_final: bool,
}

impl TournamentInfo {
    pub fn entrant(&self, member: MemberId) -> Option<&Entrant> {
        self.standings.iter().find(|entrant| entrant.person.id == member)
    }

    /// The tables in play, each with its number in the round.
    pub fn running_tables(&self) -> impl Iterator<Item = (u8, &TableInfo)> {
        let tables = self.rounds.last().into_iter().flat_map(|round| &round.tables);
        (1..).zip(tables).filter(|(_, table)| !table.finished)
    }
}
