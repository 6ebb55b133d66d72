//! Opening the database in a folder: making it at the first start, and migrating it after an upgrade.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::check::{check, is_sound};
use super::copy::{CopyError, PartialCopy};
use super::files::{private_file, put_in_place, remove_database, with_ending};
use super::folder::{DATABASE_FILE, UNFINISHED_FILE, claim, mark_used, require_live, was_used};
use super::journal::Journal;
use crate::{Found, OpenError, StoreError};

/// The database as it was before the last migration. Only one is kept, as it holds deleted users.
const BEFORE_UPGRADE_FILE: &str = "igroteka.db.before-upgrade";
/// How long to wait for an outside program, such as the `sqlite3` shell, to finish a write.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// SQLite's `user_version` counts those applied. Add to the end, and never edit a released one.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/sqlite/0001_rooms.sql"),
    include_str!("../../migrations/sqlite/0002_telegram.sql"),
    include_str!("../../migrations/sqlite/0003_accounts.sql"),
    include_str!("../../migrations/sqlite/0004_ratings.sql"),
    include_str!("../../migrations/sqlite/0005_pruning.sql"),
    include_str!("../../migrations/sqlite/0006_identity.sql"),
    include_str!("../../migrations/sqlite/0007_privacy.sql"),
    include_str!("../../migrations/sqlite/0008_draws.sql"),
    include_str!("../../migrations/sqlite/0009_groups.sql"),
    include_str!("../../migrations/sqlite/0010_owners.sql"),
    include_str!("../../migrations/sqlite/0011_journal.sql"),
];
pub(super) const SCHEMA: u32 = MIGRATIONS.len() as u32;

pub(crate) struct Opened {
    pub(crate) for_writing: Connection,
    pub(crate) for_reading: Connection,
    pub(crate) journal: Journal,
    pub(crate) lock: Option<File>,
}

pub(crate) fn open(folder: &Path) -> Result<Opened, OpenError> {
    require_live(folder)?;
    let (lock, path) = (claim(folder)?, folder.join(DATABASE_FILE));
    let unwritable = |source| OpenError::Unwritable { path: folder.to_owned(), source };
    if !path.exists() {
        if was_used(folder).map_err(unwritable)? {
            return Err(OpenError::Missing(path));
        }
        create(folder).map_err(unwritable)?;
    }
    let opened = open_claimed(folder, lock)?;
    mark_used(folder).map_err(unwritable)?;
    let copy = folder.join(BEFORE_UPGRADE_FILE);
    if copy.exists() {
        tracing::info!(
            file = %copy.display(),
            "the database was copied before its last upgrade; deleting a user does not reach \
             that copy, so delete it once you will not go back"
        );
    }
    Ok(opened)
}

pub(crate) fn open_claimed(folder: &Path, lock: File) -> Result<Opened, OpenError> {
    let path = folder.join(DATABASE_FILE);
    let found = check(&path)?;
    if found < SCHEMA {
        copy_before_upgrade(&path, &folder.join(BEFORE_UPGRADE_FILE))?;
    }
    connect(&path, found, Some(lock))
}

pub(super) fn open_existing(folder: &Path) -> Result<Opened, OpenError> {
    require_live(folder)?;
    let path = folder.join(DATABASE_FILE);
    if !path.exists() {
        return Err(OpenError::NoDatabase(folder.to_owned()));
    }
    if check(&path)? != SCHEMA {
        return Err(OpenError::NotCurrent(path.display().to_string()));
    }
    connect(&path, SCHEMA, None)
}

pub(crate) fn inspect(folder: &Path) -> Result<Found, OpenError> {
    require_live(folder)?;
    let path = folder.join(DATABASE_FILE);
    let unwritable = |source| OpenError::Unwritable { path: folder.to_owned(), source };
    // A file with no name shows whether the folder, or the one that it would be made in, takes any.
    let absolute = std::path::absolute(folder).map_err(unwritable)?;
    tempfile::tempfile_in(absolute.ancestors().find(|it| it.exists()).unwrap_or(folder))
        .map_err(unwritable)?;
    if !path.exists() {
        let is_lost = folder.exists() && was_used(folder).map_err(unwritable)?;
        return if is_lost { Err(OpenError::Missing(path)) } else { Ok(Found::Nothing) };
    }
    let schema = check(&path)?;
    private_file(&path).map_err(unwritable)?;
    if !read_only(&path).is_ok_and(|database| is_sound(&database)) {
        return Err(OpenError::Damaged {
            path,
            cause: "it fails SQLite's integrity check".to_owned(),
        });
    }
    Ok(if schema < SCHEMA { Found::Older } else { Found::Current })
}

/// Under another name, so that a start that is killed leaves nothing that looks like lost data.
fn create(folder: &Path) -> io::Result<()> {
    let unfinished = folder.join(UNFINISHED_FILE);
    remove_database(&unfinished)?;
    private_file(&unfinished)?;
    let fill = || {
        let mut connection = Connection::open(&unfinished)?;
        // A commit writes whole pages, and changes little in each.
        connection.pragma_update(None, "page_size", 2048)?;
        // It is synced once, below.
        connection.pragma_update(None, "synchronous", "OFF")?;
        migrate(&mut connection, 0)?;
        connection.pragma_update(None, "journal_mode", "WAL")
    };
    fill().map_err(io::Error::other)?;
    put_in_place(&unfinished, &folder.join(DATABASE_FILE))
}

fn copy_before_upgrade(database: &Path, copy: &Path) -> Result<(), OpenError> {
    let no_copy = |source| OpenError::NoCopy { path: copy.to_owned(), source };
    match PartialCopy::make(database, with_ending(copy, ".partial")) {
        Ok(partial) => partial.put_at(copy).map_err(no_copy),
        Err(CopyError::Source(error)) => Err(error),
        Err(CopyError::Target(source)) => Err(no_copy(source)),
    }
}

fn connect(path: &Path, applied: u32, lock: Option<File>) -> Result<Opened, OpenError> {
    let unwritable = |source| OpenError::Unwritable { path: path.to_owned(), source };
    // SQLite would quietly open a file that it may not write for reading only.
    private_file(path).map_err(unwritable)?;
    let connections = writable(path).and_then(|mut for_writing| {
        migrate(&mut for_writing, applied)?;
        Ok((for_writing, read_only(path)?))
    });
    let (for_writing, for_reading) =
        connections.map_err(|source| OpenError::Failed { path: path.to_owned(), source })?;
    // Without the lock a server may be running, and the journal is that server's.
    let journal = lock.as_ref().map(|_| Journal::recover(&for_writing)).transpose();
    let damaged =
        |cause: StoreError| OpenError::Damaged { path: path.into(), cause: cause.to_string() };
    let journal = journal.map_err(damaged)?.unwrap_or_default();
    Ok(Opened { for_writing, for_reading, journal, lock })
}

fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(64);
    // Or SQLite plans some prepared statements again for each new argument.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.busy_timeout(BUSY_TIMEOUT)
}

pub(super) fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    configure(&connection)?;
    Ok(connection)
}

fn writable(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    configure(&connection)?;
    // `secure_delete` wipes a deleted user from the pages that are rewritten anyway.
    // `fullfsync` matters on macOS, where a plain sync stops at the drive's cache.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;
         PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -1000;",
    )?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, applied: u32) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    for (version, migration) in (1_u32..).zip(MIGRATIONS).skip(applied as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()
}
