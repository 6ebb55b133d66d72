//! The data folder: who may use it, whether it has held a database, and whether that is the live one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use super::files::{private_file, put_in_place, with_ending};
use crate::{DatabaseUrl, OpenError};

pub const DATABASE_FILE: &str = "igroteka.db";
/// Where the first start makes the database.
pub(super) const UNFINISHED_FILE: &str = "igroteka.new";
const LOCK_FILE: &str = "igroteka.lock";
/// Outlasts a deleted database, so that a loss does not pass for a first start.
const USED_FILE: &str = "igroteka.used";
/// Names the PostgreSQL database that has taken this folder's place. Only an operator deletes it.
const MOVED_FILE: &str = "igroteka.moved";

/// Keeps other servers out until the file is closed, or the process dies, however it dies.
pub(crate) fn claim(folder: &Path) -> Result<File, OpenError> {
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

pub(super) fn mark_used(folder: &Path) -> io::Result<()> {
    private_file(&folder.join(USED_FILE)).map(drop)
}

/// A write-ahead log or a copy of the database is as good a sign as the mark.
pub(super) fn was_used(folder: &Path) -> io::Result<bool> {
    let is_sign = |name: &str| name == USED_FILE || name.starts_with(DATABASE_FILE);
    Ok(folder.read_dir()?.flatten().any(|file| file.file_name().to_str().is_some_and(is_sign)))
}

/// Records that the live data is at `url`, unless a server is running on the folder's own.
pub fn mark_superseded(folder: &Path, url: &DatabaseUrl) -> Result<(), OpenError> {
    let _lock = match claim(folder) {
        Err(OpenError::InUse(_)) => return Ok(()),
        claimed => claimed?,
    };
    match require_live(folder) {
        Ok(()) if folder.join(DATABASE_FILE).exists() => tracing::warn!(
            "the SQLite data in {} is no longer served. To bring it along, stop the server \
             before anyone uses it, and run `igroteka move-to-postgres`.",
            folder.display()
        ),
        Err(Moved { to, .. }) if to != url.to_string() => {
            tracing::warn!("the last start used {to}, and this one uses {url}")
        }
        _ => {}
    }
    mark_moved(folder, url)
}

/// The caller has claimed the folder.
pub(crate) fn mark_moved(folder: &Path, url: &DatabaseUrl) -> Result<(), OpenError> {
    let mark = folder.join(MOVED_FILE);
    let partial = with_ending(&mark, ".partial");
    fs::write(&partial, format!("To {url}\n"))
        .and_then(|()| put_in_place(&partial, &mark))
        .map_err(|source| OpenError::Unwritable { path: mark, source })
}

/// Refuses a folder whose server has gone over to PostgreSQL.
pub(crate) fn require_live(folder: &Path) -> Result<(), Moved> {
    let mark = folder.join(MOVED_FILE);
    if !mark.exists() {
        return Ok(());
    }
    let text = fs::read_to_string(&mark).unwrap_or_default();
    let to = text.trim().strip_prefix("To ").unwrap_or("PostgreSQL").to_owned();
    Err(Moved { folder: folder.display().to_string(), to })
}

#[derive(Debug, thiserror::Error)]
#[error("the live data is not in {folder}, but in {to}")]
pub struct Moved {
    folder: String,
    pub(crate) to: String,
}

impl Moved {
    pub(crate) fn way_back(&self) -> String {
        let mark = Path::new(&self.folder).join(MOVED_FILE);
        format!("To go back to SQLite, without what has happened since, delete {}.", mark.display())
    }
}
