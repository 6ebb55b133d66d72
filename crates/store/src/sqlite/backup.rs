//! Copying a database while its server runs, and putting a copy back.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::Connection;

use super::check::{check, is_sound};
use super::copy::{CopyError, PartialCopy};
use super::files::{PARTS, remove_database, with_ending};
use super::folder::{DATABASE_FILE, Moved, claim, require_live};
use super::open::read_only;
use crate::OpenError;

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0}. Use pg_dump and pg_restore on that. {way_back}", way_back = .0.way_back())]
    Moved(#[from] Moved),
    #[error("{} is there already and is not a backup. Choose another name.", .0.display())]
    InTheWay(PathBuf),
    #[error("{} is a backup of another database. Check --data, or choose another name.", .0.display())]
    OfAnother(PathBuf),
    #[error("cannot write {}: {cause}. Check its folder and the free space.", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is not a sound backup that this release can read. Try another.", .0.display())]
    Unsound(PathBuf),
    #[error("there is no file {}. Check the name.", .0.display())]
    NoSuchFile(PathBuf),
    #[error("{} is a folder. Name one of the files in it.", .0.display())]
    Folder(PathBuf),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// Writes the database as of one moment to `file`, which is replaced only by a whole copy.
pub fn back_up(folder: &Path, file: &Path) -> Result<(), BackupError> {
    require_live(folder)?;
    let database = folder.join(DATABASE_FILE);
    if !database.is_file() {
        return Err(OpenError::NoDatabase(folder.to_owned()).into());
    }
    check(&database)?;
    if file.exists() {
        require_replaceable(file, &database)?;
    }
    copy(&database, file, || Ok(()))
}

/// Makes `file` the database of `folder`. Returns where the one that was there has been put.
pub fn restore(file: &Path, folder: &Path) -> Result<Option<PathBuf>, BackupError> {
    require_live(folder)?;
    if !file.exists() {
        return Err(BackupError::NoSuchFile(file.to_owned()));
    }
    if file.is_dir() {
        return Err(BackupError::Folder(file.to_owned()));
    }
    if check(file).is_err() || !read_only(file).is_ok_and(|backup| is_sound(&backup)) {
        return Err(BackupError::Unsound(file.to_owned()));
    }
    let _lock = claim(folder)?;
    let database = folder.join(DATABASE_FILE);
    let mut names = (1_u32..).map(|number| with_ending(&database, &format!(".replaced-{number}")));
    let aside = names.find(|name| !name.exists()).filter(|_| database.exists());
    // A write-ahead log that was left behind would be played into the restored file.
    let clear = || {
        let Some(aside) = &aside else { return remove_database(&database) };
        let mut parts = PARTS.into_iter().filter(|part| with_ending(&database, part).exists());
        parts.try_for_each(|it| fs::rename(with_ending(&database, it), with_ending(aside, it)))
    };
    copy(file, &database, clear)?;
    Ok(aside)
}

fn copy(
    source: &Path,
    file: &Path,
    make_way: impl FnOnce() -> io::Result<()>,
) -> Result<(), BackupError> {
    copy_through(
        with_ending(file, &format!(".partial-{}", std::process::id())),
        source,
        file,
        make_way,
    )
}

pub(super) fn copy_through(
    partial: PathBuf,
    source: &Path,
    file: &Path,
    make_way: impl FnOnce() -> io::Result<()>,
) -> Result<(), BackupError> {
    let unwritable = |cause| BackupError::Unwritable { path: file.to_owned(), cause };
    let copy = PartialCopy::make(source, partial).map_err(|error| match error {
        CopyError::Source(error) => error.into(),
        CopyError::Target(cause) => unwritable(cause),
    })?;
    make_way().and_then(|()| copy.put_at(file)).map_err(unwritable)
}

/// An earlier backup of `database` is, and so is an empty file such as `mktemp` makes.
fn require_replaceable(file: &Path, database: &Path) -> Result<(), BackupError> {
    let in_the_way = || BackupError::InTheWay(file.to_owned());
    if !file.is_file() || file.canonicalize().ok() == database.canonicalize().ok() {
        return Err(in_the_way());
    }
    if file.metadata().is_ok_and(|file| file.len() == 0) {
        return Ok(());
    }
    check(file).map_err(|_| in_the_way())?;
    match read_only(file).and_then(|backup| is_backup_of(&backup, &read_only(database)?)) {
        Ok(true) => Ok(()),
        Ok(false) | Err(_) => Err(BackupError::OfAnother(file.to_owned())),
    }
}

/// A file from before schema 6 has no identity, and gets a new one each time that it is restored.
/// Then a user who was made in the same millisecond in both shows that they have one origin.
fn is_backup_of(backup: &Connection, database: &Connection) -> rusqlite::Result<bool> {
    let backups = identity(backup)?;
    if backups.is_some() && backups == identity(database)? {
        return Ok(true);
    }
    let mut users = backup.prepare("SELECT id, created_at FROM users")?;
    let mut same_user =
        database.prepare("SELECT 1 FROM users WHERE id = ?1 AND created_at = ?2")?;
    for user in users.query_map([], |row| <(i64, i64)>::try_from(row))? {
        if same_user.exists(user?)? {
            return Ok(true);
        }
    }
    // With neither an identity nor a user, it has nothing to lose.
    Ok(backups.is_none() && !users.exists([])?)
}

fn identity(database: &Connection) -> rusqlite::Result<Option<Vec<u8>>> {
    let read = || database.query_row("SELECT id FROM database_identity", [], |row| row.get(0));
    database.table_exists(None, "database_identity")?.then(read).transpose()
}
