//! What can go wrong, sorted by what the caller may conclude.

use std::io;
use std::path::PathBuf;

use crate::Moved;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Another write came first. Nothing was written.
    #[error("another write came first")]
    Conflict,
    /// The login behind the request has ended since it was checked. Nothing was written.
    #[error("the login has ended")]
    LoginEnded,
    /// An owner has banned the user behind the request. Nothing was written.
    #[error("the user is banned")]
    Banned,
    /// Nothing was written.
    #[error("the database failed: {0}")]
    Failed(String),
    /// The write may or may not be on disk.
    #[error("the database did not confirm a commit: {0}")]
    Unconfirmed(String),
}

impl StoreError {
    pub fn failed(why: impl ToString) -> Self {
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
    #[error("{} holds no database. Give --data the server's folder.", .0.display())]
    NoDatabase(PathBuf),
    #[error("{0}. Name that with --database-url. {way_back}", way_back = .0.way_back())]
    Moved(#[from] Moved),
    #[error("{} is missing from a folder that has held it. Restore it from a backup with `igroteka restore`, or give --data an empty folder to begin anew.", .0.display())]
    Missing(PathBuf),
    #[error("{} is damaged or not Igroteka's: {cause}. Restore it from a backup with `igroteka restore`, or choose another folder with --data.", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("cannot read {}: {source}. Run this as the user who owns it, or choose another folder with --data.", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("cannot open {}: {source}. Check the free space, that this user can write to its folder, and that no other program holds it.", path.display())]
    Failed { path: PathBuf, source: rusqlite::Error },
    #[error("cannot copy the database to {} before upgrading it: {source}. Make room for a copy there.", path.display())]
    NoCopy { path: PathBuf, source: io::Error },
    #[error(
        "{0} is not a database of this release. Name the server's own, and after an upgrade start the server once first."
    )]
    NotCurrent(String),
    #[error(
        "cannot use {database}: {cause}. Check --database-url, and that PostgreSQL runs and is set up as the manual says."
    )]
    Unreachable { database: String, cause: String },
    #[error(
        "{0} is behind a pooler in transaction or statement mode, which shares a session between clients. Set PgBouncer's pool_mode to session, or point --database-url at PostgreSQL itself."
    )]
    SharedSessions(String),
    #[error("cannot start a thread: {0}. Raise the limit on processes.")]
    Thread(io::Error),
}
