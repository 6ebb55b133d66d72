//! Rooms: a snapshot under a version check.

use crate::members::{self, MemberChange, MemberRow};
use crate::sql::{Db, Row, args};
use crate::{
    Backend, MatchChange, RatingChangeRow, Result, Store, StoreError, UserId, telegram_standings,
};

/// Never reused, unlike a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub version: u64,
    /// Whether the room has work to do with no client's help.
    pub running: bool,
    pub touched_at: i64,
    pub state: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub id: RoomId,
    pub snapshot: Snapshot,
    /// In the order of their numbers.
    pub members: Vec<MemberRow>,
    /// The members whose users have been deleted.
    pub deleted: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct NewRoomRow {
    pub code: String,
    pub name_key: Option<String>,
    pub snapshot: Snapshot,
    pub members: Vec<MemberChange>,
}

/// Written whole or not at all, and only if the room is still at `previous_version`.
#[derive(Clone, Debug)]
pub struct RoomCommit {
    pub id: RoomId,
    pub previous_version: u64,
    /// `None` removes the room.
    pub snapshot: Option<Snapshot>,
    pub members: Vec<MemberChange>,
    pub matches: Vec<MatchChange>,
    /// Rooms that this change makes.
    pub opened: Vec<NewRoomRow>,
    /// For the other nodes that show the room. It is kept for moments, and only if there are any.
    pub news: Vec<u8>,
}

/// What only the store could work out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Committed {
    /// By seat, if the commit held a result that was rated.
    pub ratings: Vec<RatingChangeRow>,
}

impl Store {
    /// A taken code or name is a conflict.
    pub async fn insert_room(&self, room: NewRoomRow) -> Result<RoomId> {
        self.write(move |db| room.write(db)).await
    }

    pub async fn commit_room(&self, commit: RoomCommit) -> Result<Committed> {
        match &self.0 {
            Backend::Postgres(cluster) => Box::pin(cluster.commit(commit)).await,
            Backend::Sqlite(sqlite) => sqlite.writer.commit_room(commit).await,
        }
    }

    pub async fn room(&self, code: String) -> Result<Option<RoomRow>> {
        let ahead = match &self.0 {
            Backend::Sqlite(sqlite) => Some(sqlite.rooms_ahead.clone()),
            Backend::Postgres(_) => None,
        };
        self.read_together(move |db| {
            let row = || read_row(db, &code);
            let room = ahead.as_ref().map_or_else(row, |ahead| ahead.read(row))?;
            let Some((id, snapshot)) = room else { return Ok(None) };
            let (members, deleted) = (members::of(db, id)?, members::deleted(db, id)?);
            Ok(Some(RoomRow { id, snapshot, members, deleted }))
        })
        .await
    }

    pub async fn room_named(&self, name_key: String) -> Result<Option<String>> {
        let sql = "SELECT code FROM rooms WHERE name_key = ?1";
        self.read(move |db| db.optional(sql, args![name_key], code)).await
    }

    pub async fn running_rooms(&self) -> Result<Vec<String>> {
        self.read(|db| db.all("SELECT code FROM rooms WHERE running = 1", &[], code)).await
    }

    /// Those with a match on, or in use after `time`. The most recently used first.
    pub async fn rooms_live_since(&self, time: i64) -> Result<Vec<String>> {
        let sql =
            "SELECT code FROM rooms WHERE running = 1 OR touched_at > ?1 ORDER BY touched_at DESC";
        self.browse(move |db| db.all(sql, args![time], code)).await
    }

    pub async fn rooms_untouched_since(&self, time: i64) -> Result<Vec<String>> {
        let sql = "SELECT code FROM rooms WHERE touched_at <= ?1";
        self.read(move |db| db.all(sql, args![time], code)).await
    }

    /// Those of the user's rooms that have work to do.
    pub async fn running_rooms_of(&self, user: UserId) -> Result<Vec<String>> {
        let sql = "SELECT code FROM room_members JOIN rooms ON id = room_id
                   WHERE user_id = ?1 AND standing = 'present' AND running = 1";
        self.read(move |db| db.all(sql, args![user], code)).await
    }

    /// The most recently used first.
    pub async fn rooms_of(&self, user: UserId) -> Result<Vec<String>> {
        let sql = "SELECT code FROM room_members JOIN rooms ON id = room_id
                   WHERE user_id = ?1 AND standing = 'present' ORDER BY touched_at DESC";
        self.read(move |db| db.all(sql, args![user], code)).await
    }
}

pub(crate) fn code(row: Row<'_>) -> Result<String> {
    row.get("code")
}

fn read_row(db: Db<'_>, code: &str) -> Result<Option<(RoomId, Snapshot)>> {
    let sql = "SELECT id, version, running, touched_at, state FROM rooms WHERE code = ?1";
    db.optional(sql, args![code], |row| Ok((row.get("id")?, Snapshot::read(row)?)))
}

impl Snapshot {
    pub(crate) fn of(db: Db<'_>, room: RoomId) -> Result<Option<Self>> {
        let sql = "SELECT version, running, touched_at, state FROM rooms WHERE id = ?1";
        db.optional(sql, args![room], Self::read)
    }

    pub(crate) fn read(row: Row<'_>) -> Result<Self> {
        Ok(Self {
            version: row.get("version")?,
            running: row.get("running")?,
            touched_at: row.get("touched_at")?,
            state: row.get("state")?,
        })
    }
}

impl NewRoomRow {
    fn write(&self, db: Db<'_>) -> Result<RoomId> {
        let Snapshot { version, running, touched_at, state } = &self.snapshot;
        let id = db.one(
            "INSERT INTO rooms (code, name_key, version, running, touched_at, state)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
            args![self.code, self.name_key, version, running, touched_at, state],
            |row| row.get("id"),
        )?;
        self.members.iter().try_for_each(|change| change.write(db, id))?;
        Ok(id)
    }
}

impl RoomCommit {
    /// Whether, apart from its matches, it changes only the room's own row.
    pub(crate) fn is_one_row(&self) -> bool {
        self.members.is_empty() && self.opened.is_empty()
    }

    /// Whether it changes the snapshot, and at most adds to the match's log.
    pub(crate) fn suits_journal(&self) -> bool {
        self.is_one_row() && self.matches.iter().all(|it| matches!(it, MatchChange::Logged { .. }))
    }

    pub(crate) fn write(&self, db: Db<'_>) -> Result<Committed> {
        let (id, previous) = (self.id, self.previous_version);
        let finished = self.matches.iter().find_map(|change| match change {
            MatchChange::Finished(finished) => Some(finished),
            _ => None,
        });
        // First, because a room that closes takes its tables with it.
        let groups = finished.map(|_| telegram_standings::groups_showing(db, id)).transpose()?;
        let rows = match &self.snapshot {
            Some(Snapshot { version, running, touched_at, state }) => db.execute(
                "UPDATE rooms SET version = ?3, running = ?4, touched_at = ?5, state = ?6
                 WHERE id = ?1 AND version = ?2",
                args![id, previous, version, running, touched_at, state],
            )?,
            None => {
                db.execute("DELETE FROM rooms WHERE id = ?1 AND version = ?2", args![id, previous])?
            }
        };
        if rows == 0 {
            return Err(StoreError::Conflict);
        }
        // A removed room takes its members with it.
        if self.snapshot.is_some() {
            self.members.iter().try_for_each(|change| change.write(db, id))?;
        }
        self.opened.iter().try_for_each(|room| room.write(db).map(drop))?;
        let mut ratings = Vec::new();
        for change in &self.matches {
            ratings.extend(change.write(db, id)?);
        }
        if let Some((finished, groups)) = finished.zip(groups) {
            for chat in groups {
                telegram_standings::note_match(db, chat, id, finished)?;
            }
        }
        Ok(Committed { ratings })
    }
}
