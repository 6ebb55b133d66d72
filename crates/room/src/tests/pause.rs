//! A pause stops everything, and wins the host nothing.

use super::*;

#[test]
fn nothing_moves_in_a_pause_and_nobody_is_blamed_for_it() {
    let mut evening = Evening::playing(3, "strict");
    while evening.awaited() == Some(1) {
        evening.make_a_move();
    }
    let before = evening.state(2);
    evening.pass(25.0);
    evening.order(1, "pause").unwrap();
    let act = json!({ "type": "act", "turn": before.turn, "action": before.actions[0] });
    assert_eq!(evening.send(2, act.clone()), Err(Refusal::Paused));
    let state = evening.state(2);
    assert_eq!((state.awaited, state.actions, state.clock), (false, vec![], None));
    assert_eq!(&*evening.info().paused_by.unwrap().name, "P1");

    [1, 3].into_iter().for_each(|person| evening.disconnect(person));
    let version = evening.room.version;
    evening.pass(3600.0);
    assert_eq!(evening.room.version, version);
    evening.order(2, "resume").unwrap();
    assert_eq!((evening.seconds_left(2), evening.info().paused), (Some(30), false));
    evening.pass(29.0);
    assert_eq!((evening.statuses(), evening.host()), (vec![SeatStatus::Playing; 3], "P1".into()));
    evening.ok(2, act);
}

#[test]
fn bots_and_spoken_moves_wait_too() {
    let mut evening = Evening::of(1, json!({ "game": "uno" }));
    evening.ok(1, json!({ "type": "add_bot", "bot": "greedy" }));
    evening.order(1, "start").unwrap();
    while evening.awaited().is_some() {
        evening.make_a_move();
    }
    evening.order(1, "pause").unwrap();
    let table = evening.room.saved.table.clone();
    evening.ok(1, json!({ "type": "say", "text": "uno" }));
    evening.pass(600.0);
    assert_eq!(evening.room.saved.table, table);
    evening.order(1, "resume").unwrap();
    let turn = evening.state(1).turn;
    evening.pass(0.1);
    assert_eq!(evening.state(1).turn, turn);
    evening.pass(5.0);
    assert!(evening.state(1).turn > turn);
}

#[test]
fn after_five_minutes_any_player_may_resume() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.watch(3);
    evening.order(1, "pause").unwrap();
    evening.pass(200.0);
    evening.order(1, "pause").unwrap();
    assert_eq!(evening.state(2).host_clock.unwrap().left_ms, 100_000);
    assert_eq!(evening.order(2, "resume"), Err(Refusal::HostsPause(2)));
    evening.pass(100.0);
    assert_eq!(evening.order(3, "resume"), Err(Refusal::NotHost));
    evening.order(2, "resume").unwrap();
    assert_eq!(evening.news(), ["paused P1", "resumed P2"]);
}

#[test]
fn pausing_does_not_wind_back_the_host_s_own_clock() {
    let mut evening = Evening::playing(2, "strict");
    for left in [20, 10] {
        evening.pass(10.0);
        evening.order(1, "pause").unwrap();
        evening.pass(100.0);
        evening.order(1, "resume").unwrap();
        assert_eq!(evening.seconds_left(1), Some(left));
    }
    evening.pass(10.0);
    assert_eq!(evening.places(), [None, Some(1)]);
}

#[test]
fn a_host_cannot_hold_a_rated_match_up_by_pausing_again_and_again() {
    for (rated, verdict) in [(&[1, 2][..], Ok(())), (&[], Err(Refusal::HostsPause(4)))] {
        let mut evening = Evening::playing(2, "off");
        evening.rate_only(rated);
        evening.order(1, "pause").unwrap();
        evening.pass(240.0);
        evening.order(1, "resume").unwrap();
        evening.order(1, "pause").unwrap();
        evening.pass(60.0);
        assert_eq!(evening.order(2, "resume"), verdict);
        if verdict.is_ok() {
            evening.pass(299.0);
            assert_eq!(evening.order(1, "pause"), Err(Refusal::PausingAgain));
            evening.pass(1.0);
            assert_eq!([evening.order(1, "pause"), evening.order(2, "resume")], [Ok(()); 2]);
        }
    }
}

#[test]
fn a_host_who_kicks_an_opponent_for_stepping_away_in_a_pause_forfeits() {
    let mut evening = Evening::playing(2, "off");
    evening.aim(1, "make_host", 2).unwrap();
    evening.order(2, "pause").unwrap();
    evening.disconnect(1);
    evening.pass(200.0);
    evening.aim(2, "kick", 1).unwrap();
    assert_eq!((evening.places(), evening.info().paused), (vec![Some(1), None], false));
}

#[test]
fn a_phase_limit_goes_on_from_where_it_stood() {
    let mut evening = Evening::of(4, json!({ "game": "test_game", "seconds": 100 }));
    evening.order(1, "start").unwrap();
    while !evening.room.saved.running().unwrap().has_phase_limit() {
        evening.make_a_move();
    }
    evening.pass(30.0);
    evening.order(1, "pause").unwrap();
    evening.pass(200.0);
    evening.order(1, "resume").unwrap();
    assert_eq!(evening.seconds_left(2), Some(70));
}
