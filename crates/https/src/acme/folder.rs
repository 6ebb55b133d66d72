//! What is kept between starts. Each authority has a folder, so that a trial one's is not served.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::Domain;

pub(super) struct Folder {
    path: PathBuf,
    domain: Domain,
}

#[derive(Clone, Copy)]
pub(super) enum File {
    Account,
    /// The key and the chain together, so that no crash can part them.
    Certificate,
    Tries,
}

impl Folder {
    pub(super) fn new(data: &Path, directory: &str, domain: &Domain) -> Self {
        let authority = directory.trim_start_matches("https://");
        let authority = authority.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        Self { path: data.join("certificates").join(authority), domain: domain.clone() }
    }

    pub(super) fn read(&self, file: File) -> Option<Vec<u8>> {
        fs::read(self.path_of(file)).ok()
    }

    pub(super) fn read_json<T: DeserializeOwned>(&self, file: File) -> Option<T> {
        serde_json::from_slice(&self.read(file)?).ok()
    }

    /// Whole or not at all, and readable by this user alone.
    pub(super) fn write(&self, file: File, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let mut partial = NamedTempFile::new_in(&self.path)?;
        partial.write_all(bytes)?;
        partial.as_file().sync_all()?;
        Ok(partial.persist(self.path_of(file)).map(drop)?)
    }

    pub(super) fn write_json(&self, file: File, value: &impl Serialize) -> io::Result<()> {
        self.write(file, &serde_json::to_vec(value)?)
    }

    pub(super) fn remove(&self, file: File) -> io::Result<()> {
        fs::remove_file(self.path_of(file))
    }

    fn path_of(&self, file: File) -> PathBuf {
        self.path.join(match file {
            File::Account => "account.json".to_owned(),
            File::Certificate => format!("{}.pem", self.domain),
            File::Tries => format!("{}.tries.json", self.domain),
        })
    }
}
