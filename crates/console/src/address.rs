//! A server's address, however it was written.

use std::fmt;
use std::str::FromStr;

use igroteka_protocol::RoomCode;
use url::{Host, Url};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    /// `http` or `https`, with the sub-path that a proxy may serve it under.
    base: Url,
    /// Set if the address was an invite link.
    pub(crate) invite: Option<RoomCode>,
}

impl ServerAddress {
    /// Each segment is escaped, so a room's name stays one segment.
    pub(crate) fn url(&self, segments: &[&str]) -> Url {
        let mut url = self.base.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(segments);
        }
        url
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.base.scheme() == "https"
    }

    pub(crate) fn is_loopback(&self) -> bool {
        match self.base.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }
}

impl FromStr for ServerAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected an address such as https://games.example or 192.168.0.7:8080";
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let scheme = match scheme.to_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(EXPECTED),
        };
        let mut base = Url::parse(&format!("{scheme}://{rest}")).or(Err(EXPECTED))?;
        let path = base.path().trim_end_matches('/').to_owned();
        let linked =
            path.rsplit_once("/r/").and_then(|(root, code)| Some((root, RoomCode::parse(code)?)));
        base.set_path(linked.map_or(&path, |(root, _)| root));
        base.set_query(None);
        base.set_fragment(None);
        Ok(Self { base, invite: linked.map(|(_, code)| code) })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.base.as_str().trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn an_address_may_have_any_web_scheme_or_none_a_sub_path_or_an_invite() {
        for (typed, base) in [
            ("127.0.0.1:8080", "http://127.0.0.1:8080"),
            (" ws://[::1]:80/ ", "http://[::1]"),
            ("WSS://Games.example/party/", "https://games.example/party"),
            ("https://games.example/party/r/K7M2QX?from=chat", "https://games.example/party"),
        ] {
            let address: ServerAddress = typed.parse().unwrap();
            assert_eq!(address.to_string(), base);
            assert_eq!(address.invite.is_some(), typed.contains("K7M2QX"));
            assert_eq!(address.url(&["a/b?"]).as_str(), format!("{base}/a%2Fb%3F"));
        }
        assert!(
            ["", "ftp://games.example", "host:port"]
                .iter()
                .all(|it| it.parse::<ServerAddress>().is_err())
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn an_address_is_on_the_web_and_a_segment_stays_one(
            typed in "(wss?://|HTTP://|.://)?[a-z0-9]{1,3}(:[0-9]{1,5})?(/r/K7M2QX|/|[?#]|.){0,4}",
        ) {
            if let Ok(address) = typed.parse::<ServerAddress>() {
                prop_assert!(address.to_string().starts_with("http"));
                prop_assert!(address.url(&["a/b"]).as_str().ends_with("/a%2Fb"));
            }
        }
    }
}
