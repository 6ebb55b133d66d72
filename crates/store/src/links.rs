//! Other ways to be a user than a token: a Telegram account, and single-use login links.

use crate::identities::merge;
use crate::sql::{Db, args};
use crate::{ChangedRooms, Proof, Result, Store, UserId, UserRow, users};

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
    pub async fn user_by_telegram(&self, telegram_id: i64) -> Result<Option<UserRow>> {
        self.read(move |db| by_telegram(db, telegram_id)).await
    }

    /// Gives the user that is already there, if another write came first.
    pub async fn insert_telegram_user(
        &self,
        telegram_id: i64,
        name: String,
        lang: String,
        now: i64,
    ) -> Result<UserRow> {
        self.write(move |db| telegram_user(db, telegram_id, &name, &lang, now)).await
    }

    pub async fn insert_link(
        &self,
        key: LinkKey,
        (user, proof): (UserId, Proof),
        room: Option<String>,
        expires_at: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO login_links VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (user_id, channel)
                   DO UPDATE SET hash = ?1, room_code = ?4, expires_at = ?5";
        self.change(move |db| {
            proof.require(db, user)?;
            db.execute(sql, args![key.hash, user, key.channel, room, expires_at])
        })
        .await
    }

    /// A link that was made while the clock was ahead would otherwise outlast its life.
    pub async fn shorten_links(&self, channel: &'static str, latest: i64) -> Result<()> {
        let sql = "UPDATE login_links SET expires_at = ?2 WHERE channel = ?1 AND expires_at > ?2";
        self.change(move |db| db.execute(sql, args![channel, latest])).await
    }

    pub async fn link(&self, key: LinkKey) -> Result<Option<LinkRow>> {
        self.read(move |db| find(db, key)).await
    }

    /// Uses a link from the bot up, and gives its user a token.
    pub async fn trade_link_for_token(
        &self,
        key: LinkKey,
        token_hash: [u8; 32],
    ) -> Result<Option<LinkRow>> {
        self.write(move |db| {
            let Some(link) = take(db, key)? else { return Ok(None) };
            users::insert_token(db, link.user.id, token_hash, true, key.now)?;
            Ok(Some(link))
        })
        .await
    }

    /// Uses a link up, and merges `guest` into its user.
    pub async fn trade_link_for_merge(
        &self,
        key: LinkKey,
        guest: UserId,
    ) -> Result<Option<(LinkRow, ChangedRooms)>> {
        self.write_to_rooms(move |db| {
            let Some(link) = take(db, key)? else { return Ok(None) };
            let rooms =
                if guest == link.user.id { Vec::new() } else { merge(db, guest, link.user.id)? };
            Ok(Some((link, rooms)))
        })
        .await
    }
}

pub(crate) fn telegram_user(
    db: Db<'_>,
    telegram_id: i64,
    name: &str,
    lang: &str,
    now: i64,
) -> Result<UserRow> {
    if let Some(user) = by_telegram(db, telegram_id)? {
        return Ok(user);
    }
    let user = users::insert(db, name, lang, now)?;
    let sql = "INSERT INTO telegram_users (telegram_id, user_id, follows_name) VALUES (?1, ?2, 1)";
    db.execute(sql, args![telegram_id, user.id])?;
    Ok(user)
}

pub(crate) fn void(db: Db<'_>, user: UserId, channel: &str) -> Result<()> {
    let sql = "DELETE FROM login_links WHERE user_id = ?1 AND channel = ?2";
    db.execute(sql, args![user, channel]).map(drop)
}

fn by_telegram(db: Db<'_>, telegram_id: i64) -> Result<Option<UserRow>> {
    let sql = "SELECT id, name, lang FROM telegram_users JOIN users ON id = user_id WHERE telegram_id = ?1";
    db.optional(sql, args![telegram_id], UserRow::read)
}

fn find(db: Db<'_>, key: LinkKey) -> Result<Option<LinkRow>> {
    db.optional(
        "SELECT id, name, lang, room_code FROM login_links JOIN users ON id = user_id
         WHERE hash = ?1 AND channel = ?2 AND expires_at > ?3",
        args![key.hash, key.channel, key.now],
        |row| Ok(LinkRow { user: UserRow::read(row)?, room: row.get("room_code")? }),
    )
}

pub(crate) fn take(db: Db<'_>, key: LinkKey) -> Result<Option<LinkRow>> {
    let link = find(db, key)?;
    if link.is_some() {
        db.execute("DELETE FROM login_links WHERE hash = ?1", args![key.hash])?;
    }
    Ok(link)
}
