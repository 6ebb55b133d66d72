//! This process's copy of one room, and the only way to change it: decide, commit, then tell.

use std::time::Instant;

use igroteka_accounts::store_refusal;
use igroteka_club::shown_changes;
use igroteka_metrics::METRICS;
use igroteka_protocol::{MemberId, Refusal, RoomCode};
use igroteka_room::{Attendance, Change, Context, Input, Room, Time};
use igroteka_store::{RoomId, StoreError};

use crate::audience::Audience;
use crate::hub::{Hub, Rooms};
use crate::rows;
use crate::stalls::SHORTEST_STALL;

pub(crate) struct Replica<'h> {
    pub(crate) rooms: &'h Rooms,
    pub(crate) hub: &'h Hub,
    pub(crate) id: RoomId,
    /// Always as committed.
    pub(crate) room: Room,
    pub(crate) attendance: Attendance,
    pub(crate) audience: Audience,
    /// Its revision when the audience was last shown it.
    pub(crate) published_attendance: u64,
    /// The room is gone, or may differ from what is stored.
    pub(crate) finished: bool,
}

/// What to store beside a change, for other readers of the same room.
pub(crate) type NewsOf = fn(&Change) -> Result<Vec<u8>, StoreError>;

/// How one try at an input ended, unless the database failed.
pub(crate) enum Attempt {
    Committed,
    Unchanged,
    Refused(Refusal),
    /// Another writer came first.
    Overtaken,
}

impl<'h> Replica<'h> {
    pub(crate) async fn load(rooms: &'h Rooms, code: RoomCode) -> Result<Self, Refusal> {
        let hub = &*rooms.0;
        let attendance = Attendance::new(hub.clock.now());
        let (id, room) = read(rooms, code).await?;
        Ok(Self {
            rooms,
            hub,
            id,
            audience: Audience::new(&room, hub.context(&attendance)),
            published_attendance: attendance.revision(),
            room,
            attendance,
            finished: false,
        })
    }

    pub(crate) fn cx(&self) -> Context<'_> {
        self.hub.context(&self.attendance)
    }

    /// Decides, commits, and only then tells anyone.
    pub(crate) async fn attempt(
        &mut self,
        input: Input,
        news_of: NewsOf,
    ) -> Result<Attempt, Refusal> {
        let mut change = match self.room.decide(input, self.cx()) {
            Ok(Some(change)) => change,
            Ok(None) => return Ok(Attempt::Unchanged),
            Err(refusal) => return Ok(Attempt::Refused(refusal)),
        };
        let began = Instant::now();
        if change.deals() {
            let rated = self.hub.store.rated_members(self.id).await.map_err(store_refusal)?;
            change.rate_only(&rated.into_iter().map(MemberId).collect::<Vec<_>>());
        }
        let mut commit = rows::commit(self.id, &self.room, &change).map_err(store_refusal)?;
        commit.news = news_of(&change).map_err(store_refusal)?;
        let sent_at = Instant::now();
        let outcome = self.hub.store.commit_room(commit).await;
        METRICS.commits.note_since(sent_at);
        match outcome {
            Ok(committed) if change.room.has_other_result_than(&self.room) => {
                change.room.ratings = shown_changes(committed.ratings);
            }
            Ok(_) => {}
            Err(StoreError::Conflict) => return Ok(Attempt::Overtaken),
            Err(error) => {
                self.finished = matches!(error, StoreError::Unconfirmed(_));
                self.restart_clocks();
                return Err(store_refusal(error));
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
    pub(crate) fn keep_time(&mut self) {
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
    pub(crate) fn unexcused_stall(&self) -> Option<Time> {
        let now = self.hub.clock.now();
        let end = self.hub.stalls.last_end(now).map(|end| end.min(now));
        end.filter(|&end| Some(end) > self.attendance.resumed_at())
    }

    /// Time that the server took from the players is not theirs to lose.
    pub(crate) fn restart_clocks(&mut self) {
        self.attendance.resume(self.hub.clock.now());
        self.room.resume(self.hub.up_since, self.hub.context(&self.attendance));
    }

    /// Keeps the clients. If the room cannot be read, the task ends and they come back to a new one.
    pub(crate) async fn reload(&mut self) {
        match read(self.rooms, self.room.code).await {
            Ok((_, room)) => {
                // The rest is as it was, the clocks included.
                let Room { version, roster, .. } = room;
                self.adopt(Change::to(Room { version, roster, ..self.room.clone() }));
            }
            Err(_) => self.finished = true,
        }
    }
}

impl Attempt {
    pub(crate) fn outcome(self) -> Result<bool, Refusal> {
        match self {
            Self::Committed => Ok(true),
            Self::Unchanged => Ok(false),
            Self::Refused(refusal) => Err(refusal),
            Self::Overtaken => Err(Refusal::Unavailable),
        }
    }
}

async fn read(rooms: &Rooms, code: RoomCode) -> Result<(RoomId, Room), Refusal> {
    let row = rooms.0.store.room(code.into()).await.map_err(store_refusal)?;
    let row = row.ok_or(Refusal::RoomNotFound)?;
    let (id, mut room) = (row.id, rows::load(code, row).map_err(store_refusal)?);
    room.ratings = rooms.club().rating_changes(id, &room).await;
    Ok((id, room))
}
