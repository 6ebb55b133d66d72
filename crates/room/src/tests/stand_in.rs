//! A stand-in that the host calls.

use super::*;

/// The second person is host, and the first is to move.
fn awaiting_a_guest(people: u32, clock: &str) -> Evening {
    let mut evening = Evening::playing(people, clock);
    evening.aim(1, "make_host", 2).unwrap();
    evening
}

fn play_out_with_stand_ins(evening: &mut Evening) {
    while let Some(person) = evening.awaited() {
        let seat = evening.room.you(evening.member(person)).seat.unwrap();
        match evening.statuses()[seat.index()] {
            SeatStatus::StandIn => evening.pass(2.0),
            _ => evening.make_a_move(),
        }
    }
}

#[test]
fn it_is_refused_for_oneself_and_for_someone_who_is_here_and_not_slow() {
    let mut evening = awaiting_a_guest(3, "off");
    evening.watch(4);
    evening.pass(19.9);
    assert_eq!(evening.aim(2, "stand_in", 2), Err(Refusal::StandInForYourself));
    assert_eq!(evening.aim(2, "stand_in", 4), Err(Refusal::NoStandInNeeded));
    assert_eq!(evening.aim(2, "stand_in", 1), Err(Refusal::StillPresent));
    evening.pass(0.1);
    assert_eq!(evening.aim(2, "stand_in", 3), Err(Refusal::StillPresent));
    evening.aim(2, "stand_in", 1).unwrap();
    assert_eq!(evening.statuses()[0], SeatStatus::StandIn);
}

#[test]
fn the_seat_is_unrated_unless_its_player_returns() {
    for (returns, stake) in [(false, Stake::LeftOut), (true, Stake::Full)] {
        let mut evening = awaiting_a_guest(3, "strict");
        evening.disconnect(1);
        evening.aim(2, "stand_in", 1).unwrap();
        evening.pass(10.0);
        assert_eq!(evening.awaited(), Some(2));
        evening.make_a_move();
        // Past the time in which the strict clock would have excluded them.
        evening.pass(25.0);
        if returns {
            evening.connect(1);
        }
        play_out_with_stand_ins(&mut evening);
        assert_eq!(evening.stakes(), [stake, Stake::Full, Stake::Full]);
        assert_eq!(evening.unrated().contains(&Unrated::StandIn), !returns);
    }
}

#[test]
fn a_pause_is_no_way_to_make_a_rated_opponent_look_absent() {
    let mut evening = awaiting_a_guest(2, "off");
    evening.order(2, "pause").unwrap();
    evening.pass(60.0);
    assert_eq!(evening.aim(2, "stand_in", 1), Err(Refusal::StillPresent));
    evening.disconnect(1);
    assert_eq!(evening.aim(2, "stand_in", 1), Err(Refusal::AwayForPause));
    evening.order(2, "resume").unwrap();
    evening.pass(19.0);
    assert_eq!(evening.aim(2, "stand_in", 1), Err(Refusal::AwayForPause));
    evening.pass(1.0);
    assert_eq!(evening.aim(2, "stand_in", 1), Ok(()));
}

#[test]
fn in_an_unrated_match_it_can_be_called_during_a_pause() {
    let mut evening = awaiting_a_guest(2, "off");
    evening.rate_only(&[]);
    evening.order(2, "pause").unwrap();
    evening.disconnect(1);
    assert_eq!(evening.aim(2, "stand_in", 1), Ok(()));
}

#[test]
fn whoever_has_just_let_their_time_run_out_has_kept_the_table_waiting() {
    let mut evening = awaiting_a_guest(2, "relaxed");
    evening.pass(60.0);
    assert_eq!(evening.news(), ["host_changed P2", "clock_warning P1", "timed_out P1"]);
    assert_eq!(evening.aim(2, "stand_in", 1), Ok(()));
}
