//! Finding a room's task, or starting it.

use std::collections::HashMap;
use std::sync::Arc;

use igroteka_protocol::{Refusal, RoomCode};
use igroteka_room::{Attendance, Context, Hearing, Input};
use igroteka_store::Store;
use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::actor;
use crate::experts::Pool;
use crate::peers::{Incarnation, follow_shared_clock, join_cluster};
use crate::request::{Inbox, Queue, Reply, Request};
use crate::stalls::{Stalls, keep_pulse};
use crate::sweep::{Skipped, sweep};
use crate::{Clock, Config, Time};

const INBOX_LENGTH: usize = 32;
/// How often to try when a room's task ends under a request.
const ATTEMPTS: usize = 5;

/// Every room of the server. Clones are cheap and share them.
#[derive(Clone)]
pub struct Rooms(pub(crate) Arc<Hub>);

pub(crate) struct Hub {
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    pub(crate) up_since: Time,
    pub(crate) experts: Pool,
    pub(crate) config: Config,
    pub(crate) skipped: Skipped,
    pub(crate) stalls: Stalls,
    /// It stands still on a node that does not serve Telegram.
    pub(crate) hearing: watch::Sender<Hearing>,
    pub(crate) tournament_starts: tokio::sync::Mutex<()>,
    awake: Mutex<HashMap<RoomCode, Inbox>>,
    awakenings: broadcast::Sender<RoomCode>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Hub {
    pub(crate) fn context<'a>(&self, attendance: &'a Attendance) -> Context<'a> {
        // The time first: a jump is added to `skipped` before the clock makes it.
        let (now, skipped) = (self.clock.now(), self.skipped.get());
        let hearing = *self.hearing.borrow();
        Context { now, attendance, config: self.config, skipped, hearing, entropy: rand::random }
    }

    pub(crate) fn announce(&self, code: RoomCode) {
        let _nobody_listens = self.awakenings.send(code);
    }

    pub(crate) fn is_listened_to(&self) -> bool {
        self.awakenings.receiver_count() > 0
    }

    /// `None` unless the room is in memory.
    pub(crate) fn inbox(&self, code: RoomCode) -> Option<Inbox> {
        self.awake.lock().get(&code).cloned()
    }
}

impl Rooms {
    /// Also resumes the matches that were running, and from then on removes dead rooms.
    pub fn start(store: Store, clock: Clock, config: Config) -> Self {
        follow_shared_clock(&store, &clock);
        let rooms = Self(Arc::new(Hub {
            store,
            up_since: clock.now(),
            clock,
            experts: Pool::new(config.expert_threads),
            config,
            skipped: Skipped::unknown(),
            stalls: Stalls::new(),
            hearing: watch::Sender::default(),
            tournament_starts: tokio::sync::Mutex::default(),
            awake: Mutex::default(),
            awakenings: broadcast::Sender::new(1024),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        rooms.spawn(sweep(rooms.clone()));
        rooms.spawn(keep_pulse(rooms.clone()));
        join_cluster(&rooms);
        rooms
    }

    /// Lets every room finish its commit, and detaches all clients.
    pub async fn stop(&self) {
        self.0.stopping.cancel();
        let inboxes: Vec<Inbox> = self.0.awake.lock().values().cloned().collect();
        for inbox in inboxes {
            let _ended_already = inbox.send(Box::new(Request::Stop)).await;
        }
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }

    /// Whether the rooms are running and the database answers.
    pub async fn is_ready(&self) -> bool {
        !self.0.stopping.is_cancelled() && self.0.store.is_ready().await
    }

    pub fn clock(&self) -> &Clock {
        &self.0.clock
    }

    /// Announces each room as any node loads it. Read [`Rooms::awake`] after subscribing, and after lagging.
    pub fn awakenings(&self) -> broadcast::Receiver<RoomCode> {
        self.0.awakenings.subscribe()
    }

    /// The rooms that are in memory.
    pub fn awake(&self) -> Vec<RoomCode> {
        self.0.awake.lock().keys().copied().collect()
    }

    pub(crate) async fn tell_if_awake(&self, code: RoomCode, request: Request) {
        if let Some(inbox) = self.0.inbox(code) {
            let _ended_already = inbox.send(Box::new(request)).await;
        }
    }

    /// Runs `work` until it is done or the rooms stop.
    pub(crate) fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.0.tasks.spawn(self.0.stopping.clone().run_until_cancelled_owned(work));
    }

    pub(crate) async fn decide(&self, code: RoomCode, input: Input) -> Result<u64, Refusal> {
        let asked_of = Incarnation::of(&self.0.store);
        self.ask(code, |_, reply| Request::Decide(input.clone(), asked_of, reply)).await
    }

    /// Asking again is safe: a command has an id, and the other requests can be repeated.
    pub(crate) async fn ask<T>(
        &self,
        code: RoomCode,
        request: impl Fn(&Inbox, Reply<T>) -> Request,
    ) -> Result<T, Refusal> {
        for _ in 0..ATTEMPTS {
            let (reply, answer) = oneshot::channel();
            // Its task begins only once the request waits: with no room to load, it ends at once.
            let (inbox, newly_listed) = self.list(code)?;
            let request = Box::new(request(&inbox, reply));
            let sent = match newly_listed {
                Some(queue) => {
                    let _full_already = inbox.try_send(request);
                    self.0.tasks.spawn(host(self.clone(), code, queue));
                    true
                }
                None => inbox.send(request).await.is_ok(),
            };
            if sent && let Ok(answer) = answer.await {
                return answer;
            }
        }
        Err(Refusal::Unconfirmed)
    }

    pub(crate) fn wake(&self, code: RoomCode) {
        if let Ok((_, Some(queue))) = self.list(code) {
            self.0.tasks.spawn(host(self.clone(), code, queue));
        }
    }

    /// With a queue if the room has no task yet, which the caller then has to start.
    fn list(&self, code: RoomCode) -> Result<(Inbox, Option<Queue>), Refusal> {
        let mut awake = self.0.awake.lock();
        if let Some(inbox) = awake.get(&code) {
            return Ok((inbox.clone(), None));
        }
        if self.0.stopping.is_cancelled() {
            return Err(Refusal::Unconfirmed);
        }
        let (inbox, queue) = mpsc::channel(INBOX_LENGTH);
        awake.insert(code, inbox.clone());
        Ok((inbox, Some(queue)))
    }
}

async fn host(rooms: Rooms, code: RoomCode, mut queue: Queue) {
    let listing = Listing(&rooms.0, code);
    actor::run(&rooms, code, &mut queue).await;
    // Unlisted first, so that those whose requests are dropped here find a new task when they ask again.
    drop(listing);
    queue.close();
    while queue.recv().await.is_some() {}
}

/// Takes a room off the list however its task ends, a panic included.
struct Listing<'h>(&'h Hub, RoomCode);

impl Drop for Listing<'_> {
    fn drop(&mut self) {
        self.0.awake.lock().remove(&self.1);
    }
}

pub(crate) fn parse_all(codes: Vec<String>) -> Vec<RoomCode> {
    codes.iter().filter_map(|code| RoomCode::parse(code)).collect()
}
