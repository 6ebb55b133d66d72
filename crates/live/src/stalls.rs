//! Noticing that the process was frozen or starved, or that its clock was stepped.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use crate::Rooms;
use crate::Time;

const PULSE: Duration = Duration::from_millis(500);
/// A shorter hold-up is part of any network's delay.
pub(crate) const SHORTEST_STALL: Duration = Duration::from_secs(2);

pub(crate) struct Stalls(Mutex<Seen>);

struct Seen {
    running_at: Instant,
    last_end: Option<Time>,
}

impl Stalls {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(Seen { running_at: Instant::now(), last_end: None }))
    }

    /// When the latest stall ended. Whoever runs first after one is the one to notice it.
    pub(crate) fn last_end(&self, now: Time) -> Option<Time> {
        let (mut seen, running_at) = (self.0.lock(), Instant::now());
        if running_at - std::mem::replace(&mut seen.running_at, running_at) >= SHORTEST_STALL {
            seen.last_end = Some(now);
        }
        seen.last_end
    }

    /// To be called before the clock is set, so that no room sees the new time first.
    pub(crate) fn note_step(&self, to: Time) {
        self.0.lock().last_end = Some(to);
    }
}

/// Shows that the process runs while no room has anything to do.
pub(crate) async fn keep_pulse(rooms: Rooms) {
    loop {
        rooms.0.stalls.last_end(rooms.0.clock.now());
        sleep(PULSE).await;
    }
}
