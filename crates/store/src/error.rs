//! What can go wrong, sorted by what the caller may conclude.

use std::io;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Another write came first. Nothing was written.
    #[error("another write came first")]
    Conflict,
    /// Nothing was written.
    #[error("the database failed: {0}")]
    Failed(String),
    /// The write may or may not be on disk.
    #[error("the database did not confirm a commit: {0}")]
    Unconfirmed(String),
}

impl StoreError {
    pub(crate) fn closed() -> Self {
        Self::Failed("it is closed".to_owned())
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
        match error.sqlite_error().map(|error| error.extended_code) {
            Some(SQLITE_CONSTRAINT_UNIQUE | SQLITE_CONSTRAINT_PRIMARYKEY) => Self::Conflict,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to {}: {source}. Make it writable, or choose another folder with --data.", path.display())]
    Unwritable { path: PathBuf, source: io::Error },
    #[error("another Igroteka server is using {}. Stop it, or choose another folder with --data.", .0.display())]
    InUse(PathBuf),
    #[error(
        "{} was written by a newer Igroteka (schema {found}; this one knows {known}). Upgrade Igroteka, or choose another folder with --data.",
        path.display()
    )]
    Newer { path: PathBuf, found: u32, known: u32 },
    #[error("cannot open {}: {source}. Restore it from a backup, or choose another folder with --data.", path.display())]
    Unreadable { path: PathBuf, source: rusqlite::Error },
    #[error("{} is not a database of this release. Give --data the folder of a server that has run it.", .0.display())]
    NotCurrent(PathBuf),
    #[error("cannot start a thread: {0}. Raise the limit on processes.")]
    Thread(io::Error),
}
