//! The file that keeps the console's logins, one for each server and name.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use igroteka_protocol::{Lang, Name};
use igroteka_text::message;
use serde::{Deserialize, Serialize};

use crate::Failure;

/// Far more than any profile, and little enough to read if the path names something else.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(crate) server: String,
    pub(crate) name: String,
    pub(crate) token: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    /// The newest first.
    logins: Vec<Saved>,
}

pub(crate) struct Profile {
    file: File,
    path: PathBuf,
    lang: Lang,
    /// Which default profile this is, from 1. Such a one is locked for as long as the console runs.
    pub(crate) number: Option<u32>,
}

impl Profile {
    /// With no path and no name, takes the first default profile that no other console is using.
    pub(crate) fn open(
        path: Option<PathBuf>,
        name: Option<&str>,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let folder = || {
            let project = ProjectDirs::from("", "", "igroteka");
            let folder = project.map(|project| project.data_local_dir().join("console"));
            folder.ok_or_else(|| Failure::new(&message("console-profile-no_home").to(lang)))
        };
        match (path, name) {
            (Some(path), _) => Self::shared(path, lang),
            (None, Some(_)) => Self::shared(folder()?.join("named.json"), lang),
            (None, None) => Self::first_free(&folder()?, lang),
        }
    }

    /// With no name, the newest login on that server.
    pub(crate) fn find(
        &mut self,
        server: &str,
        name: Option<&str>,
    ) -> Result<Option<Saved>, Failure> {
        let logins = self.locked(Self::read)?.logins;
        Ok(logins.into_iter().find(|saved| saved.is_for(server, name)))
    }

    pub(crate) fn keep(&mut self, login: Saved) -> Result<(), Failure> {
        self.locked(|profile| {
            let mut contents = profile.read()?;
            contents.logins.retain(|saved| !saved.is_for(&login.server, Some(&login.name)));
            contents.logins.insert(0, login);
            profile.write(&contents).map_err(|error| unusable(&profile.path, &error, profile.lang))
        })
    }

    fn shared(path: PathBuf, lang: Lang) -> Result<Self, Failure> {
        let file = open_private(&path).map_err(|error| unusable(&path, &error, lang))?;
        Ok(Self { file, path, lang, number: None })
    }

    fn first_free(folder: &Path, lang: Lang) -> Result<Self, Failure> {
        let mut number = 0;
        loop {
            number += 1;
            let profile = Self::shared(folder.join(format!("player-{number}.json")), lang)?;
            match profile.file.try_lock() {
                Ok(()) => return Ok(Self { number: Some(number), ..profile }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => {
                    return Err(unusable(&profile.path, &error, lang));
                }
            }
        }
    }

    fn locked<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        // A profile on a file system without locks, or held by a running console, is still usable.
        let held = self.number.is_none() && wait_for_lock(&self.file);
        let outcome = work(self);
        if held {
            let _released_at_exit_anyway = self.file.unlock();
        }
        outcome
    }

    /// A file that is not a profile is left as it is: it may be something else that matters.
    fn read(&mut self) -> Result<Contents, Failure> {
        let mut bytes = Vec::new();
        let read =
            self.file.rewind().and_then(|()| (&self.file).take(MAX_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| unusable(&self.path, &error, self.lang))?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        if json.is_empty() {
            return Ok(Contents::default());
        }
        serde_json::from_slice(json).map_err(|error| {
            let text =
                message("console-profile-damaged").arg("path", self.path.display().to_string());
            Failure::new(&text.arg("cause", error.to_string()).to(self.lang))
        })
    }

    /// In place, so that the lock, the permissions and a symbolic link all stay.
    fn write(&mut self, contents: &Contents) -> io::Result<()> {
        let text = serde_json::to_string_pretty(contents)? + "\n";
        self.file.rewind()?;
        self.file.write_all(text.as_bytes())?;
        if self.file.metadata()?.is_file() {
            self.file.set_len(text.len() as u64)?;
            self.file.sync_all()?;
        }
        Ok(())
    }
}

impl Saved {
    fn is_for(&self, server: &str, name: Option<&str>) -> bool {
        let same = |name: &str| Name::key_of(name.trim()) == Name::key_of(self.name.trim());
        self.server.trim().trim_end_matches('/') == server && name.is_none_or(same)
    }
}

/// Another console's write takes a moment. Waiting longer would be for one that holds it for good.
fn wait_for_lock(file: &File) -> bool {
    (0..100).any(|_| {
        let held = file.try_lock().is_ok();
        if !held {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        held
    })
}

fn open_private(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

fn unusable(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    let text = message("console-profile-unusable").arg("path", path.display().to_string());
    Failure::new(&text.arg("cause", error.to_string()).to(lang))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn login(server: &str, name: &str, token: &str) -> Saved {
        Saved { server: server.to_owned(), name: name.to_owned(), token: token.to_owned() }
    }

    #[test]
    fn a_token_is_found_only_for_its_own_server_and_name() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Profile::shared(folder.path().join("new/profile"), Lang::En).unwrap();
        for saved in [login("a", "Ann", "old"), login("a", "Bob", "2"), login("a", "Ann", "1")] {
            open().keep(saved).unwrap();
        }
        let token = |server, name| open().find(server, name).unwrap().map(|saved| saved.token);
        assert_eq!(
            [token("a", None), token("a", Some("BOB"))],
            ["1", "2"].map(|it| Some(it.into()))
        );
        assert_eq!([token("b", None), token("a", Some("Cy"))], [None, None]);
    }

    #[test]
    fn a_default_profile_serves_one_console_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Profile::first_free(folder.path(), Lang::En).unwrap();
        let mut first = open();
        first.keep(login("a", "Ann", "1")).unwrap();
        assert_eq!(open().find("a", None).unwrap(), None);
        drop(first);
        assert_eq!(open().find("a", None).unwrap(), Some(login("a", "Ann", "1")));
    }

    #[test]
    fn a_profile_saved_by_notepad_is_read_and_any_other_file_is_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let open = || Profile::shared(file.path().to_owned(), Lang::En).unwrap();
        let edited =
            "\u{feff}{\"logins\":\r\n[{\"server\":\"a/\",\"name\":\"Ann\",\"token\":\"1\"}]}\r\n";
        fs::write(&file, edited).unwrap();
        assert_eq!(open().find("a", None).unwrap().unwrap().token, "1");

        for other in ["my thesis", r#"{"name": "a package"}"#] {
            fs::write(&file, other).unwrap();
            assert!(
                open().keep(login("a", "Ann", "1")).unwrap_err().0.contains("is not a profile")
            );
            assert_eq!(fs::read_to_string(&file).unwrap(), other);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_file_is_a_profile_that_takes_a_login_or_is_left_alone(
            text in r#"\s?(\{"logins":\[(\{"server":".","name":".","token":"."\})?\]\})?.?"#,
        ) {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, &text).unwrap();
            let mut profile = Profile::shared(file.path().to_owned(), Lang::En).unwrap();
            match profile.keep(login("a", "Ann", "1")) {
                Ok(()) => prop_assert_eq!(profile.find("a", None).unwrap(), Some(login("a", "Ann", "1"))),
                Err(_) => prop_assert_eq!(fs::read_to_string(&file).unwrap(), text),
            }
        }
    }
}
