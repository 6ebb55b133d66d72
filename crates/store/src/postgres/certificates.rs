//! The checks of a server's certificate that libpq has and rustls does not.

use std::time::Duration;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature_with_raw_key,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate};

/// The certificates in the file that `sslrootcert` names.
#[derive(Debug)]
pub(super) struct Roots {
    certificates: Vec<CertificateDer<'static>>,
    anchors: RootCertStore,
}

impl Roots {
    pub(super) fn read(file: &str) -> Result<Self, String> {
        let pem = std::fs::read(file).map_err(|error| error.to_string())?;
        let certificates: Vec<_> = CertificateDer::pem_slice_iter(&pem).flatten().collect();
        let mut anchors = RootCertStore::empty();
        anchors.add_parsable_certificates(certificates.iter().cloned());
        if anchors.is_empty() {
            return Err("it holds no certificate".to_owned());
        }
        Ok(Self { certificates, anchors })
    }
}

#[derive(Debug)]
pub(super) struct Verifier {
    /// With none, any certificate passes.
    pub(super) roots: Option<Roots>,
    pub(super) checks_name: bool,
    pub(super) algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let parsed = || ParsedCertificate::try_from(certificate);
        match &self.roots {
            None => {}
            // OpenSSL marks a self-signed one as an authority, which rustls refuses at a chain's end.
            Some(roots) if roots.certificates.iter().any(|root| root == certificate) => {
                require_current(certificate, now)?;
            }
            Some(Roots { anchors, .. }) => verify_server_cert_signed_by_trust_anchor(
                &parsed()?,
                anchors,
                intermediates,
                now,
                self.algorithms.all,
            )?,
        }
        if self.checks_name {
            verify_server_name(&parsed()?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
            .or_else(|_| self.verify_tls13_signature(message, certificate, signature))
    }

    /// By the bare key, because rustls cannot read the version 1 certificates that
    /// `openssl x509 -req` makes.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = fields(certificate)?.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn require_current(
    certificate: &CertificateDer<'_>,
    now: UnixTime,
) -> Result<(), CertificateError> {
    let validity = fields(certificate)?.validity;
    match Duration::from_secs(now.as_secs()) {
        now if now < validity.not_before.to_unix_duration() => Err(CertificateError::NotValidYet),
        now if now > validity.not_after.to_unix_duration() => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

fn fields(certificate: &CertificateDer<'_>) -> Result<TbsCertificate, CertificateError> {
    let certificate = Certificate::from_der(certificate);
    Ok(certificate.map_err(|_| CertificateError::BadEncoding)?.tbs_certificate)
}
