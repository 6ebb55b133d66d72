//! Hands updates over: each once, a chat's in order, and different chats side by side.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_rooms::{Time, unsaved};
use igroteka_store::{Cluster, StoreError};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};
use tokio::task::{AbortHandle, JoinHandle};

use crate::api::{Incoming, Update};
use crate::bot::Bot;

/// Beyond this many, updates wait in Telegram's queue and not in our memory.
const IN_PROGRESS: usize = 512;
const FETCH_DELAY_MS: i64 = 2000;
/// Telegram gives up on an update after one day.
const REMEMBERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);

pub(crate) struct Inbox {
    room: Arc<Semaphore>,
    /// For each busy chat: its latest update, and a channel that closes when that is handled.
    latest: Mutex<HashMap<i64, (i64, oneshot::Receiver<()>)>>,
    emptying: tokio::sync::Mutex<()>,
    /// The tasks that may still be handling an update, and when each began.
    handlers: Mutex<Vec<(Time, AbortHandle)>>,
}

impl Default for Inbox {
    fn default() -> Self {
        let (latest, emptying, handlers) = Default::default();
        Self { room: Arc::new(Semaphore::new(IN_PROGRESS)), latest, emptying, handlers }
    }
}

impl Bot {
    /// Returns once the update has its place in line, with the task that handles it.
    pub(crate) async fn accept(self: &Arc<Self>, update: Update) -> Option<JoinHandle<()>> {
        let (bot, id, incoming) = (self.clone(), update.id, update.incoming?);
        let permit = self.inbox.room.clone().acquire_owned().await.ok()?;
        if !self.lease.is_held() {
            return None;
        }
        let (chat, (done, handled)) = (incoming.chat(), oneshot::channel());
        let ahead = self.inbox.latest.lock().insert(chat, (id, handled));
        let handler = self.tasks.spawn(async move {
            if let Some((_, handled)) = ahead {
                let _closed = handled.await;
            }
            bot.handle_once(id, incoming).await;
            let mut latest = bot.inbox.latest.lock();
            if latest.get(&chat).is_some_and(|(last, _)| *last == id) {
                latest.remove(&chat);
            }
            drop((done, permit));
        });
        let mut handlers = self.inbox.handlers.lock();
        handlers.retain(|(_, handler)| !handler.is_finished());
        handlers.push((self.rooms.clock().now(), handler.abort_handle()));
        Some(handler)
    }

    /// Tells the rooms that Telegram has no update for us from before `until`.
    pub(super) fn note_heard(&self, until: Time, after_outage: bool) {
        let handlers = self.inbox.handlers.lock();
        let unhandled = handlers.iter().find(|(_, handler)| !handler.is_finished());
        // An update waits in Telegram for a moment before we fetch it.
        let until = unhandled.map_or(until, |&(at, _)| until.min(Time(at.0 - FETCH_DELAY_MS)));
        self.rooms.heard_telegram(until, after_outage);
    }

    /// Handles the webhook posts that any node has taken, until they run out or the store fails.
    pub(crate) async fn empty_inbox(self: &Arc<Self>, cluster: &Cluster) -> Result<(), StoreError> {
        let _in_order = self.inbox.emptying.lock().await;
        loop {
            let (serials, bodies): (Vec<_>, Vec<_>) =
                cluster.posted_updates().await?.into_iter().unzip();
            let mut handlers = Vec::new();
            for update in bodies.iter().filter_map(|body| Update::parse(body)) {
                handlers.extend(self.accept(update).await);
            }
            for handled in handlers {
                let _panic_was_logged = handled.await;
            }
            if serials.is_empty() || !self.lease.is_held() {
                return Ok(());
            }
            cluster.take_out_updates(&serials).await?;
        }
    }

    /// If the note is lost to a crash, the rooms still know the commands by their ids.
    async fn handle_once(self: &Arc<Self>, id: i64, incoming: Incoming) {
        let now = self.rooms.clock().now().0;
        let since = now - REMEMBERED.as_millis() as i64;
        if self.store.is_update_handled(id, since).await != Ok(true) {
            self.handle(incoming).await;
            let _logged = self.store.note_update(id, now).await.map_err(unsaved);
        }
    }
}
