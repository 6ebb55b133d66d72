//! Finding a room's task, or starting it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::{User, UserId};
use igroteka_metrics::METRICS;
use igroteka_protocol::http::{NewRoom, RoomPreview};
use igroteka_protocol::{Channel, Command, CommandId, Name, Refusal, RoomCode};
use igroteka_store::{Hint, Store, StoreError};
use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::actor;
use super::experts::Pool;
use super::request::{Inbox, Queue, Reply, Request};
use super::{Client, rows, unsaved};
use crate::machine::{Attendance, Context, IDLE_LIMIT, Input, Room};
use crate::{Clock, Config, History, Time};

const INBOX_LENGTH: usize = 32;
/// How often to try when a room's task ends under a request, or a new code is taken.
const ATTEMPTS: usize = 5;
const SWEEP_INTERVAL: Duration = Duration::from_secs(10 * 60);

/// Every room of the server. Clones are cheap and share them.
#[derive(Clone)]
pub struct Rooms(pub(super) Arc<Hub>);

pub(super) struct Hub {
    pub(super) store: Store,
    pub(super) clock: Clock,
    pub(super) up_since: Time,
    pub(super) experts: Pool,
    pub(super) config: Config,
    awake: Mutex<HashMap<RoomCode, Inbox>>,
    awakenings: broadcast::Sender<RoomCode>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Hub {
    pub(super) fn context<'a>(&self, attendance: &'a Attendance) -> Context<'a> {
        Context { now: self.clock.now(), attendance, config: self.config, entropy: rand::random }
    }

    pub(super) fn announce(&self, code: RoomCode) {
        let _nobody_listens = self.awakenings.send(code);
    }

    pub(super) fn is_listened_to(&self) -> bool {
        self.awakenings.receiver_count() > 0
    }

    /// `None` unless the room is in memory.
    pub(super) fn inbox(&self, code: RoomCode) -> Option<Inbox> {
        self.awake.lock().get(&code).cloned()
    }
}

impl Rooms {
    /// Also resumes the matches that were running, and from then on removes dead rooms.
    pub fn start(store: Store, clock: Clock, config: Config) -> Self {
        if let Some(now) = store.cluster().and_then(|cluster| cluster.now()) {
            clock.set(Time(now));
        }
        let rooms = Self(Arc::new(Hub {
            store,
            up_since: clock.now(),
            clock,
            experts: Pool::new(config.expert_threads),
            config,
            awake: Mutex::default(),
            awakenings: broadcast::Sender::new(1024),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        rooms.spawn(rooms.clone().tend());
        rooms.join_cluster();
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

    pub async fn create(
        &self,
        host: &User,
        channel: Channel,
        wish: NewRoom,
    ) -> Result<RoomCode, Refusal> {
        self.require_room_to_spare(host.id, None).await?;
        let nobody = Attendance::new(self.0.clock.now());
        for _ in 0..ATTEMPTS {
            let code = RoomCode::random(&mut rand::rng());
            let room = Room::open(code, host, channel, wish.clone(), self.0.context(&nobody))?;
            match self.0.store.insert_room(rows::new_room(&room).map_err(unsaved)?).await {
                Ok(_) => return Ok(code),
                Err(StoreError::Conflict) => {
                    if let Some(name) = &room.saved.name
                        && self.named(name).await?.is_some()
                    {
                        return Err(Refusal::RoomNameTaken);
                    }
                }
                Err(error) => return Err(unsaved(error)),
            }
        }
        Err(Refusal::Unavailable)
    }

    /// A member who joins again keeps their place, and makes `channel` their active one.
    pub async fn join(
        &self,
        code: RoomCode,
        user: &User,
        channel: Channel,
        spectator: bool,
    ) -> Result<(), Refusal> {
        self.require_room_to_spare(user.id, Some(code)).await?;
        self.decide(code, Input::Join { user: user.clone(), channel, spectator }).await.map(drop)
    }

    /// Joins by whatever a person typed: first as a code or a link, then as a room's name.
    pub async fn join_typed(
        &self,
        typed: &str,
        user: &User,
        channel: Channel,
        spectator: bool,
    ) -> Result<RoomCode, Refusal> {
        if let Some(code) = RoomCode::parse(typed) {
            match self.join(code, user, channel, spectator).await {
                Err(Refusal::RoomNotFound) => {}
                outcome => return outcome.map(|()| code),
            }
        }
        let code = self.named(typed).await?.ok_or(Refusal::RoomNotFound)?;
        self.join(code, user, channel, spectator).await.map(|()| code)
    }

    /// The room that [`Rooms::join_typed`] would join.
    pub async fn find(&self, typed: &str) -> Result<RoomCode, Refusal> {
        if let Some(code) = RoomCode::parse(typed) {
            match self.preview(code, None).await {
                Err(Refusal::RoomNotFound) => {}
                outcome => return outcome.map(|_| code),
            }
        }
        self.named(typed).await?.ok_or(Refusal::RoomNotFound)
    }

    /// Returns once the command is on disk and its effect is waiting for every client.
    pub async fn command(
        &self,
        code: RoomCode,
        user: UserId,
        channel: Channel,
        id: CommandId,
        command: Command,
    ) -> Result<u64, Refusal> {
        METRICS
            .commands
            .time(self.decide(code, Input::Command { user, channel, id, command }))
            .await
    }

    /// Telegram can no longer deliver to `user`, who counts as connected there until this is said.
    pub async fn unreachable(&self, code: RoomCode, user: UserId) -> Result<(), Refusal> {
        self.decide(code, Input::Unreachable(user)).await.map(drop)
    }

    pub async fn preview(
        &self,
        code: RoomCode,
        user: Option<UserId>,
    ) -> Result<RoomPreview, Refusal> {
        self.ask(code, |_, reply| Request::Preview(user, reply)).await
    }

    /// A member's view. On any channel but Telegram they count as connected while the client lives.
    pub async fn attach(
        &self,
        code: RoomCode,
        user: UserId,
        channel: Channel,
    ) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| Request::Attach(Some(user), channel, inbox.clone(), reply))
            .await
    }

    /// A spectator's view that belongs to no member, for a group chat.
    pub async fn watch(&self, code: RoomCode) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| {
            Request::Attach(None, Channel::Telegram, inbox.clone(), reply)
        })
        .await
    }

    /// A spectator's view that belongs to no member, for a big screen. The players are told of it.
    pub async fn screen(&self, code: RoomCode) -> Result<Client, Refusal> {
        self.ask(code, |inbox, reply| Request::Attach(None, Channel::Web, inbox.clone(), reply))
            .await
    }

    /// The most recently used first.
    pub async fn rooms_of(&self, user: UserId) -> Result<Vec<RoomCode>, Refusal> {
        self.0.store.rooms_of(user).await.map(parse_all).map_err(unsaved)
    }

    /// Shows a user's new name, already stored, in the rooms that are in memory.
    pub async fn renamed(&self, user: &User) -> Result<(), Refusal> {
        for code in self.rooms_of(user.id).await? {
            self.tell_if_awake(code, Request::Renamed(user.clone())).await;
            self.0.store.hint(Hint::Room(code.into()));
        }
        Ok(())
    }

    /// Announces each room as any node loads it. Read [`Rooms::awake`] after subscribing, and after lagging.
    pub fn awakenings(&self) -> broadcast::Receiver<RoomCode> {
        self.0.awakenings.subscribe()
    }

    /// The rooms that are in memory.
    pub fn awake(&self) -> Vec<RoomCode> {
        self.0.awake.lock().keys().copied().collect()
    }

    /// `deleted` is what to call a player who has deleted their account.
    pub fn history<'a>(&'a self, user: UserId, deleted: &'a str) -> History<'a> {
        History { store: &self.0.store, user, deleted }
    }

    pub(super) async fn tell_if_awake(&self, code: RoomCode, request: Request) {
        if let Some(inbox) = self.0.inbox(code) {
            let _ended_already = inbox.send(Box::new(request)).await;
        }
    }

    async fn named(&self, name: &str) -> Result<Option<RoomCode>, Refusal> {
        let Ok(name) = Name::parse(name) else { return Ok(None) };
        Ok(self
            .0
            .store
            .room_named(name.key())
            .await
            .map_err(unsaved)?
            .as_deref()
            .and_then(RoomCode::parse))
    }

    /// Runs `work` until it is done or the rooms stop.
    pub(super) fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.0.tasks.spawn(self.0.stopping.clone().run_until_cancelled_owned(work));
    }

    pub(super) async fn decide(&self, code: RoomCode, input: Input) -> Result<u64, Refusal> {
        self.ask(code, |_, reply| Request::Decide(input.clone(), reply)).await
    }

    /// Asking again is safe: a command has an id, and the other requests can be repeated.
    async fn ask<T>(
        &self,
        code: RoomCode,
        request: impl Fn(&Inbox, Reply<T>) -> Request,
    ) -> Result<T, Refusal> {
        for _ in 0..ATTEMPTS {
            let (inbox, (reply, answer)) = (self.wake(code)?, oneshot::channel());
            if inbox.send(Box::new(request(&inbox, reply))).await.is_ok()
                && let Ok(answer) = answer.await
            {
                return answer;
            }
        }
        Err(Refusal::Unconfirmed)
    }

    pub(super) fn wake(&self, code: RoomCode) -> Result<Inbox, Refusal> {
        let mut awake = self.0.awake.lock();
        if let Some(inbox) = awake.get(&code) {
            return Ok(inbox.clone());
        }
        if self.0.stopping.is_cancelled() {
            return Err(Refusal::Unconfirmed);
        }
        let (inbox, queue) = mpsc::channel(INBOX_LENGTH);
        awake.insert(code, inbox.clone());
        drop(awake);
        self.0.tasks.spawn(host(self.clone(), code, queue));
        Ok(inbox)
    }

    /// Wakes the rooms that have something to do. Each then does it by itself.
    async fn tend(self) {
        let Hub { store, clock, .. } = &*self.0;
        loop {
            let now = clock.now();
            let dead_since = now.0 - IDLE_LIMIT.as_millis() as i64;
            // Nodes share these out between them.
            let running = match store.cluster() {
                Some(_) => Ok(Vec::new()),
                None => store.running_rooms().await,
            };
            for found in [running, store.rooms_untouched_since(dead_since).await] {
                for code in found.map(parse_all).map_err(unsaved).unwrap_or_default() {
                    let _maybe_removed = self.preview(code, None).await;
                }
            }
            clock.sleep_until(now + SWEEP_INTERVAL).await;
        }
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

pub(super) fn parse_all(codes: Vec<String>) -> Vec<RoomCode> {
    codes.iter().filter_map(|code| RoomCode::parse(code)).collect()
}
