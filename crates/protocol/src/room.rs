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
    /// The time for a move, unless the clock is off.
    #[serde(default)]
    pub seconds: u16,
    pub after_match: AfterMatch,
    /// How many players the room takes, bots included.
    pub capacity: u8,
    /// 0, which is nobody, at a tournament's table.
    pub host: MemberId,
    /// The players, in the order of taking a seat.
    pub members: Vec<Member>,
    /// Who waits for a seat, in order. They are spectators until then, and one of them may be the host.
    #[serde(default)]
    pub queue: Vec<Person>,
    pub spectators: Spectators,
    /// Who was kicked, and can be readmitted.
    #[serde(default)]
    pub removed: Vec<Person>,
    /// Who was dealt into the running or finished match, by seat. Empty in the lobby.
    pub seats: Vec<SeatInfo>,
    /// Who asked the host to start and has had no answer.
    pub start_requested_by: Option<MemberId>,
    /// Whether the running match is rated for anyone, as it stands.
    #[serde(default)]
    pub rated: bool,
    #[serde(default)]
    pub paused: bool,
    pub paused_by: Option<Person>,
    /// The host wants to stop a rated match, and these players have yet to agree. Otherwise empty.
    #[serde(default)]
    pub stop_awaits: Vec<MemberId>,
    /// Matches finished in this room.
    pub matches: u32,
    /// The evening's table over all games, best first. Empty until a match has finished.
    #[serde(default)]
    pub evening: Vec<Tally>,
    /// Whether newcomers are refused.
    #[serde(default)]
    pub locked: bool,
    /// Whether the last-placed give way to the queue after each match.
    #[serde(default)]
    pub rotate: bool,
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
    /// Everyone whom the room names as present: the players, the queue, then the other spectators.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let onlookers = self.onlookers().chain(&self.spectators.away);
        self.members.iter().map(|member| &member.person).chain(&self.queue).chain(onlookers)
    }

    pub fn person(&self, id: MemberId) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    /// The named spectators who do not wait for a seat.
    pub fn onlookers(&self) -> impl Iterator<Item = &Person> {
        self.spectators.some.iter().filter(|it| self.place_in_queue(it.id).is_none())
    }

    /// From 1.
    pub fn place_in_queue(&self, member: MemberId) -> Option<usize> {
        self.queue.iter().position(|person| person.id == member).map(|index| index + 1)
    }

    /// How many people want to play: those with a seat, and those who wait for one.
    pub fn company(&self) -> usize {
        self.members.iter().filter(|it| it.person.bot.is_none()).count() + self.queue.len()
    }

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

/// A row of the evening's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Tally {
    #[serde(flatten)]
    pub person: Person,
    pub wins: u32,
    /// How often they were the fool in Durak.
    pub fools: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spectators {
    pub count: u32,
    /// A few of them, so that a crowd costs no more than a handful. Those in the queue come last.
    pub some: Vec<Person>,
    /// The latest few who have closed the page without leaving. They are not in `count`.
    #[serde(default)]
    pub away: Vec<Person>,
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
