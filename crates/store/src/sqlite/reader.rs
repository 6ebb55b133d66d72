//! Reads, on a connection of their own so that they never wait for a sync.

use std::{io, thread};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::StoreError;
use crate::sql::{Db, Work};

const QUEUE_LENGTH: usize = 1024;

enum Order {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Close,
}

#[derive(Clone)]
pub(crate) struct Reader(mpsc::Sender<Order>);

impl Reader {
    pub(crate) fn spawn(connection: Connection) -> io::Result<Self> {
        let (orders, mut queue) = mpsc::channel(QUEUE_LENGTH);
        thread::Builder::new().name("db-reader".to_owned()).spawn(move || {
            while let Some(Order::Read(query)) = queue.blocking_recv() {
                query(&connection);
            }
            // Before the queue, whose end is what `close` waits for.
            drop(connection);
        })?;
        Ok(Self(orders))
    }

    /// Runs `query` on one consistent snapshot of what is committed.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl Work<T>,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let order = Order::Read(Box::new(move |connection| {
            let snapshot = connection.unchecked_transaction().map_err(StoreError::from);
            let _ = reply.send(snapshot.and_then(|snapshot| query(Db::Sqlite(&snapshot))));
        }));
        self.0.send(order).await.map_err(|_| StoreError::closed())?;
        answer.await.map_err(|_| StoreError::closed())?
    }

    pub(crate) async fn close(&self) {
        let _ = self.0.send(Order::Close).await;
        self.0.closed().await;
    }
}
