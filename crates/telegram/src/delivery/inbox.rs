//! Hands updates over: each once, a chat's in order, and different chats side by side.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::store_refusal;
use igroteka_live::{Rooms, Time};
use igroteka_store::{Cluster, StoreError};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::{AbortHandle, JoinHandle};
use tokio_util::sync::CancellationToken;

use crate::api::{Incoming, Update};
use crate::bot::Bot;

/// Beyond this many, updates wait in Telegram's queue and not in our memory.
const IN_PROGRESS: usize = 512;
const FETCH_DELAY_MS: i64 = 2000;
/// Telegram gives up on an update after one day.
const REMEMBERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);

pub(crate) struct Inbox {
    room: Arc<Semaphore>,
    /// For each busy chat, a token that is cancelled once its latest update is handled.
    latest: Mutex<HashMap<i64, CancellationToken>>,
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

impl Inbox {
    /// Returns once the update has its place in line, with the task that handles it.
    pub(crate) async fn accept(&self, bot: &Arc<Bot>, update: Update) -> Option<JoinHandle<()>> {
        let (own, id, incoming) = (bot.clone(), update.id, update.incoming?);
        let permit = self.room.clone().acquire_owned().await.ok()?;
        if !bot.lease.is_held() {
            return None;
        }
        let (chats, handled) = (incoming.chats(), CancellationToken::new());
        let ahead: Vec<_> = {
            let mut latest = self.latest.lock();
            let ahead = chats.iter().filter_map(|chat| latest.get(chat).cloned()).collect();
            latest.extend(chats.iter().map(|&chat| (chat, handled.clone())));
            ahead
        };
        let done = handled.drop_guard();
        let handler = bot.tasks.spawn(async move {
            for handled in ahead {
                handled.cancelled().await;
            }
            Self::handle_once(&own, id, incoming).await;
            drop((done, permit));
            own.inbox.latest.lock().retain(|_, handled| !handled.is_cancelled());
        });
        let mut handlers = self.handlers.lock();
        handlers.retain(|(_, handler)| !handler.is_finished());
        handlers.push((bot.rooms.clock().now(), handler.abort_handle()));
        Some(handler)
    }

    /// Tells the rooms that Telegram has no update for us from before `until`.
    pub(super) fn note_heard(&self, rooms: &Rooms, until: Time, after_outage: bool) {
        let handlers = self.handlers.lock();
        let unhandled = handlers.iter().find(|(_, handler)| !handler.is_finished());
        // An update waits in Telegram for a moment before we fetch it.
        let until = unhandled.map_or(until, |&(at, _)| until.min(Time(at.0 - FETCH_DELAY_MS)));
        rooms.heard_telegram(until, after_outage);
    }

    /// Handles the webhook posts that any node has taken, until they run out or the store fails.
    pub(crate) async fn empty_inbox(
        &self,
        bot: &Arc<Bot>,
        cluster: &Cluster,
    ) -> Result<(), StoreError> {
        let _in_order = self.emptying.lock().await;
        loop {
            let (serials, bodies): (Vec<_>, Vec<_>) =
                cluster.posted_updates().await?.into_iter().unzip();
            let mut handlers = Vec::new();
            for update in bodies.iter().filter_map(|body| Update::parse(body)) {
                handlers.extend(self.accept(bot, update).await);
            }
            for handled in handlers {
                let _panic_was_logged = handled.await;
            }
            if serials.is_empty() || !bot.lease.is_held() {
                return Ok(());
            }
            cluster.take_out_updates(&serials).await?;
        }
    }

    /// If the note is lost to a crash, the rooms still know the commands by their ids.
    async fn handle_once(bot: &Arc<Bot>, id: i64, incoming: Incoming) {
        let now = bot.rooms.clock().now().0;
        let since = now - REMEMBERED.as_millis() as i64;
        if bot.store.is_update_handled(id, since).await != Ok(true) {
            crate::handle::handle(bot, incoming).await;
            let _logged = bot.store.note_update(id, now).await.map_err(store_refusal);
        }
    }
}
