//! Where the mail server is, how to log in to it, and whether the way there needs TLS.

use std::net::IpAddr;

use lettre::transport::smtp::authentication::Credentials;
use percent_encoding::percent_decode_str;
use url::Url;

use crate::MailSetupError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Security {
    /// TLS from the first byte.
    Tls,
    StartTls,
    StartTlsIfOffered,
    Clear,
}

pub(crate) struct SmtpUrl {
    pub(crate) host: String,
    pub(crate) port: u16,
    pub(crate) security: Security,
    pub(crate) credentials: Option<Credentials>,
    /// The path, which says how to name ourselves in the greeting.
    pub(crate) own_name: Option<String>,
}

impl SmtpUrl {
    pub(crate) fn parse(text: &str) -> Result<Self, MailSetupError> {
        let (_, rest) = text.split_once("://").ok_or(MailSetupError::Url)?;
        // Any of these would end the host early, at the user's name or a piece of the password.
        if rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(['/', '?', '#'])) {
            return Err(MailSetupError::Unencoded);
        }
        let url = Url::parse(text).map_err(|_| MailSetupError::Url)?;
        let host = url.host_str().ok_or(MailSetupError::Url)?.trim_matches(['[', ']']).to_owned();
        let tls = url.query_pairs().find(|(key, _)| key == "tls").map(|(_, value)| value);
        let (security, usual_port) = match (url.scheme(), tls.as_deref()) {
            ("smtps", _) => (Security::Tls, 465),
            ("smtp", Some("required")) => (Security::StartTls, 587),
            ("smtp", Some("opportunistic")) => (Security::StartTlsIfOffered, 587),
            ("smtp", Some("off")) => (Security::Clear, 25),
            ("smtp", Some(_)) => return Err(MailSetupError::UnknownTls),
            ("smtp", None) if is_loopback(&host) => (Security::Clear, 25),
            ("smtp", None) => (Security::StartTls, 25),
            _ => return Err(MailSetupError::Url),
        };
        let login = |password| Ok(Credentials::new(decode(url.username())?, decode(password)?));
        let own_name = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty());
        Ok(Self {
            host,
            port: url.port().unwrap_or(usual_port),
            security,
            credentials: url.password().map(login).transpose()?,
            own_name: own_name.map(str::to_owned),
        })
    }
}

/// By its spelling alone: what another name resolves to can change.
fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
}

fn decode(text: &str) -> Result<String, MailSetupError> {
    Ok(percent_decode_str(text).decode_utf8().map_err(|_| MailSetupError::Unencoded)?.into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn only_loopback_and_an_explicit_choice_go_in_clear() {
        for (url, host, port, security) in [
            ("smtp://mail.example", "mail.example", 25, Security::StartTls),
            ("smtp://a@b.example:c@10.0.0.1:587", "10.0.0.1", 587, Security::StartTls),
            ("smtp://localhost.example?tsl=off", "localhost.example", 25, Security::StartTls),
            ("smtp://localhost?tls=required", "localhost", 587, Security::StartTls),
            ("smtps://mail.example", "mail.example", 465, Security::Tls),
            ("smtp://mail.example?tls=off", "mail.example", 25, Security::Clear),
            ("smtp://localhost", "localhost", 25, Security::Clear),
            ("smtp://[::1]:2525", "::1", 2525, Security::Clear),
        ] {
            let parsed = SmtpUrl::parse(url).unwrap();
            assert_eq!((&*parsed.host, parsed.port, parsed.security), (host, port, security));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_password_changes_where_it_leads(password in r"[a1/?#@:%\\ \[]{0,6}") {
            if let Ok(url) = SmtpUrl::parse(&format!("smtp://ann:{password}@mail.example")) {
                prop_assert_eq!((&*url.host, url.port, url.own_name), ("mail.example", 25, None));
            }
        }
    }
}
