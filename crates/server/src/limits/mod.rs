//! Limits, set well above what fifty friends behind one address can reach.

mod places;
mod rates;

use std::time::Duration;

use igroteka_accounts::UserId;
use igroteka_metrics::{Counted, METRICS};
use igroteka_protocol::Refusal;

pub(crate) use places::Place;
pub(crate) use rates::PerConnection;

use crate::peer::Peer;
use places::Places;
use rates::{Keyed, PerAddress};

const SOCKETS_PER_USER: u32 = 32;
/// All addresses that may be forged get this many addresses' allowance between them.
const SHARED_FACTOR: u32 = 20;

/// The limits that are the operator's to set.
#[derive(Clone, Copy, Debug)]
pub struct LimitSettings {
    /// Whether the limits on each address, user and connection apply.
    pub rate_limits: bool,
    pub max_connections: u32,
    pub sockets_per_address: u32,
    /// How long a client may take over a request's head, over its body, or to read what it is sent.
    pub client_timeout: Duration,
}

pub(crate) struct Limits {
    pub(crate) settings: LimitSettings,
    pub(crate) guests: PerAddress,
    pub(crate) new_rooms: PerAddress,
    /// Anything that tells whether a code is in use.
    pub(crate) lookups: PerAddress,
    /// The same requests, from a member of that room.
    pub(crate) own_lookups: Keyed<UserId>,
    pub(crate) wrong_codes: PerAddress,
    /// Anything that hashes a password, sends a letter or takes a link.
    pub(crate) logins: PerAddress,
    /// By account and address, so that a stranger's guesses do not lock the owner out.
    guesses: Keyed<(String, Peer)>,
    /// By account alone, so that many addresses cannot share the guessing.
    passwords: Keyed<String>,
    /// By email address.
    pub(crate) verifications: Keyed<String>,
    /// By email address, and apart from the other letters, which must not keep anyone from a reset.
    pub(crate) resets: Keyed<String>,
    pub(crate) boards: PerAddress,
    /// Whatever else of a user's reads much or writes: history, ratings, the profile and links.
    pub(crate) errands: Keyed<UserId>,
    pub(crate) exports: Keyed<UserId>,
    connections: Places<()>,
    address_connections: Places<Peer>,
    address_sockets: Places<Peer>,
    shared_sockets: Places<()>,
    user_sockets: Places<UserId>,
}

/// Held for as long as a connection is open.
pub(crate) type ConnectionPlace = (Place<()>, Option<Place<Peer>>);
/// Held for as long as a WebSocket is open.
pub(crate) type SocketPlace = (Place<Peer>, Option<Place<()>>, Option<Place<UserId>>, Counted);

impl Limits {
    pub(crate) fn new(settings: LimitSettings) -> Self {
        let enforced = settings.rate_limits;
        let rate = |burst, interval| enforced.then_some((burst, interval));
        let at_most = |count: u32| enforced.then_some(count);
        let lookups = rate(1000, Duration::from_millis(50));
        let letters = rate(4, Duration::from_mins(15));
        Self {
            settings,
            guests: PerAddress::new(rate(200, Duration::from_secs(1))),
            new_rooms: PerAddress::new(rate(100, Duration::from_secs(1))),
            lookups: PerAddress::new(lookups),
            own_lookups: Keyed::new(lookups),
            wrong_codes: PerAddress::new(rate(150, Duration::from_secs(10))),
            logins: PerAddress::new(rate(100, Duration::from_secs(2))),
            guesses: Keyed::new(rate(10, Duration::from_mins(1))),
            passwords: Keyed::new(rate(100, Duration::from_secs(6))),
            verifications: Keyed::new(letters),
            resets: Keyed::new(letters),
            boards: PerAddress::new(rate(500, Duration::from_millis(100))),
            errands: Keyed::new(rate(200, Duration::from_millis(200))),
            exports: Keyed::new(rate(5, Duration::from_mins(1))),
            connections: Places::new(Some(settings.max_connections)),
            // As many again for the requests of those who hold the sockets.
            address_connections: Places::new(at_most(
                settings.sockets_per_address.saturating_mul(2),
            )),
            address_sockets: Places::new(at_most(settings.sockets_per_address)),
            shared_sockets: Places::new(at_most(
                settings.sockets_per_address.saturating_mul(SHARED_FACTOR),
            )),
            user_sockets: Places::new(at_most(SOCKETS_PER_USER)),
        }
    }

    pub(crate) fn charge_password(&self, peer: Peer, account: String) -> Result<(), Refusal> {
        self.logins.charge(peer)?;
        self.guesses
            .charge(&(account.clone(), peer))
            .inspect_err(|_| rates::warn_if_crowded(peer))?;
        self.passwords.charge(&account)
    }

    pub(crate) fn commands(&self) -> PerConnection {
        PerConnection::new(self.settings.rate_limits.then_some((200, Duration::from_millis(20))))
    }

    /// `peer` is `None` for a proxy, whose connections are many people's.
    pub(crate) fn admit_connection(&self, peer: Option<Peer>) -> Result<ConnectionPlace, Refusal> {
        let own = peer.map(|peer| self.address_connections.take(peer)).transpose()?;
        Ok((self.connections.take(()).or(Err(Refusal::ServerFull))?, own))
    }

    /// Why [`Self::admit_socket`] would say no. It takes no place.
    pub(crate) fn socket_refusal(&self, peer: Peer, user: Option<UserId>) -> Option<Refusal> {
        let is_full = self.address_sockets.is_full(peer)
            || peer.may_be_forged && self.shared_sockets.is_full(())
            || user.is_some_and(|user| self.user_sockets.is_full(user));
        is_full.then_some(Refusal::TooManyConnections)
    }

    /// `user` is `None` for a big screen.
    pub(crate) fn admit_socket(
        &self,
        peer: Peer,
        user: Option<UserId>,
    ) -> Result<SocketPlace, Refusal> {
        let own = user.map(|user| self.user_sockets.take(user)).transpose()?;
        let shared = peer.may_be_forged.then(|| self.shared_sockets.take(())).transpose()?;
        Ok((self.address_sockets.take(peer)?, shared, own, METRICS.sockets.count()))
    }
}
