//! Keeps a trouble that repeats from flooding the log.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const QUIET: Duration = Duration::from_mins(10);
/// Lines that differ only in some id would otherwise be a flood too.
const MAX_LINES: usize = 32;

#[derive(Default)]
pub(crate) struct RecentLines(Mutex<HashMap<String, Instant>>);

impl RecentLines {
    /// Whether to log `line` now.
    pub(crate) fn admit(&self, line: &str) -> bool {
        let mut lines = self.0.lock();
        lines.retain(|_, logged| logged.elapsed() < QUIET);
        let is_new = lines.len() < MAX_LINES && !lines.contains_key(line);
        if is_new {
            lines.insert(line.to_owned(), Instant::now());
        }
        is_new
    }
}
