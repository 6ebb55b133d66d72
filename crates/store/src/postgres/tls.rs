//! libpq's `sslmode` and `sslrootcert`. Every connection to PostgreSQL is made here.

use std::error::Error as _;
use std::io;
use std::sync::Arc;

use rustls::ClientConfig;
use rustls::crypto::aws_lc_rs;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio_postgres::config::SslMode;
use tokio_postgres::error::SqlState;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::UrlError;
use super::certificates::{Roots, Verifier};

type Stream = <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream;

/// `sslmode` and `sslrootcert`, as they were written.
#[derive(Default)]
pub struct TlsSettings {
    pub mode: Option<String>,
    pub root_certificate: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Disable,
    Allow,
    Prefer,
    VerifyCa,
    VerifyFull,
}

#[derive(Clone)]
pub(super) struct Tls {
    mode: Mode,
    connector: MakeRustlsConnect,
}

impl Tls {
    pub(super) fn new(settings: &TlsSettings, over_tcp: bool) -> Result<Self, UrlError> {
        let root = settings.root_certificate.as_deref();
        let file = root.filter(|&root| root != "system");
        let wants_system_roots = root.is_some() && file.is_none();
        let mode = match settings.mode.as_deref() {
            Some("allow" | "prefer") if wants_system_roots => return Err(UrlError::WeakMode),
            None if wants_system_roots => Mode::VerifyFull,
            Some("disable") => Mode::Disable,
            Some("allow") => Mode::Allow,
            Some("prefer") | None => Mode::Prefer,
            // Anyone can get a certificate from the system's roots, so with those the name counts.
            Some("verify-ca") if file.is_some() => Mode::VerifyCa,
            // Unlike libpq's, this `require` does not talk to whoever answers.
            Some("require" | "verify-ca" | "verify-full") => Mode::VerifyFull,
            Some(_) => return Err(UrlError::UnknownMode),
        };
        // PostgreSQL has no TLS on a Unix socket.
        let mode = if over_tcp { mode } else { Mode::Disable };
        let config = client_config(mode, file.filter(|_| mode != Mode::Disable))?;
        Ok(Self { mode, connector: MakeRustlsConnect::new(config) })
    }

    /// As libpq does, `allow` and `prefer` try the other way if the server will not have the first.
    pub(super) async fn connect(
        &self,
        config: &Config,
    ) -> Result<(Client, Connection<Socket, Stream>), Error> {
        let attempt = async |mode| {
            let mut config = config.clone();
            config.ssl_mode(mode).connect(self.connector.clone()).await
        };
        let (first, second) = match self.mode {
            Mode::Disable => (SslMode::Disable, None),
            Mode::Allow => (SslMode::Disable, Some(SslMode::Prefer)),
            Mode::Prefer => (SslMode::Prefer, Some(SslMode::Disable)),
            Mode::VerifyCa | Mode::VerifyFull => (SslMode::Require, None),
        };
        match (attempt(first).await, second) {
            (Err(error), Some(second)) if is_shut_out(&error) || has_no_common_tls(&error) => {
                attempt(second).await.map_err(|last| if is_shut_out(&last) { error } else { last })
            }
            (outcome, _) => outcome,
        }
    }
}

fn client_config(mode: Mode, root_file: Option<&str>) -> Result<ClientConfig, UrlError> {
    let checks_name = mode == Mode::VerifyFull;
    if checks_name && root_file.is_none() {
        return Ok(ClientConfig::with_platform_verifier()?);
    }
    let read = |file: &str| Roots::read(file).map_err(|why| UrlError::BadRoots(file.into(), why));
    let provider = Arc::new(aws_lc_rs::default_provider());
    let verifier = Verifier {
        roots: root_file.map(read).transpose()?,
        checks_name,
        algorithms: provider.signature_verification_algorithms,
    };
    Ok(ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth())
}

/// By `pg_hba.conf`. A wrong password has another code, and is not sent again in clear.
fn is_shut_out(error: &Error) -> bool {
    error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
}

/// A certificate that fails its check is no reason to go on in clear.
fn has_no_common_tls(error: &Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>()?.get_ref());
    matches!(
        cause.and_then(|cause| cause.downcast_ref()),
        Some(rustls::Error::PeerIncompatible(_) | rustls::Error::AlertReceived(_))
    )
}
