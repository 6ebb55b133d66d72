//! What is stored of a room. It names members and seats, never users or their names.
//!
//! Released databases hold these types as JSON: give a new field a default, and rename nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use igroteka_games::{
    Drawn, GameEvent, GameId, GameView, Match, Options, Placing, Seat, Seats, Status, is_default,
};
use igroteka_protocol::{AfterMatch, Bot, Channel, ClockKind, MemberId, Phase, Refusal, Unrated};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::encoded::Encoded;
use crate::kind::RoomKind;
use crate::letters::Outbox;
use crate::pause::Pauses;
use crate::receipts::{Receipt, Receipts};
use crate::stand_in::Replaced;
use crate::stopping::StopRequest;
use crate::talk::RecentTalk;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub name: Option<Arc<str>>,
    pub(crate) game: GameId,
    pub(crate) options: Arc<Options>,
    /// Those of the other games that have been played here, unless they are the defaults.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kept_options: Vec<(GameId, Arc<Options>)>,
    pub(crate) clock: ClockKind,
    /// With none it follows the kind of clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) seconds: Option<u16>,
    pub(crate) after_match: AfterMatch,
    /// With none it follows the game.
    pub(crate) capacity: Option<u8>,
    /// In a plain room, someone who has a seat or waits for one.
    pub(crate) host: MemberId,
    /// Lost the room by being away before its first match, and gets it back on returning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) absent_host: Option<MemberId>,
    pub(crate) last_member: MemberId,
    /// In the order of taking a seat. Members who are not here are spectators.
    pub(crate) players: Vec<Player>,
    /// The spectators who wait for a seat, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) queue: Vec<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rotate: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) locked: bool,
    /// Their kick was undone, and they have not come back yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) readmitted: Vec<MemberId>,
    /// Matches won.
    pub(crate) scores: Arc<BTreeMap<MemberId, u32>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) fools: Arc<BTreeMap<MemberId, u32>>,
    pub(crate) start_request: Option<(MemberId, Time)>,
    pub(crate) remarks: RecentTalk,
    pub(crate) matches_begun: u32,
    pub(crate) matches_finished: u32,
    pub(crate) last_opener: Option<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) last_fool: Option<MemberId>,
    /// The words and places that the room has had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drawn: Arc<Drawn>,
    /// Added to the match's own turn, so that the room's never falls.
    pub(crate) turn_base: u64,
    /// The running or finished match.
    pub(crate) table: Option<RoomMatch>,
    pub(crate) receipts: Receipts,
    /// The host has forbidden watching.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unwatched: bool,
    #[serde(flatten)]
    pub(crate) kind: RoomKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) outbox: Outbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) id: MemberId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bot: Option<Bot>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ready: bool,
    /// The channel used last.
    pub(crate) active: Option<Channel>,
    /// Telegram has no connection to watch, so a player is there until they leave or block the bot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) on_telegram: bool,
    /// They were certainly here then, so an absence is counted from no earlier.
    pub(crate) seen_at: Time,
}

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

/// The events of one move.
pub type Step = Vec<Logged>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged {
    /// Stored, not derived, so that no change of the rules can show a replay to the wrong seat.
    #[serde(default, skip_serializing_if = "is_default")]
    only: Option<Secret>,
    pub event: GameEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Secret {
    Own(Seat),
    Shared(Seats),
}

impl Logged {
    pub(crate) fn new(event: GameEvent) -> Self {
        let secret = |seats: Seats| seats.only().map_or(Secret::Shared(seats), Secret::Own);
        Self { only: event.readers().secret_to().map(secret), event }
    }

    pub fn was_seen_by(&self, seat: Seat) -> bool {
        self.only.is_none_or(|secret| match secret {
            Secret::Own(reader) => reader == seat,
            Secret::Shared(readers) => readers.contains(seat),
        })
    }
}

/// What outlives the room. `number` counts the matches begun in it.
#[derive(Debug)]
pub enum Archive {
    Steps {
        number: u32,
        part: u32,
        steps: Vec<Encoded<Step>>,
    },
    Finished {
        number: u32,
        game: GameId,
        started_at: Time,
        finished_at: Time,
        fool: Option<Seat>,
        record: Box<Record>,
    },
    Abandoned {
        number: u32,
    },
    Erased {
        number: u32,
        author: Seat,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub options: Arc<Options>,
    pub chairs: Vec<Chair>,
    pub ranking: Vec<Placing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_draw: bool,
    /// The final position, as a spectator saw it.
    pub view: GameView,
}

impl Saved {
    pub(crate) fn phase(&self) -> Phase {
        match self.table.as_ref().map(|table| table.play.status()) {
            None => Phase::Lobby,
            Some(Status::Awaiting(_)) => Phase::Playing,
            Some(Status::Finished(_)) => Phase::Finished,
        }
    }

    /// The number of the match whose result is on show.
    pub fn finished_match(&self) -> Option<u32> {
        (self.phase() == Phase::Finished).then_some(self.matches_begun)
    }

    pub(crate) fn running(&self) -> Option<&RoomMatch> {
        self.table.as_ref().filter(|table| !table.play.awaited().is_empty())
    }

    pub(crate) fn running_mut(&mut self) -> Option<&mut RoomMatch> {
        self.table.as_mut().filter(|table| !table.play.awaited().is_empty())
    }

    pub(crate) fn capacity(&self) -> u8 {
        let most = self.game.info().max_players();
        match self.capacity {
            Some(seats) if !self.is_plain() => seats,
            seats => seats.map_or(most, |seats| seats.min(most)),
        }
    }

    /// Those who would be dealt in. Bots sit out a game that has none.
    pub(crate) fn contestants(&self) -> impl Iterator<Item = &Player> {
        let bots_play = !self.game.info().bots.is_empty() || !self.is_plain();
        self.players.iter().filter(move |player| bots_play || player.bot.is_none())
    }

    pub(crate) fn turn(&self) -> u64 {
        self.turn_base + self.table.as_ref().map_or(0, |table| table.play.turn())
    }

    pub(crate) fn player(&self, member: MemberId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == member)
    }

    pub(crate) fn player_mut(&mut self, member: MemberId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == member)
    }

    /// Everyone who has a seat or waits for one, in that order.
    pub(crate) fn company(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain(&self.queue)
    }

    pub(crate) fn in_company(&self, member: MemberId) -> Option<&Player> {
        self.company().find(|player| player.id == member)
    }

    pub(crate) fn in_company_mut(&mut self, member: MemberId) -> Option<&mut Player> {
        self.players.iter_mut().chain(&mut self.queue).find(|player| player.id == member)
    }

    pub(crate) fn humans(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.bot.is_none())
    }

    pub(crate) fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.table.as_ref()?.seats().find(|(_, chair)| chair.member == member).map(|(seat, _)| seat)
    }

    pub(crate) fn new_member(&mut self) -> MemberId {
        self.last_member.0 += 1;
        self.last_member
    }

    /// Returns `false` for a command that was done already.
    pub(crate) fn admit(&mut self, member: MemberId, receipt: Receipt) -> Result<bool, Refusal> {
        let is_spectator =
            |other| other != self.host && self.players.iter().all(|player| player.id != other);
        self.receipts.admit(member, receipt, is_spectator)
    }
}

impl Player {
    pub(crate) fn person(id: MemberId, now: Time) -> Self {
        Self { id, bot: None, ready: false, active: None, on_telegram: false, seen_at: now }
    }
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
