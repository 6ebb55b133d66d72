//! Forgetting what nobody can use any more, so that only history grows.

use crate::sql::args;
use crate::{Result, Store};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// The longest that a browser keeps a cookie.
const TOKEN_LIFE_MS: i64 = 400 * DAY_MS;
const GUEST_LIFE_MS: i64 = 90 * DAY_MS;
/// Telegram gives up on an update after one day.
const UPDATE_LIFE_MS: i64 = 2 * DAY_MS;
/// Rows to one write, so that no move waits long behind it.
const PORTION: u32 = 500;

/// A table, its key, the column that tells a row's age, and how old a row may be.
const EXPIRING: [(&str, &str, &str, i64); 3] = [
    ("tokens", "hash", "used_at", TOKEN_LIFE_MS),
    ("login_links", "hash", "expires_at", 0),
    ("telegram_updates", "id", "handled_at", UPDATE_LIFE_MS),
];

const IDLE_GUESTS: &str = "DELETE FROM users WHERE id > ?1 AND id <= ?2 AND created_at < ?3
    AND NOT EXISTS (SELECT 1 FROM match_seats WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM email_logins WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM room_members WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM login_links WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM tokens WHERE user_id = users.id AND used_at >= ?3)";

impl Store {
    /// Returns how many rows went.
    pub async fn prune(&self, now: i64) -> Result<u64> {
        let mut pruned = 0;
        for (table, key, time, life) in EXPIRING {
            let sql = format!(
                "DELETE FROM {table} WHERE {key} IN (SELECT {key} FROM {table} WHERE {time} < ?1 LIMIT ?2)"
            );
            let portion = async |sql: String| {
                self.write(move |db| db.execute(&sql, args![now - life, PORTION])).await
            };
            while let gone @ 1.. = portion(sql.clone()).await? {
                pruned += gone;
            }
        }
        Ok(pruned + self.prune_guests(now - GUEST_LIFE_MS).await?)
    }

    async fn prune_guests(&self, since: i64) -> Result<u64> {
        let sql = "SELECT max(id) AS last FROM (
                       SELECT id FROM users WHERE id > ?1 ORDER BY id LIMIT ?2) AS portion";
        let (mut pruned, mut after) = (0, 0_i64);
        while let Some(last) = self
            .read(move |db| {
                db.one(sql, args![after, PORTION], |row| row.get::<Option<i64>>("last"))
            })
            .await?
        {
            pruned +=
                self.write(move |db| db.execute(IDLE_GUESTS, args![after, last, since])).await?;
            after = last;
        }
        Ok(pruned)
    }
}
