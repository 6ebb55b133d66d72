//! One transaction of many writes, each of which succeeds or fails by itself.

use rusqlite::{Connection, ErrorCode};
use tokio::sync::oneshot;

use super::journal::Journal;
use crate::sql::Db;
use crate::{Committed, Result, RoomCommit, StoreError};

pub(super) struct Batch<'w> {
    connection: &'w Connection,
    journal: &'w mut Journal,
    uses_journal: bool,
}

impl<'w> Batch<'w> {
    pub(super) fn commit(
        connection: &'w Connection,
        journal: &'w mut Journal,
        uses_journal: bool,
        writes: &mut [Box<dyn Write>],
    ) -> Result<()> {
        if writes.is_empty() {
            return Ok(());
        }
        let mut batch = Self { connection, journal, uses_journal };
        let outcome = batch.transact(writes);
        batch.journal.end_transaction(outcome.is_ok());
        outcome
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        all_or_nothing(self.connection, work)
    }

    pub(super) fn commit_room(&mut self, commit: &RoomCommit) -> Result<Committed> {
        let (journal, db) = (&mut *self.journal, Db::Sqlite(self.connection));
        let next = commit.snapshot.as_ref().filter(|_| self.uses_journal && commit.suits_journal());
        let difference = next.map(|next| journal.difference(db, commit, next)).transpose()?;
        let entry = next.zip(difference.flatten());
        if entry.is_none() {
            journal.update_row(db, commit.id)?;
        }
        let write = |db| match entry {
            Some((next, difference)) => {
                commit.matches.iter().try_for_each(|log| log.write(db, commit.id).map(drop))?;
                journal.append(db, commit.id, next, difference).map(|()| Committed::default())
            }
            None => commit.write(db),
        };
        // A lone statement needs no savepoint.
        let is_one_statement = commit.is_one_row() && commit.matches.is_empty();
        if is_one_statement { write(db) } else { all_or_nothing(self.connection, write) }
    }

    fn transact(&mut self, writes: &mut [Box<dyn Write>]) -> Result<()> {
        run(self.connection, "BEGIN IMMEDIATE")?;
        for write in writes {
            write.run(self);
            // A full disk, among other things, makes SQLite roll the whole transaction back.
            if self.connection.is_autocommit() {
                return Err(StoreError::failed("the transaction was rolled back"));
            }
        }
        run(self.connection, "COMMIT").map_err(|error| {
            let _ = run(self.connection, "ROLLBACK");
            match error.sqlite_error_code() {
                // These strike before the commit record is written.
                Some(ErrorCode::DatabaseBusy | ErrorCode::DiskFull) => StoreError::failed(error),
                _ => StoreError::Unconfirmed(error.to_string()),
            }
        })
    }
}

fn all_or_nothing<'c, T>(
    connection: &'c Connection,
    work: impl FnOnce(Db<'c>) -> Result<T>,
) -> Result<T> {
    run(connection, "SAVEPOINT write")?;
    let outcome = work(Db::Sqlite(connection));
    let undone = if outcome.is_err() { run(connection, "ROLLBACK TO write") } else { Ok(()) };
    if let Err(error) = undone.and_then(|()| run(connection, "RELEASE write")) {
        // Half of a write must not ride along with the rest of the batch.
        let _ = run(connection, "ROLLBACK");
        return outcome.and(Err(error.into()));
    }
    outcome
}

fn run(connection: &Connection, statement: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(statement)?.execute([]).map(drop)
}

pub(super) trait Write: Send {
    fn run(&mut self, batch: &mut Batch<'_>);
    fn answer(self: Box<Self>, batch: Result<()>);
}

/// A write, and where its outcome arrives once that of its batch is known.
pub(super) fn pending<T: Send + 'static>(
    work: impl FnOnce(&mut Batch<'_>) -> Result<T> + Send + 'static,
) -> (Box<dyn Write>, oneshot::Receiver<Result<T>>) {
    let (reply, answer) = oneshot::channel();
    (Box::new(Pending { work: Some(work), outcome: None, reply }), answer)
}

struct Pending<F, T> {
    work: Option<F>,
    outcome: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F: FnOnce(&mut Batch<'_>) -> Result<T> + Send, T: Send> Write for Pending<F, T> {
    fn run(&mut self, batch: &mut Batch<'_>) {
        self.outcome = self.work.take().map(|work| work(batch));
    }

    fn answer(self: Box<Self>, batch: Result<()>) {
        let _ =
            self.reply.send(batch.and(self.outcome.unwrap_or_else(|| Err(StoreError::closed()))));
    }
}
