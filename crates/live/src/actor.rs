//! The task of one room: its only writer in this process. It takes requests and timers in turn.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use igroteka_accounts::UserId;
use igroteka_protocol::{Channel, Event, Refusal, RoomCode};
use igroteka_room::{Due, Input, Time};

use crate::client::Client;
use crate::experts::Thinker;
use crate::hub::{Hub, Rooms};
use crate::outbox::Sender;
use crate::peers::{Incarnation, Peers};
use crate::replica::Replica;
use crate::request::{Inbox, Queue, Request};
use crate::stalls::SHORTEST_STALL;

/// How long a room with no socket and nothing to do stays in memory.
const LINGER: Duration = Duration::from_secs(60);
/// How long to leave a failing database alone before a timer tries again.
pub(crate) const RETRY_PAUSE: Duration = Duration::from_secs(1);

struct Actor<'h> {
    hub: &'h Hub,
    replica: Replica<'h>,
    peers: Peers<'h>,
    thinker: Thinker,
    letters: Sender,
    timers_paused_until: Time,
    used_at: Time,
}

pub(crate) async fn run(rooms: &Rooms, code: RoomCode, queue: &mut Queue) {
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

impl<'h> Actor<'h> {
    async fn load(rooms: &'h Rooms, code: RoomCode) -> Result<Box<Self>, Refusal> {
        let hub = &*rooms.0;
        let mut actor = Box::new(Self {
            hub,
            replica: Replica::load(rooms, code).await?,
            peers: Peers::of(&hub.store),
            thinker: Thinker::default(),
            letters: Sender::default(),
            timers_paused_until: Time::default(),
            used_at: hub.clock.now(),
        });
        actor.peers.keep_in_touch(&mut actor.replica).await?;
        // Unless another node has been keeping the clocks.
        if actor.replica.attendance.resumed_at().is_none() {
            actor.replica.restart_clocks();
        }
        Ok(actor)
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
            let is_up_to_date = !self.peers.may_have_news() && self.hub.clock.now() < due_at;
            if !is_up_to_date && self.catch_up().await.is_none()
                || Box::pin(self.serve(request)).await.is_break()
            {
                return;
            }
        }
    }

    /// Whether nobody would miss this task.
    fn is_spare(&self, due: &Due) -> bool {
        let Replica { audience, attendance, .. } = &self.replica;
        if audience.is_empty() {
            return *due == Due::Expire || self.peers.keep_the_timers(attendance);
        }
        // Telegram's tables come back when the room does, on whichever node.
        let has_sockets_elsewhere = attendance.elsewhere().iter().any(|it| it.has_sockets());
        *due == Due::Expire && !audience.has_sockets() && !has_sockets_elsewhere
    }

    /// Does all that is overdue and returns what is due next, unless the task has to end.
    async fn catch_up(&mut self) -> Option<(Time, Due)> {
        let Self { hub, replica, peers, .. } = self;
        while !replica.finished {
            replica.see_off_the_departed();
            if !replica.room.saved.is_plain() {
                replica.attendance.note_watched(!replica.audience.is_empty());
            }
            self.letters.send_next(replica.rooms, &replica.room);
            replica.keep_time();
            let began = Instant::now();
            let in_touch = peers.keep_in_touch(replica).await.is_ok();
            let cx = replica.cx();
            // Once more, and after reading the time: a stall may have come at any point until now.
            if began.elapsed() >= SHORTEST_STALL || replica.unexcused_stall().is_some() {
                replica.restart_clocks();
                continue;
            }
            let (now, next) = (cx.now, replica.room.next_due(cx));
            let (due_at, due) = self.thinker.review(hub, replica.id, &replica.room, next);
            let due_at =
                (due_at + peers.head_start(&replica.attendance)).max(self.timers_paused_until);
            if replica.finished {
                break;
            } else if !in_touch {
                return Some((now + RETRY_PAUSE, due));
            } else if due_at > now {
                return Some((due_at, due));
            }
            self.used_at = now;
            let fired = Box::pin(peers.decide(replica, Input::Due(due), Incarnation::default()));
            if fired.await != Ok(true) {
                self.timers_paused_until = hub.clock.now() + RETRY_PAUSE;
            }
        }
        None
    }

    async fn serve(&mut self, request: Box<Request>) -> ControlFlow<()> {
        if !matches!(*request, Request::Reload | Request::Compare(..)) {
            self.used_at = self.hub.clock.now();
        }
        let Self { replica, peers, .. } = self;
        match *request {
            Request::Decide(input, asked_of, reply) => {
                match peers.decide(replica, input, asked_of).await {
                    // The next task will reload and decide again.
                    Err(Refusal::Unavailable) if replica.finished => {}
                    outcome => drop(reply.send(outcome.map(|_| replica.room.version))),
                }
            }
            Request::Attach(user, channel, room, reply) => {
                drop(reply.send(Box::pin(self.attach(user, channel, room)).await))
            }
            Request::Preview(user, reply) => {
                drop(reply.send(peers.recheck(replica).await.map(|_| replica.room.preview(user))))
            }
            Request::Delivered { member, version } => {
                replica.attendance.note_delivery(
                    &replica.room,
                    member,
                    version,
                    self.hub.clock.now(),
                );
            }
            Request::Compare(version, stamp) => peers.compare(replica, version, stamp).await,
            Request::Reload => peers.reload(replica).await,
            Request::Wake => {}
            Request::Stop => return Break(()),
        }
        Continue(())
    }

    async fn attach(
        &mut self,
        user: Option<UserId>,
        channel: Channel,
        room: Inbox,
    ) -> Result<Client, Refusal> {
        let Self { hub, replica, peers, .. } = self;
        peers.recheck(replica).await?;
        let member = user.map(|user| replica.room.roster.member(user)).transpose()?;
        if let Some(member) = member.filter(|_| channel != Channel::Telegram) {
            let was_away = replica.attendance.is_away(&replica.room, member);
            replica.attendance.connect(member, channel);
            replica.attendance.review(&replica.room, hub.clock.now());
            let notice = replica.room.return_notice(member, replica.cx()).filter(|_| was_away);
            if was_away {
                // If this cannot be saved the stand-in plays on, which is no reason to refuse a socket.
                let _ =
                    peers.decide(replica, Input::Returned(member), Incarnation::default()).await;
            }
            replica.publish(notice.map(Event::Room).into_iter().collect());
        }
        if member.is_none() && channel != Channel::Telegram {
            replica.room.require_watchable()?;
            replica.attendance.count_screens(replica.audience.screens() + 1);
            replica.publish(Vec::new());
        }
        // Before the client hears anything, so that what it does next finds it connected.
        let _tried_again_shortly = peers.keep_in_touch(replica).await;
        let cx = hub.context(&replica.attendance);
        let mailbox = replica.audience.admit(&replica.room, member, channel, cx);
        Ok(Client { mailbox, room, attached_to: Incarnation::of(&hub.store) })
    }
}
