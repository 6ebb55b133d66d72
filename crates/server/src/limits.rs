//! Rate limits, set well above what fifty friends behind one address can reach.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use igroteka_protocol::Refusal;

const GUESTS: Quota = quota(1, 200);
const NEW_ROOMS: Quota = quota(1, 100);
/// Anything that tells whether a code is in use.
const LOOKUPS: Quota = quota(20, 1000);
const COMMANDS: Quota = quota(50, 200);
/// Past this many addresses, those that have gone quiet are forgotten.
const TRACKED_ADDRESSES: usize = 10_000;

const fn quota(per_second: u32, burst: u32) -> Quota {
    let one = NonZeroU32::MIN;
    Quota::per_second(one.saturating_add(per_second - 1)).allow_burst(one.saturating_add(burst - 1))
}

pub(crate) struct Limits {
    enforced: bool,
    pub(crate) guests: PerAddress,
    pub(crate) new_rooms: PerAddress,
    pub(crate) lookups: PerAddress,
}

impl Limits {
    pub(crate) fn new(enforced: bool) -> Self {
        let per_address = |quota| PerAddress(enforced.then(|| RateLimiter::keyed(quota)));
        Self {
            enforced,
            guests: per_address(GUESTS),
            new_rooms: per_address(NEW_ROOMS),
            lookups: per_address(LOOKUPS),
        }
    }

    pub(crate) fn commands(&self) -> PerConnection {
        PerConnection(self.enforced.then(|| RateLimiter::direct(COMMANDS)))
    }
}

pub(crate) struct PerAddress(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl PerAddress {
    pub(crate) fn charge(&self, peer: SocketAddr) -> Result<(), Refusal> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        if limiter.len() > TRACKED_ADDRESSES {
            limiter.retain_recent();
        }
        limiter.check_key(&peer.ip()).map_err(|_| Refusal::RateLimited)
    }
}

pub(crate) struct PerConnection(Option<DefaultDirectRateLimiter>);

impl PerConnection {
    pub(crate) fn charge(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |limiter| limiter.check().map_err(|_| Refusal::RateLimited))
    }
}
