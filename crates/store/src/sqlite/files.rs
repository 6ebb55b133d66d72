//! Making and moving files so that other users cannot read them and a crash cannot tear them.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// The endings of the files that together are one database.
pub(super) const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// The database holds everyone's cards, so other users of the machine may not read it.
pub(super) fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Returns once both the contents and the new name are on disk.
pub(super) fn put_in_place(finished: &Path, name: &Path) -> io::Result<()> {
    private_file(finished)?.sync_all()?;
    fs::rename(finished, name)?;
    #[cfg(unix)]
    std::path::absolute(name)?.parent().map(|folder| File::open(folder)?.sync_all()).transpose()?;
    Ok(())
}

pub(super) fn remove_database(path: &Path) -> io::Result<()> {
    let parts = PARTS.into_iter().map(|part| with_ending(path, part));
    parts.filter(|part| part.exists()).try_for_each(fs::remove_file)
}

pub(super) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
