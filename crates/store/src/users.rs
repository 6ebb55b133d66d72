//! Users and the hashes of their login tokens.

use crate::sql::{Db, Row, args};
use crate::{Result, Store, StoreError, UserId, marks, members, telegram_names};

/// A token's last use is noted this seldom, so that a request is not a write.
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserRow {
    pub id: UserId,
    pub name: String,
    /// A language tag.
    pub lang: String,
}

impl UserRow {
    pub(crate) fn read(row: Row<'_>) -> Result<Self> {
        Ok(Self { id: row.get("id")?, name: row.get("name")?, lang: row.get("lang")? })
    }
}

impl Store {
    /// Adds a user together with their first token.
    pub async fn insert_user(
        &self,
        name: String,
        lang: String,
        token_hash: [u8; 32],
        now: i64,
    ) -> Result<UserRow> {
        self.write(move |db| {
            let user = insert(db, &name, &lang, now)?;
            insert_token(db, user.id, token_hash, false, now)?;
            Ok(user)
        })
        .await
    }

    /// Also notes that the token is still in use. A banned user's stays, so that they can be told.
    pub async fn user_by_token(&self, token_hash: [u8; 32], now: i64) -> Result<Option<UserRow>> {
        let sql = "SELECT id, name, lang, used_at, is_banned FROM tokens JOIN users ON id = user_id WHERE hash = ?1";
        let read = |row: Row<'_>| match row.get("is_banned")? {
            true => Err(StoreError::Banned),
            false => Ok((UserRow::read(row)?, row.get::<i64>("used_at")?)),
        };
        let found = self.read(move |db| db.optional(sql, args![token_hash], read)).await?;
        if found.as_ref().is_some_and(|&(_, used_at)| used_at < now - DAY_MS) {
            let sql = "UPDATE tokens SET used_at = ?2 WHERE hash = ?1";
            // A full disk is no reason to turn a reader away, and the next use tries again.
            let _unnoted = self.change(move |db| db.execute(sql, args![token_hash, now])).await;
        }
        Ok(found.map(|(user, _)| user))
    }

    pub async fn lang_of_member(&self, room: String, member: u32) -> Result<Option<String>> {
        let sql = "SELECT lang FROM rooms JOIN room_members ON room_id = rooms.id JOIN users ON users.id = user_id
                   WHERE code = ?1 AND member = ?2";
        self.read(move |db| db.optional(sql, args![room, member], |row| row.get("lang"))).await
    }

    /// What is `None` stays as it is. With `looks_new`, any namesakes keep their labels.
    pub async fn update_user(
        &self,
        id: UserId,
        name: Option<String>,
        lang: Option<String>,
        looks_new: bool,
    ) -> Result<UserRow> {
        let sql = "UPDATE users SET name = coalesce(?2, name), lang = coalesce(?3, lang)
                   WHERE id = ?1 RETURNING id, name, lang";
        self.write(move |db| {
            if let Some(name) = &name {
                telegram_names::stop_following(db, id, name)?;
            }
            if looks_new {
                members::put_last_by_name(db, id)?;
            }
            db.one(sql, args![id, name, lang], UserRow::read)
        })
        .await
    }
}

pub(crate) fn insert(db: Db<'_>, name: &str, lang: &str, now: i64) -> Result<UserRow> {
    db.one(
        "INSERT INTO users (name, lang, created_at) VALUES (?1, ?2, ?3) RETURNING id, name, lang",
        args![name, lang, now],
        UserRow::read,
    )
}

pub(crate) fn insert_token(
    db: Db<'_>,
    user: UserId,
    hash: [u8; 32],
    by_telegram: bool,
    now: i64,
) -> Result<()> {
    marks::require_unbanned(db, user)?;
    let sql = "INSERT INTO tokens (hash, user_id, by_telegram, created_at, used_at)
               VALUES (?1, ?2, ?3, ?4, ?4)";
    db.execute(sql, args![hash, user, by_telegram, now]).map(drop)
}
