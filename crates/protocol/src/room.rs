//! A room as its members see it.

use std::sync::Arc;

use igroteka_games::{BotKind, GameId, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use ts_rs::TS;

use crate::{Fixture, RoomCode, TournamentInfo};

/// Names a user or a bot within one room. Never reused there.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS,
)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoomInfo {
    pub code: RoomCode,
    pub name: Option<Arc<str>>,
    pub game: GameId,
    pub options: Options,
    pub phase: Phase,
    pub clock: ClockKind,
    pub after_match: AfterMatch,
    /// How many players the room takes, bots included.
    pub capacity: u8,
    /// 0, which is nobody, at a tournament's table.
    pub host: MemberId,
    /// The players, in the order of joining.
    pub members: Vec<Member>,
    pub spectators: Spectators,
    /// Who was dealt into the running or finished match, by seat. Empty in the lobby.
    pub seats: Vec<SeatInfo>,
    /// Who asked the host to start and has had no answer.
    pub start_requested_by: Option<MemberId>,
    /// Matches finished in this room.
    pub matches: u32,
    /// Whether spectators and big screens are let in.
    #[serde(default = "allowed")]
    pub watching: bool,
    /// Set in a tournament's hall, whose `phase` stays `lobby`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tournament: Option<TournamentInfo>,
    /// Set at a tournament's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fixture: Option<Fixture>,
}

fn allowed() -> bool {
    true
}

impl RoomInfo {
    /// The code of the tournament whose hall or table this is.
    pub fn hall(&self) -> Option<RoomCode> {
        self.fixture.map(|it| it.hall).or(self.tournament.as_ref().map(|_| self.code))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Person {
    pub id: MemberId,
    /// Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
    pub name: Arc<str>,
    pub bot: Option<Bot>,
    /// Their account is gone, and `name` only says so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub deleted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Bot {
    pub kind: BotKind,
    /// From 1, among the room's bots of this kind.
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Member {
    #[serde(flatten)]
    pub person: Person,
    pub connected: bool,
    /// Where the member is connected. The first is the active one, which gets the alerts.
    pub channels: Vec<Channel>,
    pub ready: bool,
    /// Matches won in this room.
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spectators {
    pub count: u32,
    /// The first few, so that a crowd costs no more than a handful.
    pub some: Vec<Person>,
    /// Big screens that show the room. They are not in `count`.
    #[serde(default)]
    pub screens: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct SeatInfo {
    #[serde(flatten)]
    pub person: Person,
    pub status: SeatStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum SeatStatus {
    Playing,
    /// A bot holds the seat until its player is back.
    StandIn,
    Excluded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Finished,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Channel {
    Web,
    Telegram,
    Console,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum ClockKind {
    #[default]
    Relaxed,
    Strict,
    Off,
}

impl ClockKind {
    pub const ALL: [ClockKind; 3] = [ClockKind::Relaxed, ClockKind::Strict, ClockKind::Off];
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum AfterMatch {
    #[default]
    Stay,
    Close,
}
