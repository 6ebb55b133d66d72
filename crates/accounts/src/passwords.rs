//! Argon2id, off the async threads and never more than a few at once.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use igroteka_protocol::Refusal;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

const LENGTH: std::ops::RangeInclusive<usize> = 8..=256;
/// Each takes a core and 19 MiB for some tens of milliseconds.
const AT_ONCE: usize = 2;
const WAITING: usize = 100;

pub(crate) struct Passwords {
    working: Arc<Semaphore>,
    admitted: Semaphore,
}

impl Default for Passwords {
    fn default() -> Self {
        Self { working: Arc::new(Semaphore::new(AT_ONCE)), admitted: Semaphore::new(WAITING) }
    }
}

impl Passwords {
    /// A PHC string, which carries its own salt and parameters.
    pub(crate) async fn hash(&self, password: &str) -> Result<String, Refusal> {
        if !LENGTH.contains(&password.chars().count()) {
            return Err(Refusal::BadPassword);
        }
        self.work(password, hash).await?.ok_or(Refusal::Unavailable)
    }

    /// Takes as long with no hash as with one, so that timing does not tell which emails exist.
    pub(crate) async fn matches(
        &self,
        password: &str,
        stored: Option<&str>,
    ) -> Result<bool, Refusal> {
        let stored = stored.map(str::to_owned);
        let check = move |password: &[u8]| match stored {
            Some(stored) => Argon2::default().verify_password(password, stored.as_str()).is_ok(),
            None => std::hint::black_box(hash(password)).is_some_and(|_| false),
        };
        self.work(password, check).await
    }

    async fn work<T: Send + 'static>(
        &self,
        password: &str,
        job: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().map_err(|_| Refusal::RateLimited)?;
        let turn = self.working.clone().acquire_owned().await.map_err(|_| Refusal::Unavailable)?;
        // Keyboards differ in how they spell "й".
        let password: String = password.nfkc().collect();
        // The job holds the turn, because it goes on even if the caller hangs up.
        let job = move || (job(password.as_bytes()), turn).0;
        tokio::task::spawn_blocking(job).await.map_err(|_| Refusal::Unavailable)
    }
}

fn hash(password: &[u8]) -> Option<String> {
    Argon2::default().hash_password(password).ok().map(|hash| hash.to_string())
}
