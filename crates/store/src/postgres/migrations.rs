//! Bringing the schema up to date, one node at a time, and noticing that another has gone further.

use super::connection::Connection;
use super::{Cluster, DatabaseUrl, pooler};
use crate::{OpenError, Opener, Result, StoreError};

/// `igroteka_migrations` has a row for each one applied. Add to the end, and never edit a released one.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/0001_tables.sql"),
    include_str!("../../migrations/postgres/0002_nodes.sql"),
    include_str!("../../migrations/postgres/0003_node_schema.sql"),
    include_str!("../../migrations/postgres/0004_privacy.sql"),
    include_str!("../../migrations/postgres/0005_draws.sql"),
    include_str!("../../migrations/postgres/0006_groups.sql"),
    include_str!("../../migrations/postgres/0007_owners.sql"),
];
pub(super) const SCHEMA: u32 = MIGRATIONS.len() as u32;

/// The lock comes before the table, which two nodes could not both create.
const BEGIN: &str = "
    BEGIN;
    SET LOCAL statement_timeout = 0;
    SELECT pg_advisory_xact_lock(hashtext('igroteka migrations'), 0);
    CREATE TABLE IF NOT EXISTS igroteka_migrations (
        number     bigint      PRIMARY KEY,
        applied_at timestamptz NOT NULL DEFAULT now()
    )";

pub(crate) async fn open(url: &DatabaseUrl, opener: Opener) -> Result<Connection, OpenError> {
    let unreachable = |cause| url.unreachable(cause);
    let connection = Connection::unconfigured(url, drop).await.map_err(unreachable)?;
    if pooler::shares_sessions(&connection, url).await.map_err(unreachable)? {
        return Err(OpenError::SharedSessions(url.to_string()));
    }
    connection.configure().await.map_err(unreachable)?;
    // Returning early drops the connection, and with it the transaction.
    let found = begin(&connection).await.map_err(unreachable)?;
    if found > SCHEMA {
        return Err(newer(url, found));
    }
    if found < SCHEMA && opener == Opener::Command {
        return Err(OpenError::NotCurrent(url.to_string()));
    }
    migrate(&connection, found).await.map_err(unreachable)?;
    if setting(&connection, "fsync").await.map_err(unreachable)? == "off" {
        tracing::warn!("PostgreSQL has fsync off, so a power cut can destroy the data; turn it on");
    }
    Ok(connection)
}

impl Cluster {
    pub(crate) async fn outdated(&self) -> OpenError {
        let mut schema = self.0.schema.subscribe();
        let found = schema.wait_for(|&found| found > SCHEMA).await.map(|found| *found);
        // `self` holds the sender, so the wait cannot fail.
        newer(&self.0.url, found.unwrap_or(SCHEMA))
    }

    pub(super) async fn require_known_schema(&self, connection: &Connection) -> Result<()> {
        let found = applied(connection).await?;
        self.0.schema.send_replace(found);
        if found > SCHEMA { Err(StoreError::failed("its schema is newer")) } else { Ok(()) }
    }
}

fn newer(url: &DatabaseUrl, found: u32) -> OpenError {
    OpenError::Newer { database: url.to_string(), found, known: SCHEMA }
}

/// Returns how many migrations have been applied.
async fn begin(connection: &Connection) -> Result<u32> {
    if setting(connection, "server_encoding").await? != "UTF8" {
        return Err(StoreError::failed("its encoding is not UTF8"));
    }
    connection.client().batch_execute(BEGIN).await?;
    applied(connection).await
}

async fn setting(connection: &Connection, name: &str) -> Result<String> {
    Ok(connection.query_one("SELECT current_setting($1)", &[&name]).await?.try_get(0)?)
}

async fn applied(connection: &Connection) -> Result<u32> {
    let applied = connection.query_one("SELECT count(*) FROM igroteka_migrations", &[]).await?;
    Ok(applied.try_get::<_, i64>(0)? as u32)
}

async fn migrate(connection: &Connection, applied: u32) -> Result<()> {
    for (number, migration) in (1_i64..).zip(MIGRATIONS).skip(applied as usize) {
        connection.client().batch_execute(migration).await?;
        connection.execute("INSERT INTO igroteka_migrations VALUES ($1)", &[&number]).await?;
    }
    Ok(connection.run("COMMIT").await?)
}
