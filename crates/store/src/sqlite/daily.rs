//! The backups that a running server makes by itself, one for each day on which it runs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use parking_lot::Mutex;
use time::UtcDateTime;

use super::backup::{BackupError, copy_through};
use super::folder::DATABASE_FILE;
use super::open::read_only;

const INTERVAL: Duration = Duration::from_hours(1);
/// What a backup must leave free, so that it is never the reason why a move cannot be saved.
const SPARE_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub struct DailyBackups {
    data: PathBuf,
    most: usize,
    failure: Arc<Mutex<Option<String>>>,
    /// Locked while one is being made.
    is_stopped: Arc<Mutex<bool>>,
}

pub struct BackupState {
    /// As `2027-03-31`, the oldest first.
    pub days: Vec<String>,
    pub most: usize,
    /// Why the latest try failed, if it did.
    pub failure: Option<String>,
}

impl DailyBackups {
    /// With a thread and a connection of its own, so that no move waits for it.
    pub fn start(data: PathBuf, most: usize) -> io::Result<Self> {
        let backups = Self { data, most, failure: Arc::default(), is_stopped: Arc::default() };
        let own = backups.clone();
        thread::Builder::new().name("backups".to_owned()).spawn(move || {
            while own.try_unless_stopped() {
                thread::sleep(INTERVAL);
            }
        })?;
        Ok(backups)
    }

    /// Waits for one that is under way. Its connection would keep the store from folding the
    /// write-ahead log into the database as it closes.
    pub fn stop(&self) {
        *self.is_stopped.lock() = true;
    }

    pub fn state(&self) -> BackupState {
        BackupState { days: self.days(), most: self.most, failure: self.failure.lock().clone() }
    }

    fn try_unless_stopped(&self) -> bool {
        let is_stopped = self.is_stopped.lock();
        if !*is_stopped {
            let failure = self.make(&UtcDateTime::now().date().to_string()).err();
            let failure = failure.map(|error| error.to_string());
            self.failure.lock().clone_from(&failure);
            failure.inspect(|it| tracing::error!("no backup was made today: {it}"));
        }
        !*is_stopped
    }

    fn make(&self, today: &str) -> Result<(), BackupError> {
        let (database, file) = (self.data.join(DATABASE_FILE), self.file(today));
        // One with no users has nothing to lose, and must not push older backups out.
        let has_users =
            read_only(&database).and_then(|it| it.prepare("SELECT 1 FROM users")?.exists([]));
        if has_users == Ok(false) {
            return Ok(());
        }
        let unwritable = |cause| BackupError::Unwritable { path: file.clone(), cause };
        if !file.exists() {
            self.make_room().map_err(unwritable)?;
            copy_through(self.folder().join("partial"), &database, &file, || Ok(()))?;
            tracing::info!(file = %file.display(), "the database is backed up");
        }
        surplus(self.days(), today, self.most)
            .try_for_each(|day| fs::remove_file(self.file(&day)))
            .map_err(unwritable)
    }

    fn make_room(&self) -> io::Result<()> {
        fs::create_dir_all(self.folder())?;
        let needed = self.data.join(DATABASE_FILE).metadata()?.len() + SPARE_BYTES;
        let fits = fs4::available_space(self.folder())? >= needed;
        fits.then_some(()).ok_or_else(|| io::Error::other("it would leave under 64 MiB free"))
    }

    /// Files with other names are not ours to count or delete.
    fn days(&self) -> Vec<String> {
        let day = |name: &str| {
            let day = name.strip_prefix("igroteka-")?.strip_suffix(".db")?;
            (day.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00").then(|| day.to_owned())
        };
        let files = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut days = Vec::from_iter(files.filter_map(|file| day(file.file_name().to_str()?)));
        days.sort();
        days
    }

    fn folder(&self) -> PathBuf {
        self.data.join("backups")
    }

    fn file(&self, day: &str) -> PathBuf {
        self.folder().join(format!("igroteka-{day}.db"))
    }
}

/// Any that were made while the clock was ahead go first, or they would stay for years.
fn surplus(mut days: Vec<String>, today: &str, most: usize) -> impl Iterator<Item = String> {
    days.sort_by_key(|day| day.as_str() <= today);
    days.truncate(days.len().saturating_sub(most));
    days.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_and_todays_never_does_whatever_the_clock_has_said() {
        let gone = |days: &str, today, most| {
            Vec::from_iter(surplus(days.split(' ').map(str::to_owned).collect(), today, most))
                .join(" ")
        };
        assert_eq!(gone("1 2 3", "3", 7), "");
        assert_eq!(gone("1 2 3 4", "4", 2), "1 2");
        assert_eq!(gone("1 2 3 9", "3", 3), "9");
        assert_eq!(gone("0 5 6 7", "0", 3), "5");
    }
}
