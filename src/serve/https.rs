//! The flags for HTTPS, and the work that they set going.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use igroteka_https::{Acme, CertificateFiles, Domain, LETS_ENCRYPT, PlainPort, Served};
use igroteka_server::{Address, PublicUrl};

use super::Error;
use super::ports::Port;
use crate::data::Data;

#[derive(clap::Args)]
#[group(id = "https")]
#[command(next_help_heading = "HTTPS")]
pub(crate) struct Args {
    /// Serve https://NAME with a certificate of its own, agreeing to the authority's terms
    #[arg(long, env = "IGROTEKA_DOMAIN", value_name = "NAME")]
    domain: Option<Domain>,
    /// The certificate authority
    #[arg(long, env = "IGROTEKA_ACME_DIRECTORY", value_name = "URL", default_value = LETS_ENCRYPT)]
    acme_directory: PublicUrl,
    /// Serve HTTPS with this chain of certificates, which is read again when it changes
    #[arg(long, env = "IGROTEKA_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// The private key of --tls-cert
    #[arg(long, env = "IGROTEKA_TLS_KEY", value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Where plain HTTP is redirected from [default: with --domain, port 80]
    #[arg(long, env = "IGROTEKA_LISTEN_HTTP", value_name = "HOST:PORT")]
    listen_http: Option<String>,
}

/// Where the certificate comes from.
pub(crate) enum Source {
    Files(CertificateFiles),
    Authority(Acme),
}

impl Args {
    /// `None` for plain HTTP.
    pub(crate) fn source(
        &self,
        data: &Data,
        public: Option<&PublicUrl>,
    ) -> Result<Option<Source>, Error> {
        Ok(match (self.tls_cert.clone(), self.tls_key.clone(), self.domain.clone()) {
            (Some(chain), Some(key), _) => {
                let host = public.map(|url| url.host().to_owned());
                Some(Source::Files(CertificateFiles { chain, key, host }))
            }
            (None, None, Some(domain)) => {
                let directory = self.acme_directory.as_str().trim_end_matches('/').to_owned();
                Some(Source::Authority(Acme::new(domain, directory, &data.folder()?)))
            }
            (None, None, None) if self.listen_http.is_some() => {
                return Err(Error::NothingToRedirectTo);
            }
            (None, None, None) => None,
            _ => return Err(Error::HalfACertificate),
        })
    }

    /// `given` may add a port or a sub-path to the domain.
    pub(crate) fn public_url(&self, given: Option<PublicUrl>) -> Result<Option<PublicUrl>, Error> {
        let is_secure = |url: &PublicUrl| url.as_str().starts_with("https:");
        match (given, &self.domain) {
            (None, Some(domain)) => Ok(format!("https://{domain}").parse().ok()),
            (Some(url), Some(domain))
                if url.domain() != Some(domain.as_str()) || !is_secure(&url) =>
            {
                Err(Error::OtherDomain)
            }
            (Some(url), None) if self.tls_cert.is_some() && !is_secure(&url) => {
                Err(Error::OtherDomain)
            }
            (None, None) if self.listen_http.is_some() => Err(Error::NothingToRedirectTo),
            (given, _) => Ok(given),
        }
    }

    /// Keeps `served` fresh, and plain HTTP redirected, for as long as the runtime lasts.
    pub(super) fn start(&self, source: Source, served: Arc<Served>, address: &Address) {
        let plain =
            PlainPort::new(address.public.as_ref().map(PublicUrl::origin).unwrap_or_default());
        let usual = || SocketAddr::new(address.listening_on.ip(), 80).to_string();
        if let Some(listen) = self.listen_http.clone().or(self.domain.is_some().then(usual)) {
            tokio::spawn(
                plain.clone().serve(move || Port::Named(listen.clone()).bind("--listen-http")),
            );
        }
        match source {
            Source::Files(files) => tokio::spawn(files.follow(served)),
            Source::Authority(acme) => tokio::spawn(acme.keep(served, plain)),
        };
        let wanted = address.public.as_ref().and_then(PublicUrl::port);
        if let Some(port) = wanted.filter(|&it| it != address.listening_on.port()) {
            tracing::warn!(
                "players will come to port {port}, but --listen is {}. Leave --listen out, unless that port is forwarded here",
                address.listening_on
            );
        }
    }
}

impl Source {
    /// With the certificate that there is now. One's own files must be usable from the start.
    pub(super) fn served(&self) -> Result<Arc<Served>, Error> {
        let served = Arc::new(Served::default());
        let first = match self {
            Source::Files(files) => Some(files.read()?),
            Source::Authority(acme) => acme.stored(),
        };
        first.inspect(|certificate| _ = served.replace(certificate));
        Ok(served)
    }
}
