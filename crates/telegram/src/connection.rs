//! Whether the bot hears Telegram. Each change goes to the metrics and the log.

use igroteka_metrics::METRICS;
use parking_lot::Mutex;
use strum::{IntoStaticStr, VariantArray};

use crate::recent_lines::RecentLines;

/// One spell of trouble is logged with at most this many causes.
const MAX_CAUSES: usize = 8;

/// How this node stands with Telegram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ConnectionState {
    Starting,
    /// Another node serves Telegram.
    Standby,
    Listening,
    /// Calls to Telegram fail, or have to wait.
    Unreachable,
    /// Telegram refuses the webhook, or cannot deliver to it.
    Undelivered,
    /// Another program takes the updates.
    Contested,
    /// Telegram has refused the token. The only state that lasts until a restart.
    Off,
}

pub(crate) struct Connection {
    state: Mutex<ConnectionState>,
    /// What has been logged of the present trouble.
    causes: Mutex<Vec<String>>,
    /// A connection that comes and goes is one piece of news.
    recent: RecentLines,
}

impl Connection {
    pub(crate) fn new() -> Self {
        let state = Mutex::new(ConnectionState::Starting);
        let connection = Self { state, causes: Mutex::default(), recent: RecentLines::default() };
        connection.enter(ConnectionState::Starting);
        connection
    }

    pub(crate) fn state(&self) -> ConnectionState {
        *self.state.lock()
    }

    pub(crate) fn note_success(&self, state: ConnectionState) {
        let was = self.enter(state);
        if std::mem::take(&mut *self.causes.lock()).is_empty() {
            return;
        }
        match was {
            ConnectionState::Unreachable => tracing::info!("Telegram is reachable again"),
            _ => tracing::info!("the Telegram bot gets its updates again"),
        }
    }

    pub(crate) fn note_trouble(&self, state: ConnectionState, line: &str) {
        self.enter(state);
        let mut causes = self.causes.lock();
        let is_news = causes.len() < MAX_CAUSES && causes.iter().all(|cause| cause != line);
        if state == ConnectionState::Off || is_news && self.recent.admit(line) {
            causes.push(line.to_owned());
            match state {
                ConnectionState::Contested | ConnectionState::Off => tracing::error!("{line}"),
                _ => tracing::warn!("{line}"),
            }
        }
    }

    /// Returns the state before.
    fn enter(&self, state: ConnectionState) -> ConnectionState {
        for &each in ConnectionState::VARIANTS {
            METRICS.set_telegram_state(each.into(), each == state);
        }
        std::mem::replace(&mut self.state.lock(), state)
    }
}
