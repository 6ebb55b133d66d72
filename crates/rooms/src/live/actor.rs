//! The task of one room: its only writer in this process.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::{User, UserId};
use igroteka_metrics::METRICS;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Channel, CloseReason, Event, MemberId, Refusal, RoomCode};
use igroteka_store::{RoomId, StoreError};
use tokio::sync::{mpsc, oneshot};

use super::audience::{Audience, Viewer};
use super::client::Client;
use super::experts::Thinker;
use super::hub::{Hub, Rooms};
use super::{rows, unsaved};
use crate::Time;
use crate::machine::{Attendance, Change, Due, Input, Letter, Room};

/// How long a room with no socket and nothing to do stays in memory.
const LINGER: Duration = Duration::from_secs(60);
/// How long to leave a failing database alone before a timer tries again.
pub(super) const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// Boxed, because a channel allocates room for 32 messages at a time.
pub(super) type Inbox = mpsc::Sender<Box<Request>>;
pub(super) type Queue = mpsc::Receiver<Box<Request>>;
/// Dropped unanswered, it means "ask the room's next task".
pub(super) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

pub(super) enum Request {
    /// Answered with the version that holds the input's effect.
    Decide(Input, Reply<u64>),
    Attach(Option<UserId>, Channel, Inbox, Reply<Client>),
    Preview(Option<UserId>, Reply<RoomPreview>),
    Renamed(User),
    /// A merge or a deletion has changed who the members are.
    Reload,
    Delivered {
        member: MemberId,
        version: u64,
    },
    /// Look for clients that have gone.
    Wake,
    Stop,
}

impl Request {
    fn refuse(self, refusal: Refusal) {
        match self {
            Request::Decide(_, reply) => drop(reply.send(Err(refusal))),
            Request::Attach(.., reply) => drop(reply.send(Err(refusal))),
            Request::Preview(_, reply) => drop(reply.send(Err(refusal))),
            _ => {}
        }
    }
}

struct Actor<'h> {
    rooms: &'h Rooms,
    hub: &'h Hub,
    id: RoomId,
    /// Always as committed.
    room: Room,
    attendance: Attendance,
    audience: Audience,
    thinker: Thinker,
    timers_paused_until: Time,
    /// The letter that a courier has.
    in_the_post: Option<Letter>,
    /// The room is gone, or may differ from what is stored.
    finished: bool,
}

pub(super) async fn run(rooms: &Rooms, code: RoomCode, queue: &mut Queue) {
    match Actor::load(rooms, code).await {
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

async fn read(
    rooms: &Rooms,
    code: RoomCode,
    attendance: &Attendance,
) -> Result<(RoomId, Room), Refusal> {
    let hub = &*rooms.0;
    let row = hub.store.room(code.into()).await.map_err(unsaved)?.ok_or(Refusal::RoomNotFound)?;
    let (id, mut room) = (row.id, rows::load(code, row).map_err(unsaved)?);
    room.ratings = rooms.rating_changes(id, &room).await;
    room.resume(hub.up_since, hub.context(attendance));
    Ok((id, room))
}

impl<'h> Actor<'h> {
    async fn load(rooms: &'h Rooms, code: RoomCode) -> Result<Self, Refusal> {
        let hub = &*rooms.0;
        let attendance = Attendance::new(hub.clock.now());
        let (id, room) = read(rooms, code, &attendance).await?;
        let audience = Audience::new(&room, hub.context(&attendance));
        Ok(Self {
            rooms,
            hub,
            id,
            room,
            attendance,
            audience,
            thinker: Thinker::default(),
            timers_paused_until: Time::default(),
            in_the_post: None,
            finished: false,
        })
    }

    async fn run(&mut self, queue: &mut Queue) {
        let mut request = None;
        // Timers go before requests, so that no flood can stall them.
        while let Some((due_at, due)) = self.catch_up().await {
            if let Some(request) = request.take() {
                if self.serve(request).await.is_break() {
                    return;
                }
                continue;
            }
            let lingers_until = self.hub.clock.now() + LINGER;
            let idle = due == Due::Expire && !self.audience.has_sockets() && lingers_until < due_at;
            tokio::select! {
                biased;
                () = self.thinker.answered() => {}
                Some(received) = queue.recv() => request = Some(*received),
                () = self.hub.clock.sleep_until(if idle { lingers_until } else { due_at }) => if idle { return },
            }
        }
    }

    /// Does all that is overdue and returns what is due next, unless the task has to end.
    async fn catch_up(&mut self) -> Option<(Time, Due)> {
        while !self.finished {
            self.see_off_the_departed();
            self.post();
            let cx = self.hub.context(&self.attendance);
            let next = self.room.next_due(cx);
            let (due_at, due) = self.thinker.review(self.hub, self.id, &self.room, next);
            let due_at = due_at.max(self.timers_paused_until);
            if due_at > cx.now {
                return Some((due_at, due));
            }
            if self.decide(Input::Due(due)).await != Ok(true) {
                self.timers_paused_until = self.hub.clock.now() + RETRY_PAUSE;
            }
        }
        None
    }

    async fn serve(&mut self, request: Request) -> ControlFlow<()> {
        match request {
            Request::Decide(input, reply) => match self.decide(input).await {
                // Another writer got there first: the next task will reload and decide again.
                Err(Refusal::Unavailable) if self.finished => {}
                outcome => drop(reply.send(outcome.map(|_| self.room.version))),
            },
            Request::Attach(user, channel, room, reply) => {
                drop(reply.send(self.attach(user, channel, room).await))
            }
            Request::Preview(user, reply) => drop(reply.send(Ok(self.room.preview(user)))),
            Request::Renamed(user) => {
                Arc::make_mut(&mut self.room.roster).rename(user.id, &user.name);
                self.publish(Vec::new());
            }
            Request::Delivered { member, version } => {
                self.attendance.note_delivery(&self.room, member, version, self.hub.clock.now());
            }
            Request::Reload => self.reload().await,
            Request::Wake => {}
            Request::Stop => return Break(()),
        }
        Continue(())
    }

    /// Decides, commits, and only then tells anyone. Returns whether anything changed.
    async fn decide(&mut self, input: Input) -> Result<bool, Refusal> {
        let Some(mut change) = self.room.decide(input, self.hub.context(&self.attendance))? else {
            return Ok(false);
        };
        let commit = rows::commit(self.id, &self.room, &change).map_err(unsaved)?;
        if let Err(error) = METRICS.commits.time(self.hub.store.commit_room(commit)).await {
            self.finished = !matches!(error, StoreError::Failed(_));
            // Time that the database took from the players is not theirs to lose.
            self.room.resume(self.hub.up_since, self.hub.context(&self.attendance));
            return Err(unsaved(error));
        }
        if change.room.saved.finished_match() != self.room.saved.finished_match() {
            change.room.ratings = self.rooms.rating_changes(self.id, &change.room).await;
        }
        self.adopt(change);
        Ok(true)
    }

    /// Keeps the clients. If the room cannot be read, the task ends and they come back to a new one.
    async fn reload(&mut self) {
        match read(self.rooms, self.room.code, &self.attendance).await {
            Ok((_, room)) => {
                // The rest is as it was, the clocks included.
                (self.room.version, self.room.roster) = (room.version, room.roster);
                self.audience.forget_names();
                self.publish(Vec::new());
            }
            Err(_) => self.finished = true,
        }
    }

    fn adopt(&mut self, change: Change) {
        let roster_changed = !Arc::ptr_eq(&self.room.roster, &change.room.roster);
        self.room = change.room;
        self.publish(change.events);
        for (member, reason) in change.dismissed {
            self.audience
                .dismiss(Some(member), reason)
                .iter()
                .for_each(|viewer| self.disconnect(viewer));
        }
        if self.room.saved.unwatched && self.attendance.screens > 0 {
            self.audience.dismiss_screens();
            self.attendance.screens = 0;
            self.publish(Vec::new());
        }
        for table in change.opened {
            let _stopping = self.rooms.wake(table.code);
        }
        if roster_changed {
            self.attendance.tidy(&self.room);
        }
        if change.closed {
            self.audience.dismiss(None, CloseReason::RoomClosed);
            self.finished = true;
        }
    }

    async fn attach(
        &mut self,
        user: Option<UserId>,
        channel: Channel,
        room: Inbox,
    ) -> Result<Client, Refusal> {
        let member = user.map(|user| self.room.roster.member(user)).transpose()?;
        if let Some(member) = member.filter(|_| channel != Channel::Telegram) {
            let was_away = self.attendance.is_away(&self.room, member);
            self.attendance.connect(member, channel);
            let notice = self
                .room
                .return_notice(member, self.hub.context(&self.attendance))
                .filter(|_| was_away);
            if was_away {
                // If this cannot be saved the stand-in plays on, which is no reason to refuse a socket.
                let _ = self.decide(Input::Returned(member)).await;
            }
            self.publish(notice.map(Event::Room).into_iter().collect());
        }
        if member.is_none() && channel != Channel::Telegram {
            self.room.require_watchable()?;
            self.attendance.screens += 1;
            self.publish(Vec::new());
        }
        let mailbox =
            self.audience.admit(&self.room, member, channel, self.hub.context(&self.attendance));
        Ok(Client { mailbox, room })
    }

    fn post(&mut self) {
        if self.room.next_letter() != self.in_the_post.as_ref() {
            self.in_the_post = self.room.next_letter().cloned();
            self.in_the_post.iter().for_each(|letter| self.rooms.carry(letter.clone()));
        }
    }

    fn see_off_the_departed(&mut self) {
        for viewer in self.audience.take_departed() {
            self.disconnect(&viewer);
            let notice = viewer.socket().and_then(|member| {
                self.room.absence_notice(member, self.hub.context(&self.attendance))
            });
            self.publish(notice.map(Event::Room).into_iter().collect());
        }
    }

    fn disconnect(&mut self, viewer: &Viewer) {
        self.attendance.screens -= u32::from(viewer.is_screen());
        if let Some(member) = viewer.socket() {
            self.attendance.disconnect(member, viewer.channel, self.hub.clock.now());
        }
    }

    fn publish(&mut self, events: Vec<Event>) {
        self.audience.publish(&self.room, events, self.hub.context(&self.attendance));
    }
}
