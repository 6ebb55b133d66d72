//! The clock of a player in Telegram, which runs only while they have the prompt and are heard.

use SeatStatus::{Excluded, Playing};

use super::*;

/// The first person plays in Telegram, and is to roll.
fn on_telegram(clock: &str) -> Evening {
    let mut evening = Evening::of(3, json!({ "clock": clock }));
    evening.disconnect(1);
    evening.send_on(Channel::Telegram, 1, json!({ "type": "start" })).unwrap();
    evening.events.clear();
    evening
}

impl Evening {
    fn deliver(&mut self) {
        self.attendance.note_delivery(&self.room, MemberId(1), self.room.version, self.now);
    }

    #[track_caller]
    fn is_excluded_in(&mut self, seconds: f64) {
        self.pass(seconds - 0.1);
        assert_eq!(self.statuses()[0], Playing);
        self.pass(0.1);
        assert_eq!(self.statuses()[0], Excluded);
    }
}

#[test]
fn the_clock_starts_when_the_prompt_arrives() {
    for queued in [4.0, 25.0, 59.0] {
        let mut evening = on_telegram("strict");
        evening.pass(queued);
        assert_eq!(evening.events, []);
        evening.deliver();
        evening.is_excluded_in(30.0);
    }
}

#[test]
fn the_clock_starts_again_when_telegram_is_heard_again() {
    let mut evening = on_telegram("strict");
    evening.deliver();
    evening.deaf_since = Some(evening.now + Duration::from_secs(2));
    evening.pass(45.0);
    (evening.deaf_since, evening.heard_since) = (None, evening.now);
    evening.is_excluded_in(30.0);
}

#[test]
fn after_a_minute_of_outage_the_default_is_played_as_no_miss_and_unrates_that_player() {
    for (clock, delivered, wait) in
        [("strict", false, 60.0), ("relaxed", false, 60.0), ("strict", true, 90.0)]
    {
        let mut evening = on_telegram(clock);
        evening.deaf_since = Some(evening.now);
        for _ in 0..2 {
            if delivered {
                evening.deliver();
            }
            let turn = evening.state(1).turn;
            evening.pass(wait - 0.1);
            assert_eq!(evening.state(1).turn, turn);
            evening.pass(0.1);
            assert_eq!(evening.news().pop().unwrap(), "timed_out P1");
            while evening.awaited() != Some(1) {
                evening.make_a_move();
            }
        }
        assert_eq!(evening.statuses(), [Playing; 3]);
        evening.play_out();
        assert_eq!(evening.stakes(), [Stake::LeftOut, Stake::Full, Stake::Full]);
        assert_eq!(evening.unrated(), [Unrated::Outage]);
    }
}

#[test]
fn blocking_the_bot_is_absence_and_no_outage() {
    let mut evening = on_telegram("strict");
    evening.input(Input::Unreachable(user(1).id)).unwrap();
    evening.is_excluded_in(30.0);
    evening.play_out();
    assert_eq!(evening.stakes(), [Stake::Full; 3]);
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
