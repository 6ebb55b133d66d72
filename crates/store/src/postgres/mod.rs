//! PostgreSQL: one database for any number of nodes.
//!
//! A room's version is the only fence between them. All else here makes them prompt, not correct.

mod batch;
mod certificates;
mod connection;
mod hints;
mod inbox;
mod lease;
mod logins;
mod membership;
mod migrations;
mod pipeline;
mod pool;
mod pooler;
mod presence;
mod tls;
mod url;
mod values;

use std::sync::Arc;
use std::time::Duration;

pub use hints::{Hint, Hints};
pub use lease::Lease;
pub use membership::NodeId;
pub(crate) use migrations::open;
pub(crate) use pool::{Pool, Session};
pub use presence::{HeldRoom, Peer, RoomUpdate};
pub use tls::TlsSettings;
use tokio::sync::{broadcast, mpsc, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
pub use url::{DatabaseUrl, UrlError};

use crate::{OpenError, Opener};
use membership::Membership;
use pipeline::Pipeline;

const QUEUE_LENGTH: usize = 4096;
/// How long to wait for a connection.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
/// How long a stopping node waits for a database that does not answer.
const FAREWELL: Duration = Duration::from_secs(2);

/// This node's place among those that share the database. Clones are cheap.
#[derive(Clone)]
pub struct Cluster(Arc<Node>);

struct Node {
    url: DatabaseUrl,
    pool: Pool,
    /// For statements that never wait for the disk.
    pipeline: Pipeline,
    inbox: Pipeline,
    moves: mpsc::Sender<batch::Move>,
    hints_to_send: mpsc::Sender<Hint>,
    hints_heard: broadcast::Sender<Hint>,
    /// `None` while the database cannot be reached.
    membership: watch::Sender<Option<Membership>>,
    wants_lease: watch::Sender<bool>,
    /// As of the last heartbeat.
    schema: watch::Sender<u32>,
    tasks: TaskTracker,
    leaving: CancellationToken,
}

impl Cluster {
    pub(crate) async fn join(url: &DatabaseUrl, opener: Opener) -> Result<Self, OpenError> {
        let connection = open(url, opener).await?;
        let (moves, queued_moves) = mpsc::channel(QUEUE_LENGTH);
        let (hints_to_send, queued_hints) = mpsc::channel(QUEUE_LENGTH);
        let cluster = Self(Arc::new(Node {
            url: url.clone(),
            pool: Pool::new(url.clone()).map_err(OpenError::Thread)?,
            pipeline: Pipeline::new(url.clone()),
            inbox: Pipeline::new(url.clone()),
            moves,
            hints_to_send,
            hints_heard: broadcast::Sender::new(QUEUE_LENGTH),
            membership: watch::Sender::new(None),
            wants_lease: watch::Sender::new(false),
            schema: watch::Sender::new(migrations::SCHEMA),
            tasks: TaskTracker::new(),
            leaving: CancellationToken::new(),
        }));
        let unreachable = |cause| url.unreachable(cause);
        let listener = cluster.listen().await.map_err(unreachable)?;
        let id = cluster.enrol(&connection).await.map_err(unreachable)?;

        let Node { tasks, leaving, .. } = &*cluster.0;
        let exchange = cluster.clone().exchange_hints(listener, queued_hints);
        tasks.spawn(leaving.clone().run_until_cancelled_owned(exchange));
        tasks.spawn(cluster.clone().commit_batches(queued_moves));
        tasks.spawn(cluster.clone().keep_membership(connection, id));
        Ok(cluster)
    }

    pub(crate) async fn leave(&self) {
        self.0.leaving.cancel();
        self.0.tasks.close();
        let farewell = async { tokio::join!(self.0.pool.close(), self.0.tasks.wait()) };
        let _no_answer = tokio::time::timeout(FAREWELL, farewell).await;
    }

    pub(crate) fn pool(&self) -> &Pool {
        &self.0.pool
    }
}
