//! A limit on wrong room codes alone. It is asked before a guess and charged after, which `governor`
//! cannot do. Guesses made side by side may overdraw it, and the debt then takes longer to pass.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub struct WrongGuesses<Guesser> {
    burst: u32,
    interval: Duration,
    /// When each guesser will have their whole allowance back.
    forgiven_at: Mutex<HashMap<Guesser, Instant>>,
}

impl<Guesser: Hash + Eq> WrongGuesses<Guesser> {
    /// `burst` at once, then one each `interval`.
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, forgiven_at: Mutex::default() }
    }

    pub fn are_spent(&self, guesser: &Guesser, now: Instant) -> bool {
        let allowed = self.interval * self.burst.saturating_sub(1);
        self.forgiven_at.lock().get(guesser).is_some_and(|&time| time > now + allowed)
    }

    pub fn charge(&self, guesser: Guesser, now: Instant) {
        let mut forgiven_at = self.forgiven_at.lock();
        if forgiven_at.len() == forgiven_at.capacity() {
            forgiven_at.retain(|_, time| *time > now);
            let kept = forgiven_at.len();
            forgiven_at.reserve(kept);
        }
        let time = forgiven_at.entry(guesser).or_insert(now);
        *time = now.max(*time) + self.interval;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overdraft_is_paid_for_in_full() {
        let (second, now) = (Duration::from_secs(1), Instant::now());
        let guesses = WrongGuesses::new(3, second);
        for made in 0..10 {
            assert_eq!(guesses.are_spent(&"ann", now), made >= 3);
            guesses.charge("ann", now);
        }
        assert!(guesses.are_spent(&"ann", now + 7 * second));
        assert!(!guesses.are_spent(&"ann", now + 8 * second));
    }
}
