//! Where friends can find this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use igroteka_protocol::RoomCode;
use igroteka_protocol::http::Invite;
use url::Url;

use crate::Shared;
use crate::peer::FORWARDED_PROTO;

/// Interfaces of containers, virtual machines and tunnels, which a friend's phone seldom reaches.
const VIRTUAL_INTERFACES: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "vEthernet"];

/// An `http` or `https` address whose path ends with a slash.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// `None` for an IP address.
    pub fn domain(&self) -> Option<&str> {
        self.0.domain()
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |url: &Url| {
            let path_is_plain =
                url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~%".contains(c));
            let extras = url.query().or(url.fragment()).or(url.password());
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && extras.is_none()
                && path_is_plain
        };
        let url = Url::parse(text).ok().filter(is_plain);
        let mut url = url.ok_or(
            "expected an address such as https://games.example.org or https://example.org/games",
        )?;
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

#[derive(Clone, Debug)]
pub struct Address {
    pub listening_on: SocketAddr,
    pub public: Option<PublicUrl>,
}

impl Address {
    /// The home page as another device can reach it, if any can. It ends with a slash.
    pub fn for_friends(&self) -> Option<String> {
        if let Some(public) = &self.public {
            return Some(public.as_str().to_owned());
        }
        let ip = match self.listening_on.ip() {
            ip if ip.is_loopback() => return None,
            // Looked up each time, because a laptop changes networks.
            ip if ip.is_unspecified() => IpAddr::V4(lan_address()?),
            ip => ip,
        };
        Some(format!("http://{}/", SocketAddr::new(ip, self.listening_on.port())))
    }

    /// The home page for links that are sent away. It ends with a slash, and trusts no request.
    pub fn home(&self) -> String {
        self.for_friends().unwrap_or_else(|| format!("http://{}/", self.listening_on))
    }

    /// The address that worked for the caller is the best guess, unless it works only for them.
    pub(crate) fn invite(&self, headers: &HeaderMap, code: RoomCode) -> Invite {
        let host = host(headers);
        let scheme = if self.is_https(headers) { "https" } else { "http" };
        let shareable =
            host.as_ref().filter(|host| self.public.is_none() && !is_local(host.host()));
        let home =
            shareable.map(|host| format!("{scheme}://{host}/")).or_else(|| self.for_friends());
        let local_only = home.is_none();
        let local = || {
            format!(
                "{scheme}://{}/",
                host.map_or_else(|| self.listening_on.to_string(), |host| host.to_string())
            )
        };
        Invite {
            url: format!("{}r/{code}", home.unwrap_or_else(local)),
            local_only,
            telegram: None,
        }
    }

    /// `/`, or the public URL's sub-path.
    pub(crate) fn base_path(&self) -> &str {
        self.public.as_ref().map_or("/", |public| public.0.path())
    }

    pub(crate) fn is_own_origin(&self, origin: &str, headers: &HeaderMap) -> bool {
        let Ok(origin) = Url::parse(origin) else { return false };
        let requested = host(headers)
            .and_then(|host| Url::parse(&format!("{}://{host}", origin.scheme())).ok());
        requested
            .iter()
            .chain(self.public.iter().map(|public| &public.0))
            .any(|own| own.origin() == origin.origin())
    }

    /// Whether the caller came over TLS, which ends at a proxy.
    pub(crate) fn is_https(&self, headers: &HeaderMap) -> bool {
        let told = headers.get(header::ORIGIN).or(headers.get(FORWARDED_PROTO));
        match told {
            Some(value) => value.as_bytes().starts_with(b"https"),
            None => self.public.as_ref().is_some_and(|public| public.0.scheme() == "https"),
        }
    }
}

/// Takes the sub-path off, so that a proxy may pass it on or not.
pub(crate) async fn strip_base_path(State(app): State<Shared>, mut request: Request) -> Request {
    let prefix = app.address.base_path().trim_end_matches('/');
    let rest =
        request.uri().path_and_query().and_then(|target| target.as_str().strip_prefix(prefix));
    let rest =
        rest.filter(|rest| !prefix.is_empty() && (rest.is_empty() || rest.starts_with(['/', '?'])));
    if let Some(uri) =
        rest.and_then(|rest| format!("/{}", rest.trim_start_matches('/')).parse().ok())
    {
        *request.uri_mut() = uri;
    }
    request
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.to_str().ok().filter(|host| !host.contains('@'))?.parse().ok()
}

fn is_local(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
        Err(_) => {
            host.rsplit('.').next().is_some_and(|label| label.eq_ignore_ascii_case("localhost"))
        }
    }
}

fn lan_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name.as_str(), ip)),
        IpAddr::V6(_) => None,
    }))
}

/// A home network's address before an office's, and a real interface's before a virtual one's.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let unlikeliness = |&(name, ip): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix));
        (ip.is_link_local(), is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    };
    interfaces.filter(|(_, ip)| !ip.is_loopback()).min_by_key(unlikeliness).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn invite(listening_on: &str, public: Option<&str>, host: &str) -> (String, bool) {
        let address = Address {
            listening_on: listening_on.parse().unwrap(),
            public: public.map(|url| url.parse().unwrap()),
        };
        let headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
        let invite = address.invite(&headers, RoomCode::parse("K7M2QX").unwrap());
        (invite.url.replace("r/K7M2QX", ""), invite.local_only)
    }

    #[test]
    fn an_invite_uses_an_address_that_friends_can_reach() {
        assert_eq!(
            invite("192.168.1.5:8080", None, "localhost:8080"),
            ("http://192.168.1.5:8080/".into(), false)
        );
        assert_eq!(
            invite("0.0.0.0:8080", None, "den.local:8080"),
            ("http://den.local:8080/".into(), false)
        );
        assert_eq!(
            invite("127.0.0.1:80", Some("https://a.example/play"), "b.example"),
            ("https://a.example/play/".into(), false)
        );
        assert_eq!(
            invite("127.0.0.1:8080", None, "[::1]:8080"),
            ("http://[::1]:8080/".into(), true)
        );
    }

    #[test]
    fn the_home_network_is_preferred() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [10, 0, 0, 2]),
            ("wlan0", [192, 168, 1, 5]),
        ];
        let best = |count| {
            likeliest(interfaces.into_iter().take(count).map(|(name, ip)| (name, ip.into())))
        };
        assert_eq!(
            [best(1), best(3), best(4)],
            [None, Some([10, 0, 0, 2].into()), Some([192, 168, 1, 5].into())]
        );
    }

    #[test]
    fn a_public_url_is_a_plain_web_address() {
        for bad in [
            "example.org",
            "ftp://example.org",
            "https://me@example.org",
            "https://example.org/?a",
            "https://example.org/a;b",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_public_url_is_safe_in_a_page_and_a_cookie(typed in r#"https?://[a-zя@:]{1,4}(/|[a-z;"<%]|.){0,5}"#) {
            if let Ok(url) = typed.parse::<PublicUrl>() {
                prop_assert!(url.as_str().ends_with('/') && !url.0.path().contains([';', '"', '<']));
                prop_assert_eq!(url.as_str().parse::<PublicUrl>().unwrap().0, url.0);
            }
        }
    }
}
