//! Copying a database while its server runs, and putting a copy back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::open::{
    DATABASE_FILE, MIGRATIONS, MOVED_FILE, claim, private_file, read_only, schema_version,
};
use crate::OpenError;

/// The endings of the files that together are one database.
const PARTS: [&str; 3] = ["", "-wal", "-shm"];

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{} holds no database. Give --data the server's folder.", .0.display())]
    NoDatabase(PathBuf),
    #[error("the data in {} has moved to PostgreSQL. Back that up with pg_dump.", .0.display())]
    Moved(PathBuf),
    #[error("{} is there already and is not a backup. Choose another name.", .0.display())]
    InTheWay(PathBuf),
    #[error("cannot write {}: {cause}. Check its folder and the free space.", path.display())]
    Unwritable { path: PathBuf, cause: String },
    #[error("{} is not a sound backup that this release can read. Try another.", .0.display())]
    Unsound(PathBuf),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// Writes the database as of one moment to `file`, which is replaced only by a whole copy.
pub fn back_up(folder: &Path, file: &Path) -> Result<(), BackupError> {
    let database = folder.join(DATABASE_FILE);
    if !database.is_file() {
        return Err(BackupError::NoDatabase(folder.to_owned()));
    }
    if folder.join(MOVED_FILE).exists() {
        return Err(BackupError::Moved(folder.to_owned()));
    }
    let is_live = file.canonicalize().ok() == database.canonicalize().ok();
    if file.exists() && (is_live || !is_replaceable(file)) {
        return Err(BackupError::InTheWay(file.to_owned()));
    }
    let source = read_only(&database)
        .map_err(|source| OpenError::Unreadable { path: database.clone(), source })?;
    copy(&source, file, || Ok(()))
}

/// Makes `file` the database of `folder`. Returns where the one that was there has been put.
pub fn restore(file: &Path, folder: &Path) -> Result<Option<PathBuf>, BackupError> {
    let source = sound(file).ok_or_else(|| BackupError::Unsound(file.to_owned()))?;
    let _lock = claim(folder)?;
    let database = folder.join(DATABASE_FILE);
    let mut names = (1_u32..).map(|number| with_ending(&database, &format!(".replaced-{number}")));
    let aside = names.find(|name| !name.exists()).filter(|_| database.exists());
    // A write-ahead log that was left behind would be played into the restored file.
    let clear = || {
        let parts = PARTS.into_iter().filter(|part| with_ending(&database, part).exists());
        parts.into_iter().try_for_each(|part| match &aside {
            Some(aside) => fs::rename(with_ending(&database, part), with_ending(aside, part)),
            None => fs::remove_file(with_ending(&database, part)),
        })
    };
    copy(&source, &database, clear)?;
    Ok(aside)
}

fn sound(file: &Path) -> Option<Connection> {
    let source = read_only(file).ok()?;
    let known = (1..=MIGRATIONS.len() as u32).contains(&schema_version(file).ok()?);
    let verdict: String =
        source.pragma_query_value(None, "integrity_check", |row| row.get(0)).ok()?;
    (known && is_ours(&source) && verdict == "ok").then_some(source)
}

fn copy(
    source: &Connection,
    file: &Path,
    make_way: impl FnOnce() -> io::Result<()>,
) -> Result<(), BackupError> {
    let partial = with_ending(file, &format!(".partial-{}", std::process::id()));
    let write = || {
        let copy = private_file(&partial)?;
        let name = std::path::absolute(&partial)?.into_os_string().into_string();
        let name = name.map_err(|_| io::Error::other("its name is not UTF-8"))?;
        source.execute("VACUUM INTO ?1", [&name]).map_err(io::Error::other)?;
        copy.sync_all()?;
        make_way()?;
        fs::rename(&partial, file)?;
        #[cfg(unix)]
        Path::new(&name).parent().map(|folder| File::open(folder)?.sync_all()).transpose()?;
        io::Result::Ok(())
    };
    write().map_err(|error| {
        let _never_made = fs::remove_file(&partial);
        BackupError::Unwritable { path: file.to_owned(), cause: error.to_string() }
    })
}

/// An earlier backup, or an empty file such as `mktemp` makes.
fn is_replaceable(file: &Path) -> bool {
    let is_empty = file.metadata().is_ok_and(|file| file.len() == 0);
    file.is_file() && (is_empty || read_only(file).is_ok_and(|database| is_ours(&database)))
}

fn is_ours(database: &Connection) -> bool {
    database.table_exists(None, "room_members") == Ok(true)
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
