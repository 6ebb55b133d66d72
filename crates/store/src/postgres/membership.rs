//! The heartbeat. A node's presence and its lease belong to its row, and go with it.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::connection::Connection;
use super::migrations::SCHEMA;
use super::{Cluster, Hint, RECONNECT_PAUSE};
use crate::{Result, StoreError};

const BEAT: Duration = Duration::from_secs(1);
/// A node counts itself out a second before the others do.
const TERM: Duration = Duration::from_secs(4);
/// A slower answer says little about the time.
const PROMPT: Duration = Duration::from_millis(100);

/// The lock lasts as long as the connection, so a killed node is known to be gone at once.
const ENROL: &str = "
    WITH node AS (INSERT INTO nodes (known_schema) VALUES ($1) RETURNING id)
    SELECT id, pg_advisory_lock(hashtext('igroteka nodes'), (id % 2147483647)::int) FROM node";

const BURY: &str = "
    DELETE FROM nodes WHERE id != $1 AND (seen_at < now() - interval '5 seconds'
        OR pg_try_advisory_xact_lock(hashtext('igroteka nodes'), (id % 2147483647)::int))";

const RENEW: &str = "
    UPDATE nodes SET seen_at = now() WHERE id = $1
    RETURNING (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS time";

/// A node gets a new one, higher than any before, each time that it has been out of touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) i64);

#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) id: NodeId,
    pub(super) has_lease: bool,
    pub(super) ends_at: Instant,
    /// The database's time, and when it was read.
    time: (i64, Instant),
}

impl Cluster {
    /// `None` while the others may have given this node up.
    pub fn node(&self) -> Option<NodeId> {
        self.membership().map(|membership| membership.id)
    }

    /// The database's time, in milliseconds since the Unix epoch.
    pub fn now(&self) -> Option<i64> {
        let (time, read_at) = self.membership()?.time;
        Some(time + read_at.elapsed().as_millis() as i64)
    }

    /// No node has the number 0.
    pub(super) fn node_number(&self) -> i64 {
        self.node().map_or(0, |id| id.0)
    }

    pub(super) fn membership(&self) -> Option<Membership> {
        self.0.membership.borrow().filter(|membership| Instant::now() < membership.ends_at)
    }

    pub(super) async fn enrol(&self, connection: &Connection) -> Result<NodeId> {
        self.require_known_schema(connection).await?;
        let id = NodeId(connection.query_one(ENROL, &[&i64::from(SCHEMA)]).await?.try_get("id")?);
        self.beat(connection, id).await?;
        Ok(id)
    }

    pub(super) async fn keep_membership(self, mut connection: Connection, mut id: NodeId) {
        let leaving = &self.0.leaving;
        while let Some(cause) = leaving.run_until_cancelled(self.beat_on(&connection, id)).await {
            self.0.membership.send_replace(None);
            tracing::warn!(%cause, "this node lost touch with the database");
            drop(connection);
            let Some(again) = leaving.run_until_cancelled(self.rejoin()).await else { return };
            (connection, id) = again;
            tracing::info!("this node is in touch with the database again");
            self.hint_here(Hint::Everything);
        }
        self.0.membership.send_replace(None);
        let farewell =
            "WITH gone AS (DELETE FROM nodes WHERE id = $1) SELECT pg_notify('igroteka', $2)";
        let everything = Hint::Everything.to_string();
        let _buried_by_the_others = connection.execute(farewell, &[&id.0, &everything]).await;
    }

    async fn rejoin(&self) -> (Connection, NodeId) {
        loop {
            sleep(RECONNECT_PAUSE).await;
            if let Ok(connection) = Connection::open(&self.0.url).await
                && let Ok(id) = self.enrol(&connection).await
            {
                return (connection, id);
            }
        }
    }

    /// Returns why it could not go on.
    async fn beat_on(&self, connection: &Connection, id: NodeId) -> StoreError {
        let mut wishes = self.0.wants_lease.subscribe();
        wishes.mark_changed();
        loop {
            tokio::select! {
                () = sleep(BEAT) => {}
                _ = wishes.changed() => {}
                () = connection.closed() => {}
            }
            let ends_at = self.membership().map_or_else(Instant::now, |it| it.ends_at);
            let outcome = tokio::select! {
                biased;
                () = sleep_until(ends_at) => Err(StoreError::failed("a heartbeat came too late")),
                outcome = self.beat(connection, id) => outcome,
            };
            if let Err(cause) = outcome {
                return cause;
            }
        }
    }

    async fn beat(&self, connection: &Connection, id: NodeId) -> Result<()> {
        self.require_known_schema(connection).await?;
        let sent_at = Instant::now();
        let renewed = connection.query(RENEW, &[&id.0]).await?.pop();
        let renewed = renewed.ok_or_else(|| StoreError::failed("the others gave this node up"))?;
        let time = match self.membership().filter(|_| sent_at.elapsed() > PROMPT) {
            Some(earlier) => earlier.time,
            None => (renewed.try_get("time")?, Instant::now()),
        };
        if connection.execute(BURY, &[&id.0]).await? > 0 {
            self.hint(Hint::Everything);
            self.hint_here(Hint::Everything);
        }
        let has_lease = self.settle_lease(connection, id).await?;
        let ends_at = sent_at + TERM;
        self.0.membership.send_replace(Some(Membership { id, has_lease, ends_at, time }));
        Ok(())
    }
}
