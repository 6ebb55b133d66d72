//! Work that no request asks for: pruning, and following the other nodes' logouts.

use std::collections::HashMap;
use std::time::Duration;

use igroteka_protocol::CloseReason;
use igroteka_store::{Cluster, Hint};
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::sessions::TokenHash;
use crate::{Accounts, LinkTo, Purpose, StoreError, UserId, now};

const PRUNING_INTERVAL: Duration = Duration::from_hours(6);
/// How long a logout on another node goes unnoticed if its hint is lost.
const RECHECK_INTERVAL: Duration = Duration::from_secs(10);

impl Accounts {
    /// Never returns.
    pub async fn keep_up(self) {
        tokio::join!(self.prune(), self.follow_logouts());
    }

    /// Closes the connections whose logins have just been deleted, on every node.
    pub(crate) fn end_sessions(&self, user: UserId, is_ended: impl Fn(TokenHash) -> bool) {
        self.sessions.end(user, CloseReason::LoggedOut, is_ended);
        self.store.hint(Hint::LoggedOut(user));
    }

    async fn prune(&self) {
        loop {
            match self.prune_once().await {
                Ok(0) => {}
                Ok(rows) => tracing::info!(rows, "pruned what nobody can use"),
                Err(error) => tracing::warn!(%error, "could not prune"),
            }
            sleep(PRUNING_INTERVAL).await;
        }
    }

    async fn prune_once(&self) -> Result<u64, StoreError> {
        let mailed = [Purpose::Verify, Purpose::Reset].map(|it| (it.name(), it.life()));
        let others =
            [LinkTo::Web, LinkTo::Telegram, LinkTo::Export].map(|it| (it.name(), it.life()));
        for (channel, life) in mailed.into_iter().chain(others) {
            self.store.shorten_links(channel, now() + life.as_millis() as i64).await?;
        }
        self.store.prune(now()).await
    }

    async fn follow_logouts(&self) {
        let Some(cluster) = self.store.cluster() else { return };
        let (mut hints, mut rechecks) = (cluster.hints(), interval(RECHECK_INTERVAL));
        rechecks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let user = tokio::select! {
                _ = rechecks.tick() => None,
                hint = hints.next() => match hint {
                    Hint::LoggedOut(user) => Some(user),
                    Hint::Everything => None,
                    _ => continue,
                },
            };
            self.recheck(cluster, self.sessions.logins(user)).await;
        }
    }

    async fn recheck(&self, cluster: &Cluster, logins: Vec<(UserId, TokenHash)>) {
        if logins.is_empty() {
            return;
        }
        let hashes: Vec<_> = logins.iter().map(|&(_, hash)| hash).collect();
        let Ok(ended) = cluster.ended_tokens(&hashes).await else { return };
        let ended: HashMap<_, _> = ended.into_iter().collect();
        for (user, hash) in logins {
            let why = match ended.get(&hash[..]) {
                Some(true) => CloseReason::Banned,
                Some(false) => CloseReason::LoggedOut,
                None => continue,
            };
            self.sessions.end(user, why, |other| other == hash);
        }
    }
}
