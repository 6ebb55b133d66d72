//! Where friends can find this server.

mod lan;
mod public_url;

use std::net::{IpAddr, SocketAddr};

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use igroteka_protocol::RoomCode;
use igroteka_protocol::http::Invite;
use url::Url;

pub use public_url::PublicUrl;

use crate::Shared;
use crate::peer::FORWARDED_PROTO;
use lan::lan_address;

#[derive(Clone, Debug)]
pub struct Address {
    pub listening_on: SocketAddr,
    pub public: Option<PublicUrl>,
    /// Whether this server itself speaks TLS.
    pub has_tls: bool,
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
        Some(format!("{}://{}/", self.scheme(), SocketAddr::new(ip, self.listening_on.port())))
    }

    /// The home page for links that are sent away. It ends with a slash, and trusts no request.
    pub fn home(&self) -> String {
        self.for_friends().unwrap_or_else(|| format!("{}://{}/", self.scheme(), self.listening_on))
    }

    /// The one that this server itself speaks.
    pub fn scheme(&self) -> &'static str {
        if self.has_tls { "https" } else { "http" }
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

    /// Whether the caller came over TLS, which ends here or at a proxy.
    pub(crate) fn is_https(&self, headers: &HeaderMap) -> bool {
        let told = headers.get(header::ORIGIN).or(headers.get(FORWARDED_PROTO));
        match told {
            _ if self.has_tls => true,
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

#[cfg(test)]
mod tests {
    use super::*;

    fn invite(listening_on: &str, public: Option<&str>, host: &str) -> (String, bool) {
        let address = Address {
            listening_on: listening_on.parse().unwrap(),
            public: public.map(|url| url.parse().unwrap()),
            has_tls: false,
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
}
