//! A private, checked copy of a database, which takes its name only once it is whole.

use std::io;
use std::path::{Path, PathBuf};

use super::check::{is_damage, is_sound};
use super::files::{private_file, put_in_place, remove_database};
use super::open::read_only;
use crate::OpenError;

/// Deleted on drop, unless it has been put in place.
pub(super) struct PartialCopy(PathBuf);

pub(super) enum CopyError {
    Source(OpenError),
    Target(io::Error),
}

impl PartialCopy {
    /// Copies `source` as of one moment, over whatever a killed process left at `partial`.
    pub(super) fn make(source: &Path, partial: PathBuf) -> Result<Self, CopyError> {
        let damaged = |cause| CopyError::Source(OpenError::Damaged { path: source.into(), cause });
        let copy = Self(partial);
        let name = copy.create().map_err(CopyError::Target)?;
        match read_only(source).and_then(|database| database.execute("VACUUM INTO ?1", [&name])) {
            Err(error) if is_damage(&error) => Err(damaged(error.to_string())),
            Err(error) => Err(CopyError::Target(io::Error::other(error))),
            Ok(_) if read_only(&copy.0).is_ok_and(|copy| is_sound(&copy)) => Ok(copy),
            Ok(_) => Err(damaged("a copy of it fails SQLite's integrity check".to_owned())),
        }
    }

    pub(super) fn put_at(self, name: &Path) -> io::Result<()> {
        put_in_place(&self.0, name)
    }

    /// Returns its name for SQLite.
    fn create(&self) -> io::Result<String> {
        remove_database(&self.0)?;
        private_file(&self.0)?;
        let name = std::path::absolute(&self.0)?.into_os_string().into_string();
        name.map_err(|_| io::Error::other("its name is not UTF-8"))
    }
}

impl Drop for PartialCopy {
    fn drop(&mut self) {
        let _stays_behind = remove_database(&self.0);
    }
}
