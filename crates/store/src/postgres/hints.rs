//! Telling the other nodes where to look. Any hint may be lost, so whoever listens also polls.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc};
use tokio::time::sleep;
use tokio_postgres::Notification;

use super::connection::Connection;
use super::{Cluster, RECONNECT_PAUSE};
use crate::{Result, UserId};

/// At under 30 bytes each, they fit the 8,000 bytes of one notification.
const HINTS_AT_ONCE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The room with this code has reached this version.
    Committed(String, u64),
    /// Who is in the room, or connected to it, has changed.
    Room(String),
    /// Some of the user's logins have ended.
    LoggedOut(UserId),
    /// A private Telegram chat stands for another user now.
    Chat(i64),
    /// There is a new post in the Telegram inbox.
    Inbox,
    /// Hints were lost, or a node has come or gone.
    Everything,
}

pub struct Hints(broadcast::Receiver<Hint>);

impl Hints {
    /// Cancel-safe.
    pub async fn next(&mut self) -> Hint {
        match self.0.recv().await {
            Ok(hint) => hint,
            Err(RecvError::Lagged(_)) => Hint::Everything,
            Err(RecvError::Closed) => std::future::pending().await,
        }
    }
}

impl Cluster {
    pub fn hint(&self, hint: Hint) {
        let _polling_heals = self.0.hints_to_send.try_send(hint);
    }

    /// The other nodes' hints from now on.
    pub fn hints(&self) -> Hints {
        Hints(self.0.hints_heard.subscribe())
    }

    pub(super) fn hint_here(&self, hint: Hint) {
        let _nobody_listens = self.0.hints_heard.send(hint);
    }

    pub(super) async fn listen(&self) -> Result<Connection> {
        let own_backend = Arc::new(AtomicI32::new(0));
        let (cluster, backend) = (self.clone(), own_backend.clone());
        let hear = move |notification: Notification| {
            if notification.process_id() != backend.load(Ordering::Relaxed) {
                let hints = notification.payload().lines().filter_map(Hint::parse);
                hints.for_each(|hint| cluster.hint_here(hint));
            }
        };
        let connection = Connection::listening(&self.0.url, hear).await?;
        let backend = connection.query_one("SELECT pg_backend_pid()", &[]).await?;
        own_backend.store(backend.try_get(0)?, Ordering::Relaxed);
        connection.run("SET application_name = 'igroteka hints'; LISTEN igroteka").await?;
        Ok(connection)
    }

    /// Apart from the commits, because a notifying transaction holds a global lock through its own.
    pub(super) async fn exchange_hints(self, first: Connection, mut queue: mpsc::Receiver<Hint>) {
        let (mut connection, mut hints) = (first, Vec::new());
        loop {
            tokio::select! {
                _ = queue.recv_many(&mut hints, HINTS_AT_ONCE) => {
                    let lines = hints.drain(..).fold(String::new(), |mut lines, hint| {
                        let _cannot_fail = writeln!(lines, "{hint}");
                        lines
                    });
                    let notify = "SELECT pg_notify('igroteka', $1)";
                    let _polling_heals = connection.execute(notify, &[&lines]).await;
                }
                () = connection.closed() => {
                    sleep(RECONNECT_PAUSE).await;
                    if let Ok(again) = self.listen().await {
                        connection = again;
                        self.hint_here(Hint::Everything);
                    }
                }
            }
        }
    }
}

impl Hint {
    fn parse(line: &str) -> Option<Self> {
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            ["v", code, version] => Self::Committed(code.to_owned(), version.parse().ok()?),
            ["room", code] => Self::Room(code.to_owned()),
            ["user", id] => Self::LoggedOut(UserId(id.parse().ok()?)),
            ["chat", id] => Self::Chat(id.parse().ok()?),
            ["inbox"] => Self::Inbox,
            ["all"] => Self::Everything,
            _ => return None,
        })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Committed(code, version) => write!(f, "v {code} {version}"),
            Self::Room(code) => write!(f, "room {code}"),
            Self::LoggedOut(user) => write!(f, "user {}", user.0),
            Self::Chat(chat) => write!(f, "chat {chat}"),
            Self::Inbox => f.write_str("inbox"),
            Self::Everything => f.write_str("all"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hint_is_read_back_and_the_longest_fit_one_notification() {
        let hints = [
            Hint::Committed("K7M2QX".to_owned(), u64::MAX),
            Hint::Room("K7M2QX".to_owned()),
            Hint::LoggedOut(UserId(i64::MAX)),
            Hint::Chat(i64::MIN),
            Hint::Inbox,
            Hint::Everything,
        ];
        for hint in hints {
            let line = hint.to_string();
            assert!((line.len() + 1) * HINTS_AT_ONCE < 8000);
            assert_eq!(Hint::parse(&line), Some(hint));
        }
        for unknown in ["", "v", "v K7M2QX -1", "user x", "inbox 1", "from a later release"] {
            assert_eq!(Hint::parse(unknown), None);
        }
    }
}
