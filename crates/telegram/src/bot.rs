//! What every part of a running bot shares.

use std::sync::Arc;
use std::time::Duration;

use governor::DefaultKeyedRateLimiter;
use igroteka_accounts::Accounts;
use igroteka_rooms::{Allowance, Rooms, unsaved};
use igroteka_store::{Hint, Lease, Place, Store};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::{Api, Failure};
use crate::connection::Connection;
use crate::delivery::{Inbox, Lanes, Turn};
use crate::links::Links;
use crate::recent_lines::RecentLines;
use crate::table::{Nudge, Tables};

/// How long a webhook post on another node goes unnoticed if its hint is lost.
const INBOX_INTERVAL: Duration = Duration::from_secs(2);

/// It lasts as long as this node's lease.
pub(crate) struct Bot {
    pub(crate) lease: Lease,
    pub(crate) rooms: Rooms,
    pub(crate) accounts: Accounts,
    pub(crate) store: Store,
    pub(crate) api: Arc<Api>,
    pub(crate) connection: Arc<Connection>,
    pub(crate) rejections: RecentLines,
    pub(crate) links: Arc<Links>,
    pub(crate) inbox: Inbox,
    pub(crate) lanes: Lanes,
    pub(crate) tables: Tables,
    /// By user.
    pub(crate) new_rooms: Option<DefaultKeyedRateLimiter<i64>>,
    /// By the Telegram id of the sender.
    pub(crate) ready_taps: Option<DefaultKeyedRateLimiter<i64>>,
    /// By the Telegram id of the sender, or of the group that they post as.
    pub(crate) wrong_codes: Option<Allowance<i64>>,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Bot {
    /// Waits in a chat's queue. `None` once the bot is stopping.
    pub(crate) async fn turn(&self, chat: i64) -> Option<Turn<'_>> {
        let turn = self.stopping.run_until_cancelled(self.lanes.turn(chat)).await;
        turn.filter(|_| self.lease.is_held())
    }

    pub(crate) fn log_rejection(&self, what: &str, failure: &Failure) {
        let line = format!("Telegram rejected {what}: {failure}");
        if self.rejections.admit(&line) {
            tracing::error!("{line}");
        }
    }

    pub(crate) fn look_again(self: &Arc<Self>, chat: i64) {
        self.nudge(Place { chat, topic: None }, Nudge::default());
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
                Hint::Everything => self.nudge_private_tables(),
                Hint::Inbox if webhook => drop(self.empty_inbox(cluster).await.map_err(unsaved)),
                _ => {}
            }
        }
    }
}
