//! A match, with what the room knows of it beyond the rules: who sits where, and their clocks.

use igroteka_games::{Match, Seat, is_default};
use igroteka_protocol::{Bot, MemberId, Unrated};
use serde::{Deserialize, Serialize};

use super::{Player, Step};
use crate::Time;
use crate::encoded::Encoded;
use crate::pause::Pauses;
use crate::stand_in::Replaced;
use crate::stopping::StopRequest;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomMatch {
    pub(crate) play: Match,
    /// By seat.
    pub(crate) chairs: Vec<Chair>,
    pub(crate) started_at: Time,
    pub(crate) decision: Decision,
    /// Where several were asked at once, each has a clock of their own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) own_decisions: Vec<(Seat, Decision)>,
    /// When the latest phase limit stopped running. Nobody had to be connected until then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) limit_ended_at: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pauses: Pauses,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stop_request: Option<StopRequest>,
    /// When the table last changed visibly. Bots pause from here.
    pub(crate) changed: Moment,
    /// The newest steps ride in the snapshot, so that most moves write one row.
    pub(crate) log_tail: Vec<Encoded<Step>>,
    pub(crate) log_parts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub member: MemberId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: Option<Bot>,
    /// Timeouts in a row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) misses: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stand_in: bool,
    /// Why the host called the stand-in, unless the clock did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) replaced: Option<Replaced>,
    /// The first reason that arose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unrated: Option<Unrated>,
    /// The host has removed them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) removed: bool,
    /// They have removed someone who was in play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) remover: bool,
    /// They get no place, even if the game's rules give them one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) forfeited: bool,
    /// Set when a match of teams ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<u8>,
}

/// What the clock needs to know of the decision on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub(crate) asked: Moment,
    /// The prompt has to pass through Telegram's queue.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) queued: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) warned_at: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) version: u64,
    pub(crate) at: Time,
}

impl Chair {
    pub(crate) fn of(player: &Player) -> Self {
        Self {
            member: player.id,
            bot: player.bot,
            misses: 0,
            stand_in: false,
            replaced: None,
            unrated: None,
            removed: false,
            remover: false,
            forfeited: false,
            team: None,
        }
    }
}

impl RoomMatch {
    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map(Seat).zip(&self.chairs)
    }

    /// The seats that are neither excluded nor out.
    pub(crate) fn seats_in_play(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        self.seats().filter(|&(seat, _)| self.play.is_in_play(seat))
    }

    pub(crate) fn chair(&self, seat: Seat) -> Option<&Chair> {
        self.chairs.get(seat.index())
    }

    pub(crate) fn has_phase_limit(&self) -> bool {
        self.play.phase_limit(None).is_some()
    }

    pub(crate) fn decision_of(&self, seat: Seat) -> Decision {
        self.own_decisions.iter().find(|own| own.0 == seat).map_or(self.decision, |own| own.1)
    }

    pub(crate) fn decision_mut(&mut self, seat: Seat) -> &mut Decision {
        self.own_decisions
            .iter_mut()
            .find(|own| own.0 == seat)
            .map_or(&mut self.decision, |own| &mut own.1)
    }

    /// Nobody is blamed for an absence before this.
    pub(crate) fn excused_until(&self) -> Time {
        self.started_at.max(self.limit_ended_at).max(self.pauses.ended_at)
    }

    pub(crate) fn chair_mut(&mut self, member: MemberId) -> Option<&mut Chair> {
        self.chairs.iter_mut().find(|chair| chair.member == member)
    }
}
