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
    pub(crate) fn failed(why: impl ToString) -> Self {
        Self::Failed(why.to_string())
    }

    pub(crate) fn closed() -> Self {
        Self::failed("it is closed")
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
        "{database} was written by a newer Igroteka (schema {found}; this one knows {known}). Upgrade Igroteka, or choose another database."
    )]
    Newer { database: String, found: u32, known: u32 },
    #[error("cannot open {}: {source}. Restore it from a backup, or choose another folder with --data.", path.display())]
    Unreadable { path: PathBuf, source: rusqlite::Error },
    #[error("{0} is not a database of this release. Name the one that a server has run with.")]
    NotCurrent(String),
    #[error(
        "cannot use {database}: {cause}. Check --database-url, and that PostgreSQL runs and is set up as the manual says."
    )]
    Unreachable { database: String, cause: String },
    #[error("cannot start a thread: {0}. Raise the limit on processes.")]
    Thread(io::Error),
}
