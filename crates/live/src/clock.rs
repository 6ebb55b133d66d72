//! The rooms' clock, which a test can move.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use igroteka_room::Time;
use tokio::sync::watch;
use tokio::time::Instant;

/// A smaller difference from the database's time may be only the delay in reading it.
const TOLERANCE_MS: i64 = 250;

#[derive(Clone)]
pub struct Clock(Source);

#[derive(Clone)]
enum Source {
    /// Reads the time of day once, so that setting the machine's clock times nobody out.
    System {
        began: Instant,
        began_at: Arc<AtomicI64>,
    },
    Manual(Arc<watch::Sender<Time>>),
}

impl Clock {
    pub fn system() -> Self {
        Self(Source::System { began: Instant::now(), began_at: Arc::new(time_of_day().0.into()) })
    }

    /// A clock that stands still until it is advanced.
    pub fn manual() -> Self {
        Self(Source::Manual(Arc::new(watch::Sender::new(time_of_day()))))
    }

    /// Moves a manual clock on. The system's cannot be moved.
    pub fn advance(&self, by: Duration) {
        if let Source::Manual(time) = &self.0 {
            time.send_modify(|now| *now = *now + by);
        }
    }

    /// Sets the system's clock by the database's, which is the one that all nodes share.
    pub(crate) fn set(&self, now: Time) {
        let error = now.0 - self.now().0;
        if let Source::System { began_at, .. } = &self.0
            && error.abs() > TOLERANCE_MS
        {
            began_at.fetch_add(error, Ordering::Relaxed);
        }
    }

    pub fn now(&self) -> Time {
        match &self.0 {
            Source::System { began, began_at } => {
                Time(began_at.load(Ordering::Relaxed)) + began.elapsed()
            }
            Source::Manual(time) => *time.borrow(),
        }
    }

    /// Time since some fixed moment. Unlike [`Clock::now`], it cannot be set.
    pub(crate) fn running_time(&self) -> Duration {
        match &self.0 {
            Source::System { began, .. } => began.elapsed(),
            Source::Manual(time) => time.borrow().since(Time(0)),
        }
    }

    pub(crate) async fn sleep_until_running_time(&self, wake: Duration) {
        match &self.0 {
            Source::System { began, .. } => tokio::time::sleep_until(*began + wake).await,
            Source::Manual(_) => self.sleep_until(Time(0) + wake).await,
        }
    }

    /// This clock's time or the machine's, which stamps logins and may have been set back since.
    pub(crate) fn earliest_reading(&self) -> Time {
        match &self.0 {
            Source::System { .. } => self.now().min(time_of_day()),
            Source::Manual(_) => self.now(),
        }
    }

    pub async fn sleep_until(&self, wake: Time) {
        match &self.0 {
            Source::System { began, began_at } => {
                tokio::time::sleep_until(
                    *began + wake.since(Time(began_at.load(Ordering::Relaxed))),
                )
                .await
            }
            Source::Manual(time) => drop(time.subscribe().wait_for(|&now| now >= wake).await),
        }
    }
}

fn time_of_day() -> Time {
    Time(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
