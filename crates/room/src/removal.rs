//! What a host's kick or unseating does to the result, so that it never pays.

use std::time::Duration;

use igroteka_games::Seat;
use igroteka_protocol::{ExclusionReason, MemberId, Unrated};

use crate::kind::RoomKind;
use crate::letters::Note;
use crate::results::place_of;
use crate::saved::RoomMatch;
use crate::{Change, Context, Room, clocks, hall, results};

/// Whoever keeps the table waiting for this long is not playing, unless the clock gives them longer.
const PATIENCE: Duration = Duration::from_secs(60);

impl Room {
    /// Whether the player at `seat` is present and moving, or has their place already.
    fn is_active(&self, table: &RoomMatch, seat: Seat, cx: Context<'_>) -> bool {
        if let Some(ranking) = table.result() {
            return place_of(&ranking, seat).is_some();
        }
        let Some(chair) = table.chairs.get(seat.index()) else { return false };
        if !table.play.is_in_play(seat) {
            return !table.play.is_excluded(seat);
        }
        let patience = self.saved.move_time().unwrap_or_default().max(PATIENCE);
        let is_stalling = self.waited_for(table, seat, cx) >= patience;
        // An entrant counts as playing for as long as their table would wait for them.
        let grace = if self.saved.tournament_table().is_some() {
            self.absence_limit()
        } else {
            Duration::ZERO
        };
        let away_since =
            self.away_since(table, seat, cx).filter(|&at| !table.pause_excuses(at, cx.now));
        chair.misses == 0 && !is_stalling && away_since.is_none_or(|at| cx.now.since(at) < grace)
    }
}

/// To be done before `member` loses their seat at the word of `by`.
pub(crate) fn weigh_removal(change: &mut Change, member: MemberId, by: MemberId, cx: Context<'_>) {
    let saved = &change.room.saved;
    if member == by || saved.player(member).is_none() {
        return;
    }
    match &saved.kind {
        // Only their table knows whether they are playing.
        RoomKind::Hall(hall) if let Some(table) = hall.table_of(member) => {
            change.room.post(table, Note::Removal { member, by })
        }
        RoomKind::Hall(hall) if hall.is_active(member) => hall::disqualify(change, by, cx),
        RoomKind::Hall(_) => {}
        RoomKind::Plain if saved.running().is_none() => {}
        RoomKind::Plain | RoomKind::TournamentTable(_) => {
            weigh_removal_from_match(change, member, by, cx)
        }
    }
}

fn weigh_removal_from_match(change: &mut Change, member: MemberId, by: MemberId, cx: Context<'_>) {
    let saved = &change.room.saved;
    let Some((table, seat)) = saved.table.as_ref().zip(saved.seat_of(member)) else { return };
    let is_active = change.room.is_active(table, seat, cx);
    let is_in_play = saved.running().is_some() && table.play.is_in_play(seat);
    let mut without = table.play.clone();
    without.exclude(seat);
    let ends_match = is_in_play && without.awaited().is_empty();
    let forfeits = ends_match && is_active && saved.seat_of(by).is_some();
    let hall = saved.tournament_table().map(|duty| duty.fixture.hall);

    let Some(table) = &mut change.room.saved.table else { return };
    // A letter may be read twice.
    if table.chair_mut(member).is_none_or(|it| std::mem::replace(&mut it.removed, true)) {
        return;
    }
    table.chair_mut(by).into_iter().for_each(|chair| chair.remover |= is_in_play);
    if is_in_play && is_active && table.play.game().info().has_teams {
        table.chairs.iter_mut().for_each(|chair| chair.unrated = Some(Unrated::BrokenTeam));
    } else if is_in_play {
        results::unrate(&mut change.room.saved, member, Unrated::Removed);
    }
    if let Some(hall) = hall.filter(|_| is_active) {
        change.room.post(hall, Note::Disqualified { member: by });
    }
    if forfeits {
        // Between two, this leaves the match to the one who is removed.
        results::deny_place(&mut change.room.saved, by);
        clocks::exclude_for(change, by, ExclusionReason::RemovedRival, cx);
    }
}
