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

#[derive(Clone)]
pub struct CertificateFiles {
    pub chain: PathBuf,
    pub key: PathBuf,
}

impl CertificateFiles {
    pub fn read(&self) -> Result<Certificate, CertificateError> {
        let read = |path: &PathBuf| {
            fs::read(path)
                .map_err(|cause| CertificateError::Unreadable { path: path.clone(), cause })
        };
        Certificate::from_pem(&read(&self.chain)?, &read(&self.key)?)
    }

    /// `None` unless `certificate` has expired.
    pub fn complaint(&self, certificate: &Certificate) -> Option<String> {
        let (file, day) = (self.chain.display(), certificate.last_day());
        certificate.is_expired().then(|| {
            format!("the certificate in {file} expired on {day}, so browsers refuse it. Renew it; no restart is needed.")
        })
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
