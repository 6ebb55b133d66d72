//! Webhook posts, on their way to the node that serves Telegram.

use super::{Cluster, Hint};
use crate::{Result, StoreError};

/// Beyond this many, updates wait in Telegram's queue and not in ours.
const CAPACITY: i64 = 10_000;
const PORTION: i64 = 100;

impl Cluster {
    pub async fn post_update(&self, body: &[u8]) -> Result<()> {
        let sql = "INSERT INTO telegram_inbox (body)
                   SELECT $1 WHERE (SELECT count(*) FROM telegram_inbox) < $2 RETURNING serial";
        let posted = self.0.inbox.query(sql, &[&body, &CAPACITY]).await?;
        posted.first().ok_or_else(|| StoreError::failed("the Telegram inbox is full"))?;
        self.hint(Hint::Inbox);
        self.hint_here(Hint::Inbox);
        Ok(())
    }

    /// The oldest, with their serials. They stay until they are taken out.
    pub async fn posted_updates(&self) -> Result<Vec<(i64, Vec<u8>)>> {
        let sql = "SELECT serial, body FROM telegram_inbox ORDER BY serial LIMIT $1";
        let rows = self.0.inbox.query(sql, &[&PORTION]).await?;
        rows.iter().map(|row| Ok((row.try_get("serial")?, row.try_get("body")?))).collect()
    }

    pub async fn take_out_updates(&self, serials: &[i64]) -> Result<()> {
        let sql = "DELETE FROM telegram_inbox WHERE serial = ANY($1)";
        self.0.inbox.query(sql, &[&serials]).await.map(drop)
    }
}
