//! A room, what can happen to it, and the one function that decides.

use std::sync::Arc;

use igroteka_games::GameId;
use igroteka_people::UserId;
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{
    Channel, Command, CommandId, Lang, MemberId, RatingChange, Refusal, RoomCode, RoomEvent,
    TournamentSettings,
};

use crate::receipts::{DEPARTED, Receipt};
use crate::{
    Change, Context, Due, Letter, Overruling, Roster, Saved, Time, commands, letters, membership,
    organising, overruling, play, queue, stopping, timers, tournament_table,
};

/// A user who opens or enters a room.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub id: UserId,
    pub name: String,
}

#[derive(Clone, Debug)]
pub enum Input {
    Join {
        user: Visitor,
        channel: Channel,
        wish: JoinFor,
    },
    Command {
        user: UserId,
        channel: Channel,
        /// The language in which the sender is playing.
        lang: Lang,
        id: CommandId,
        command: Command,
    },
    /// A member who had no connection has one again.
    Returned(MemberId),
    /// A tournament for those who are here.
    Organise {
        user: UserId,
        game: Option<GameId>,
        plan: TournamentSettings,
    },
    /// No tournament any more.
    MakePlain(UserId),
    /// From someone whose say over the room the adapter has checked.
    Overrule {
        by: UserId,
        how: Overruling,
    },
    /// The server will restart in so many minutes.
    AnnounceRestart(u8),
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
pub struct Room {
    pub code: RoomCode,
    pub version: u64,
    /// When a player last did something here.
    pub touched_at: Time,
    pub saved: Saved,
    /// Shared between versions, so that a move does not copy a crowd of spectators.
    pub roster: Arc<Roster>,
    /// What the last result did to the ratings, which the store works out as it commits.
    pub ratings: Arc<[RatingChange]>,
}

impl Room {
    /// `None` when the input is fine but changes nothing. A refusal cannot change anything.
    pub fn decide(&self, input: Input, cx: Context<'_>) -> Result<Option<Change>, Refusal> {
        let mut change = Change::to(Room { version: self.version + 1, ..self.clone() });
        match input {
            Input::Command { user, channel, lang, id, command } => {
                let saved = &mut change.room.saved;
                if command == Command::Leave
                    && !saved.admit(DEPARTED, Receipt::of_leaving(user, &id))?
                {
                    return Ok(None);
                }
                let member = self.roster.member(user)?;
                // Every page sends it as it opens, and from a spectator it does nothing.
                let is_idle = command == Command::Activate && saved.in_company(member).is_none();
                if is_idle || !saved.admit(member, Receipt::new(&id, &command))? {
                    return Ok(None);
                }
                commands::obey(&mut change, member, (channel, lang), command, cx)?;
                settle(&mut change);
                return Ok(Some(change));
            }
            Input::Join { user, channel, wish } => {
                membership::join(&mut change, &user, channel, wish, cx)?
            }
            Input::Returned(member) => {
                tournament_table::note_arrival(&mut change.room, member, cx);
                membership::note_return(&mut change, member, cx)
            }
            Input::Unreachable(user) => {
                membership::lose_telegram(&mut change, self.roster.member(user)?, cx)
            }
            Input::Organise { user, game, plan } => {
                organising::organise(&mut change, self.roster.member(user)?, game, plan)?
            }
            Input::MakePlain(user) => {
                organising::make_plain(&mut change, self.roster.member(user)?)?
            }
            Input::Overrule { by, how } => overruling::overrule(&mut change, by, how, cx)?,
            Input::AnnounceRestart(minutes) => {
                change.tell(RoomEvent::RestartAnnounced { minutes });
                return Ok(Some(change));
            }
            Input::Unname => change.room.saved.name = None,
            Input::EraseText(member) => play::erase_text(&mut change, member),
            Input::Due(due) => timers::fire(&mut change, due, cx),
            Input::Letter(letter) => letters::read(&mut change, letter, cx),
            Input::Posted(letter) => change.room.saved.outbox.confirm(&letter),
        }
        settle(&mut change);
        let same = !change.closed
            && change.archive.is_empty()
            && change.room.saved == self.saved
            && change.room.roster == self.roster;
        Ok((!same).then_some(change))
    }
}

/// What follows from the state itself, whichever input led to it.
fn settle(change: &mut Change) {
    stopping::stop_if_agreed(change);
    queue::serve(change);
}
