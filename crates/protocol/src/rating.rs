//! Ratings: their change after a match, the leaderboards, and a user's own.

use igroteka_games::{GameId, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

/// A rating is provisional until it rests on this many matches.
pub const PROVISIONAL_MATCHES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

/// A person whose rating a finished match could not move, or could not raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct UnratedSeat {
    pub seat: Seat,
    pub reason: Unrated,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Unrated {
    /// A bot was dealt in.
    Bots,
    /// They had no account and no Telegram login at the deal.
    Guest,
    /// The host took them out of the match.
    Removed,
    /// They took someone out of the match. Their rating can still fall.
    Remover,
    /// The host gave their seat to a stand-in, and they did not return.
    StandIn,
    /// A move was made for them while Telegram was failing.
    Outage,
    /// They never came to their tournament table, or everyone left it.
    Absent,
    /// Nobody else in the match was rated.
    NoOpponent,
    /// The host removed a present player from a match of teams.
    BrokenTeam,
}

/// `GET /api/ratings/{game}`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Leaderboard {
    pub game: GameId,
    /// The best of those who chose to be listed, with the caller and all whom the caller has played
    /// wherever they stand. Settled ratings come before provisional ones.
    pub leaders: Vec<Leader>,
    /// Whether strangers see the caller. Null for a guest, or with no login.
    pub listed: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Leader {
    /// From 1.
    pub place: u32,
    /// Set below the first thousand, where `place` only gives the order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub uncounted: bool,
    pub name: String,
    pub rating: i32,
    pub matches: u32,
    pub provisional: bool,
    pub you: bool,
}

/// `GET /api/me/ratings`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnRatings {
    /// False for a guest, whose matches are not rated.
    pub rated: bool,
    /// Whether strangers see the caller on the leaderboards.
    pub listed: bool,
    /// The games in which the caller has a rating.
    pub games: Vec<OwnRating>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnRating {
    pub game: GameId,
    pub rating: i32,
    pub matches: u32,
    pub provisional: bool,
    /// The latest rated matches, oldest first.
    pub history: Vec<RatingStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RatingStep {
    /// Milliseconds since the Unix epoch.
    pub at: i64,
    pub before: i32,
    pub after: i32,
}
