//! Bringing the schema up to date, one node at a time.

use super::DatabaseUrl;
use super::connection::Connection;
use crate::{OpenError, Opener, Result, StoreError};

/// `igroteka_migrations` has a row for each one applied. Add to the end, and never edit a released one.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/0001_tables.sql"),
    include_str!("../../migrations/postgres/0002_nodes.sql"),
];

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
    let connection = Connection::open(url).await.map_err(unreachable)?;
    // Returning early drops the connection, and with it the transaction.
    let (found, known) = (begin(&connection).await.map_err(unreachable)?, MIGRATIONS.len() as u32);
    if found > known {
        return Err(OpenError::Newer { database: url.to_string(), found, known });
    }
    if found < known && opener == Opener::Command {
        return Err(OpenError::NotCurrent(url.to_string()));
    }
    migrate(&connection, found).await.map_err(unreachable)?;
    Ok(connection)
}

/// Returns how many migrations have been applied.
async fn begin(connection: &Connection) -> Result<u32> {
    let encoding = connection.query_one("SHOW server_encoding", &[]).await?;
    if encoding.try_get::<_, &str>(0)? != "UTF8" {
        return Err(StoreError::failed("its encoding is not UTF8"));
    }
    connection.client().batch_execute(BEGIN).await?;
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
