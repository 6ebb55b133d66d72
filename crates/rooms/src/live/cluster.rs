//! The node's part among others: passing hints to its rooms, and polling for the hints it missed.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use igroteka_protocol::RoomCode;
use igroteka_store::{Cluster, Hint, Hints, StoreError};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use super::Rooms;
use super::hub::parse_all;
use super::request::Request;
use crate::Time;

const POLL_INTERVAL: Duration = Duration::from_secs(2);
/// The database may be up for the others. After this long the clients are sent to find one of them.
const CUT_OFF: Duration = Duration::from_secs(7);
const STEP_MS: u64 = 1000;
const JUMP_MS: u64 = 10_000;

impl Rooms {
    pub(super) fn join_cluster(&self) {
        let Some(cluster) = self.0.store.cluster() else { return };
        let poll_now = Arc::<Notify>::default();
        self.spawn(self.clone().follow_hints(cluster.hints(), poll_now.clone()));
        self.spawn(self.clone().poll(cluster.clone(), poll_now));
    }

    async fn follow_hints(self, mut hints: Hints, poll_now: Arc<Notify>) {
        loop {
            match hints.next().await {
                Hint::Committed(code, version) => {
                    self.prod(&code, Request::Compare(version, None));
                }
                Hint::Room(code) if !self.prod(&code, Request::Reload) => {
                    RoomCode::parse(&code).into_iter().for_each(|code| self.0.announce(code));
                }
                Hint::Everything => poll_now.notify_one(),
                _ => {}
            }
        }
    }

    async fn poll(self, cluster: Cluster, poll_now: Arc<Notify>) {
        let mut in_touch_at = Instant::now();
        loop {
            if let Some(now) = cluster.now() {
                in_touch_at = Instant::now();
                self.follow_clock(Time(now));
                if let Err(error) = self.review(&cluster).await {
                    tracing::warn!(%error, "could not look at the other nodes");
                }
            } else if in_touch_at.elapsed() > CUT_OFF {
                self.unload_all();
            }
            let _it_is_time = timeout(POLL_INTERVAL, poll_now.notified()).await;
        }
    }

    /// After a jump of the database's clock the rooms are read again, which starts theirs afresh.
    fn follow_clock(&self, now: Time) {
        let step = now.0.abs_diff(self.0.clock.now().0);
        if step > STEP_MS {
            self.0.stalls.note_step(now);
        }
        if step > JUMP_MS {
            self.0.skipped.forget();
            self.unload_all();
        }
        self.0.clock.set(now);
    }

    fn unload_all(&self) {
        for code in self.awake() {
            self.prod(&String::from(code), Request::Stop);
        }
    }

    async fn review(&self, cluster: &Cluster) -> Result<(), StoreError> {
        let mut unlisted: HashSet<_> = self.awake().into_iter().map(String::from).collect();
        let mut asleep = Vec::new();
        for held in cluster.held_rooms().await? {
            unlisted.remove(&held.code);
            let request = Request::Compare(held.version.unwrap_or(u64::MAX), Some(held.peers));
            if !self.prod(&held.code, request) {
                asleep.push(held.serial);
            }
        }
        // Their rows went when this node was out of touch, and no hint comes without one.
        for code in unlisted {
            self.prod(&code, Request::Reload);
        }
        cluster.release_rooms(&asleep).await?;
        for code in parse_all(cluster.orphaned_rooms().await?) {
            self.wake(code);
        }
        if self.0.is_listened_to() {
            let elsewhere = parse_all(cluster.telegram_rooms_elsewhere().await?).into_iter();
            elsewhere
                .filter(|&code| self.0.inbox(code).is_none())
                .for_each(|it| self.0.announce(it));
        }
        Ok(())
    }

    /// Returns whether the room is in memory. It never waits: one busy room must not hold up all.
    fn prod(&self, code: &str, request: Request) -> bool {
        let inbox = RoomCode::parse(code).and_then(|code| self.0.inbox(code));
        inbox.map(|inbox| drop(inbox.try_send(Box::new(request)))).is_some()
    }
}
