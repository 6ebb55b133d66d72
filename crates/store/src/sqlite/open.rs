//! Claiming the data folder and migrating the database in it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::OpenError;

pub const DATABASE_FILE: &str = "igroteka.db";
/// There from a move to PostgreSQL until a server uses the folder again.
pub(crate) const MOVED_FILE: &str = "igroteka.moved";
const LOCK_FILE: &str = "igroteka.lock";
/// How long to wait for an outside program, such as the `sqlite3` shell, to finish a write.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// SQLite's `user_version` counts those applied. Add to the end, and never edit a released one.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/sqlite/0001_rooms.sql"),
    include_str!("../../migrations/sqlite/0002_telegram.sql"),
    include_str!("../../migrations/sqlite/0003_accounts.sql"),
    include_str!("../../migrations/sqlite/0004_ratings.sql"),
    include_str!("../../migrations/sqlite/0005_pruning.sql"),
];

pub(crate) struct Opened {
    pub(crate) for_writing: Connection,
    pub(crate) for_reading: Connection,
    /// The system releases it when the process dies, however it dies.
    pub(crate) lock: Option<File>,
}

pub(crate) fn open(folder: &Path) -> Result<Opened, OpenError> {
    let lock = claim(folder)?;
    let path = folder.join(DATABASE_FILE);
    private_file(&path).map_err(|source| OpenError::Unwritable { path: path.clone(), source })?;
    let unreadable = |source| OpenError::Unreadable { path: path.clone(), source };

    // Read-only, so that a database that is not ours to change stays as it is.
    let (found, known) = (schema_version(&path).map_err(unreadable)?, MIGRATIONS.len() as u32);
    if found > known {
        return Err(OpenError::Newer { database: path.display().to_string(), found, known });
    }
    let for_writing = migrated(&path, found).map_err(unreadable)?;
    let for_reading = read_only(&path).map_err(unreadable)?;
    Ok(Opened { for_writing, for_reading, lock: Some(lock) })
}

pub(super) fn open_existing(folder: &Path) -> Result<Opened, OpenError> {
    let path = folder.join(DATABASE_FILE);
    let current = MIGRATIONS.len() as u32;
    if schema_version(&path) != Ok(current) {
        return Err(OpenError::NotCurrent(path.display().to_string()));
    }
    let connections = migrated(&path, current).and_then(|for_writing| {
        Ok(Opened { for_writing, for_reading: read_only(&path)?, lock: None })
    });
    connections.map_err(|source| OpenError::Unreadable { path, source })
}

pub(super) fn claim(folder: &Path) -> Result<File, OpenError> {
    let unwritable = |source| OpenError::Unwritable { path: folder.to_owned(), source };
    let lock = fs::create_dir_all(folder)
        .and_then(|()| private_file(&folder.join(LOCK_FILE)))
        .map_err(unwritable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder.to_owned())),
        Err(TryLockError::Error(source)) => Err(unwritable(source)),
    }
}

/// The database holds everyone's cards, so other users of the machine may not read it.
pub(super) fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

pub(super) fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

pub(super) fn schema_version(path: &Path) -> rusqlite::Result<u32> {
    match read_only(path)?.pragma_query_value(None, "user_version", |row| row.get(0)) {
        // A first start that was killed leaves a journal, which only a writer can roll back.
        Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::ReadOnly) => {
            Connection::open(path)?.pragma_query_value(None, "user_version", |row| row.get(0))
        }
        version => version,
    }
}

fn migrated(path: &Path, applied: u32) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    // `secure_delete` wipes a deleted user from the pages that are rewritten anyway.
    // `fullfsync` matters on macOS, where a plain sync stops at the drive's cache.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;
         PRAGMA wal_autocheckpoint = 4000;",
    )?;

    let transaction = connection.transaction()?;
    for (version, migration) in (1_u32..).zip(MIGRATIONS).skip(applied as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()?;
    Ok(connection)
}
