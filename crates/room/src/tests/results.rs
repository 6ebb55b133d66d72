//! Who has a place, a point and a rating at stake after the host has removed someone.

use Stake::{Full, LeftOut, LossOnly, OpponentOnly};

use super::*;

#[test]
fn a_host_who_removes_their_only_opponent_forfeits_to_them() {
    for command in ["kick", "unseat"] {
        let mut evening = Evening::playing(2, "relaxed");
        evening.aim(1, command, 2).unwrap();
        assert_eq!(evening.places(), [None, Some(1)]);
        assert_eq!(evening.stakes(), [LossOnly, OpponentOnly]);
        assert_eq!(evening.unrated(), [Unrated::Remover, Unrated::Removed]);
        assert_eq!(evening.info().members[0].score, 0);
    }
}

#[test]
fn removing_someone_who_is_away_or_does_not_move_wins_the_match_but_no_rating() {
    type Lapse = fn(&mut Evening);
    let lapses: [(&str, Lapse); 3] = [
        ("strict", |evening| evening.disconnect(1)),
        ("relaxed", |evening| evening.pass(60.0)),
        ("off", |evening| evening.pass(60.0)),
    ];
    for (clock, lapse) in lapses {
        let mut evening = Evening::playing(2, clock);
        evening.aim(1, "make_host", 2).unwrap();
        lapse(&mut evening);
        evening.aim(2, "kick", 1).unwrap();
        assert_eq!(evening.places(), [None, Some(1)], "{clock}");
        assert_eq!(evening.unrated(), [Unrated::Removed, Unrated::NoOpponent]);
    }
}

#[test]
fn a_match_that_goes_on_without_the_removed_player_cannot_raise_the_host() {
    let mut evening = Evening::playing(3, "relaxed");
    evening.aim(1, "kick", 2).unwrap();
    evening.play_out();
    assert_eq!(evening.stakes(), [LossOnly, LeftOut, Full]);
}

#[test]
fn a_host_who_is_out_first_and_ends_the_match_by_a_kick_loses_their_place() {
    let mut evening = Evening::of(3, json!({ "game": "durak" }));
    evening.ok(1, json!({ "type": "start" }));
    let first = evening.play_until_someone_is_out();
    if first != 1 {
        evening.aim(1, "make_host", first).unwrap();
    }
    evening.aim(first, "kick", first % 3 + 1).unwrap();
    let mut places = evening.places();
    places.rotate_left(first as usize - 1);
    assert_eq!(places, [None, None, Some(1)]);
}

#[test]
fn removing_a_spectator_or_someone_who_has_their_place_changes_no_result() {
    let mut evening = Evening::of(4, json!({ "game": "durak" }));
    evening.ok(1, json!({ "type": "start" }));
    evening.watch(5);
    evening.aim(1, "kick", 5).unwrap();
    let first = evening.play_until_someone_is_out();
    let host = if first == 1 { 2 } else { 1 };
    if host != 1 {
        evening.aim(1, "make_host", host).unwrap();
    }
    evening.aim(host, "kick", first).unwrap();
    evening.play_out();
    assert_eq!((evening.places()[first as usize - 1], evening.stakes()), (Some(1), vec![Full; 4]));
}

impl Evening {
    /// Returns who.
    pub(super) fn play_until_someone_is_out(&mut self) -> u32 {
        loop {
            let table = self.room.saved.running().unwrap();
            let out = table.seats().find(|&(seat, _)| !table.play.is_in_play(seat));
            match out {
                Some((_, chair)) => return chair.member.0,
                None => self.make_a_move(),
            }
        }
    }
}
