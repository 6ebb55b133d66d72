//! A limit on wrong guesses alone. It is asked before a guess and charged after, which `governor`
//! cannot do. Guesses made side by side may overdraw it, and the debt then takes longer to pass.

use std::collections::HashMap;
use std::time::Instant;

use governor::Quota;
use parking_lot::Mutex;

use crate::peer::Peer;

pub(crate) struct WrongGuesses {
    quota: Option<Quota>,
    /// When each address will have its whole allowance back.
    forgiven_at: Mutex<HashMap<Peer, Instant>>,
}

impl WrongGuesses {
    pub(super) fn new(quota: Option<Quota>) -> Self {
        Self { quota, forgiven_at: Mutex::default() }
    }

    pub(crate) fn are_spent(&self, peer: Peer, now: Instant) -> bool {
        let Some(quota) = self.quota else { return false };
        let allowed = quota.burst_size_replenished_in() - quota.replenish_interval();
        self.forgiven_at.lock().get(&peer).is_some_and(|&time| time > now + allowed)
    }

    pub(crate) fn charge(&self, peer: Peer, now: Instant) {
        let Some(quota) = self.quota else { return };
        let mut forgiven_at = self.forgiven_at.lock();
        if forgiven_at.len() == forgiven_at.capacity() {
            forgiven_at.retain(|_, time| *time > now);
            let kept = forgiven_at.len();
            forgiven_at.reserve(kept);
        }
        let time = forgiven_at.entry(peer).or_insert(now);
        *time = now.max(*time) + quota.replenish_interval();
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::time::Duration;

    use super::super::quota;
    use super::*;

    #[test]
    fn an_overdraft_is_paid_for_in_full() {
        let (second, now) = (Duration::from_secs(1), Instant::now());
        let (guesses, peer) = (WrongGuesses::new(quota(3, second)), IpAddr::from([1; 4]).into());
        for made in 0..10 {
            assert_eq!(guesses.are_spent(peer, now), made >= 3);
            guesses.charge(peer, now);
        }
        assert!(guesses.are_spent(peer, now + 7 * second));
        assert!(!guesses.are_spent(peer, now + 8 * second));
    }
}
