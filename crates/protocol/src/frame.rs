//! What the server sends over a room's WebSocket.

use std::sync::Arc;

use igroteka_games::scene::Scene;
use igroteka_games::{
    AnyViewpoint, GameAction, GameView, Listeners, Placing, Seat, Seats, TextInput,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::{
    CommandId, Description, Event, MemberId, RatingChange, RoomCode, RoomInfo, UnratedSeat,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    State(Arc<State>),
    /// The command is on disk. A state of at least this version shows its effect.
    Done {
        id: CommandId,
        version: u64,
    },
    /// `id` is null when the frame had no usable one.
    Refused {
        id: Option<CommandId>,
        code: String,
        message: String,
    },
    Pong,
    /// Final: do not reconnect.
    Closed {
        reason: CloseReason,
    },
}

/// The table as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct State {
    /// Never falls. It stays the same when only presence changed.
    pub version: u64,
    /// Left out when it has not changed on this connection.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<Arc<RoomInfo>>,
    /// Left out when it has not changed on this connection. Comes with `room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub you: Option<You>,
    pub turn: u64,
    /// Whether the match waits for this viewer.
    pub awaited: bool,
    /// The first of `awaiting_seats`.
    pub awaiting: Option<Seat>,
    /// Every seat that the match waits for. In a secret vote, those who have voted stay in it.
    #[serde(default)]
    pub awaiting_seats: Seats,
    /// The phase limit, or the viewer's own clock, or else the one that ends first. Null if none runs.
    pub clock: Option<ClockInfo>,
    /// How long the others must still wait for the host. After a request to start, someone else is
    /// then host. In a pause, any player may then resume.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub host_clock: Option<ClockInfo>,
    /// Null in the lobby.
    pub view: Option<GameView>,
    pub actions: Vec<GameAction>,
    /// The moves that take text.
    #[serde(default)]
    pub inputs: Vec<TextInput>,
    /// Whom the viewer may talk to now. Left out when that is `all` alone, as it usually is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub can_say: Option<Vec<Listeners>>,
    /// All since this connection's last state, unless `gap` is set.
    pub events: Vec<Event>,
    /// Set on connecting and after falling far behind: `events` is then recent history, not news.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub gap: bool,
    /// The ranking of a finished match, best first. Excluded players are not in it, so it is empty
    /// if everyone forfeited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<Vec<Placing>>,
    /// Set when a match ended with all sides in place 1. Nobody has won it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub draw: bool,
    /// What a finished match did to the ratings. Left out if it was not rated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<RatingChange>>", optional)]
    pub ratings: Vec<RatingChange>,
    /// For whom a finished match was not rated, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<UnratedSeat>>", optional)]
    pub unrated: Vec<UnratedSeat>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    #[ts(optional)]
    pub described: Option<Box<Description>>,
}

impl State {
    /// `viewer` is the seat that this state was made for.
    pub fn viewpoint(&self, viewer: Option<Seat>) -> AnyViewpoint<'_> {
        AnyViewpoint {
            viewer,
            actions: &self.actions,
            inputs: &self.inputs,
            awaited: self.awaiting_seats,
        }
    }

    /// `None` in the lobby.
    pub fn scene(&self, viewer: Option<Seat>) -> Option<Scene> {
        Some(self.view.as_ref()?.scene(self.viewpoint(viewer)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct You {
    pub member: MemberId,
    /// The viewer's place in `room.seats`, excluded or not.
    pub seat: Option<Seat>,
    /// Whether the viewer is missing from `room.members`.
    pub spectator: bool,
    /// The room to go to now, without leaving this one: a tournament's table, or back to its hall.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub go_to: Option<RoomCode>,
}

/// The time that is left, as durations, so that no client needs the right time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ClockInfo {
    pub left_ms: u64,
    pub total_ms: u64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CloseReason {
    Left,
    Kicked,
    RoomClosed,
    LoggedOut,
    Banned,
    WatchingForbidden,
}
