//! Limits on how often something may happen.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use igroteka_protocol::Refusal;

/// Keys that have gone quiet are forgotten once in so many charges, which spreads the cost.
const CHARGES_PER_SWEEP: usize = 10_000;

/// `burst` at once, then one each `interval`.
pub(super) fn quota(burst: u32, interval: Duration) -> Option<Quota> {
    Some(Quota::with_period(interval)?.allow_burst(NonZeroU32::new(burst)?))
}

pub(crate) struct Keyed<Key: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<Key>>,
    charges: AtomicUsize,
}

impl<Key: Hash + Eq + Clone> Keyed<Key> {
    pub(super) fn new(quota: Option<Quota>) -> Self {
        Self { limiter: quota.map(RateLimiter::keyed), charges: AtomicUsize::new(0) }
    }

    pub(crate) fn charge(&self, key: &Key) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.charges.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHARGES_PER_SWEEP) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        limiter.check_key(key).map_err(|_| Refusal::RateLimited)
    }
}

pub(crate) struct PerConnection(Option<DefaultDirectRateLimiter>);

impl PerConnection {
    pub(super) fn new(quota: Option<Quota>) -> Self {
        Self(quota.map(RateLimiter::direct))
    }

    pub(crate) fn charge(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |limiter| limiter.check().map_err(|_| Refusal::RateLimited))
    }
}
