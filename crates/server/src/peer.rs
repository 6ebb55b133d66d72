//! Whose allowance a request counts against, and which proxies are believed about that.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Once;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use igroteka_protocol::Refusal;
use ipnet::IpNet;

use crate::Refused;

const FORWARDED_FOR: &str = "x-forwarded-for";
pub(crate) const FORWARDED_PROTO: &str = "x-forwarded-proto";
const SIGNS_OF_A_PROXY: [&str; 4] = [FORWARDED_FOR, FORWARDED_PROTO, "forwarded", "x-real-ip"];

/// A client's IPv4 address, or its IPv6 /64, in which one subscriber can pick any address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    /// It is the word of a proxy that the operator did not name. That may be a plain tunnel, which
    /// lets a visitor write the header.
    pub(crate) may_be_forged: bool,
}

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Self {
        let address = match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => {
                Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
            }
            address => address,
        };
        Self { address, may_be_forged: false }
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address.fmt(formatter)
    }
}

impl<S: Sync> FromRequestParts<S> for Peer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        parts.extensions.get().copied().ok_or(Refused(Refusal::Unavailable))
    }
}

/// The address or the network of proxies whose `X-Forwarded-*` headers are believed.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let single = |_| text.trim().parse().map(|address: IpAddr| address.to_canonical().into());
        let network = text.trim().parse().or_else(single);
        let expected = "expected none, or an address or a network, such as ::1 or 10.0.0.0/8";
        network.map(Self).or(Err(expected))
    }
}

#[derive(Debug)]
pub enum Proxies {
    /// The operator has named none, so any on this machine is believed.
    OnLoopback,
    Named(Vec<TrustedProxy>),
}

impl Proxies {
    pub(crate) fn include(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        match self {
            Self::OnLoopback => address.is_loopback(),
            Self::Named(proxies) => proxies.iter().any(|TrustedProxy(it)| it.contains(&address)),
        }
    }

    /// Finds the client, and removes what only a proxy may say if `remote` is none.
    ///
    /// Each proxy appends the address that it heard from, so the list is read from its end. Whatever
    /// stands before the first stranger, that stranger could have made up.
    pub(crate) fn identify(&self, remote: IpAddr, headers: &mut HeaderMap) -> Peer {
        if !self.include(remote) {
            if SIGNS_OF_A_PROXY.iter().any(|&name| headers.contains_key(name)) {
                warn_of_unnamed(remote);
            }
            headers.remove(FORWARDED_PROTO);
        }
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = remote;
        while self.include(client)
            && let Some(earlier) = hops.next().and_then(read_hop)
        {
            client = earlier;
        }
        let may_be_forged = matches!(self, Self::OnLoopback) && client != remote;
        Peer { may_be_forged, ..client.into() }
    }
}

fn warn_of_unnamed(proxy: IpAddr) {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        tracing::warn!(
            %proxy,
            "forwarded headers were ignored, so all visitors from this address share one allowance. \
             If it is your proxy, name it with --trusted-proxy"
        );
    });
}

/// Some balancers add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().ok().map(|address: SocketAddr| address.ip());
    hop.trim_matches(['[', ']']).parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn client(remote: &str, lines: &[&str]) -> String {
        let proxies =
            Proxies::Named(["127.0.0.1", "10.0.0.0/8"].map(|it| it.parse().unwrap()).into());
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append(FORWARDED_FOR, HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        proxies.identify(remote.parse().unwrap(), &mut headers).to_string()
    }

    #[test]
    fn the_client_is_the_nearest_hop_that_is_no_proxy_of_ours() {
        for (remote, lines, expected) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("::ffff:127.0.0.1", &["::ffff:192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.1:4711", "10.1.1.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9, unknown, 10.1.1.1"], "10.1.1.1"),
            ("127.0.0.1", &["[2001:db8:0:1:a:b:c:d]:443"], "2001:db8:0:1::"),
        ] {
            assert_eq!(client(remote, lines), expected, "{remote} with {lines:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn nothing_that_a_client_sends_changes_who_it_is(
            forged in r"(10\.0\.0\.1|192\.0\.2\.9|::1|[, :\[\]]|\PC){0,12}",
        ) {
            prop_assert_eq!(client("192.0.2.1", &[&forged]), "192.0.2.1");
            prop_assert_eq!(client("127.0.0.1", &[&format!("{forged}, 192.0.2.1")]), "192.0.2.1");
            prop_assert_eq!(client("127.0.0.1", &[&forged, "192.0.2.1"]), "192.0.2.1");
        }

        #[test]
        fn a_proxy_includes_the_address_that_it_was_written_with(address: IpAddr, bits in 0..=32) {
            for text in [address.to_string(), format!(" {}/{bits}", address.to_canonical())] {
                prop_assert!(Proxies::Named(vec![text.parse().unwrap()]).include(address), "{text}");
            }
        }
    }
}
