//! Group commit: the writes that are waiting share one transaction and one sync.

use std::fs::File;
use std::ops::RangeInclusive;
use std::time::Duration;
use std::{io, thread};

use rusqlite::{Connection, ErrorCode};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use crate::StoreError;
use crate::sql::{Db, Work};

const QUEUE_LENGTH: usize = 1024;
/// After a batch this large, the next waits a moment for company. A quiet server never waits.
const BUSY_BATCH: usize = 4;
/// The wait grows with the batch, within these bounds, since a sync costs as much as several writes.
const GATHERING: RangeInclusive<Duration> = Duration::from_millis(1)..=Duration::from_millis(4);
const GATHERING_PER_WRITE: Duration = Duration::from_micros(150);

enum Order {
    Write(Box<dyn Write>),
    Close,
}

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Order>);

impl Writer {
    pub(crate) fn spawn(connection: Connection, lock: Option<File>) -> io::Result<Self> {
        let (orders, mut queue) = mpsc::channel(QUEUE_LENGTH);
        let runtime = Handle::try_current().map_err(io::Error::other)?;
        thread::Builder::new().name("db-writer".to_owned()).spawn(move || {
            serve(&connection, &mut queue, &runtime);
            // Before the queue, whose end is what `close` waits for.
            drop((connection, lock));
        })?;
        Ok(Self(orders))
    }

    /// Runs `work` all or nothing, and returns once it is on disk.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, StoreError> {
        self.write_one_statement(move |connection| {
            run(connection, "SAVEPOINT write")?;
            let outcome = work(Db::Sqlite(connection));
            let undone =
                if outcome.is_err() { run(connection, "ROLLBACK TO write") } else { Ok(()) };
            if let Err(error) = undone.and_then(|()| run(connection, "RELEASE write")) {
                // Half of a write must not ride along with the rest of the batch.
                let _ = run(connection, "ROLLBACK");
                return outcome.and(Err(error.into()));
            }
            outcome
        })
        .await
    }

    /// Like [`Writer::write`], without the savepoint that a lone statement does not need.
    pub(crate) async fn write_one_statement<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let write = Pending { work: Some(work), outcome: Err(StoreError::closed()), reply };
        self.0.send(Order::Write(Box::new(write))).await.map_err(|_| StoreError::closed())?;
        answer
            .await
            .unwrap_or_else(|_| Err(StoreError::Unconfirmed("the writer stopped".to_owned())))
    }

    pub(crate) async fn close(&self) {
        let _ = self.0.send(Order::Close).await;
        self.0.closed().await;
    }
}

trait Write: Send {
    fn run(&mut self, connection: &Connection);
    fn answer(self: Box<Self>, batch: Result<(), StoreError>);
}

struct Pending<F, T> {
    work: Option<F>,
    outcome: Result<T, StoreError>,
    reply: oneshot::Sender<Result<T, StoreError>>,
}

impl<F: FnOnce(&Connection) -> Result<T, StoreError> + Send, T: Send> Write for Pending<F, T> {
    fn run(&mut self, connection: &Connection) {
        if let Some(work) = self.work.take() {
            self.outcome = work(connection);
        }
    }

    fn answer(self: Box<Self>, batch: Result<(), StoreError>) {
        let _ = self.reply.send(batch.and(self.outcome));
    }
}

fn serve(connection: &Connection, queue: &mut mpsc::Receiver<Order>, runtime: &Handle) {
    let (mut last_batch, mut closing) = (0, false);
    while !closing && let Some(first) = queue.blocking_recv() {
        if last_batch >= BUSY_BATCH {
            let wait = GATHERING_PER_WRITE * last_batch as u32;
            thread::sleep(wait.clamp(*GATHERING.start(), *GATHERING.end()));
        }
        let mut batch = Vec::with_capacity(last_batch);
        for order in [first]
            .into_iter()
            .chain(std::iter::from_fn(|| queue.try_recv().ok()))
            .take(QUEUE_LENGTH)
        {
            match order {
                Order::Write(write) => batch.push(write),
                Order::Close => closing = true,
            }
        }
        last_batch = batch.len();
        let outcome = commit(connection, &mut batch);
        // From this thread, each answer would wake the runtime anew.
        runtime.spawn(async move { batch.into_iter().for_each(|it| it.answer(outcome.clone())) });
    }
}

fn commit(connection: &Connection, batch: &mut [Box<dyn Write>]) -> Result<(), StoreError> {
    run(connection, "BEGIN IMMEDIATE")?;
    for write in batch {
        write.run(connection);
        // A full disk, among other things, makes SQLite roll the whole transaction back.
        if connection.is_autocommit() {
            return Err(StoreError::Failed("the transaction was rolled back".to_owned()));
        }
    }
    run(connection, "COMMIT").map_err(|error| {
        let _ = run(connection, "ROLLBACK");
        match error.sqlite_error_code() {
            // These strike before the commit record is written.
            Some(ErrorCode::DatabaseBusy | ErrorCode::DiskFull) => {
                StoreError::Failed(error.to_string())
            }
            _ => StoreError::Unconfirmed(error.to_string()),
        }
    })
}

fn run(connection: &Connection, statement: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(statement)?.execute([]).map(drop)
}
