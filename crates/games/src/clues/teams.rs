//! Two even teams, each with a captain, from what the players have asked for.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Team, View};
use crate::{GameRng, Seat, Seats};

/// The red team, and both captains. A wish gives way only where its team would be too large.
pub(super) fn settle(view: &View, rng: &mut GameRng) -> (Seats, Seats) {
    let mut seats = Vec::from_iter(view.present().iter());
    seats.shuffle(rng);
    // From those who most want to be red to those who most want to be blue.
    seats.sort_by_key(|&seat| match (view.player(seat).team, view.player(seat).captain) {
        (Some(Team::Red), true) => 0,
        (Some(Team::Red), false) => 1,
        (None, _) => 2,
        (Some(Team::Blue), false) => 3,
        (Some(Team::Blue), true) => 4,
    });
    let half = seats.len() / 2;
    let red_is_larger = match Team::BOTH.map(|team| view.members(team).len() > half) {
        [false, false] => rng.random(),
        [red, _] => red,
    };
    let (red, blue) = seats.split_at(half + usize::from(red_is_larger) * (seats.len() % 2));
    let captains = [red, blue].into_iter().filter_map(|team| captain_of(team, view, rng));
    (red.iter().copied().collect(), captains.collect())
}

/// By lot, among those who have offered if any have.
fn captain_of(team: &[Seat], view: &View, rng: &mut GameRng) -> Option<Seat> {
    let mut team = team.to_vec();
    team.shuffle(rng);
    team.into_iter().max_by_key(|&seat| view.player(seat).captain)
}
