//! What every part of a running bot shares.

use governor::DefaultKeyedRateLimiter;
use igroteka_accounts::Accounts;
use igroteka_rooms::Rooms;
use igroteka_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::Api;
use crate::delivery::{Inbox, Lanes, Turn};
use crate::links::Links;
use crate::table::Tables;

pub(crate) struct Bot {
    pub(crate) rooms: Rooms,
    pub(crate) accounts: Accounts,
    pub(crate) store: Store,
    pub(crate) api: Api,
    pub(crate) links: Links,
    pub(crate) inbox: Inbox,
    pub(crate) lanes: Lanes,
    pub(crate) tables: Tables,
    /// By user.
    pub(crate) new_rooms: Option<DefaultKeyedRateLimiter<i64>>,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Bot {
    /// Waits in a chat's queue. `None` once the bot is stopping.
    pub(crate) async fn turn(&self, chat: i64) -> Option<Turn<'_>> {
        self.stopping.run_until_cancelled(self.lanes.turn(chat)).await
    }
}
