//! Forgetting what nobody can use any more, so that only history grows.

use crate::sql::{Db, args};
use crate::{Result, Store};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// The longest that a browser keeps a cookie.
const TOKEN_LIFE_MS: i64 = 400 * DAY_MS;
const GUEST_LIFE_MS: i64 = 90 * DAY_MS;
/// Telegram gives up on an update after one day, and we on a Mini App's launch.
const TELEGRAM_LIFE_MS: i64 = 2 * DAY_MS;
/// Rows to one write, so that no move waits long behind it.
const PORTION: u32 = 500;

/// A table, its key, the column that tells a row's age, and how old a row may be.
const EXPIRING: [(&str, &str, &str, i64); 4] = [
    ("tokens", "hash", "used_at", TOKEN_LIFE_MS),
    ("login_links", "hash", "expires_at", DAY_MS),
    ("telegram_updates", "id", "handled_at", TELEGRAM_LIFE_MS),
    ("telegram_launches", "telegram_id", "newest", TELEGRAM_LIFE_MS),
];

/// Tables and their columns that are never rightly in the future.
const STAMPS: [(&str, &str); 6] = [
    ("tokens", "used_at"),
    ("users", "created_at"),
    ("rooms", "touched_at"),
    ("telegram_updates", "handled_at"),
    ("telegram_launches", "newest"),
    ("telegram_launches", "void_until"),
];
/// Clocks may differ by this much with none of them wrong.
const SKEW_MS: i64 = 10 * 60 * 1000;

const IDLE_GUESTS: &str = "DELETE FROM users WHERE id > ?1 AND id <= ?2 AND created_at < ?3
    AND is_banned = 0 AND hosting != 2
    AND NOT EXISTS (SELECT 1 FROM match_seats WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM email_logins WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM room_members WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM login_links WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM telegram_group_calls WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM tokens WHERE user_id = users.id AND used_at >= ?3)";

/// Only its players can open a match.
const DESERTED: &str = "matches WHERE id > ?1 AND id <= ?2 AND NOT EXISTS (
    SELECT 1 FROM match_seats WHERE match_id = matches.id AND user_id IS NOT NULL)";

impl Store {
    /// Returns how many rows went.
    pub async fn prune(&self, now: i64) -> Result<u64> {
        for (table, time) in STAMPS {
            let sql = format!("UPDATE {table} SET {time} = ?1 WHERE {time} > ?2");
            self.change(move |db| db.execute(&sql, args![now, now + SKEW_MS])).await?;
        }
        let mut pruned = 0;
        for (table, key, time, life) in EXPIRING {
            let sql = format!(
                "DELETE FROM {table} WHERE {key} IN (SELECT {key} FROM {table} WHERE {time} < ?1 LIMIT ?2)"
            );
            let before = self.aged_before(life, now).await?;
            let portion = async |sql: String| {
                self.write(move |db| db.execute(&sql, args![before, PORTION])).await
            };
            while let gone @ 1.. = portion(sql.clone()).await? {
                pruned += gone;
            }
        }
        self.prune_clock_marks(TOKEN_LIFE_MS).await?;

        let before = self.aged_before(GUEST_LIFE_MS, now).await?;
        let guests =
            move |db: Db<'_>, after, last| db.execute(IDLE_GUESTS, args![after, last, before]);
        pruned += self.prune_by_id("users", guests).await?;
        Ok(pruned + self.prune_by_id("matches", deserted_matches).await?)
    }

    /// Goes through `table` a portion at a time. `prune` takes the ids after one and up to another.
    async fn prune_by_id(
        &self,
        table: &'static str,
        prune: impl Fn(Db<'_>, i64, i64) -> Result<u64> + Copy + Send + 'static,
    ) -> Result<u64> {
        let last_of_portion = move |db: Db<'_>, after: i64| {
            let sql = format!(
                "SELECT max(id) AS last FROM (
                     SELECT id FROM {table} WHERE id > ?1 ORDER BY id LIMIT ?2) AS portion"
            );
            db.one(&sql, args![after, PORTION], |row| row.get::<Option<i64>>("last"))
        };
        let (mut pruned, mut after) = (0, 0);
        while let Some(last) = self.browse(move |db| last_of_portion(db, after)).await? {
            pruned += self.write(move |db| prune(db, after, last)).await?;
            after = last;
        }
        Ok(pruned)
    }
}

fn deserted_matches(db: Db<'_>, after: i64, last: i64) -> Result<u64> {
    let logs = format!(
        "DELETE FROM match_logs WHERE (room_id, number) IN (SELECT room_id, number FROM {DESERTED})"
    );
    db.execute(&logs, args![after, last])?;
    db.execute(&format!("DELETE FROM {DESERTED}"), args![after, last])
}
