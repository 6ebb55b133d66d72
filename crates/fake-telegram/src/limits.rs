//! How fast a bot may send and edit.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// At most so many calls in any stretch of so many seconds.
type Limit = (usize, f64);

/// One a second, with a short burst tolerated.
pub(crate) const CHAT: &[Limit] = &[(3, 1.0), (12, 10.0)];
pub(crate) const GROUP: &[Limit] = &[(3, 1.0), (20, 60.0)];
/// Thirty a second, with a second's worth of burst.
pub(crate) const BOT: &[Limit] = &[(60, 1.0), (330, 10.0)];

const REMEMBERED: usize = 330;

#[derive(Default)]
pub(crate) struct Meter {
    calls: VecDeque<Instant>,
    closed_until: Option<Instant>,
}

impl Meter {
    /// Counts a call, or gives the seconds of Telegram's time until one is allowed.
    pub(crate) fn admit(&mut self, limits: &[Limit], pace: f64, now: Instant) -> Result<(), u64> {
        let reopens = |&(calls, seconds): &Limit| {
            Some(*self.calls.get(calls - 1)? + Duration::from_secs_f64(seconds * pace))
        };
        let open = limits.iter().filter_map(reopens).chain(self.closed_until).max();
        if let Some(open) = open.filter(|&open| open > now) {
            return Err(((open - now).as_secs_f64() / pace).ceil() as u64);
        }
        self.calls.push_front(now);
        self.calls.truncate(REMEMBERED);
        Ok(())
    }

    pub(crate) fn close(&mut self, seconds: u64, pace: f64) {
        self.closed_until = Some(Instant::now() + Duration::from_secs(seconds).mul_f64(pace));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_takes_twenty_calls_a_minute() {
        let (mut meter, start) = (Meter::default(), Instant::now());
        let mut call = |second| meter.admit(GROUP, 1.0, start + Duration::from_secs(second));
        assert!((0..20).all(|second| call(second).is_ok()));
        assert_eq!(call(20), Err(40));
        assert_eq!(call(60), Ok(()));
    }
}
