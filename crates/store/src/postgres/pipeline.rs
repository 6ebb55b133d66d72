//! One connection for lone statements. They follow each other down it without waiting for the
//! answers, and without a hop to the pool's thread.

use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::time::timeout;
use tokio_postgres::Row;

use super::connection::{Args, Connection};
use super::{DatabaseUrl, QUEUE_TIMEOUT};
use crate::{Result, StoreError};

pub(super) struct Pipeline {
    url: DatabaseUrl,
    kept: Mutex<Option<Arc<Connection>>>,
}

impl Pipeline {
    pub(super) fn new(url: DatabaseUrl) -> Self {
        Self { url, kept: Mutex::default() }
    }

    pub(super) async fn query(&self, sql: &str, args: Args<'_>) -> Result<Vec<Row>> {
        Ok(self.connection().await?.query(sql, args).await?)
    }

    /// A new one, if the last was lost.
    pub(super) async fn connection(&self) -> Result<Arc<Connection>> {
        let kept = timeout(QUEUE_TIMEOUT, self.kept.lock()).await;
        let mut kept = kept.map_err(|_| StoreError::failed("no connection could be made"))?;
        let connection = match kept.take().filter(|connection| !connection.is_closed()) {
            Some(connection) => connection,
            None => Arc::new(Box::pin(Connection::open(&self.url)).await?),
        };
        Ok(kept.insert(connection).clone())
    }
}
