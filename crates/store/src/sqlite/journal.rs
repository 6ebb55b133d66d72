//! Where a busy server writes its moves. Rewriting a room's row takes a page of the disk for each
//! move. In `room_journal`, as differences from the state before, the moves of a batch share one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use lz4_flex::block::{compress_prepend_size_with_dict, decompress_size_prepended_with_dict};
use parking_lot::Mutex;
use rusqlite::Connection;

use crate::sql::{Db, args};
use crate::{Result, RoomCommit, RoomId, Snapshot, StoreError};

/// It bounds the file's growth, and what a start after a crash has to read.
const MOST_ENTRIES: usize = 50_000;

/// The committed snapshots that are newer than their rooms' rows.
#[derive(Clone, Default)]
pub(crate) struct RoomsAhead(Arc<Mutex<HashMap<RoomId, Snapshot>>>);

impl RoomsAhead {
    /// `read_row` must be the first read of its transaction.
    pub(crate) fn read(
        &self,
        read_row: impl FnOnce() -> Result<Option<(RoomId, Snapshot)>>,
    ) -> Result<Option<(RoomId, Snapshot)>> {
        // Locked first, or a snapshot could leave for a row that this read is too early to see.
        let ahead = self.0.lock();
        Ok(read_row()?.map(|(id, stored)| {
            let newer = ahead.get(&id).filter(|it| it.version > stored.version);
            (id, newer.cloned().unwrap_or(stored))
        }))
    }
}

#[derive(Default)]
pub(crate) struct Journal {
    ahead: RoomsAhead,
    /// What the open transaction changes of that. `None` if it has brought the row up to date.
    pending: HashMap<RoomId, Option<Snapshot>>,
    /// No fewer than the table has.
    entries: usize,
}

impl Journal {
    /// Finds what a server that was killed had not yet written to the rows.
    pub(super) fn recover(connection: &Connection) -> Result<Self> {
        let (db, mut rooms) = (Db::Sqlite(connection), HashMap::new());
        let sql = "SELECT room_id, version, touched_at, difference FROM room_journal ORDER BY id";
        let entries = db.all(sql, &[], |entry| {
            let (id, version) = (entry.get("room_id")?, entry.get("version")?);
            let snapshot = match rooms.entry(id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(Snapshot::of(db, id)?),
            };
            // A room that has closed since, or whose row has overtaken the entry, does not need it.
            if let Some(snapshot) = snapshot.as_mut().filter(|it| it.version < version) {
                let difference: Vec<u8> = entry.get("difference")?;
                snapshot.state = decompress_size_prepended_with_dict(&difference, &snapshot.state)
                    .map_err(StoreError::failed)?;
                (snapshot.version, snapshot.touched_at) = (version, entry.get("touched_at")?);
            }
            Ok(())
        })?;
        let mut journal = Self { pending: rooms, entries: entries.len(), ..Self::default() };
        journal.end_transaction(true);
        Ok(journal)
    }

    pub(super) fn rooms_ahead(&self) -> RoomsAhead {
        self.ahead.clone()
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries >= MOST_ENTRIES
    }

    /// How `next` differs from the room's present snapshot. `None` if it has to go to the row.
    pub(super) fn difference(
        &self,
        db: Db<'_>,
        commit: &RoomCommit,
        next: &Snapshot,
    ) -> Result<Option<Vec<u8>>> {
        let from = |previous: &Snapshot| {
            if previous.version != commit.previous_version {
                return Err(StoreError::Conflict);
            }
            // Queries select by `running`, so the row must always have it right.
            let may_lag = previous.running == next.running;
            Ok(may_lag.then(|| compress_prepend_size_with_dict(&next.state, &previous.state)))
        };
        self.with_newer(commit.id, from)
            .unwrap_or_else(|| from(&Snapshot::of(db, commit.id)?.ok_or(StoreError::Conflict)?))
    }

    /// It must be the last step of its write, since a rollback to a savepoint does not undo it.
    pub(super) fn append(
        &mut self,
        db: Db<'_>,
        id: RoomId,
        next: &Snapshot,
        difference: Vec<u8>,
    ) -> Result<()> {
        db.execute(
            "INSERT INTO room_journal (room_id, version, touched_at, difference)
             VALUES (?1, ?2, ?3, ?4)",
            args![id, next.version, next.touched_at, difference],
        )?;
        self.pending.insert(id, Some(next.clone()));
        self.entries += 1;
        Ok(())
    }

    /// Comes before any other write to the room's row.
    pub(super) fn update_row(&mut self, db: Db<'_>, id: RoomId) -> Result<()> {
        if self.with_newer(id, |newer| overwrite(db, id, newer)).transpose()?.is_some() {
            self.pending.insert(id, None);
        }
        Ok(())
    }

    pub(super) fn end_transaction(&mut self, is_committed: bool) {
        let mut ahead = self.ahead.0.lock();
        for (id, snapshot) in self.pending.drain().filter(|_| is_committed) {
            match snapshot {
                Some(snapshot) => ahead.insert(id, snapshot),
                None => ahead.remove(&id),
            };
        }
    }

    /// Brings every row up to date, in a transaction of its own.
    pub(crate) fn empty(&mut self, connection: &Connection) -> Result<()> {
        if self.entries == 0 {
            return Ok(());
        }
        let transaction = connection.unchecked_transaction()?;
        let db = Db::Sqlite(&transaction);
        self.ahead.0.lock().iter().try_for_each(|(&id, snapshot)| overwrite(db, id, snapshot))?;
        db.execute("DELETE FROM room_journal", &[])?;
        transaction.commit()?;
        self.ahead.0.lock().clear();
        self.entries = 0;
        Ok(())
    }

    /// `None` if the room's row is up to date.
    fn with_newer<T>(&self, id: RoomId, look: impl FnOnce(&Snapshot) -> T) -> Option<T> {
        match self.pending.get(&id) {
            Some(pending) => pending.as_ref().map(look),
            None => self.ahead.0.lock().get(&id).map(look),
        }
    }
}

fn overwrite(db: Db<'_>, id: RoomId, snapshot: &Snapshot) -> Result<()> {
    let Snapshot { version, touched_at, state, .. } = snapshot;
    let sql = "UPDATE rooms SET version = ?2, touched_at = ?3, state = ?4
               WHERE id = ?1 AND version < ?2";
    db.execute(sql, args![id, version, touched_at, state]).map(drop)
}
