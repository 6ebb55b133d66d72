//! SQLite: one file for one server, with a thread that writes and two that read.

mod backup;
mod batch;
mod check;
mod copy;
mod daily;
mod files;
mod folder;
mod journal;
mod open;
mod pace;
mod reader;
mod writer;

use std::path::Path;

pub use backup::{BackupError, back_up, restore};
pub(crate) use check::check;
pub use daily::{BackupState, DailyBackups};
pub use folder::{DATABASE_FILE, Moved, mark_superseded};
pub(crate) use folder::{claim, mark_moved, require_live};
pub(crate) use open::{Opened, inspect, open, open_claimed};
use rusqlite::ToSql;
use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
use rusqlite::types::{ToSqlOutput, ValueRef};

use crate::sql::Value;
use crate::{OpenError, Opener, StoreError};
use journal::RoomsAhead;
use reader::Reader;
use writer::Writer;

#[derive(Clone)]
pub(crate) struct Sqlite {
    pub(crate) reader: Reader,
    /// For the reads that play does not need.
    pub(crate) browser: Reader,
    pub(crate) writer: Writer,
    pub(crate) rooms_ahead: RoomsAhead,
}

impl Sqlite {
    pub(crate) fn open(folder: &Path, opener: Opener) -> Result<Self, OpenError> {
        let Opened { for_writing, for_reading, journal, lock } = match opener {
            Opener::Server => open(folder)?,
            Opener::Command => open::open_existing(folder)?,
        };
        let reader = Reader::spawn(for_reading).map_err(OpenError::Thread)?;
        let path = folder.join(DATABASE_FILE);
        let for_browsing =
            open::read_only(&path).map_err(|source| OpenError::Failed { path, source })?;
        let browser = Reader::spawn(for_browsing).map_err(OpenError::Thread)?;
        Ok(Self {
            reader,
            browser,
            rooms_ahead: journal.rooms_ahead(),
            writer: Writer::spawn(for_writing, journal, lock).map_err(OpenError::Thread)?,
        })
    }

    pub(crate) async fn close(&self) {
        // The last connection to close folds the write-ahead log into the database file.
        self.reader.close().await;
        self.browser.close().await;
        self.writer.close().await;
    }
}

impl ToSql for Value<'_> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match *self {
            Value::Null => ValueRef::Null,
            Value::Integer(integer) => ValueRef::Integer(integer),
            Value::Real(real) => ValueRef::Real(real),
            Value::Text(text) => ValueRef::Text(text.as_bytes()),
            Value::Bytes(bytes) => ValueRef::Blob(bytes),
        }))
    }
}

impl<'v> TryFrom<ValueRef<'v>> for Value<'v> {
    type Error = StoreError;

    fn try_from(value: ValueRef<'v>) -> Result<Self, StoreError> {
        Ok(match value {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(integer) => Value::Integer(integer),
            ValueRef::Real(real) => Value::Real(real),
            ValueRef::Text(text) => Value::Text(str::from_utf8(text).map_err(StoreError::failed)?),
            ValueRef::Blob(bytes) => Value::Bytes(bytes),
        })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|error| error.extended_code) {
            Some(SQLITE_CONSTRAINT_UNIQUE | SQLITE_CONSTRAINT_PRIMARYKEY) => Self::Conflict,
            _ => Self::failed(error),
        }
    }
}
