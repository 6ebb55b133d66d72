//! The task of one room: its only writer in this process.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use igroteka_metrics::METRICS;
use igroteka_protocol::{MemberId, Refusal, RoomCode};
use igroteka_store::{NodeId, RoomId, StoreError};

use super::audience::Audience;
use super::experts::Thinker;
use super::hub::{Hub, Rooms};
use super::news::News;
use super::peers::Peers;
use super::request::{Queue, Request};
use super::stalls::SHORTEST_STALL;
use super::{ratings, rows, unsaved};
use crate::Time;
use crate::machine::{Attendance, Change, Context, Due, Input, Letter, Room};

/// How long a room with no socket and nothing to do stays in memory.
const LINGER: Duration = Duration::from_secs(60);
/// How long to leave a failing database alone before a timer tries again.
pub(super) const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Actor<'h> {
    pub(super) rooms: &'h Rooms,
    pub(super) hub: &'h Hub,
    pub(super) id: RoomId,
    /// Always as committed.
    pub(super) room: Room,
    pub(super) attendance: Attendance,
    pub(super) audience: Audience,
    /// Its revision when the audience was last shown it.
    pub(super) published_attendance: u64,
    /// `None` if no other process can have the room.
    pub(super) peers: Option<Peers<'h>>,
    thinker: Thinker,
    timers_paused_until: Time,
    used_at: Time,
    /// The letter that a courier has.
    in_the_post: Option<Letter>,
    /// The room is gone, or may differ from what is stored.
    pub(super) finished: bool,
}

/// How one try at an input ended, unless the database failed.
pub(super) enum Attempt {
    Committed,
    Unchanged,
    Refused(Refusal),
    /// Another writer came first.
    Overtaken,
}

pub(super) async fn run(rooms: &Rooms, code: RoomCode, queue: &mut Queue) {
    // Work is boxed here and below, so that a room pays for its state only while it is under way.
    match Box::pin(Actor::load(rooms, code)).await {
        Ok(mut actor) => {
            rooms.0.announce(code);
            actor.run(queue).await;
        }
        Err(refusal) => {
            while let Ok(request) = queue.try_recv() {
                request.refuse(refusal);
            }
        }
    }
}

async fn read(rooms: &Rooms, code: RoomCode) -> Result<(RoomId, Room), Refusal> {
    let row = rooms.0.store.room(code.into()).await.map_err(unsaved)?;
    let row = row.ok_or(Refusal::RoomNotFound)?;
    let (id, mut room) = (row.id, rows::load(code, row).map_err(unsaved)?);
    room.ratings = rooms.rating_changes(id, &room).await;
    Ok((id, room))
}

impl<'h> Actor<'h> {
    async fn load(rooms: &'h Rooms, code: RoomCode) -> Result<Box<Self>, Refusal> {
        let hub = &*rooms.0;
        let attendance = Attendance::new(hub.clock.now());
        let (id, room) = read(rooms, code).await?;
        let mut actor = Box::new(Self {
            rooms,
            hub,
            id,
            audience: Audience::new(&room, hub.context(&attendance)),
            published_attendance: attendance.revision(),
            room,
            attendance,
            peers: hub.store.cluster().map(Peers::new),
            thinker: Thinker::default(),
            timers_paused_until: Time::default(),
            used_at: hub.clock.now(),
            in_the_post: None,
            finished: false,
        });
        actor.keep_in_touch().await?;
        // Unless another node has been keeping the clocks.
        if actor.attendance.resumed_at().is_none() {
            actor.restart_clocks();
        }
        Ok(actor)
    }

    pub(super) fn cx(&self) -> Context<'_> {
        self.hub.context(&self.attendance)
    }

    async fn run(&mut self, queue: &mut Queue) {
        let mut hearing = self.hub.hearing.subscribe();
        while let Some((due_at, due)) = self.catch_up().await {
            let lingers_until = self.used_at + LINGER;
            let idle = lingers_until < due_at && self.is_spare(&due);
            let request = tokio::select! {
                biased;
                () = self.thinker.answered() => continue,
                Some(request) = queue.recv() => request,
                _ = hearing.changed(), if matches!(due, Due::Outage(_)) => continue,
                () = self.hub.clock.sleep_until(if idle { lingers_until } else { due_at }) => {
                    if idle { return } else { continue }
                }
            };
            // Timers go before requests, so that no flood can stall them.
            let is_up_to_date = self.peers.is_none() && self.hub.clock.now() < due_at;
            if !is_up_to_date && self.catch_up().await.is_none()
                || Box::pin(self.serve(request)).await.is_break()
            {
                return;
            }
        }
    }

    /// Whether nobody would miss this task.
    fn is_spare(&self, due: &Due) -> bool {
        if self.audience.is_empty() {
            return *due == Due::Expire || self.is_understudy();
        }
        // Telegram's tables come back when the room does, on whichever node.
        let mut elsewhere = self.attendance.elsewhere().values();
        *due == Due::Expire && !self.audience.has_sockets() && !elsewhere.any(|it| it.has_sockets())
    }

    /// Does all that is overdue and returns what is due next, unless the task has to end.
    async fn catch_up(&mut self) -> Option<(Time, Due)> {
        while !self.finished {
            self.see_off_the_departed();
            if !self.room.saved.is_ordinary() {
                self.attendance.note_watched(!self.audience.is_empty());
            }
            self.post();
            self.keep_time();
            let began = Instant::now();
            let in_touch = self.keep_in_touch().await.is_ok();
            let cx = self.hub.context(&self.attendance);
            // Once more, and after reading the time: a stall may have come at any point until now.
            if began.elapsed() >= SHORTEST_STALL || self.unexcused_stall().is_some() {
                self.restart_clocks();
                continue;
            }
            let next = self.room.next_due(cx);
            let (due_at, due) = self.thinker.review(self.hub, self.id, &self.room, next);
            let due_at = (due_at + self.deference()).max(self.timers_paused_until);
            if self.finished {
                break;
            } else if !in_touch {
                return Some((cx.now + RETRY_PAUSE, due));
            } else if due_at > cx.now {
                return Some((due_at, due));
            }
            self.used_at = cx.now;
            if Box::pin(self.decide(Input::Due(due), None)).await != Ok(true) {
                self.timers_paused_until = self.hub.clock.now() + RETRY_PAUSE;
            }
        }
        None
    }

    async fn serve(&mut self, request: Box<Request>) -> ControlFlow<()> {
        if !matches!(*request, Request::Reload | Request::Compare(..)) {
            self.used_at = self.hub.clock.now();
        }
        match *request {
            Request::Decide(input, node, reply) => match self.decide(input, node).await {
                // The next task will reload and decide again.
                Err(Refusal::Unavailable) if self.finished => {}
                outcome => drop(reply.send(outcome.map(|_| self.room.version))),
            },
            Request::Attach(user, channel, room, reply) => {
                drop(reply.send(Box::pin(self.attach(user, channel, room)).await))
            }
            Request::Preview(user, reply) => {
                drop(reply.send(self.recheck().await.map(|_| self.room.preview(user))))
            }
            Request::Delivered { member, version } => {
                self.attendance.note_delivery(&self.room, member, version, self.hub.clock.now());
            }
            Request::Compare(version, peers) if self.knows(version, peers) => {}
            Request::Reload if self.peers.is_none() => Box::pin(self.reload()).await,
            Request::Reload | Request::Compare(..) => drop(self.recheck().await),
            Request::Wake => {}
            Request::Stop => return Break(()),
        }
        Continue(())
    }

    /// Returns whether anything changed.
    pub(super) async fn decide(
        &mut self,
        input: Input,
        asked_of: Option<NodeId>,
    ) -> Result<bool, Refusal> {
        if self.peers.is_some() {
            return Box::pin(self.decide_among_peers(input, asked_of)).await;
        }
        let attempt = self.attempt(input).await?;
        self.finished |= matches!(attempt, Attempt::Overtaken);
        attempt.outcome()
    }

    /// Decides, commits, and only then tells anyone.
    pub(super) async fn attempt(&mut self, input: Input) -> Result<Attempt, Refusal> {
        let mut change = match self.room.decide(input, self.cx()) {
            Ok(Some(change)) => change,
            Ok(None) => return Ok(Attempt::Unchanged),
            Err(refusal) => return Ok(Attempt::Refused(refusal)),
        };
        let began = Instant::now();
        if change.deals() {
            let rated = self.hub.store.rated_members(self.id).await.map_err(unsaved)?;
            change.rate_only(&rated.into_iter().map(MemberId).collect::<Vec<_>>());
        }
        let mut commit = rows::commit(self.id, &self.room, &change).map_err(unsaved)?;
        if self.peers.is_some() {
            commit.news = rows::encode(&News::of(&change)).map_err(unsaved)?;
        }
        let sent_at = Instant::now();
        let outcome = self.hub.store.commit_room(commit).await;
        METRICS.commits.note_since(sent_at);
        match outcome {
            Ok(committed) if change.room.has_other_result_than(&self.room) => {
                change.room.ratings = ratings::shown(committed.ratings);
            }
            Ok(_) => {}
            Err(StoreError::Conflict) => return Ok(Attempt::Overtaken),
            Err(error) => {
                self.finished = matches!(error, StoreError::Unconfirmed(_));
                self.restart_clocks();
                return Err(unsaved(error));
            }
        }
        if began.elapsed() >= SHORTEST_STALL {
            self.attendance.resume(self.hub.clock.now());
            change.room.resume(self.hub.up_since, self.cx());
        }
        self.adopt(change);
        Ok(Attempt::Committed)
    }

    /// Moves the clocks past any time in which nobody could move, and shows the players.
    fn keep_time(&mut self) {
        if let Some(end) = self.unexcused_stall() {
            self.attendance.resume(end);
            self.room.resume(self.hub.up_since, self.hub.context(&self.attendance));
        }
        self.attendance.review(&self.room, self.hub.clock.now());
        if self.room.deadlines(self.cx()) != self.audience.deadlines() {
            self.publish(Vec::new());
        }
    }

    /// The end of a stall from before which a clock still runs.
    fn unexcused_stall(&self) -> Option<Time> {
        let now = self.hub.clock.now();
        let end = self.hub.stalls.last_end(now).map(|end| end.min(now));
        end.filter(|&end| Some(end) > self.attendance.resumed_at())
    }

    /// Time that the server took from the players is not theirs to lose.
    pub(super) fn restart_clocks(&mut self) {
        self.attendance.resume(self.hub.clock.now());
        self.room.resume(self.hub.up_since, self.hub.context(&self.attendance));
    }

    /// Keeps the clients. If the room cannot be read, the task ends and they come back to a new one.
    async fn reload(&mut self) {
        match read(self.rooms, self.room.code).await {
            Ok((_, room)) => {
                // The rest is as it was, the clocks included.
                let Room { version, roster, .. } = room;
                self.adopt(Change::to(Room { version, roster, ..self.room.clone() }));
            }
            Err(_) => self.finished = true,
        }
    }

    fn post(&mut self) {
        if self.room.next_letter() != self.in_the_post.as_ref() {
            self.in_the_post = self.room.next_letter().cloned();
            self.in_the_post.iter().for_each(|letter| self.rooms.carry(letter.clone()));
        }
    }
}

impl Attempt {
    pub(super) fn outcome(self) -> Result<bool, Refusal> {
        match self {
            Self::Committed => Ok(true),
            Self::Unchanged => Ok(false),
            Self::Refused(refusal) => Err(refusal),
            Self::Overtaken => Err(Refusal::Unavailable),
        }
    }
}
