//! Stopping a match with no result.

use super::*;
use crate::Overruling;

#[test]
fn an_unrated_match_stops_at_once_and_leaves_no_result() {
    let mut evening = Evening::of(3, json!({ "after_match": "close" }));
    evening.order(1, "start").unwrap();
    evening.rate_only(&[2]);
    evening.make_a_move();
    evening.order(1, "pause").unwrap();
    evening.events.clear();
    evening.order(1, "stop").unwrap();
    let info = evening.info();
    assert_eq!(
        (info.phase, info.matches, info.paused, evening.closed),
        (Phase::Lobby, 0, false, false)
    );
    assert_eq!(evening.news(), ["match_stopped"]);
    assert!(matches!(evening.archive[..], [Archive::Abandoned { .. }]));
    assert_eq!(evening.order(1, "stop"), Err(Refusal::NoMatch));
}

#[test]
fn a_rated_match_stops_only_when_every_rated_player_agrees() {
    let mut evening = Evening::playing(4, "off");
    evening.rate_only(&[1, 2, 3]);
    evening.order(1, "stop").unwrap();
    evening.make_a_move();
    assert_eq!(evening.info().stop_awaits, [2, 3].map(|person| evening.member(person)));
    assert_eq!(
        [evening.order(4, "stop"), evening.order(4, "decline_stop")],
        [Err(Refusal::NotHost); 2]
    );
    [1, 2, 2].into_iter().for_each(|person| evening.order(person, "stop").unwrap());
    assert_eq!(evening.info().phase, Phase::Playing);
    evening.order(3, "stop").unwrap();
    assert_eq!(
        evening.news(),
        ["stop_requested P1", "stop_agreed P2", "stop_agreed P3", "match_stopped"]
    );
}

#[test]
fn a_request_ends_when_someone_declines_or_two_minutes_pass() {
    type End = fn(&mut Evening);
    let ends: [End; 2] = [|it| it.order(3, "decline_stop").unwrap(), |it| it.pass(120.0)];
    for end in ends {
        let mut evening = Evening::playing(3, "off");
        [1, 2].into_iter().for_each(|person| evening.order(person, "stop").unwrap());
        end(&mut evening);
        assert_eq!(evening.order(3, "stop"), Err(Refusal::NotHost));
        [1, 3].into_iter().for_each(|person| evening.order(person, "stop").unwrap());
        assert_eq!(evening.info().stop_awaits, [evening.member(2)]);
    }
}

#[test]
fn a_player_who_has_been_replaced_has_no_say() {
    let mut evening = Evening::playing(3, "off");
    [1, 2].into_iter().for_each(|person| evening.order(person, "stop").unwrap());
    evening.disconnect(3);
    evening.aim(1, "stand_in", 3).unwrap();
    assert_eq!(evening.info().phase, Phase::Lobby);
}

#[test]
fn a_player_who_was_replaced_for_thinking_too_long_still_has_to_agree() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.aim(1, "make_host", 2).unwrap();
    evening.pass(21.0);
    evening.aim(2, "stand_in", 1).unwrap();
    evening.order(2, "stop").unwrap();
    assert_eq!(evening.info().stop_awaits, [evening.member(1)]);
    evening.order(1, "decline_stop").unwrap();
    evening.play_out();
    assert_eq!(evening.stakes(), [Stake::Full; 2]);
}

#[test]
fn kicking_a_winner_does_not_silence_them() {
    let mut evening = Evening::of(3, json!({ "game": "durak" }));
    evening.order(1, "start").unwrap();
    let winner = evening.play_until_someone_is_out();
    let others: Vec<u32> = (1..=3).filter(|&person| person != winner).collect();
    if winner == 1 {
        evening.aim(1, "make_host", others[0]).unwrap();
    }
    evening.aim(others[0], "kick", winner).unwrap();
    others.into_iter().for_each(|person| evening.order(person, "stop").unwrap());
    assert_eq!(evening.info().phase, Phase::Playing);
}

#[test]
fn an_overruling_needs_no_agreement_but_is_no_way_out_of_a_rated_match() {
    let overrule = |person: u32, how| Input::Overrule { by: user(person).id, how };
    for how in [Overruling::Stop, Overruling::Close] {
        let mut evening = Evening::playing(2, "off");
        evening.pass(119.0);
        assert_eq!(evening.input(overrule(2, how)), Err(Refusal::PlayingThere));
        evening.pass(1.0);
        // The first person is the one who has kept the table waiting.
        assert_eq!(evening.input(overrule(1, how)), Err(Refusal::PlayingThere));
        evening.input(overrule(2, how)).unwrap();
        assert!(matches!(evening.archive[..], [Archive::Abandoned { .. }]));
        assert_eq!(evening.closed, how == Overruling::Close);
    }
    let mut evening = Evening::playing(2, "off");
    evening.input(overrule(9, Overruling::Stop)).unwrap();
    assert_eq!(evening.input(overrule(9, Overruling::Stop)), Err(Refusal::NoMatch));
}
