//! Moving an installation from SQLite to PostgreSQL.

use std::path::Path;
use std::pin::pin;

use tokio_postgres::Client;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use crate::sql::Value;
use crate::{
    DATABASE_FILE, DatabaseUrl, Moved, OpenError, Opener, Result, StoreError, postgres, sqlite,
};

/// Each after those that it refers to.
const TABLES: [&str; 25] = [
    "users",
    "tokens",
    "email_logins",
    "login_links",
    "rooms",
    "room_members",
    "match_logs",
    "matches",
    "match_seats",
    "ratings",
    "rating_changes",
    "telegram_users",
    "telegram_tables",
    "telegram_seats",
    "telegram_updates",
    "telegram_launches",
    "telegram_groups",
    "telegram_group_players",
    "telegram_group_calls",
    "telegram_group_games",
    "telegram_group_matches",
    "opponents",
    "former_members",
    "clock_marks",
    "owner_log",
];

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("{0}. Move that with pg_dump and pg_restore. {way_back}", way_back = .0.way_back())]
    Moved(Moved),
    #[error("{0} holds Igroteka's data already. Give --database-url an empty database.")]
    NotEmpty(String),
    #[error("{0}. Nothing was moved.")]
    Store(#[from] StoreError),
    #[error("{0}. Run this again: if it finds the data there already, the move is done.")]
    Unconfirmed(StoreError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// Copies every row in one transaction, and returns how many there were. No server may be using
/// `folder`, which keeps its data and is marked as no longer live.
pub async fn transfer(folder: &Path, url: &DatabaseUrl) -> Result<u64, TransferError> {
    let database = folder.join(DATABASE_FILE);
    if !database.is_file() {
        return Err(OpenError::NoDatabase(folder.to_owned()).into());
    }
    // A server may have been pointed at the target before its data was moved there.
    if let Err(moved) = sqlite::require_live(folder)
        && moved.to != url.to_string()
    {
        return Err(TransferError::Moved(moved));
    }
    let lock = sqlite::claim(folder)?;
    sqlite::check(&database)?;
    let target = postgres::open(url, Opener::Server).await?;
    if !begin_if_empty(target.client()).await? {
        return Err(TransferError::NotEmpty(url.to_string()));
    }
    // Only now, so that a refusal leaves an older schema as it is.
    let mut source = sqlite::open_claimed(folder, lock)?;
    source.journal.empty(&source.for_writing)?;
    let rows = copy_all(&source.for_reading, target.client()).await?;
    // Before the commit, so that no crash leaves two live databases.
    sqlite::mark_moved(folder, url)?;
    let committed = target.client().batch_execute("COMMIT").await;
    committed.map_err(|error| TransferError::Unconfirmed(error.into()))?;
    Ok(rows)
}

async fn begin_if_empty(target: &Client) -> Result<bool> {
    let begin = format!(
        "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
         LOCK {} IN EXCLUSIVE MODE",
        TABLES.join(", ")
    );
    target.batch_execute(&begin).await?;
    let in_use = "SELECT 1 FROM users UNION ALL SELECT 1 FROM matches LIMIT 1";
    Ok(target.query_opt(in_use, &[]).await?.is_none())
}

async fn copy_all(source: &rusqlite::Connection, target: &Client) -> Result<u64> {
    // A server that has run on the target with no users has still left its own marks there.
    target.batch_execute(&format!("TRUNCATE {} CASCADE", TABLES.join(", "))).await?;
    let mut rows = 0;
    for table in TABLES {
        rows += copy_table(source, target, table).await?;
    }
    // From the last id ever given, which may be that of a row that is gone.
    let mut counters = source.prepare("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")?;
    for counter in counters.query_map([], |row| <(String, i64)>::try_from(row))? {
        let (table, last) = counter?;
        let resume = "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)";
        target.execute(resume, &[&table, &last]).await?;
    }
    target.batch_execute("ANALYZE").await?;
    Ok(rows)
}

async fn copy_table(source: &rusqlite::Connection, target: &Client, table: &str) -> Result<u64> {
    let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
    let columns = select.column_names().collect::<Vec<_>>().join(", ");
    let shape = target.prepare(&format!("SELECT {columns} FROM {table}")).await?;
    let types: Vec<_> = shape.columns().iter().map(|column| column.type_().clone()).collect();
    let sink = target.copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY")).await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values = (0..types.len()).map(|column| Value::try_from(row.get_ref(column)?));
        writer.as_mut().write_raw(values.collect::<Result<Vec<_>>>()?).await?;
    }
    Ok(writer.finish().await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_table_is_left_behind() {
        let folder = tempfile::TempDir::new().unwrap();
        let database = sqlite::open(folder.path()).unwrap().for_reading;
        // The identity is that of the file, and serves only its backups. The journal is emptied.
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table'
                   AND name NOT LIKE 'sqlite%' AND name NOT IN ('database_identity', 'room_journal')";
        let mut select = database.prepare(sql).unwrap();
        let names = select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap);
        let (mut stored, mut moved) = (names.collect::<Vec<String>>(), TABLES);
        stored.sort();
        moved.sort_unstable();
        assert_eq!(stored, moved);
    }
}
