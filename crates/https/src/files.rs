//! The operator's own certificate, which another program renews.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::{Certificate, CertificateError, Served};

/// Reading two small files is simpler than watching them through links and renames.
const INTERVAL: Duration = Duration::from_secs(2);
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone)]
pub struct CertificateFiles {
    pub chain: PathBuf,
    pub key: PathBuf,
    /// That of the public URL.
    pub host: Option<String>,
}

impl CertificateFiles {
    pub fn read(&self) -> Result<Certificate, CertificateError> {
        let read = |path: &PathBuf| {
            fs::read(path)
                .map_err(|cause| CertificateError::Unreadable { path: path.clone(), cause })
        };
        let [chain, key] = [read(&self.chain)?, read(&self.key)?];
        let [chain, key] =
            [&chain, &key].map(|pem| pem.strip_prefix(BYTE_ORDER_MARK).unwrap_or(pem));
        Certificate::from_pem(chain, key)
    }

    /// Why browsers would refuse `certificate`, if that can be told from here.
    pub fn complaint(&self, certificate: &Certificate) -> Option<String> {
        let fault = match &self.host {
            _ if certificate.is_expired() => format!("expired on {}", certificate.last_day()),
            Some(host) if !certificate.is_for(host) => format!("is not for {host}"),
            _ => return None,
        };
        let file = self.chain.display();
        Some(format!(
            "the certificate in {file} {fault}, so browsers refuse it. Replace it; no restart is needed."
        ))
    }

    /// Never returns. While the files are unusable, as halfway through a renewal, the last good
    /// pair stays.
    pub async fn follow(self, served: Arc<Served>) {
        let mut told = None;
        loop {
            let files = self.clone();
            let Ok(read) = spawn_blocking(move || files.read()).await else { return };
            if let Ok(certificate) = &read
                && served.replace(certificate)
            {
                tracing::info!(until = certificate.last_day(), "the renewed certificate is in use");
            }
            let complaint =
                read.map_or_else(|error| Some(error.to_string()), |it| self.complaint(&it));
            if let Some(news) = complaint.as_ref().filter(|_| complaint != told) {
                tracing::error!("{news}");
            }
            told = complaint;
            sleep(INTERVAL).await;
        }
    }
}
