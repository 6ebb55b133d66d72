//! The thread that writes. All the writes that are waiting share one transaction and one sync.

use std::fs::File;
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use rusqlite::Connection;
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::batch::{Batch, Write, pending};
use super::journal::Journal;
use super::pace::Pace;
use crate::sql::Work;
use crate::{Committed, Result, RoomCommit, RoomId, StoreError};

const QUEUE_LENGTH: usize = 1024;
/// How far a room's row may lag behind the journal.
const JOURNAL_LIFE: Duration = Duration::from_secs(30);

enum Order {
    Write(Box<dyn Write>),
    Commit(RoomId, Box<dyn Write>),
    WriteToRooms(Box<dyn Write>),
    EmptyJournal,
    Close,
}

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Order>);

impl Writer {
    pub(super) fn spawn(
        connection: Connection,
        journal: Journal,
        lock: Option<File>,
    ) -> io::Result<Self> {
        let (orders, mut queue) = mpsc::channel(QUEUE_LENGTH);
        let runtime = Handle::try_current().map_err(io::Error::other)?;
        runtime.spawn(keep_emptying_journal(orders.downgrade()));
        thread::Builder::new().name("db-writer".to_owned()).spawn(move || {
            serve(&connection, journal, &mut queue, &runtime);
            // Before the queue, whose end is what `close` waits for.
            drop((connection, lock));
        })?;
        Ok(Self(orders))
    }

    /// Runs `work` all or nothing, and returns once it is on disk.
    pub(crate) async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.order(Order::Write, move |batch| batch.write(work)).await
    }

    /// [`Writer::write`], for work that changes the versions of rooms.
    pub(crate) async fn write_to_rooms<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.order(Order::WriteToRooms, move |batch| batch.write(work)).await
    }

    pub(crate) async fn commit_room(&self, commit: RoomCommit) -> Result<Committed> {
        let room = commit.id;
        self.order(|write| Order::Commit(room, write), move |batch| batch.commit_room(&commit))
            .await
    }

    pub(crate) async fn close(&self) {
        let _ = self.0.send(Order::Close).await;
        self.0.closed().await;
    }

    async fn order<T: Send + 'static>(
        &self,
        kind: impl FnOnce(Box<dyn Write>) -> Order,
        work: impl FnOnce(&mut Batch<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (write, answer) = pending(work);
        self.0.send(kind(write)).await.map_err(|_| StoreError::closed())?;
        answer
            .await
            .unwrap_or_else(|_| Err(StoreError::Unconfirmed("the writer stopped".to_owned())))
    }
}

async fn keep_emptying_journal(orders: mpsc::WeakSender<Order>) -> Option<()> {
    loop {
        tokio::time::sleep(JOURNAL_LIFE).await;
        orders.upgrade()?.send(Order::EmptyJournal).await.ok()?;
    }
}

fn serve(
    connection: &Connection,
    mut journal: Journal,
    queue: &mut mpsc::Receiver<Order>,
    runtime: &Handle,
) {
    let (mut pace, mut closing) = (Pace::new(Instant::now()), false);
    while !closing && let Some(first) = queue.blocking_recv() {
        let (began, mut writes) = (Instant::now(), Vec::with_capacity(queue.len() + 1));
        let (mut is_journal_due, mut needs_rows) = (journal.is_full(), false);
        let waiting = iter::once(first).chain(iter::from_fn(|| queue.try_recv().ok()));
        for order in waiting.take(QUEUE_LENGTH) {
            match order {
                Order::Write(write) => writes.push(write),
                Order::Commit(room, write) => {
                    pace.note_commit_of(room, began);
                    writes.push(write);
                }
                Order::WriteToRooms(write) => {
                    needs_rows = true;
                    writes.push(write);
                }
                Order::EmptyJournal => is_journal_due = true,
                Order::Close => closing = true,
            }
        }

        let empties = is_journal_due || needs_rows || closing;
        let outcome = match empties.then(|| journal.empty(connection)) {
            Some(Err(error)) if needs_rows => Err(error),
            _ => Batch::commit(
                connection,
                &mut journal,
                !empties && pace.is_busy(began),
                &mut writes,
            ),
        };
        // From this thread, each answer would wake the runtime anew.
        runtime.spawn(async move { writes.into_iter().for_each(|it| it.answer(outcome.clone())) });
        thread::sleep(pace.pause(began, Instant::now()));
    }
}
