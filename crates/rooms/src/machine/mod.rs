//! The room as a pure state machine: an input and the time go in, a change or a refusal comes out.

mod attendance;
mod bots_only;
mod clocks;
mod commands;
mod countdown;
mod encoded;
mod expert;
mod fixture;
mod hall;
mod labels;
mod lobby;
mod membership;
mod merging;
mod play;
mod post;
mod receipts;
mod removal;
mod results;
mod resuming;
mod roster;
mod saved;
pub(crate) mod seeds;
mod show;
#[cfg(test)]
mod tests;
mod timers;
mod watching;

use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::{User, UserId};
use igroteka_games::Seed;
use igroteka_protocol::{Channel, CloseReason, Command, CommandId, Event, MemberId, Person};
use igroteka_protocol::{RatingChange, Refusal, RoomCode, RoomEvent};

pub(crate) use attendance::Attendance;
pub(crate) use countdown::Hearing;
pub(crate) use expert::Dilemma;
pub(crate) use post::Letter;
pub(crate) use results::place_of;
pub(crate) use roster::{Entry, Roster};
pub(crate) use saved::{Archive, Record, Saved, Step};
pub(crate) use timers::{Due, IDLE_LIMIT};

use crate::Time;
use receipts::{DEPARTED, Receipt};
use saved::Moment;

#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The bots' pauses and a tournament's, as a percentage of the normal ones.
    pub bot_pace: u32,
    /// Whether table talk and a user's rooms are limited.
    pub rate_limits: bool,
    /// How many experts may think at once.
    pub expert_threads: u8,
}

impl Default for Config {
    fn default() -> Self {
        Self { bot_pace: 100, rate_limits: true, expert_threads: 1 }
    }
}

impl Config {
    fn paced(self, pause: Duration) -> Duration {
        pause * self.bot_pace / 100
    }
}

/// All that a room knows of the world outside.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) now: Time,
    pub(crate) attendance: &'a Attendance,
    pub(crate) config: Config,
    /// Recent time in which no server ran, or by which the clock jumped. It ages no room.
    pub(crate) skipped: Duration,
    pub(crate) hearing: Hearing,
    pub(crate) entropy: fn() -> Seed,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Join {
        user: User,
        channel: Channel,
        spectator: bool,
    },
    Command {
        user: UserId,
        channel: Channel,
        id: CommandId,
        command: Command,
    },
    /// A member who had no connection has one again.
    Returned(MemberId),
    /// Telegram can no longer deliver to this user.
    Unreachable(UserId),
    /// Whoever named the room is deleting their account.
    Unname,
    /// This member, present or not, is deleting their account.
    EraseText(MemberId),
    Due(Due),
    Letter(Letter),
    /// A letter of this room's has been read.
    Posted(Letter),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    pub(crate) code: RoomCode,
    pub(crate) version: u64,
    /// When a player last did something here.
    pub(crate) touched_at: Time,
    pub(crate) saved: Saved,
    /// Shared between versions, so that a move does not copy a crowd of spectators.
    pub(crate) roster: Arc<Roster>,
    /// What the last result did to the ratings, which the store works out as it commits.
    pub(crate) ratings: Arc<[RatingChange]>,
}

/// The next version of a room, and what follows once it is committed.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) room: Room,
    pub(crate) events: Vec<Event>,
    pub(crate) archive: Vec<Archive>,
    pub(crate) dismissed: Vec<(MemberId, CloseReason)>,
    /// The tables of a tournament's new round.
    pub(crate) opened: Vec<Room>,
    pub(crate) closed: bool,
}

impl Room {
    /// `None` when the input is fine but changes nothing. A refusal cannot change anything.
    pub(crate) fn decide(&self, input: Input, cx: Context<'_>) -> Result<Option<Change>, Refusal> {
        let mut change = Change::to(Room { version: self.version + 1, ..self.clone() });
        match input {
            Input::Command { user, channel, id, command } => {
                let saved = &mut change.room.saved;
                if command == Command::Leave
                    && !saved.admit(DEPARTED, Receipt::of_leaving(user, &id))?
                {
                    return Ok(None);
                }
                let member = self.roster.member(user)?;
                // Every page sends it as it opens, and from a spectator it does nothing.
                let is_idle = command == Command::Activate && saved.player(member).is_none();
                if is_idle || !saved.admit(member, Receipt::new(&id, &command))? {
                    return Ok(None);
                }
                change.obey(member, channel, command, cx)?;
                return Ok(Some(change));
            }
            Input::Join { user, channel, spectator } => {
                change.join(&user, channel, spectator, cx)?
            }
            Input::Returned(member) => {
                change.note_arrival(member, cx);
                change.end_stand_in(member, cx)
            }
            Input::Unreachable(user) => change.lose_telegram(self.roster.member(user)?, cx),
            Input::Unname => change.room.saved.name = None,
            Input::EraseText(member) => change.erase_text(member),
            Input::Due(due) => change.fire(due, cx),
            Input::Letter(letter) => change.read(letter, cx),
            Input::Posted(letter) => change.room.saved.outbox.retain(|other| *other != letter),
        }
        let same = !change.closed
            && change.archive.is_empty()
            && change.room.saved == self.saved
            && change.room.roster == self.roster;
        Ok((!same).then_some(change))
    }
}

impl Change {
    pub(crate) fn to(room: Room) -> Self {
        let (events, archive, dismissed, opened) = Default::default();
        Self { room, events, archive, dismissed, opened, closed: false }
    }

    fn moment(&self, cx: Context<'_>) -> Moment {
        Moment { version: self.room.version, at: cx.now }
    }

    fn announce(&mut self, member: MemberId, event: impl FnOnce(Person) -> RoomEvent) {
        self.events.push(Event::Room(event(self.room.person(member))));
    }
}
