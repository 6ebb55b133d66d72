//! Where the database is, and whether to reach it through TLS.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rustls::ClientConfig;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{OpenError, StoreError};

/// It is shown without its user and password.
#[derive(Clone)]
pub struct DatabaseUrl {
    pub(super) config: Config,
    pub(super) tls: Option<MakeRustlsConnect>,
}

impl FromStr for DatabaseUrl {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let expected = || "it should look like postgres://user:password@host:5432/database";
        let url = url.trim();
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
            return Err(expected().to_owned());
        }
        if url.contains("sslrootcert=") {
            return Err("in place of sslrootcert, name the file in SSL_CERT_FILE".to_owned());
        }
        // TLS here always checks the certificate and the host's name.
        let url = ["verify-full", "verify-ca"].iter().fold(url.to_owned(), |url, mode| {
            url.replace(&format!("sslmode={mode}"), "sslmode=require")
        });
        // Not the parser's own message, which can quote the password.
        let mut config: Config = url.parse().map_err(|_| expected())?;
        if config.get_hosts().is_empty() {
            return Err(expected().to_owned());
        }
        config.application_name("igroteka").keepalives_idle(Duration::from_secs(30));
        let tls = (config.get_ssl_mode() == SslMode::Require)
            .then(|| ClientConfig::with_platform_verifier().map(MakeRustlsConnect::new))
            .transpose()
            .map_err(|error| format!("TLS cannot be set up: {error}"))?;
        Ok(Self { config, tls })
    }
}

impl DatabaseUrl {
    pub(super) fn unreachable(&self, cause: StoreError) -> OpenError {
        let cause = match cause {
            StoreError::Failed(cause) | StoreError::Unconfirmed(cause) => cause,
            StoreError::Conflict => cause.to_string(),
        };
        OpenError::Unreachable { database: self.to_string(), cause }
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
    use super::*;

    #[test]
    fn neither_its_name_nor_an_error_shows_the_password() {
        let url: DatabaseUrl = " postgres://ann:s3cret@db.example:6543/games\n".parse().unwrap();
        assert_eq!(url.to_string(), "the PostgreSQL database \"games\" at db.example:6543");
        for wrong in ["", "mysql://a:s3cret@db/x", "postgres://a:s3cret@db:port/x", "postgres:///x"]
        {
            assert!(!wrong.parse::<DatabaseUrl>().err().unwrap().contains("s3cret"));
        }
    }
}
