//! A certificate from an ACME authority: when to order one, and how often to try.

mod client;
mod folder;
mod order;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};

use crate::{Certificate, Domain, PlainPort, Served};
use folder::{File, Folder};
use order::Failure;

pub const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

/// After each failure in a row. Let's Encrypt allows five an hour.
const RETRY_MINUTES: [u64; 6] = [1, 5, 15, 45, 120, 240];
/// A sleep does not notice a machine that is suspended, or a clock that is set.
const LONGEST_SLEEP: Duration = Duration::from_mins(10);
const ORDER_PATIENCE: Duration = Duration::from_mins(5);

pub struct Acme {
    domain: Domain,
    directory: String,
    folder: Folder,
}

/// The orders since the last that worked. It is stored, so that restarts do not add to them.
#[derive(Default, Serialize, Deserialize)]
struct Tries {
    count: usize,
    latest: Option<SystemTime>,
    /// Why the latest failed.
    failure: Option<String>,
}

impl Tries {
    fn wait(&self) -> Duration {
        let minutes = RETRY_MINUTES.iter().take(self.count).next_back();
        // One that lies in the future was made while the clock was ahead.
        let waited = self.latest.and_then(|latest| latest.elapsed().ok()).unwrap_or(Duration::MAX);
        Duration::from_mins(minutes.copied().unwrap_or(0)).saturating_sub(waited)
    }

    fn report(&self) {
        let minutes = self.wait().as_secs().div_ceil(60);
        match &self.failure {
            Some(failure) => tracing::error!("{failure} The next try is in {minutes} min."),
            None if minutes > 0 => {
                tracing::warn!("a stop cut the last order short. The next is in {minutes} min.")
            }
            None => {}
        }
    }
}

impl Acme {
    /// It keeps its files under `data`, and touches none yet.
    pub fn new(domain: Domain, directory: String, data: &Path) -> Self {
        Self { folder: Folder::new(data, &directory, &domain), domain, directory }
    }

    pub fn stored(&self) -> Option<Certificate> {
        let pem = self.folder.read(File::Certificate)?;
        Certificate::from_pem(&pem, &pem).ok()
    }

    /// Why the latest order failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.folder.read_json::<Tries>(File::Tries)?.failure
    }

    /// Never returns. `served` has the stored certificate already, if there is one.
    pub async fn keep(self, served: Arc<Served>, port: Arc<PlainPort>) {
        let mut current = self.stored();
        let mut tries: Tries = self.folder.read_json(File::Tries).unwrap_or_default();
        if let Some(expired) = current.as_ref().filter(|it| it.is_expired()) {
            tracing::warn!(
                "the certificate of {} expired on {}, so a new one will be ordered",
                self.domain,
                expired.last_day()
            );
        }
        tries.report();
        port.opened().await;
        loop {
            let wait = current.as_ref().map_or(Duration::ZERO, until_renewal).max(tries.wait());
            if !wait.is_zero() {
                sleep(wait.min(LONGEST_SLEEP)).await;
                continue;
            }
            tries =
                Tries { count: tries.count + 1, latest: Some(SystemTime::now()), failure: None };
            tracing::info!("ordering a certificate for {}", self.domain);
            let outcome = self.obtain(&tries, &port).await.and_then(|(certificate, stored)| {
                served.replace(&certificate);
                tracing::info!(
                    until = certificate.last_day(),
                    "{} has a new certificate",
                    self.domain
                );
                let is_due = until_renewal(current.insert(certificate)).is_zero();
                stored?;
                if is_due { Err(Failure::ClockAhead) } else { Ok(()) }
            });
            match outcome {
                Ok(()) => tries = Tries::default(),
                Err(failure) => tries.failure = Some(failure.explain(&self.domain)),
            }
            let _counted_already = self.folder.write_json(File::Tries, &tries);
            tries.report();
        }
    }

    /// Also returns whether it could be stored. One that could not is still worth serving.
    async fn obtain(
        &self,
        tries: &Tries,
        port: &PlainPort,
    ) -> Result<(Certificate, io::Result<()>), Failure> {
        // First, so that neither a crash nor a folder that takes no files leads to order after order.
        self.folder.write_json(File::Tries, tries)?;
        let ordering = order::order(&self.domain, &self.directory, &self.folder, port);
        let pem = timeout(ORDER_PATIENCE, ordering).await.or(Err(Failure::Slow))??;
        let certificate = Certificate::from_pem(&pem, &pem).or(Err(Failure::Unusable))?;
        Ok((certificate, self.folder.write(File::Certificate, &pem)))
    }
}

fn until_renewal(certificate: &Certificate) -> Duration {
    certificate.renewal_time().duration_since(SystemTime::now()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hour_has_five_tries_and_the_waits_stop_growing() {
        let wait = |count| Tries { count, latest: Some(SystemTime::now()), failure: None }.wait();
        assert_eq!(wait(0), Duration::ZERO);
        assert!((1..=4).map(wait).sum::<Duration>() > Duration::from_hours(1));
        assert!((Duration::from_hours(3)..=Duration::from_hours(4)).contains(&wait(1000)));
    }
}
