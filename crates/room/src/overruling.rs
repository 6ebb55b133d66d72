//! Stopping or closing a room from outside, as a group's admin or the server's owner may.

use std::time::Duration;

use igroteka_people::UserId;
use igroteka_protocol::{Refusal, RoomEvent};

use crate::{Change, Context, Room, membership, play};

/// A player who has kept the table waiting for this long has walked away.
const WALKED_AWAY: Duration = Duration::from_secs(2 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overruling {
    /// Ends the match with no result.
    Stop,
    /// Closes the room too.
    Close,
}

/// Refused where it would be a way out of a rated match.
pub(crate) fn overrule(
    change: &mut Change,
    by: UserId,
    how: Overruling,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    if change.room.would_spare(by, cx) {
        return Err(Refusal::PlayingThere);
    }
    let saved = &change.room.saved;
    match how {
        Overruling::Close => membership::close(change),
        Overruling::Stop if !saved.is_plain() => return Err(Refusal::TournamentTable),
        Overruling::Stop if saved.running().is_none() => return Err(Refusal::NoMatch),
        Overruling::Stop => play::end_without_result(change, RoomEvent::MatchStopped),
    }
    Ok(())
}

impl Room {
    /// Whether `user` has a rating at stake in a match that the others are still playing.
    fn would_spare(&self, user: UserId, cx: Context<'_>) -> bool {
        let Some(table) = self.saved.running().filter(|table| table.is_rated()) else {
            return false;
        };
        let own = self.roster.find(user).and_then(|(member, _)| self.saved.seat_of(member));
        let Some(own) = own.filter(|&seat| table.chair(seat).is_some_and(|it| it.is_rated()))
        else {
            return false;
        };
        let mut others = table.play.awaited().iter().filter(|&seat| seat != own);
        others.all(|seat| self.waited_for(table, seat, cx) < WALKED_AWAY)
    }
}
