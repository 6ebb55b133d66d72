//! Rooms: a snapshot under a version check, and who their members are.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, params};

use crate::{MatchChange, Store, StoreError, UserId};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Present,
    Left,
    Kicked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberRow {
    pub member: u32,
    pub user: UserId,
    pub name: String,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub id: RoomId,
    pub snapshot: Snapshot,
    /// In the order of their numbers.
    pub members: Vec<MemberRow>,
}

#[derive(Clone, Debug)]
pub struct NewRoomRow {
    pub code: String,
    pub name_key: Option<String>,
    pub snapshot: Snapshot,
    pub members: Vec<MemberChange>,
}

#[derive(Clone, Copy, Debug)]
pub enum MemberChange {
    Put { member: u32, user: UserId, standing: Standing },
    Drop { member: u32 },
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
}

impl Store {
    /// A taken code or name is a conflict.
    pub async fn insert_room(&self, room: NewRoomRow) -> Result<RoomId, StoreError> {
        self.writer.write(move |db| Ok(room.write(db)?)).await
    }

    pub async fn commit_room(&self, commit: RoomCommit) -> Result<(), StoreError> {
        if commit.members.is_empty() && commit.matches.is_empty() && commit.opened.is_empty() {
            self.writer.write_one_statement(move |db| commit.write(db)).await
        } else {
            self.writer.write(move |db| commit.write(db)).await
        }
    }

    pub async fn room(&self, code: String) -> Result<Option<RoomRow>, StoreError> {
        self.reader.read(move |db| read_room(db, &code).optional()).await
    }

    pub async fn room_named(&self, name_key: String) -> Result<Option<String>, StoreError> {
        Ok(self.codes("SELECT code FROM rooms WHERE name_key = ?1", [name_key]).await?.pop())
    }

    pub async fn running_rooms(&self) -> Result<Vec<String>, StoreError> {
        self.codes("SELECT code FROM rooms WHERE running", []).await
    }

    pub async fn rooms_untouched_since(&self, time: i64) -> Result<Vec<String>, StoreError> {
        self.codes("SELECT code FROM rooms WHERE touched_at <= ?1", [time]).await
    }

    /// The most recently used first.
    pub async fn rooms_of(&self, user: UserId) -> Result<Vec<String>, StoreError> {
        let query = "SELECT code FROM room_members JOIN rooms ON id = room_id
                     WHERE user_id = ?1 AND standing = 'present' ORDER BY touched_at DESC";
        self.codes(query, [user.0]).await
    }

    pub(crate) async fn codes(
        &self,
        query: &'static str,
        params: impl Params + Send + 'static,
    ) -> Result<Vec<String>, StoreError> {
        self.reader
            .read(move |db| {
                db.prepare_cached(query)?.query_map(params, |row| row.get(0))?.collect()
            })
            .await
    }
}

fn read_room(db: &Connection, code: &str) -> rusqlite::Result<RoomRow> {
    let mut select = db.prepare_cached(
        "SELECT id, version, running, touched_at, state FROM rooms WHERE code = ?1",
    )?;
    let (id, snapshot) = select.query_row([code], |row| {
        let version = row.get::<_, i64>(1)? as u64;
        Ok((
            RoomId(row.get(0)?),
            Snapshot { version, running: row.get(2)?, touched_at: row.get(3)?, state: row.get(4)? },
        ))
    })?;
    let mut select = db.prepare_cached(
        "SELECT member, user_id, name, standing FROM room_members JOIN users ON id = user_id
         WHERE room_id = ?1 ORDER BY member",
    )?;
    let members = select.query_map([id.0], |row| {
        Ok(MemberRow {
            member: row.get(0)?,
            user: UserId(row.get(1)?),
            name: row.get(2)?,
            standing: row.get(3)?,
        })
    })?;
    Ok(RoomRow { id, snapshot, members: members.collect::<Result<_, _>>()? })
}

impl NewRoomRow {
    fn write(&self, db: &Connection) -> rusqlite::Result<RoomId> {
        let Snapshot { version, running, touched_at, state } = &self.snapshot;
        let mut insert = db.prepare_cached(
            "INSERT INTO rooms (code, name_key, version, running, touched_at, state) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        )?;
        let row = params![self.code, self.name_key, *version as i64, running, touched_at, state];
        let id = RoomId(insert.insert(row)?);
        self.members.iter().try_for_each(|change| change.write(db, id))?;
        Ok(id)
    }
}

impl RoomCommit {
    fn write(&self, db: &Connection) -> Result<(), StoreError> {
        let (id, previous) = (self.id.0, self.previous_version as i64);
        let rows = match &self.snapshot {
            Some(Snapshot { version, running, touched_at, state }) => db
                .prepare_cached(
                    "UPDATE rooms SET version = ?3, running = ?4, touched_at = ?5, state = ?6 WHERE id = ?1 AND version = ?2",
                )?
                .execute(params![id, previous, *version as i64, running, touched_at, state])?,
            None => db.prepare_cached("DELETE FROM rooms WHERE id = ?1 AND version = ?2")?.execute([id, previous])?,
        };
        if rows == 0 {
            return Err(StoreError::Conflict);
        }
        // A removed room takes its members with it.
        if self.snapshot.is_some() {
            self.members.iter().try_for_each(|change| change.write(db, self.id))?;
        }
        self.opened.iter().try_for_each(|room| room.write(db).map(drop))?;
        Ok(self.matches.iter().try_for_each(|change| change.write(db, self.id))?)
    }
}

impl MemberChange {
    fn write(self, db: &Connection, room: RoomId) -> rusqlite::Result<()> {
        match self {
            Self::Put { member, user, standing } => db
                .prepare_cached(
                    "INSERT INTO room_members (room_id, member, user_id, standing) VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT (room_id, member) DO UPDATE SET user_id = ?3, standing = ?4",
                )?
                .execute(params![room.0, member, user.0, standing.name()]),
            Self::Drop { member } => db
                .prepare_cached("DELETE FROM room_members WHERE room_id = ?1 AND member = ?2")?
                .execute(params![room.0, member]),
        }
        .map(drop)
    }
}

impl Standing {
    fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Left => "left",
            Self::Kicked => "kicked",
        }
    }
}

impl FromSql for Standing {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let known = [Self::Present, Self::Left, Self::Kicked];
        known.into_iter().find(|standing| standing.name() == name).ok_or(FromSqlError::InvalidType)
    }
}
