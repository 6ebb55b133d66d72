//! A chain of certificates with its key, and the dates between which it is good.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use rustls::client::verify_server_name;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::server::ParsedCertificate;
use rustls::sign::CertifiedKey;
use time::UtcDateTime;
use x509_cert::der::Decode;

#[derive(Clone)]
pub struct Certificate {
    pub(crate) key: Arc<CertifiedKey>,
    begins: SystemTime,
    ends: SystemTime,
}

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum CertificateError {
    #[error("cannot read {}: {cause}. Check the name, and that this user may read it.", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(
        "--tls-cert holds no certificate. Give it the whole chain in PEM, such as fullchain.pem."
    )]
    NoChain,
    #[error("--tls-key holds no usable key. Give it the private key in PEM, with no passphrase.")]
    NoKey,
    #[error("--tls-key is not the key of --tls-cert. Give the two that were issued together.")]
    Mismatched,
}

impl Certificate {
    pub(crate) fn from_pem(chain: &[u8], key: &[u8]) -> Result<Self, CertificateError> {
        let chain = CertificateDer::pem_slice_iter(chain).collect::<Result<Vec<_>, _>>();
        let chain = chain.or(Err(CertificateError::NoChain))?;
        let own = chain.first().and_then(|own| x509_cert::Certificate::from_der(own).ok());
        let validity = own.ok_or(CertificateError::NoChain)?.tbs_certificate.validity;
        let key = PrivateKeyDer::from_pem_slice(key).or(Err(CertificateError::NoKey))?;
        let key =
            CertifiedKey::from_der(chain, key, &default_provider()).map_err(
                |error| match error {
                    rustls::Error::InconsistentKeys(_) => CertificateError::Mismatched,
                    rustls::Error::InvalidCertificate(_) => CertificateError::NoChain,
                    _ => CertificateError::NoKey,
                },
            )?;
        let [begins, ends] = [validity.not_before, validity.not_after]
            .map(|time| SystemTime::UNIX_EPOCH + time.to_unix_duration());
        Ok(Self { key: Arc::new(key), begins, ends })
    }

    pub fn is_expired(&self) -> bool {
        self.ends < SystemTime::now()
    }

    /// `host` is a domain or an IP address.
    pub(crate) fn is_for(&self, host: &str) -> bool {
        let own = self.key.end_entity_cert().and_then(ParsedCertificate::try_from);
        let name = ServerName::try_from(host.trim_matches(['[', ']']));
        own.ok().zip(name.ok()).is_some_and(|(own, name)| verify_server_name(&own, &name).is_ok())
    }

    /// As `2027-03-31`.
    pub fn last_day(&self) -> String {
        UtcDateTime::from(self.ends).date().to_string()
    }

    /// With a third of its life left, as the authorities advise.
    pub(crate) fn renewal_time(&self) -> SystemTime {
        self.ends - self.ends.duration_since(self.begins).unwrap_or_default() / 3
    }
}
