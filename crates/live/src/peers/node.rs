//! The node's part among others: passing hints to its rooms, and polling for the hints it missed.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use igroteka_protocol::RoomCode;
use igroteka_store::{Cluster, Hint, Hints, NodeId, Store, StoreError};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use crate::Time;
use crate::hub::parse_all;
use crate::request::Request;
use crate::{Clock, Rooms};

const POLL_INTERVAL: Duration = Duration::from_secs(2);
/// The database may be up for the others. After this long the clients are sent to find one of them.
const CUT_OFF: Duration = Duration::from_secs(7);
const STEP_MS: u64 = 1000;
const JUMP_MS: u64 = 10_000;

/// This node's id. It gets a new one whenever it has been frozen, or out of touch with the database.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Incarnation(Option<NodeId>);

impl Incarnation {
    pub(crate) fn of(store: &Store) -> Self {
        Self(store.cluster().and_then(Cluster::node))
    }

    /// A node that has lost its id must not accept commands from before the loss.
    pub(crate) fn is_current(self, store: &Store) -> bool {
        store.cluster().is_none_or(|cluster| self.0.is_some() && self.0 == cluster.node())
    }
}

/// Nodes go by the database's time.
pub(crate) fn follow_shared_clock(store: &Store, clock: &Clock) {
    if let Some(now) = store.cluster().and_then(Cluster::now) {
        clock.set(Time(now));
    }
}

/// Does nothing for a server that is alone.
pub(crate) fn join_cluster(rooms: &Rooms) {
    let Some(cluster) = rooms.0.store.cluster() else { return };
    let node = Node { rooms: rooms.clone(), cluster: cluster.clone(), poll_now: Arc::default() };
    rooms.spawn(node.clone().follow_hints(cluster.hints()));
    rooms.spawn(node.poll());
}

/// The running rooms that this process has to wake. Nodes share them out as they poll instead.
pub(crate) async fn rooms_to_resume(store: &Store) -> Result<Vec<String>, StoreError> {
    match store.cluster() {
        Some(_) => Ok(Vec::new()),
        None => store.running_rooms().await,
    }
}

#[derive(Clone)]
struct Node {
    rooms: Rooms,
    cluster: Cluster,
    poll_now: Arc<Notify>,
}

impl Node {
    async fn follow_hints(self, mut hints: Hints) {
        loop {
            match hints.next().await {
                Hint::Committed(code, version) => {
                    self.pass_on(&code, Request::Compare(version, None));
                }
                Hint::Room(code) if !self.pass_on(&code, Request::Reload) => {
                    RoomCode::parse(&code).into_iter().for_each(|code| self.rooms.0.announce(code));
                }
                Hint::Everything => self.poll_now.notify_one(),
                _ => {}
            }
        }
    }

    async fn poll(self) {
        let mut in_touch_at = Instant::now();
        loop {
            if let Some(now) = self.cluster.now() {
                in_touch_at = Instant::now();
                self.follow_clock(Time(now));
                if let Err(error) = self.review().await {
                    tracing::warn!(%error, "could not look at the other nodes");
                }
            } else if in_touch_at.elapsed() > CUT_OFF {
                self.unload_all();
            }
            let _it_is_time = timeout(POLL_INTERVAL, self.poll_now.notified()).await;
        }
    }

    /// After a jump of the database's clock the rooms are read again, which starts theirs afresh.
    fn follow_clock(&self, now: Time) {
        let step = now.0.abs_diff(self.rooms.0.clock.now().0);
        if step > STEP_MS {
            self.rooms.0.stalls.note_step(now);
        }
        if step > JUMP_MS {
            self.rooms.0.skipped.forget();
            self.unload_all();
        }
        self.rooms.0.clock.set(now);
    }

    fn unload_all(&self) {
        for code in self.rooms.awake() {
            self.pass_on(&String::from(code), Request::Stop);
        }
    }

    async fn review(&self) -> Result<(), StoreError> {
        let cluster = &self.cluster;
        let mut unlisted: HashSet<_> = self.rooms.awake().into_iter().map(String::from).collect();
        let mut asleep = Vec::new();
        for held in cluster.held_rooms().await? {
            unlisted.remove(&held.code);
            let request = Request::Compare(held.version.unwrap_or(u64::MAX), Some(held.peers));
            if !self.pass_on(&held.code, request) {
                asleep.push(held.serial);
            }
        }
        // Their rows went when this node was out of touch, and no hint comes without one.
        for code in unlisted {
            self.pass_on(&code, Request::Reload);
        }
        cluster.release_rooms(&asleep).await?;
        for code in parse_all(cluster.orphaned_rooms().await?) {
            self.rooms.wake(code);
        }
        if self.rooms.0.is_listened_to() {
            let elsewhere = parse_all(cluster.telegram_rooms_elsewhere().await?).into_iter();
            elsewhere
                .filter(|&code| self.rooms.0.inbox(code).is_none())
                .for_each(|it| self.rooms.0.announce(it));
        }
        Ok(())
    }

    /// Returns whether the room is in memory. It never waits: one busy room must not hold up all.
    fn pass_on(&self, code: &str, request: Request) -> bool {
        let inbox = RoomCode::parse(code).and_then(|code| self.rooms.0.inbox(code));
        inbox.map(|inbox| drop(inbox.try_send(Box::new(request)))).is_some()
    }
}
