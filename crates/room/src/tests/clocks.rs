use SeatStatus::{Excluded, Playing, StandIn};

use super::*;

const NOTHING: [&str; 0] = [];

#[test]
fn the_strict_clock_warns_at_20_seconds_and_excludes_at_30() {
    let mut evening = Evening::playing(3, "strict");
    evening.pass(19.9);
    assert_eq!(evening.news(), NOTHING);
    evening.pass(0.1);
    assert!(matches!(
        evening.events[..],
        [Event::Room(RoomEvent::ClockWarning { seconds_left: 10, .. })]
    ));
    evening.pass(9.9);
    assert_eq!(evening.news(), ["clock_warning P1"]);
    evening.pass(0.1);
    assert_eq!(
        (evening.news(), evening.statuses()),
        (vec!["excluded P1".to_owned()], vec![Excluded, Playing, Playing])
    );
}

#[test]
fn a_player_excluded_by_the_clock_may_watch_and_plays_the_next_match() {
    let mut evening = Evening::playing(3, "strict");
    evening.pass(30.0);
    assert_eq!(evening.join(1), Err(Refusal::Excluded));
    let roll =
        json!({ "type": "act", "turn": evening.state(1).turn, "action": { "type": "roll" } });
    assert_eq!(evening.send(1, roll), Err(Refusal::Excluded));
    evening.watch(1);
    evening.play_out();
    assert_eq!(evening.state(1).result.unwrap().len(), 2);
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!(evening.statuses(), [Playing; 3]);
}

#[test]
fn a_clock_starts_afresh_for_each_decision_and_for_nothing_else() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.pass(10.0);
    evening.ok(1, json!({ "type": "say", "text": "hmm" }));
    evening.ok(1, json!({ "type": "activate" }));
    evening.send(1, json!({ "type": "act", "turn": 0, "action": { "type": "roll" } })).unwrap_err();
    evening.watch(3);
    evening.disconnect(1);
    evening.connect(1);
    assert_eq!(evening.state(2).clock.unwrap().left_ms, 50_000);
    evening.make_a_move();
    assert_eq!(evening.state(2).clock.unwrap().left_ms, 60_000);
}

#[test]
fn under_the_strict_clock_a_lost_connection_has_30_seconds_even_out_of_turn() {
    for (away, status) in [(29.9, Playing), (30.0, Excluded)] {
        let mut evening = Evening::playing(3, "strict");
        evening.disconnect(3);
        assert!(evening.room.absence_notice(evening.member(3), evening.cx()).is_some());
        evening.pass(15.0);
        evening.make_a_move();
        evening.pass(away - 15.0);
        evening.connect(3);
        evening.pass(5.0);
        assert_eq!(evening.statuses(), [Playing, Playing, status]);
    }
}

#[test]
fn the_relaxed_clock_warns_at_45_seconds_and_plays_the_whole_turn_at_60() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.disconnect(1);
    evening.pass(44.9);
    assert_eq!(evening.news(), NOTHING);
    evening.pass(15.0);
    assert_eq!(evening.news(), ["clock_warning P1"]);
    evening.pass(0.1);
    assert_eq!(evening.news(), ["timed_out P1"]);
    assert_eq!(json!(evening.state(2).view)["board"].as_str().unwrap().matches('0').count(), 1);
}

/// The first person's turn has come again, after they sat out `timeouts` of them.
fn after_timeouts(timeouts: usize) -> Evening {
    let mut evening = Evening::playing(2, "relaxed");
    for _ in 0..timeouts {
        evening.pass(60.0);
        while evening.awaited() == Some(2) {
            evening.make_a_move();
        }
    }
    evening
}

#[test]
fn after_two_timeouts_in_a_row_a_bot_stands_in() {
    let mut evening = after_timeouts(2);
    assert_eq!((evening.statuses(), evening.state(1).clock), (vec![StandIn, Playing], None));
    let turn = evening.state(1).turn;
    evening.pass(1.1);
    assert!(evening.state(1).turn > turn);
}

#[test]
fn a_move_between_two_timeouts_keeps_the_stand_in_away() {
    let mut evening = after_timeouts(1);
    evening.make_a_move();
    evening.pass(60.0);
    assert_eq!(evening.statuses(), [Playing, Playing]);
}

#[test]
fn returning_just_before_the_stand_in_moves_stops_it() {
    let ways: [fn(&mut Evening); 3] = [
        |evening| evening.connect(1),
        |evening| evening.ok(1, json!({ "type": "activate" })),
        Evening::make_a_move,
    ];
    for come_back in ways {
        let mut evening = after_timeouts(2);
        evening.pass(1.099);
        come_back(&mut evening);
        let turn = evening.state(1).turn;
        evening.pass(59.0);
        assert_eq!((evening.state(1).turn, evening.statuses()), (turn, vec![Playing, Playing]));
    }
}

#[test]
fn with_the_clock_off_the_table_waits_until_the_host_kicks() {
    let mut evening = Evening::playing(3, "off");
    evening.ok(1, json!({ "type": "make_host", "member": evening.member(2) }));
    evening.disconnect(1);
    evening.pass(3600.0);
    assert_eq!((evening.awaited(), evening.state(2).clock), (Some(1), None));
    evening.aim(2, "kick", 1).unwrap();
    assert_eq!(evening.awaited(), Some(2));
}

#[test]
fn a_match_that_nobody_attends_waits_on_any_clock_until_the_room_expires() {
    for clock in ["strict", "relaxed", "off"] {
        let mut evening = Evening::of(2, json!({ "clock": clock }));
        evening.ok(1, json!({ "type": "add_bot", "bot": "random" }));
        evening.ok(1, json!({ "type": "start" }));
        evening.watch(3);
        evening.connect(3);
        evening.pass(15.0);
        let version = evening.room.version;
        (1..=2).for_each(|person| evening.disconnect(person));
        evening.pass(23.0 * 3600.0);
        assert_eq!((evening.room.version, evening.state(1).clock), (version, None), "{clock}");
        evening.pass(3600.0);
        assert!(evening.closed && matches!(evening.archive[..], [Archive::Abandoned { .. }]));
    }
}

#[test]
fn whoever_comes_back_first_starts_every_wait_again_in_full() {
    let mut evening = Evening::playing(3, "strict");
    evening.pass(25.0);
    (1..=3).for_each(|person| evening.disconnect(person));
    evening.pass(300.0);
    evening.news();
    evening.connect(1);
    assert_eq!(evening.state(1).clock.unwrap().left_ms, 30_000);
    evening.pass(29.9);
    assert_eq!(evening.news(), ["clock_warning P1"]);
    assert_eq!(evening.statuses(), [Playing; 3]);
}

#[test]
fn neither_stand_ins_nor_bots_play_among_themselves() {
    let mut evening = after_timeouts(2);
    evening.disconnect(2);
    let turn = evening.state(1).turn;
    evening.pass(3600.0);
    assert_eq!(evening.state(1).turn, turn);

    let mut evening = Evening::of(1, json!({}));
    evening.ok(1, json!({ "type": "add_bot", "bot": "random" }));
    evening.ok(1, json!({ "type": "start" }));
    while evening.awaited().is_some() {
        evening.make_a_move();
    }
    let turn = evening.state(1).turn;
    evening.disconnect(1);
    evening.pass(3600.0);
    evening.connect(1);
    evening.pass(1.0);
    assert_eq!(evening.state(1).turn, turn);
    evening.pass(0.1);
    assert_eq!(evening.state(1).turn, turn + 1);
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut evening = Evening::playing(2, "strict");
    evening.pass(29.0);
    evening.now = evening.now + Duration::from_secs(3 * 24 * 3600);
    evening.attendance = Attendance::new(evening.now);
    evening.attendance.resume(evening.now);
    evening.room.resume(evening.now, context(evening.now, &evening.attendance));
    evening.connect(1);
    assert_eq!(evening.state(1).clock.unwrap().left_ms, 30_000);
    evening.pass(29.9);
    assert_eq!((evening.closed, evening.statuses()), (false, vec![Playing, Playing]));
}

#[test]
fn a_bot_pauses_before_its_move_and_chatter_does_not_delay_it() {
    let mut evening = Evening::of(1, json!({}));
    evening.ok(1, json!({ "type": "add_bot", "bot": "random" }));
    evening.ok(1, json!({ "type": "start" }));
    while evening.awaited().is_some() {
        evening.make_a_move();
    }
    let turn = evening.state(1).turn;
    evening.pass(1.0);
    evening.ok(1, json!({ "type": "say", "text": "go on" }));
    assert_eq!(evening.state(1).turn, turn);
    evening.pass(0.1);
    assert_eq!(evening.state(1).turn, turn + 1);
}

#[test]
fn a_player_who_is_out_may_go_without_being_excluded() {
    let mut evening = Evening::of(4, json!({ "game": "durak", "clock": "strict" }));
    evening.ok(1, json!({ "type": "start" }));
    let out = evening.play_until_someone_is_out();
    evening.disconnect(out);
    evening.events.clear();
    for _ in 0..2 {
        evening.pass(19.0);
        evening.make_a_move();
    }
    evening.ok(out, json!({ "type": "leave" }));
    assert_eq!(
        (&evening.news()[0], evening.statuses()),
        (&format!("left P{out}"), vec![Playing; 4])
    );
}

#[test]
fn an_outage_is_not_counted_against_a_player_who_could_not_reconnect_during_it() {
    let mut evening = Evening::playing(2, "strict");
    evening.disconnect(2);
    evening.now = evening.now + Duration::from_secs(60);
    evening.attendance.resume(evening.now);
    evening.room.resume(evening.now, context(evening.now, &evening.attendance));
    evening.pass(29.9);
    assert_eq!(evening.statuses(), [Playing, Playing]);
}

#[test]
fn the_host_sets_the_length_of_the_clock_between_matches() {
    let mut evening = Evening::of(2, json!({}));
    for seconds in [-1, 0, 9, 301, 65_546] {
        assert_eq!(evening.configure(1, json!({ "seconds": seconds })), Err(Refusal::BadSeconds));
    }
    for (seconds, warning) in [(10, 7.0), (300, 285.0)] {
        evening.configure(1, json!({ "seconds": seconds })).unwrap();
        evening.order(1, "start").unwrap();
        evening.rate_only(&[]);
        assert_eq!(evening.configure(1, json!({ "seconds": 20 })), Err(Refusal::WaitForMatch));
        let mover = evening.awaited().unwrap();
        evening.events.clear();
        evening.pass(warning);
        assert_eq!(evening.news(), [format!("clock_warning P{mover}")]);
        evening.pass(f64::from(seconds) - warning);
        assert_eq!(evening.news(), [format!("timed_out P{mover}")]);
        evening.order(1, "stop").unwrap();
    }
}
