//! Whether a file is a whole database of ours, found out without changing it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, ErrorCode};

use super::files::with_ending;
use super::open::{SCHEMA, read_only};
use crate::OpenError;

/// The start of a file, as "Database File Format" in SQLite's manual lays it out.
struct Header([u8; 100]);

impl Header {
    fn is_sqlite(&self) -> bool {
        self.0.starts_with(b"SQLite format 3\0")
    }

    fn uses_wal(&self) -> bool {
        self.0[18] == 2
    }

    fn file_length(&self) -> u64 {
        let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        number(&self.0[16..18]) * number(&self.0[28..32])
    }
}

/// Returns its schema, which this release knows. It reads little, so that a start stays quick.
///
/// Call it before this process opens the database: closing a file drops SQLite's locks on it.
pub(crate) fn check(path: &Path) -> Result<u32, OpenError> {
    let damaged = |cause: &str| OpenError::Damaged { path: path.to_owned(), cause: cause.into() };
    let length = |path: &Path| path.metadata().map_or(0, |file| file.len());
    let mut header = Header([0; 100]);
    let read = File::open(path)
        .map_err(|source| OpenError::Unreadable { path: path.to_owned(), source })?
        .read_exact(&mut header.0);
    // SQLite would take an empty file for a new database, and delete the log beside it.
    if read.is_err() || !header.is_sqlite() {
        return Err(damaged(if length(path) == 0 { "it is empty" } else { "it is no database" }));
    }
    if !header.uses_wal() && length(&with_ending(path, "-wal")) > 0 {
        return Err(damaged("the write-ahead log beside it belongs to another file"));
    }

    let failed = |source| match is_damage(&source) {
        true => damaged(&source.to_string()),
        false => OpenError::Failed { path: path.to_owned(), source },
    };
    let found = schema_version(path).map_err(failed)?;
    let database = read_only(path).map_err(failed)?;
    if found == 0 || !database.table_exists(None, "room_members").map_err(failed)? {
        return Err(damaged("Igroteka's tables are not in it"));
    }
    if found > SCHEMA {
        let database = path.display().to_string();
        return Err(OpenError::Newer { database, found, known: SCHEMA });
    }
    // After a crash the missing pages may be in the log, and only reading them all can tell.
    if length(path) < header.file_length() && !is_sound(&database) {
        return Err(damaged("it is cut short"));
    }
    Ok(found)
}

/// As opposed to a full disk, a lock or a lack of permission, which call for no restore.
pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, NotADatabase};
    matches!(error.sqlite_error_code(), Some(DatabaseCorrupt | NotADatabase | ConstraintViolation))
}

/// Reads every page.
pub(super) fn is_sound(database: &Connection) -> bool {
    let verdict = database.pragma_query_value(None, "integrity_check", |row| row.get(0));
    verdict == Ok("ok".to_owned())
}

fn schema_version(path: &Path) -> rusqlite::Result<u32> {
    match read_only(path)?.pragma_query_value(None, "user_version", |row| row.get(0)) {
        // A killed first start on a restored file leaves a journal, which only a writer can roll back.
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::ReadOnly) => {
            Connection::open(path)?.pragma_query_value(None, "user_version", |row| row.get(0))
        }
        version => version,
    }
}
