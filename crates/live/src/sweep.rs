//! What is done at start-up and every ten minutes: counting the uptime, and waking the rooms that
//! have something to do. Each then does it by itself.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use igroteka_accounts::store_refusal;
use igroteka_room::IDLE_LIMIT;
use igroteka_store::StoreError;

use crate::Rooms;
use crate::Time;
use crate::hub::{Hub, parse_all};
use crate::peers::rooms_to_resume;

const INTERVAL: Duration = Duration::from_secs(10 * 60);

/// Time since the last day of uptime began in which no server ran, or by which the clock jumped.
pub(crate) struct Skipped(AtomicU64);

impl Skipped {
    /// No room expires until a sweep has worked it out.
    pub(crate) fn unknown() -> Self {
        Self(AtomicU64::new(u64::MAX))
    }

    pub(crate) fn get(&self) -> Duration {
        Duration::from_millis(self.0.load(Ordering::SeqCst))
    }

    pub(crate) fn forget(&self) {
        self.0.store(u64::MAX, Ordering::SeqCst);
    }
}

pub(crate) async fn sweep(rooms: Rooms) {
    let Hub { store, clock, .. } = &*rooms.0;
    // The stored uptime, and this process's own when that was read.
    let mut counted = None;
    loop {
        let began = clock.running_time();
        let dead_before = count_uptime(&rooms, &mut counted).await;
        let running = rooms_to_resume(store).await;
        let dead = async { store.rooms_untouched_since(dead_before?).await };
        for found in [running, dead.await] {
            for code in found.map(parse_all).map_err(store_refusal).unwrap_or_default() {
                let _maybe_removed = rooms.preview(code, None).await;
            }
        }
        clock.sleep_until_running_time(began + INTERVAL).await;
    }
}

/// Returns the time before which a room has been idle for too long.
async fn count_uptime(
    rooms: &Rooms,
    counted: &mut Option<(i64, Duration)>,
) -> Result<i64, StoreError> {
    let Hub { store, clock, skipped, .. } = &*rooms.0;
    let (now, running) = (clock.now(), clock.running_time());
    let uptime = counted.map(|(stored, then)| stored + (running - then).as_millis() as i64);
    *counted = Some((store.note_uptime(uptime, clock.earliest_reading().0).await?, running));

    let before = store.aged_before(IDLE_LIMIT.as_millis() as i64, now.0).await?;
    // Unless the clock has jumped meanwhile, which the next sweep will see.
    if clock.now().since(now) <= clock.running_time() - running + Duration::from_secs(1) {
        let lag = now.since(Time(before) + IDLE_LIMIT);
        skipped.0.store(lag.as_millis() as u64, Ordering::SeqCst);
    }
    Ok(before)
}
