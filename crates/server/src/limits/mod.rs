//! Limits, set well above what fifty friends behind one address can reach.

mod places;
mod rates;

use std::time::Duration;

use igroteka_accounts::UserId;
use igroteka_metrics::{Counted, METRICS};
use igroteka_protocol::Refusal;
use igroteka_rooms::WrongGuesses;

pub(crate) use places::Place;
pub(crate) use rates::PerConnection;

use crate::peer::Peer;
use places::Places;
use rates::{Keyed, quota};

const SOCKETS_PER_USER: u32 = 32;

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
    pub(crate) guests: Keyed<Peer>,
    pub(crate) new_rooms: Keyed<Peer>,
    /// Anything that tells whether a code is in use.
    pub(crate) lookups: Keyed<Peer>,
    pub(crate) wrong_codes: Option<WrongGuesses<Peer>>,
    /// Anything that hashes a password or sends a letter.
    pub(crate) logins: Keyed<Peer>,
    /// By account and address, so that a stranger's guesses do not lock the owner out.
    guesses: Keyed<(String, Peer)>,
    /// By account alone, so that many addresses cannot share the guessing.
    passwords: Keyed<String>,
    /// By email address.
    pub(crate) letters: Keyed<String>,
    pub(crate) exports: Keyed<UserId>,
    connections: Places<()>,
    address_connections: Places<Peer>,
    address_sockets: Places<Peer>,
    user_sockets: Places<UserId>,
}

/// Held for as long as a connection is open.
pub(crate) type ConnectionPlace = (Place<()>, Option<Place<Peer>>);
/// Held for as long as a WebSocket is open.
pub(crate) type SocketPlace = (Place<Peer>, Option<Place<UserId>>, Counted);

impl Limits {
    pub(crate) fn new(settings: LimitSettings) -> Self {
        let enforced = settings.rate_limits;
        let quota = |burst, interval| quota(burst, interval).filter(|_| enforced);
        let at_most = |count: u32| enforced.then_some(count);
        Self {
            settings,
            guests: Keyed::new(quota(200, Duration::from_secs(1))),
            new_rooms: Keyed::new(quota(100, Duration::from_secs(1))),
            lookups: Keyed::new(quota(1000, Duration::from_millis(50))),
            wrong_codes: enforced.then(|| WrongGuesses::new(150, Duration::from_secs(10))),
            logins: Keyed::new(quota(100, Duration::from_secs(2))),
            guesses: Keyed::new(quota(10, Duration::from_mins(1))),
            passwords: Keyed::new(quota(100, Duration::from_secs(6))),
            letters: Keyed::new(quota(4, Duration::from_mins(15))),
            exports: Keyed::new(quota(5, Duration::from_mins(1))),
            connections: Places::new(Some(settings.max_connections)),
            // As many again for the requests of those who hold the sockets.
            address_connections: Places::new(at_most(
                settings.sockets_per_address.saturating_mul(2),
            )),
            address_sockets: Places::new(at_most(settings.sockets_per_address)),
            user_sockets: Places::new(at_most(SOCKETS_PER_USER)),
        }
    }

    pub(crate) fn charge_password(&self, peer: Peer, account: String) -> Result<(), Refusal> {
        self.logins.charge(&peer)?;
        self.guesses.charge(&(account.clone(), peer))?;
        self.passwords.charge(&account)
    }

    pub(crate) fn commands(&self) -> PerConnection {
        let quota = quota(200, Duration::from_millis(20));
        PerConnection::new(quota.filter(|_| self.settings.rate_limits))
    }

    /// `peer` is `None` for a proxy, whose connections are many people's.
    pub(crate) fn admit_connection(&self, peer: Option<Peer>) -> Result<ConnectionPlace, Refusal> {
        let own = peer.map(|peer| self.address_connections.take(peer)).transpose()?;
        Ok((self.connections.take(()).or(Err(Refusal::ServerFull))?, own))
    }

    /// Why [`Self::admit_socket`] would say no. It takes no place.
    pub(crate) fn socket_refusal(&self, peer: Peer, user: Option<UserId>) -> Option<Refusal> {
        let is_full = self.address_sockets.is_full(peer)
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
        Ok((self.address_sockets.take(peer)?, own, METRICS.sockets.count()))
    }
}
