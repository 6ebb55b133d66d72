//! What is stored of a room. It names members and seats, never users or their names.
//!
//! Released databases hold these types as JSON: give a new field a default, and rename nothing.

mod archive;
mod room_match;

use std::collections::BTreeMap;
use std::sync::Arc;

use igroteka_games::{Drawn, GameId, Options, Seat, Status, is_default};
use igroteka_protocol::{AfterMatch, Bot, Channel, ClockKind, MemberId, Phase, Refusal};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::kind::RoomKind;
use crate::letters::Outbox;
use crate::receipts::{Receipt, Receipts};
use crate::talk::RecentTalk;
pub use archive::{Archive, Logged, Record, Step};
pub use room_match::Chair;
pub(crate) use room_match::{Decision, Moment, RoomMatch};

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
