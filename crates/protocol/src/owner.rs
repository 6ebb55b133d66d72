//! The bodies of the owner's routes. None can hold a hand, a secret or table talk.

use std::ops::RangeInclusive;

use igroteka_games::GameId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use ts_rs::TS;

use crate::{Phase, RoomCode};

pub const RESTART_MINUTES: RangeInclusive<u8> = 1..=120;

/// `GET /api/owner`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Overview {
    /// Rooms with a match on, or in use in the last quarter of an hour.
    pub live_rooms: u32,
    /// The fifty of them that were used last.
    pub rooms: Vec<OwnersRoom>,
    /// For thirty days, the last of which began at the request's `today`.
    pub matches_by_day: Vec<u32>,
    /// As the metric `igroteka_telegram_state` names it. Null if there is no bot.
    pub bot: Option<String>,
    /// Null if the server makes none.
    pub backups: Option<Backups>,
    /// Whether hosts need approval.
    pub approves_hosts: bool,
    /// The owners, the banned, and those who have asked to host or may.
    pub users: Vec<OwnersUser>,
    pub groups: Vec<OwnersGroup>,
    /// The latest first.
    pub log: Vec<OwnerLogEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnersRoom {
    pub code: RoomCode,
    pub name: Option<String>,
    pub game: GameId,
    pub phase: Phase,
    /// Whether it is a tournament's hall or table.
    pub tournament: bool,
    /// Up to 64, with no bots.
    pub people: Vec<Occupant>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Occupant {
    pub user: i64,
    pub name: String,
    pub host: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Backups {
    /// The days of those that are kept, as `2027-03-31` in UTC. The oldest first.
    pub days: Vec<String>,
    pub most: u32,
    /// Why the latest try failed, in English.
    pub failure: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnersUser {
    pub id: i64,
    pub name: String,
    pub email: Option<String>,
    pub telegram_id: Option<i64>,
    pub created_at: i64,
    pub owner: bool,
    pub banned: bool,
    pub may_host: bool,
    pub asked_to_host: bool,
}

/// A Telegram group that has asked to host, or may.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnersGroup {
    pub id: i64,
    pub title: String,
    pub may_host: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnerLogEntry {
    pub done_at: i64,
    /// Null for the command line, and for a deleted user.
    pub owner: Option<String>,
    pub action: OwnerAction,
    /// The present name of whom it was done to.
    pub user: Option<String>,
    /// A room's code, a group's id or a number of minutes.
    pub detail: String,
}

/// Its names are stored.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, TS, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OwnerAction {
    Grant,
    Revoke,
    Rename,
    Ban,
    Unban,
    Approve,
    Disapprove,
    ApproveGroup,
    DisapproveGroup,
    CloseRoom,
    AnnounceRestart,
}

/// `POST /api/owner/search`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct UserSearch {
    /// Part of a name or an email, a Telegram id, or `#` and a user's id.
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct FoundUsers {
    /// The newest thirty.
    pub users: Vec<OwnersUser>,
}

/// `PATCH /api/owner/users/{id}`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct UserChange {
    pub name: Option<String>,
    pub banned: Option<bool>,
    pub may_host: Option<bool>,
}

/// `PATCH /api/owner/groups/{id}`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct GroupChange {
    pub may_host: bool,
}

/// `POST /api/owner/restart`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct RestartNotice {
    pub minutes: i64,
}
