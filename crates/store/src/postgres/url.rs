//! Where the database is, and whether to reach it through TLS.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::Host;

use super::tls::{Tls, TlsSettings};
use crate::{OpenError, StoreError};

/// It is shown without its user and password.
#[derive(Clone)]
pub struct DatabaseUrl {
    pub(super) config: Config,
    pub(super) tls: Tls,
}

/// Each reads as one line that tells an operator what to do, and none quotes the password.
#[derive(Debug, thiserror::Error)]
pub enum UrlError {
    #[error("--database-url should look like postgres://user:password@host:5432/database.")]
    Malformed,
    #[error(
        "--database-url has a /, ?, # or @ in its user or password. You need to percent-encode it, as %2F, %3F, %23 or %40."
    )]
    Unencoded,
    #[error(
        "--database-url has a parameter that is unknown here, or a bad value for one. Leave it out, or see the manual for those that work."
    )]
    BadParameter,
    #[error(
        "sslmode in --database-url, or PGSSLMODE, should be disable, allow, prefer, require, verify-ca or verify-full."
    )]
    UnknownMode,
    #[error(
        "sslrootcert=system checks nothing with this sslmode. Set sslmode=verify-full in --database-url, or in PGSSLMODE."
    )]
    WeakMode,
    #[error(
        "cannot use {0}: {1}. Give sslrootcert in --database-url, or PGSSLROOTCERT, a readable PEM file."
    )]
    BadRoots(String, String),
    #[error(
        "cannot set up TLS for PostgreSQL: {0}. Install the system's CA certificates, or add sslrootcert=FILE to --database-url."
    )]
    Tls(#[from] rustls::Error),
}

impl FromStr for DatabaseUrl {
    type Err = UrlError;

    fn from_str(url: &str) -> Result<Self, UrlError> {
        Self::new(url, TlsSettings::default())
    }
}

impl DatabaseUrl {
    /// What the URL says of TLS overrides `tls`.
    pub fn new(url: &str, mut tls: TlsSettings) -> Result<Self, UrlError> {
        let mut schemes = ["postgres://", "postgresql://"].into_iter();
        let rest = schemes.find_map(|it| url.trim().strip_prefix(it)).ok_or(UrlError::Malformed)?;
        // Otherwise a piece of the password could pass for the host, and be dialled and shown.
        if rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(['/', '?', '#', '@'])) {
            return Err(UrlError::Unencoded);
        }
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut others = Vec::new();
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let (setting, value) = match parameter.split_once('=') {
                Some(("sslmode", value)) => (&mut tls.mode, value),
                Some(("sslrootcert", value)) => (&mut tls.root_certificate, value),
                _ => {
                    others.push(parameter);
                    continue;
                }
            };
            *setting = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
        }

        // Not the parser's own messages, which can quote the password.
        let parse = |query: &str| format!("postgres://{place}?{query}").parse::<Config>();
        parse("").map_err(|_| UrlError::Malformed)?;
        let mut config = parse(&others.join("&")).map_err(|_| UrlError::BadParameter)?;
        if config.get_hosts().is_empty() {
            return Err(UrlError::Malformed);
        }
        config.application_name("igroteka").keepalives_idle(Duration::from_secs(30));
        let over_tcp = config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
        Ok(Self { config, tls: Tls::new(&tls, over_tcp)? })
    }

    pub(super) fn unreachable(&self, cause: StoreError) -> OpenError {
        let cause = match cause {
            StoreError::Failed(cause) | StoreError::Unconfirmed(cause) => cause,
            StoreError::Conflict | StoreError::LoginEnded | StoreError::Banned => cause.to_string(),
        };
        let advice = match cause.contains("peer certificate") {
            true => " (name the certificate that signed it in sslrootcert)",
            false => "",
        };
        OpenError::Unreachable { database: self.to_string(), cause: cause + advice }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        write!(f, "the PostgreSQL database \"{name}\" at ")?;
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => write!(f, "{host}")?,
            #[cfg(unix)]
            Some(Host::Unix(folder)) => write!(f, "{}", folder.display())?,
            None => {}
        }
        write!(f, ":{}", self.config.get_ports().first().unwrap_or(&5432))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn neither_its_name_nor_an_error_shows_the_password() {
        let url: DatabaseUrl = " postgres://ann:s3cret@db.example:6543/games\n".parse().unwrap();
        assert_eq!(url.to_string(), "the PostgreSQL database \"games\" at db.example:6543");
        for wrong in ["", "mysql://a:s3cret@db/x", "postgres://a:s3cret@db:port/x", "postgres:///x"]
        {
            assert!(!wrong.parse::<DatabaseUrl>().err().unwrap().to_string().contains("s3cret"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_password_changes_where_it_leads(password in "[a1/?#@:%&=,]{0,6}") {
            if let Ok(url) = format!("postgres://ann:{password}@db/games").parse::<DatabaseUrl>() {
                prop_assert_eq!(url.to_string(), "the PostgreSQL database \"games\" at db:5432");
            }
        }
    }
}
