//! Rate limits, set well above what fifty friends behind one address can reach.

use std::hash::Hash;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use igroteka_accounts::UserId;
use igroteka_protocol::Refusal;

/// Past this many keys, those that have gone quiet are forgotten.
const TRACKED_KEYS: usize = 10_000;

/// `burst` at once, then one each `interval`.
fn quota(burst: u32, interval: Duration) -> Option<Quota> {
    Some(Quota::with_period(interval)?.allow_burst(NonZeroU32::new(burst)?))
}

pub(crate) struct Limits {
    enforced: bool,
    pub(crate) guests: Keyed<IpAddr>,
    pub(crate) new_rooms: Keyed<IpAddr>,
    /// Anything that tells whether a code is in use.
    pub(crate) lookups: Keyed<IpAddr>,
    /// Anything that hashes a password or sends a letter.
    pub(crate) logins: Keyed<IpAddr>,
    /// By account and address, so that a stranger's guesses do not lock the owner out.
    guesses: Keyed<(String, IpAddr)>,
    /// By account alone, so that many addresses cannot share the guessing.
    passwords: Keyed<String>,
    /// By email address.
    pub(crate) letters: Keyed<String>,
    pub(crate) exports: Keyed<UserId>,
}

impl Limits {
    pub(crate) fn new(enforced: bool) -> Self {
        let quota = |burst, interval| quota(burst, interval).filter(|_| enforced);
        Self {
            enforced,
            guests: Keyed::new(quota(200, Duration::from_secs(1))),
            new_rooms: Keyed::new(quota(100, Duration::from_secs(1))),
            lookups: Keyed::new(quota(1000, Duration::from_millis(50))),
            logins: Keyed::new(quota(100, Duration::from_secs(2))),
            guesses: Keyed::new(quota(10, Duration::from_mins(1))),
            passwords: Keyed::new(quota(100, Duration::from_secs(6))),
            letters: Keyed::new(quota(4, Duration::from_mins(15))),
            exports: Keyed::new(quota(5, Duration::from_mins(1))),
        }
    }

    pub(crate) fn charge_password(&self, peer: SocketAddr, account: String) -> Result<(), Refusal> {
        self.logins.charge(&peer.ip())?;
        self.guesses.charge(&(account.clone(), peer.ip()))?;
        self.passwords.charge(&account)
    }

    pub(crate) fn commands(&self) -> PerConnection {
        PerConnection(
            quota(200, Duration::from_millis(20))
                .filter(|_| self.enforced)
                .map(RateLimiter::direct),
        )
    }
}

pub(crate) struct Keyed<Key: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<Key>>);

impl<Key: Hash + Eq + Clone> Keyed<Key> {
    fn new(quota: Option<Quota>) -> Self {
        Self(quota.map(RateLimiter::keyed))
    }

    pub(crate) fn charge(&self, key: &Key) -> Result<(), Refusal> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        if limiter.len() > TRACKED_KEYS {
            limiter.retain_recent();
        }
        limiter.check_key(key).map_err(|_| Refusal::RateLimited)
    }
}

pub(crate) struct PerConnection(Option<DefaultDirectRateLimiter>);

impl PerConnection {
    pub(crate) fn charge(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |limiter| limiter.check().map_err(|_| Refusal::RateLimited))
    }
}
