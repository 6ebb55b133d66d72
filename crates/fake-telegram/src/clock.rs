//! Telegram's time of day, which need not be this machine's.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    pub(crate) seconds_ahead: i64,
}

impl Clock {
    /// In Unix seconds.
    pub(crate) fn now(self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() as i64 + self.seconds_ahead
    }

    pub(crate) fn http_date(self) -> String {
        httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(self.now() as u64))
    }
}
