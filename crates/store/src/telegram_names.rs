//! Whether a user's name follows the one that they have in Telegram.

use crate::sql::{Db, Row, args};
use crate::{Result, Store, UserId, members};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TelegramNameRow {
    /// `None` until it is known.
    pub follows: Option<bool>,
    /// With the initial of their surname, if they have one.
    pub long: Option<String>,
}

impl Store {
    pub async fn telegram_name(&self, user: UserId) -> Result<TelegramNameRow> {
        let sql = "SELECT follows_name, long_name FROM telegram_users WHERE user_id = ?1";
        let read = |row: Row<'_>| {
            Ok(TelegramNameRow { follows: row.get("follows_name")?, long: row.get("long_name")? })
        };
        self.read(move |db| Ok(db.optional(sql, args![user], read)?.unwrap_or_default())).await
    }

    /// With a `name`, it renames the user too.
    pub async fn set_telegram_name(
        &self,
        user: UserId,
        row: TelegramNameRow,
        name: Option<String>,
    ) -> Result<()> {
        let sql = "UPDATE telegram_users SET follows_name = ?2, long_name = ?3 WHERE user_id = ?1";
        self.change(move |db| {
            if let Some(name) = &name {
                members::put_last_by_name(db, user)?;
                db.execute("UPDATE users SET name = ?2 WHERE id = ?1", args![user, name])?;
            }
            db.execute(sql, args![user, row.follows, row.long])
        })
        .await
    }

    /// Those called `name` among the members of a room, and those whom a group seats or calls.
    pub async fn namesakes(&self, name: String, room: String, chat: i64) -> Result<Vec<UserId>> {
        let sql = "SELECT id FROM users WHERE name = ?1 AND id IN (
                       SELECT user_id FROM room_members JOIN rooms ON id = room_id
                       WHERE code = ?2 AND standing = 'present'
                       UNION ALL SELECT user_id FROM telegram_group_players WHERE chat_id = ?3
                       UNION ALL SELECT user_id FROM telegram_group_calls WHERE chat_id = ?3)";
        self.read(move |db| db.all(sql, args![name, room, chat], |row| row.get("id"))).await
    }
}

/// For a name that its user has chosen.
pub(crate) fn stop_following(db: Db<'_>, user: UserId, name: &str) -> Result<()> {
    let sql = "UPDATE telegram_users SET follows_name = 0
               WHERE user_id IN (SELECT id FROM users WHERE id = ?1 AND name != ?2)";
    db.execute(sql, args![user, name]).map(drop)
}
