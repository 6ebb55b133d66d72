//! Connections for the queries that SQLite shares. They block, so each runs on a spare thread.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use parking_lot::Mutex;
use tokio::runtime::{Builder, Handle};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::connection::{Connection, Fault};
use super::{DatabaseUrl, QUEUE_TIMEOUT};
use crate::sql::{Db, Value, Work};
use crate::{Result, StoreError};

const CONNECTIONS: u32 = 8;
/// How many of them history and ratings may take at once.
const BROWSERS: usize = 2;
const ATTEMPTS: u32 = 20;
/// After this many attempts have found a key taken, it is no race.
const TAKEN_KEYS: u32 = 3;

#[derive(Clone)]
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    url: DatabaseUrl,
    idle: Mutex<Vec<Arc<Connection>>>,
    permits: Arc<Semaphore>,
    browsers: Arc<Semaphore>,
    /// Runs the connections. On the busy runtime, each statement of a transaction would wait its
    /// turn behind hundreds of moves.
    driver: Handle,
    _stop_driver_on_drop: DropGuard,
}

struct Borrowed {
    pool: Pool,
    connection: Arc<Connection>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    pub(super) fn new(url: DatabaseUrl) -> io::Result<Self> {
        let stop = CancellationToken::new();
        let (driver, _stop_driver_on_drop) = (spawn_driver(stop.clone())?, stop.drop_guard());
        let permits = Arc::new(Semaphore::new(CONNECTIONS as usize));
        let (idle, browsers) = (Mutex::default(), Arc::new(Semaphore::new(BROWSERS)));
        Ok(Self(Arc::new(Shared { url, idle, permits, browsers, driver, _stop_driver_on_drop })))
    }

    pub(super) async fn close(&self) {
        let _all_returned = self.0.permits.acquire_many(CONNECTIONS).await;
        self.0.permits.close();
        self.0.idle.lock().clear();
    }

    pub(crate) async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.on_a_thread(move |session| work(Db::Postgres(session))).await
    }

    pub(crate) async fn browse<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        let turn = self.0.browsers.clone().acquire_owned().await.map_err(StoreError::failed)?;
        // The job holds the turn, because it goes on even if the caller hangs up.
        self.on_a_thread(move |session| (work(Db::Postgres(session)), turn).0).await
    }

    pub(crate) async fn read_together<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.on_a_thread(move |session| {
            session.transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", &work)
        })
        .await
    }

    /// Serializable, so that work that was written for SQLite's one writer needs no locks.
    pub(crate) async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.insist("BEGIN ISOLATION LEVEL SERIALIZABLE", work).await
    }

    /// For work that takes its own locks. Serializable transactions collide even when unrelated.
    pub(super) async fn write_locking<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.insist("BEGIN", work).await
    }

    async fn insist<T: Send + 'static>(
        &self,
        begin: &'static str,
        work: impl Work<T>,
    ) -> Result<T> {
        self.on_a_thread(move |session| {
            let (mut attempts, mut taken_keys) = (0, 0);
            loop {
                let outcome = session.transaction(begin, &work);
                attempts += 1;
                let may_pass = match session.setback.take() {
                    Some(Setback::Collided) => attempts < ATTEMPTS,
                    Some(Setback::KeyTaken) => {
                        taken_keys += 1;
                        taken_keys < TAKEN_KEYS
                    }
                    None => false,
                };
                if !may_pass {
                    return outcome;
                }
                thread::sleep(Duration::from_millis(attempts.pow(2).into()));
            }
        })
        .await
    }

    async fn on_a_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Session<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (connection, runtime) = (self.borrow().await?, Handle::current());
        let run = move || work(&Session { connection: &connection, runtime, setback: None.into() });
        let stopped = |_| Err(StoreError::Unconfirmed("its thread stopped".to_owned()));
        tokio::task::spawn_blocking(run).await.unwrap_or_else(stopped)
    }

    async fn borrow(&self) -> Result<Borrowed> {
        let permit = timeout(QUEUE_TIMEOUT, self.0.permits.clone().acquire_owned()).await;
        let permit = permit.map_err(|_| StoreError::failed("every connection is busy"))?;
        let _permit = permit.map_err(|_| StoreError::closed())?;
        let idle = std::iter::from_fn(|| self.0.idle.lock().pop()).find(|idle| !idle.is_closed());
        let connection = match idle {
            Some(idle) => idle,
            None => {
                let url = self.0.url.clone();
                let opening = self.0.driver.spawn(async move { Connection::open(&url).await });
                Arc::new(opening.await.map_err(StoreError::failed)??)
            }
        };
        Ok(Borrowed { pool: self.clone(), connection, _permit })
    }
}

fn spawn_driver(stop: CancellationToken) -> io::Result<Handle> {
    let (started, driver) = std::sync::mpsc::channel();
    thread::Builder::new().name("db-pool".to_owned()).spawn(move || {
        match Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                let _waited_for = started.send(Ok(runtime.handle().clone()));
                runtime.block_on(stop.cancelled());
            }
            Err(error) => drop(started.send(Err(error))),
        }
    })?;
    driver.recv().map_err(io::Error::other)?
}

impl Deref for Borrowed {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        // A panic may have left a transaction open.
        if !thread::panicking() {
            self.pool.0.idle.lock().push(self.connection.clone());
        }
    }
}

/// A connection as a blocking thread uses it.
pub(crate) struct Session<'c> {
    connection: &'c Connection,
    runtime: Handle,
    setback: Cell<Option<Setback>>,
}

/// A failure that may be another transaction's doing.
#[derive(Clone, Copy)]
enum Setback {
    Collided,
    /// Perhaps by a row that is newer than the transaction, and that a new attempt would see.
    KeyTaken,
}

impl Session<'_> {
    pub(crate) fn execute(&self, sql: &str, args: &[Value<'_>]) -> Result<u64> {
        Ok(self.wait(self.connection.execute(sql, &erased(args)))?)
    }

    pub(crate) fn query(&self, sql: &str, args: &[Value<'_>]) -> Result<Vec<Row>> {
        Ok(self.wait(self.connection.query(sql, &erased(args)))?)
    }

    fn transaction<T>(&self, begin: &str, work: &impl Work<T>) -> Result<T> {
        self.wait(self.connection.run(begin))?;
        let outcome = work(Db::Postgres(self));
        if outcome.is_ok() {
            self.wait(self.connection.run("COMMIT")).map_err(Fault::on_commit)?;
        } else {
            let _lost_and_so_undone = self.wait(self.connection.run("ROLLBACK"));
        }
        outcome
    }

    fn wait<T>(&self, request: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
        let outcome = self.runtime.block_on(request);
        let setback = match outcome {
            Err(Fault::Collided) => Some(Setback::Collided),
            Err(Fault::Rejected(StoreError::Conflict)) => Some(Setback::KeyTaken),
            _ => None,
        };
        self.setback.update(|first| first.or(setback));
        outcome
    }
}

fn erased<'a>(args: &'a [Value<'_>]) -> Vec<&'a (dyn ToSql + Sync)> {
    args.iter().map(|arg| arg as _).collect()
}
