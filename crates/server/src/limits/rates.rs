//! Limits on how often something may happen.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Once;
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use igroteka_allowance::Allowance;
use igroteka_protocol::Refusal;

use super::SHARED_FACTOR;
use crate::peer::Peer;

/// So many at once, then one each interval. `None` is no limit.
pub(super) type Rate = Option<(u32, Duration)>;

pub(crate) struct Keyed<Key>(Option<Allowance<Key>>);

impl<Key: Hash + Eq + Clone> Keyed<Key> {
    pub(super) fn new(rate: Rate) -> Self {
        Self(rate.map(|(burst, interval)| Allowance::new(burst, interval)))
    }

    pub(crate) fn charge(&self, key: &Key) -> Result<(), Refusal> {
        let taken = self.0.as_ref().map_or(Ok(()), |it| it.take(key.clone(), Instant::now()));
        taken.map_err(|wait| Refusal::RateLimitedFor(wait.as_secs_f64().ceil() as u32))
    }

    pub(crate) fn refund(&self, key: &Key) {
        self.0.iter().for_each(|it| it.refund(key.clone(), Instant::now()));
    }

    fn is_spent(&self, key: &Key) -> bool {
        self.0.as_ref().is_some_and(|it| it.is_spent(key, Instant::now()))
    }

    fn overdraw(&self, key: Key) {
        if let Some(allowance) = &self.0 {
            allowance.charge(key, Instant::now());
        }
    }
}

/// A limit on each address. Those that may be forged also share a much larger one.
pub(crate) struct PerAddress {
    own: Keyed<Peer>,
    shared: Keyed<()>,
}

impl PerAddress {
    pub(super) fn new(rate: Rate) -> Self {
        let shared =
            rate.map(|(burst, interval)| (burst * SHARED_FACTOR, interval / SHARED_FACTOR));
        Self { own: Keyed::new(rate), shared: Keyed::new(shared) }
    }

    /// The shared allowance is looked at first, so that forged addresses cannot fill the memory.
    pub(crate) fn charge(&self, peer: Peer) -> Result<(), Refusal> {
        if !peer.may_be_forged {
            return self.own.charge(&peer).inspect_err(|_| warn_if_crowded(peer));
        }
        self.shared.charge(&()).inspect_err(|_| warn_of_shared())?;
        self.own.charge(&peer).inspect_err(|_| self.shared.refund(&()))
    }

    /// For what is known to count only afterwards, and then goes to [`Self::overdraw`].
    pub(crate) fn is_spent(&self, peer: Peer) -> bool {
        if self.own.is_spent(&peer) {
            warn_if_crowded(peer);
            return true;
        }
        let is_spent = peer.may_be_forged && self.shared.is_spent(&());
        if is_spent {
            warn_of_shared();
        }
        is_spent
    }

    pub(crate) fn overdraw(&self, peer: Peer) {
        self.own.overdraw(peer);
        if peer.may_be_forged {
            self.shared.overdraw(());
        }
    }
}

/// Visitors who come from this machine are everyone behind a proxy that does not name them.
pub(super) fn warn_if_crowded(peer: Peer) {
    static WARNED: Once = Once::new();
    if peer.address.is_loopback() {
        WARNED.call_once(|| {
            tracing::warn!(
                "requests from this machine have met a limit. If they come through a proxy, all \
                 visitors share it: have the proxy send X-Forwarded-For"
            );
        });
    }
}

fn warn_of_shared() {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        tracing::warn!(
            "the visitors behind the local proxy have met the limit that they share. If the proxy \
             sets X-Forwarded-For itself, name it with --trusted-proxy"
        );
    });
}

pub(crate) struct PerConnection(Option<DefaultDirectRateLimiter>);

impl PerConnection {
    pub(super) fn new(rate: Rate) -> Self {
        let quota = rate.and_then(|(burst, interval)| {
            Some(Quota::with_period(interval)?.allow_burst(NonZeroU32::new(burst)?))
        });
        Self(quota.map(RateLimiter::direct))
    }

    pub(crate) fn charge(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |limiter| limiter.check().map_err(|_| Refusal::RateLimited))
    }
}
