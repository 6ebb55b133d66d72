//! Other ways to be a user than a token: a Telegram account, and single-use login links.

use rusqlite::{Connection, OptionalExtension, params};

use crate::identities::merge;
use crate::{ChangedRooms, Store, StoreError, UserId, UserRow};

/// Finds a link that is still good.
#[derive(Clone, Copy, Debug)]
pub struct LinkKey {
    pub hash: [u8; 32],
    /// Where it may be used.
    pub channel: &'static str,
    pub now: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkRow {
    pub user: UserRow,
    /// The code of the room that it leads to.
    pub room: Option<String>,
}

impl Store {
    pub async fn user_by_telegram(&self, telegram_id: i64) -> Result<Option<UserRow>, StoreError> {
        self.reader.read(move |db| by_telegram(db, telegram_id)).await
    }

    /// Gives the user that is already there, if another write came first.
    pub async fn insert_telegram_user(
        &self,
        telegram_id: i64,
        name: String,
        lang: String,
        now: i64,
    ) -> Result<UserRow, StoreError> {
        let insert = move |db: &Connection| {
            if let Some(user) = by_telegram(db, telegram_id)? {
                return Ok(user);
            }
            let user = crate::users::insert(db, &name, &lang, now)?;
            db.prepare_cached("INSERT INTO telegram_users VALUES (?1, ?2)")?
                .execute([telegram_id, user.id.0])?;
            Ok(user)
        };
        self.writer.write(insert).await
    }

    pub async fn insert_token(
        &self,
        user: UserId,
        hash: [u8; 32],
        now: i64,
    ) -> Result<(), StoreError> {
        self.writer.write(move |db| Ok(crate::users::insert_token(db, user, hash, now)?)).await
    }

    pub async fn insert_link(
        &self,
        key: LinkKey,
        user: UserId,
        room: Option<String>,
        expires_at: i64,
    ) -> Result<(), StoreError> {
        let insert = move |db: &Connection| {
            db.prepare_cached("INSERT OR REPLACE INTO login_links VALUES (?1, ?2, ?3, ?4, ?5)")?
                .execute(params![key.hash, user.0, key.channel, room, expires_at])?;
            Ok(())
        };
        self.writer.write(insert).await
    }

    pub async fn link(&self, key: LinkKey) -> Result<Option<LinkRow>, StoreError> {
        self.reader.read(move |db| find(db, key)).await
    }

    /// Uses a link up, and gives its user a token.
    pub async fn trade_link_for_token(
        &self,
        key: LinkKey,
        token_hash: [u8; 32],
    ) -> Result<Option<LinkRow>, StoreError> {
        let trade = move |db: &Connection| {
            let Some(link) = take(db, key)? else { return Ok(None) };
            crate::users::insert_token(db, link.user.id, token_hash, key.now)?;
            Ok(Some(link))
        };
        self.writer.write(trade).await
    }

    /// Uses a link up, and merges `guest` into its user.
    pub async fn trade_link_for_merge(
        &self,
        key: LinkKey,
        guest: UserId,
    ) -> Result<Option<(LinkRow, ChangedRooms)>, StoreError> {
        let trade = move |db: &Connection| {
            let Some(link) = take(db, key)? else { return Ok(None) };
            let rooms =
                if guest == link.user.id { Vec::new() } else { merge(db, guest, link.user.id)? };
            Ok(Some((link, rooms)))
        };
        self.writer.write(trade).await
    }
}

fn by_telegram(db: &Connection, telegram_id: i64) -> rusqlite::Result<Option<UserRow>> {
    db.prepare_cached(
        "SELECT id, name, lang FROM telegram_users JOIN users ON id = user_id WHERE telegram_id = ?1",
    )?
    .query_row([telegram_id], UserRow::read)
    .optional()
}

fn find(db: &Connection, key: LinkKey) -> rusqlite::Result<Option<LinkRow>> {
    db.prepare_cached(
        "SELECT id, name, lang, room_code FROM login_links JOIN users ON id = user_id
         WHERE hash = ?1 AND channel = ?2 AND expires_at > ?3",
    )?
    .query_row(params![key.hash, key.channel, key.now], |row| {
        Ok(LinkRow { user: UserRow::read(row)?, room: row.get("room_code")? })
    })
    .optional()
}

pub(crate) fn take(db: &Connection, key: LinkKey) -> rusqlite::Result<Option<LinkRow>> {
    let link = find(db, key)?;
    if link.is_some() {
        db.prepare_cached("DELETE FROM login_links WHERE hash = ?1")?.execute([key.hash])?;
    }
    Ok(link)
}
