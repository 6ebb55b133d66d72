//! A tournament for the people who are in a room already, and their way back to plain matches.

use igroteka_games::GameId;
use igroteka_protocol::{ClockKind, MAX_ENTRANTS, MemberId, Refusal, TournamentSettings};

use crate::hall::{self, Hall};
use crate::kind::RoomKind;
use crate::{Change, play, queue};

/// Opens the entry in a plain room between matches, or in a hall whose tournament is over. With no
/// `game` it is the room's, if that suits.
pub(crate) fn organise(
    change: &mut Change,
    member: MemberId,
    game: Option<GameId>,
    plan: TournamentSettings,
) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    let mut hall = Hall::default();
    match &saved.kind {
        RoomKind::TournamentTable(_) => return Err(Refusal::TournamentTable),
        _ if member != saved.host => return Err(Refusal::NotHost),
        RoomKind::Hall(old) if old.is_under_way() => return Err(Refusal::TournamentStarted),
        RoomKind::Hall(old) => hall.plan = old.plan,
        RoomKind::Plain => saved.require_no_match()?,
    }
    let own = Some(saved.game).filter(|&game| hall::require_suitable(game).is_ok());
    let game = game.or(own).unwrap_or(GameId::DEFAULT);
    hall::require_suitable(game)?;
    hall.configure(plan)?;
    if saved.players.len() + saved.queue.len() > MAX_ENTRANTS.into() {
        return Err(Refusal::TournamentFull);
    }

    saved.switch_to(game);
    saved.players.append(&mut saved.queue);
    (saved.kind, saved.capacity) = (RoomKind::Hall(Box::new(hall)), Some(MAX_ENTRANTS));
    (saved.rotate, saved.start_request) = (false, None);
    if saved.clock == ClockKind::Off {
        saved.clock = ClockKind::default();
    }
    play::clear_table(&mut change.room);
    Ok(())
}

/// Makes a plain room of a hall, before its tournament or after it. Whoever finds no seat waits.
pub(crate) fn make_plain(change: &mut Change, member: MemberId) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    match saved.hall() {
        None => return Err(Refusal::NotATournament),
        Some(_) if member != saved.host => return Err(Refusal::NotHost),
        Some(hall) if hall.is_under_way() => return Err(Refusal::TournamentStarted),
        Some(_) => {
            (saved.kind, saved.capacity, saved.start_request) = (RoomKind::Plain, None, None)
        }
    }
    queue::take_in_surplus(change);
    play::clear_table(&mut change.room);
    Ok(())
}
