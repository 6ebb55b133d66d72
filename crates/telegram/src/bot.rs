//! The state of a running bot. Each part of its work borrows what it needs from here.

use std::sync::Arc;
use std::time::Duration;

use governor::DefaultKeyedRateLimiter;
use igroteka_accounts::Accounts;
use igroteka_accounts::store_refusal;
use igroteka_live::Rooms;
use igroteka_store::{Hint, Lease, Store, TableKey};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::Api;
use crate::connection::Connection;
use crate::delivery::{Inbox, Outgoing};
use crate::handle::RoomFinder;
use crate::links::Links;
use crate::panel::Panels;
use crate::table::{Nudge, TableTasks, Tables};

/// How long a webhook post on another node goes unnoticed if its hint is lost.
const INBOX_INTERVAL: Duration = Duration::from_secs(2);

/// It lasts as long as this node's lease.
pub(crate) struct Bot {
    pub(crate) lease: Arc<Lease>,
    pub(crate) rooms: Rooms,
    pub(crate) accounts: Accounts,
    pub(crate) store: Store,
    pub(crate) api: Arc<Api>,
    pub(crate) connection: Arc<Connection>,
    pub(crate) links: Arc<Links>,
    pub(crate) inbox: Inbox,
    pub(crate) outgoing: Arc<Outgoing>,
    pub(crate) tables: Tables,
    pub(crate) panels: Panels,
    /// By user.
    pub(crate) new_rooms: Option<DefaultKeyedRateLimiter<i64>>,
    /// By the Telegram id of the sender.
    pub(crate) ready_taps: Option<DefaultKeyedRateLimiter<i64>>,
    pub(crate) finder: RoomFinder,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Bot {
    pub(crate) fn look_again(self: &Arc<Self>, chat: i64) {
        TableTasks::of(self).nudge(TableKey::private(chat), Nudge::default());
    }

    /// Does for the other nodes what only this one can. Never returns.
    pub(crate) async fn follow_hints(self: &Arc<Self>, webhook: bool) {
        let Some(cluster) = self.store.cluster() else { return std::future::pending().await };
        let (mut hints, mut ticks) = (cluster.hints(), interval(INBOX_INTERVAL));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let hint = tokio::select! {
                hint = hints.next() => hint,
                _ = ticks.tick() => Hint::Inbox,
            };
            match hint {
                Hint::Chat(chat) => self.look_again(chat),
                Hint::Everything => TableTasks::of(self).nudge_private_tables(),
                Hint::Inbox if webhook => {
                    let _logged =
                        self.inbox.empty_inbox(self, cluster).await.map_err(store_refusal);
                }
                _ => {}
            }
        }
    }
}
