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
fn a_match_that_nobody_attends_for_five_minutes_is_abandoned_with_no_result() {
    let mut evening = Evening::playing(2, "off");
    evening.watch(3);
    evening.connect(3);
    evening.disconnect(1);
    evening.pass(100.0);
    evening.disconnect(2);
    evening.pass(299.9);
    assert_eq!(evening.info().phase, Phase::Playing);
    evening.pass(0.1);
    assert_eq!((evening.info().phase, evening.info().matches), (Phase::Lobby, 0));
    assert!(matches!(evening.archive[..], [Archive::Abandoned { number: 1 }]));
}

fn on_telegram(clock: &str) -> Evening {
    let mut evening = Evening::of(3, json!({ "clock": clock }));
    evening.disconnect(1);
    evening.send_on(Channel::Telegram, 1, json!({ "type": "start" })).unwrap();
    evening
}

#[test]
fn time_in_telegrams_queue_is_free_up_to_15_seconds() {
    for (queued, allowed) in [(4.0, 34.0), (25.0, 45.0)] {
        let mut evening = on_telegram("strict");
        evening.pass(queued);
        evening.attendance.note_delivery(
            &evening.room,
            MemberId(1),
            evening.room.version,
            evening.now,
        );
        evening.pass(allowed - queued - 0.1);
        assert_eq!(evening.statuses()[0], Playing);
        evening.pass(0.1);
        assert_eq!(evening.statuses()[0], Excluded);
    }
}

#[test]
fn a_prompt_that_was_never_delivered_plays_the_default_and_excludes_nobody() {
    let mut evening = on_telegram("strict");
    evening.pass(45.0);
    assert_eq!(
        (evening.news().pop().unwrap(), evening.statuses()[0]),
        ("timed_out P1".to_owned(), Playing)
    );
}

#[test]
fn a_telegram_player_is_connected_until_they_block_the_bot() {
    let mut evening = on_telegram("off");
    evening.connect(1);
    assert_eq!(evening.info().members[0].channels, [Channel::Telegram, Channel::Web]);
    evening.ok(1, json!({ "type": "activate" }));
    assert_eq!(evening.info().members[0].channels, [Channel::Web, Channel::Telegram]);
    evening.disconnect(1);
    assert_eq!(evening.info().members[0].channels, [Channel::Telegram]);
    evening.input(Input::Unreachable(user(1).id)).unwrap();
    assert!(!evening.info().members[0].connected);
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut evening = Evening::playing(2, "strict");
    evening.pass(29.0);
    evening.now = evening.now + Duration::from_secs(3 * 24 * 3600);
    evening.attendance = Attendance::new(evening.now);
    evening.attendance.resume(evening.now);
    evening.room.resume(evening.now, context(evening.now, &evening.attendance));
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
    let is_out = |evening: &Evening, person: u32| {
        !evening
            .room
            .saved
            .running()
            .unwrap()
            .play
            .is_in_play(igroteka_games::Seat(person as u8 - 1))
    };
    let out = loop {
        match (1..=4).find(|&person| is_out(&evening, person)) {
            Some(person) => break person,
            None => evening.make_a_move(),
        }
    };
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
