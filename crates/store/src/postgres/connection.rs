//! One connection: its settings, its prepared statements, and an end to every wait.

use std::collections::HashMap;
use std::future::poll_fn;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_postgres::error::{Severity, SqlState};
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Notification, Row, Statement};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::DatabaseUrl;
use crate::{Result, StoreError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Longer than `statement_timeout`, so it strikes only when the database does not answer at all.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);

/// A frozen node's locks go with its idle transaction. Every query has an index to use, and a plan
/// that was made while its table was small must not go on scanning it. Commits wait for the disk
/// whatever the server's default.
const SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') IN ('off', 'local')";

pub(super) type Args<'a> = &'a [&'a (dyn ToSql + Sync)];

pub(crate) struct Connection {
    client: Client,
    statements: Mutex<HashMap<String, Statement>>,
    closed: CancellationToken,
    _close_on_drop: DropGuard,
}

/// Why a statement gave no result.
pub(super) enum Fault {
    /// It met another transaction and was rolled back. Trying again may well work.
    Collided,
    /// It was rolled back for what it held.
    Rejected(StoreError),
    /// It was rolled back for the database's own reasons.
    Failed(StoreError),
    /// The connection ended, before or after the statement took effect.
    Lost(String),
}

impl Connection {
    pub(super) async fn open(url: &DatabaseUrl) -> Result<Self> {
        Self::listening(url, drop).await
    }

    pub(super) async fn listening(
        url: &DatabaseUrl,
        notified: impl Fn(Notification) + Send + 'static,
    ) -> Result<Self> {
        let connection = Self::unconfigured(url, notified).await?;
        connection.configure().await?;
        Ok(connection)
    }

    /// It has changed nothing in its session yet.
    pub(super) async fn unconfigured(
        url: &DatabaseUrl,
        notified: impl Fn(Notification) + Send + 'static,
    ) -> Result<Self> {
        let connect = timeout(CONNECT_TIMEOUT, url.tls.connect(&url.config));
        let connected = connect.await.map_err(|_| Fault::silence())??;
        let closed = CancellationToken::new();
        let client = drive(connected, notified, closed.clone());
        let _close_on_drop = closed.clone().drop_guard();
        Ok(Self { client, statements: Mutex::default(), closed, _close_on_drop })
    }

    pub(super) async fn configure(&self) -> Result<()> {
        Ok(self.run(SETTINGS).await?)
    }

    /// With no limit on a wait.
    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.is_cancelled()
    }

    pub(super) async fn closed(&self) {
        self.closed.cancelled().await;
    }

    pub(super) async fn run(&self, statements: &str) -> Result<(), Fault> {
        self.answer(self.client.batch_execute(statements)).await
    }

    pub(super) async fn execute(&self, sql: &str, args: Args<'_>) -> Result<u64, Fault> {
        self.answer(self.client.execute(&self.prepared(sql).await?, args)).await
    }

    pub(super) async fn query(&self, sql: &str, args: Args<'_>) -> Result<Vec<Row>, Fault> {
        self.answer(self.client.query(&self.prepared(sql).await?, args)).await
    }

    pub(super) async fn query_one(&self, sql: &str, args: Args<'_>) -> Result<Row, Fault> {
        self.answer(self.client.query_one(&self.prepared(sql).await?, args)).await
    }

    async fn prepared(&self, sql: &str) -> Result<Statement, Fault> {
        if let Some(statement) = self.statements.lock().get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.answer(self.client.prepare(&sql.replace('?', "$"))).await?;
        self.statements.lock().insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }

    pub(super) async fn answer<T>(
        &self,
        request: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, Fault> {
        let fault = match timeout(ANSWER_TIMEOUT, request).await {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) => Fault::from(error),
            Err(_) => Fault::silence(),
        };
        if let Fault::Lost(_) = fault {
            self.closed.cancel();
        }
        Err(fault)
    }
}

fn drive<S, T>(
    (client, mut connection): (Client, tokio_postgres::Connection<S, T>),
    notified: impl Fn(Notification) + Send + 'static,
    closed: CancellationToken,
) -> Client
where
    S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
    T: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    tokio::spawn(closed.clone().run_until_cancelled_owned(async move {
        while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
            if let AsyncMessage::Notification(notification) = message {
                notified(notification);
            }
        }
        closed.cancel();
    }));
    client
}

impl Fault {
    fn silence() -> Self {
        Self::Lost("no answer came".to_owned())
    }

    /// For a statement that commits.
    pub(super) fn on_commit(self) -> StoreError {
        match self {
            Self::Lost(cause) => StoreError::Unconfirmed(cause),
            certain => certain.into(),
        }
    }
}

impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        let rollback =
            error.as_db_error().filter(|it| it.parsed_severity() == Some(Severity::Error));
        // The classes of bad data, a broken constraint and a trigger's refusal.
        let is_rejection = |state: &SqlState| {
            ["22", "23", "P0"].iter().any(|class| state.code().starts_with(class))
        };
        match rollback.map(|rollback| rollback.code()) {
            Some(&SqlState::T_R_SERIALIZATION_FAILURE | &SqlState::T_R_DEADLOCK_DETECTED) => {
                Self::Collided
            }
            Some(state) if is_rejection(state) => Self::Rejected(error.into()),
            Some(_) => Self::Failed(error.into()),
            None => Self::Lost(match error.into() {
                StoreError::Failed(cause) => cause,
                other => other.to_string(),
            }),
        }
    }
}

/// For a statement that commits nothing, where a lost connection is a rollback.
impl From<Fault> for StoreError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Collided => Self::failed("a write kept colliding with others"),
            Fault::Rejected(error) | Fault::Failed(error) => error,
            Fault::Lost(cause) => Self::Failed(cause),
        }
    }
}
