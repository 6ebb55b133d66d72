//! A finished match ranks exactly those who were not excluded, and team-mates alike.

use crate::{Game, Seats, Status};

pub(super) fn check<G: Game>(game: &G, present: Seats) {
    let Status::Finished(ranking) = game.status() else { panic!("the match is not over") };
    if ranking.is_empty() {
        let is_too_few = present.len() < (*G::PLAYERS.start()).into();
        return assert!(is_too_few, "only too few players leave a match with no result");
    }
    assert_eq!(ranking.first().map(|best| best.place), Some(1));
    assert!(ranking.is_sorted_by_key(|placing| placing.place));
    let ranked: Seats = ranking.iter().map(|placing| placing.seat).collect();
    assert_eq!((ranked, ranking.len()), (present, present.len()));
    for one in &ranking {
        let team = game.team(one.seat);
        assert_eq!(team.is_some(), G::HAS_TEAMS);
        let mut mates = ranking.iter().filter(|it| team.is_some() && game.team(it.seat) == team);
        assert!(mates.all(|mate| mate.place == one.place), "team-mates share a place");
    }
}
