//! A rate limit that can be asked before it is charged, and refunded, which `governor` cannot do.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub struct Allowance<Key> {
    burst: u32,
    interval: Duration,
    /// When each key will have its whole allowance back.
    restored_at: Mutex<HashMap<Key, Instant>>,
}

impl<Key: Hash + Eq> Allowance<Key> {
    /// `burst` at once, then one each `interval`.
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, restored_at: Mutex::default() }
    }

    pub fn is_spent(&self, key: &Key, now: Instant) -> bool {
        self.restored_at.lock().get(key).is_some_and(|&time| self.wait(time, now).is_some())
    }

    /// Never refused. Charges made side by side may overdraw, and the debt takes longer to pass.
    pub fn charge(&self, key: Key, now: Instant) {
        self.update(key, now, |time| *time += self.interval);
    }

    /// Charges one, or says how long it is until one is allowed.
    pub fn take(&self, key: Key, now: Instant) -> Result<(), Duration> {
        self.update(key, now, |time| match self.wait(*time, now) {
            Some(wait) => Err(wait),
            None => {
                *time += self.interval;
                Ok(())
            }
        })
    }

    pub fn refund(&self, key: Key, now: Instant) {
        self.update(key, now, |time| *time = time.checked_sub(self.interval).unwrap_or(now));
    }

    fn wait(&self, restored_at: Instant, now: Instant) -> Option<Duration> {
        let allowed = now + self.interval * self.burst.saturating_sub(1);
        restored_at.checked_duration_since(allowed).filter(|wait| !wait.is_zero())
    }

    fn update<T>(&self, key: Key, now: Instant, change: impl FnOnce(&mut Instant) -> T) -> T {
        let mut restored_at = self.restored_at.lock();
        if restored_at.len() == restored_at.capacity() {
            restored_at.retain(|_, time| *time > now);
            let kept = restored_at.len();
            restored_at.reserve(kept);
        }
        let time = restored_at.entry(key).or_insert(now);
        *time = now.max(*time);
        change(time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn an_overdraft_is_paid_for_in_full() {
        let (guesses, now) = (Allowance::new(3, SECOND), Instant::now());
        for made in 0..10 {
            assert_eq!(guesses.is_spent(&"ann", now), made >= 3);
            guesses.charge("ann", now);
        }
        assert!(guesses.is_spent(&"ann", now + 7 * SECOND));
        assert!(!guesses.is_spent(&"ann", now + 8 * SECOND));
    }

    #[test]
    fn a_refusal_names_the_wait_and_costs_nothing_and_a_refund_counts() {
        let (letters, now) = (Allowance::new(2, 10 * SECOND), Instant::now());
        let taken = [0, 0, 0, 4, 10].map(|later| letters.take("ann", now + later * SECOND));
        assert_eq!(taken, [Ok(()), Ok(()), Err(10 * SECOND), Err(6 * SECOND), Ok(())]);
        letters.refund("ann", now + 10 * SECOND);
        assert_eq!(letters.take("ann", now + 10 * SECOND), Ok(()));
    }
}
