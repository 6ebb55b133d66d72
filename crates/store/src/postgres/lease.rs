//! The right to serve Telegram, which one node has at a time.

use tokio::time::timeout_at;

use super::connection::Connection;
use super::membership::Membership;
use super::{Cluster, NodeId};
use crate::{Result, Store};

/// Dropping it lets another node take over.
pub struct Lease(Option<(Cluster, NodeId)>);

impl Store {
    /// Waits until no other node serves Telegram.
    pub async fn telegram_lease(&self) -> Lease {
        let Some(cluster) = self.cluster() else { return Lease(None) };
        let mut changes = cluster.0.membership.subscribe();
        cluster.0.wants_lease.send_replace(true);
        loop {
            if let Some(Membership { id, has_lease: true, .. }) = cluster.membership() {
                return Lease(Some((cluster.clone(), id)));
            }
            let _never_closed = changes.changed().await;
        }
    }
}

impl Lease {
    /// False as soon as a frozen node wakes, before it has heard anything.
    pub fn is_held(&self) -> bool {
        self.0.as_ref().is_none_or(|(cluster, id)| cluster.node() == Some(*id))
    }

    pub async fn lost(&self) {
        let Some((cluster, id)) = &self.0 else { return std::future::pending().await };
        let mut changes = cluster.0.membership.subscribe();
        while let Some(membership) = cluster.membership().filter(|it| it.id == *id) {
            let _renewed_or_not = timeout_at(membership.ends_at, changes.changed()).await;
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // One that was lost has gone with its row, and its node may be asking again already.
        if let Some((cluster, _)) = self.0.as_ref().filter(|_| self.is_held()) {
            cluster.0.wants_lease.send_replace(false);
        }
    }
}

impl Cluster {
    /// Takes the lease or gives it up, as wished, and returns whether this node has it.
    pub(super) async fn settle_lease(&self, connection: &Connection, id: NodeId) -> Result<bool> {
        let had = self.membership().is_some_and(|it| it.id == id && it.has_lease);
        let wants = *self.0.wants_lease.borrow();
        let sql = match (had, wants) {
            (false, true) => {
                "INSERT INTO leases VALUES ('telegram', $1) ON CONFLICT (name)
                 DO UPDATE SET node_id = $1 WHERE leases.node_id = $1"
            }
            (true, false) => "DELETE FROM leases WHERE node_id = $1",
            _ => return Ok(had),
        };
        Ok(connection.execute(sql, &[&id.0]).await? > 0 && wants)
    }
}
