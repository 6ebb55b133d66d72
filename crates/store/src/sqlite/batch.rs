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

    pub(super) fn all_or_nothing<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        self.run("SAVEPOINT write")?;
        let outcome = work(Db::Sqlite(self.connection));
        let undone = if outcome.is_err() { self.run("ROLLBACK TO write") } else { Ok(()) };
        if let Err(error) = undone.and_then(|()| self.run("RELEASE write")) {
            // Half of a write must not ride along with the rest of the batch.
            let _ = self.run("ROLLBACK");
            return outcome.and(Err(error.into()));
        }
        outcome
    }

    pub(super) fn commit_room(&mut self, mut commit: RoomCommit) -> Result<Committed> {
        let db = Db::Sqlite(self.connection);
        let is_one_statement = commit.is_one_row() && commit.matches.is_empty();
        if let Some(next) = commit.snapshot.take_if(|_| self.uses_journal && is_one_statement) {
            commit.snapshot =
                self.journal.append(db, (commit.id, commit.previous_version), next)?;
            if commit.snapshot.is_none() {
                return Ok(Committed::default());
            }
        }
        self.journal.update_row(db, commit.id)?;
        if is_one_statement { commit.write(db) } else { self.all_or_nothing(|db| commit.write(db)) }
    }

    fn transact(&mut self, writes: &mut [Box<dyn Write>]) -> Result<()> {
        self.run("BEGIN IMMEDIATE")?;
        for write in writes {
            write.run(self);
            // A full disk, among other things, makes SQLite roll the whole transaction back.
            if self.connection.is_autocommit() {
                return Err(StoreError::failed("the transaction was rolled back"));
            }
        }
        self.run("COMMIT").map_err(|error| {
            let _ = self.run("ROLLBACK");
            match error.sqlite_error_code() {
                // These strike before the commit record is written.
                Some(ErrorCode::DatabaseBusy | ErrorCode::DiskFull) => StoreError::failed(error),
                _ => StoreError::Unconfirmed(error.to_string()),
            }
        })
    }

    fn run(&self, statement: &str) -> rusqlite::Result<()> {
        self.connection.prepare_cached(statement)?.execute([]).map(drop)
    }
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
