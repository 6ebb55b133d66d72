//! Who is host.

use super::*;

#[test]
fn when_the_host_leaves_at_any_point_a_human_takes_over() {
    for phase in [Phase::Lobby, Phase::Playing, Phase::Finished] {
        let mut evening = Evening::of(1, json!({ "clock": "off" }));
        evening.watch(2);
        evening.ok(1, json!({ "type": "add_bot", "bot": "random" }));
        [3, 4].into_iter().for_each(|person| evening.join(person).unwrap());
        if phase != Phase::Lobby {
            evening.ok(1, json!({ "type": "start" }));
        }
        while evening.info().phase != phase {
            if evening.awaited().is_some() { evening.make_a_move() } else { evening.pass(1.1) }
        }
        evening.ok(1, json!({ "type": "leave" }));
        assert_eq!((evening.host(), evening.info().phase), ("P3".to_owned(), phase));
    }
}

#[test]
fn a_host_who_is_disconnected_for_two_minutes_is_replaced_by_someone_who_is_here() {
    let mut evening = Evening::of(3, json!({}));
    evening.disconnect(1);
    evening.disconnect(2);
    evening.pass(119.9);
    assert_eq!(evening.host(), "P1");
    evening.pass(0.1);
    assert_eq!(evening.host(), "P3");
}

#[test]
fn a_host_who_ignores_a_request_to_start_for_a_minute_is_replaced() {
    let mut evening = Evening::of(3, json!({}));
    evening.ok(3, json!({ "type": "request_start" }));
    evening.pass(59.0);
    evening.ok(1, json!({ "type": "decline_start" }));
    evening.pass(100.0);
    assert_eq!(evening.host(), "P1");

    evening.ok(3, json!({ "type": "request_start" }));
    evening.pass(59.9);
    evening.ok(3, json!({ "type": "request_start" }));
    evening.pass(0.1);
    assert_eq!((evening.host(), evening.info().start_requested_by), ("P2".to_owned(), None));
}

#[test]
fn the_host_sees_a_countdown_and_any_sign_of_life_ends_it() {
    let signs = [json!({ "type": "say", "text": "one moment" }), json!({ "type": "activate" })];
    for sign in signs {
        let mut evening = Evening::of(2, json!({}));
        evening.order(2, "request_start").unwrap();
        evening.pass(45.0);
        assert_eq!(
            json!(evening.state(1).host_clock),
            json!({ "left_ms": 15000, "total_ms": 60000 })
        );
        evening.ok(1, sign);
        assert!(evening.news().contains(&"host_answered P1".to_owned()));
        evening.pass(600.0);
        assert_eq!((evening.host(), evening.state(1).host_clock), ("P1".to_owned(), None));
    }
}

#[test]
fn a_creator_who_was_away_gets_the_room_back_unless_a_match_has_begun() {
    for (starts, host) in [(false, "P1"), (true, "P3")] {
        let mut evening = Evening::of(3, json!({ "clock": "off" }));
        evening.disconnect(1);
        evening.pass(120.0);
        evening.disconnect(2);
        evening.pass(120.0);
        assert_eq!(evening.host(), "P3");
        if starts {
            evening.order(3, "start").unwrap();
        }
        evening.connect(1);
        evening.connect(2);
        assert_eq!(evening.host(), host);
    }
}

#[test]
fn a_host_who_gave_the_room_away_does_not_get_it_back() {
    let mut evening = Evening::of(2, json!({}));
    evening.aim(1, "make_host", 2).unwrap();
    evening.disconnect(1);
    evening.connect(1);
    assert_eq!(evening.host(), "P2");
}

#[test]
fn a_host_s_command_from_anyone_else_is_refused() {
    let mut evening = Evening::playing(3, "relaxed");
    for kind in ["pause", "resume", "stop", "stand_in", "readmit"] {
        assert_eq!(evening.aim(2, kind, 3), Err(Refusal::NotHost), "{kind}");
    }
    assert_eq!(evening.configure(2, json!({ "locked": true })), Err(Refusal::NotHost));
}
