//! Telegram's time of day. Messages are dated by it, and this machine's may be far off.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;

/// The machine's two clocks part by more than this only if it has slept, or its time was set.
const TOLERANCE: Duration = Duration::from_secs(5);

/// All times are in Unix seconds.
#[derive(Default)]
pub(super) struct TelegramClock(Mutex<Option<Reading>>);

#[derive(Clone, Copy)]
struct Reading {
    time: i64,
    taken: (Instant, SystemTime),
}

impl TelegramClock {
    pub(super) fn set(&self, time: i64) {
        *self.0.lock() = Some(Reading { time, taken: (Instant::now(), SystemTime::now()) });
    }

    /// Whether to ask Telegram for the time before judging a message of this date.
    pub(super) fn is_in_doubt(&self, date: i64) -> bool {
        self.by_reading().is_none_or(|now| date.saturating_sub(now) > TOLERANCE.as_secs() as i64)
    }

    /// The machine's own time stands in while there is no good reading.
    pub(super) fn now(&self) -> i64 {
        self.by_reading().unwrap_or_else(|| unix_seconds(SystemTime::now()))
    }

    fn by_reading(&self) -> Option<i64> {
        let Reading { time, taken: (instant, time_of_day) } = (*self.0.lock())?;
        let elapsed = instant.elapsed();
        let agree = time_of_day.elapsed().ok()?.abs_diff(elapsed) <= TOLERANCE;
        agree.then(|| time.saturating_add(elapsed.as_secs() as i64))
    }
}

pub(super) fn unix_seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_is_doubted_after_a_sleep_or_for_a_message_from_the_future() {
        let clock = TelegramClock::default();
        assert!(clock.is_in_doubt(1000));
        clock.set(1000);
        assert!(!clock.is_in_doubt(1000) && clock.is_in_doubt(5000));

        let before_the_sleep = (Instant::now(), SystemTime::now() - Duration::from_hours(20));
        *clock.0.lock() = Some(Reading { time: 1000, taken: before_the_sleep });
        assert!(clock.is_in_doubt(1000));
    }
}
