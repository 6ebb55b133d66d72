//! Beginning and ending logins of every kind.

use crate::identities::telegram_of;
use crate::sql::{Arg, Db, args};
use crate::users::insert_token;
use crate::{LinkKey, Result, Store, StoreError, UserId, UserRow};
use crate::{emails, launches, leaderboard, links};

/// How a caller showed who they are. A write that opens a new way into an account checks it again,
/// or a request that was already under way would outlast a reset.
#[derive(Clone)]
pub enum Proof {
    Token([u8; 32]),
    Telegram(i64),
    PasswordHash(String),
    /// The key of the address that the account has.
    Email(String),
    /// The key of the address that waits to be confirmed.
    EmailToConfirm(String),
}

/// The Telegram account that has been unlinked, if there was one.
pub type Unlinked = Option<i64>;

impl Proof {
    /// Fails with [`StoreError::LoginEnded`] if it no longer stands for `user`.
    pub(crate) fn require(&self, db: Db<'_>, user: UserId) -> Result<()> {
        let (rows, value) = match self {
            Self::Token(hash) => ("tokens WHERE hash", hash.value()),
            Self::Telegram(id) => ("telegram_users WHERE telegram_id", id.value()),
            Self::PasswordHash(hash) => ("email_logins WHERE password_hash", hash.value()),
            Self::Email(key) => ("email_logins WHERE email_key", key.value()),
            Self::EmailToConfirm(key) => {
                ("email_logins WHERE coalesce(pending_key, email_key)", key.value())
            }
        };
        let sql = format!("SELECT 1 FROM {rows} = ?2 AND user_id = ?1");
        db.exists(&sql, &[user.value(), value])?.then_some(()).ok_or(StoreError::LoginEnded)
    }
}

impl Store {
    pub async fn insert_token(
        &self,
        user: UserId,
        proof: Proof,
        hash: [u8; 32],
        now: i64,
    ) -> Result<()> {
        self.write(move |db| {
            proof.require(db, user)?;
            insert_token(db, user, hash, matches!(proof, Proof::Telegram(_)), now)
        })
        .await
    }

    /// Also ends every login but `kept`.
    pub async fn set_password(
        &self,
        user: UserId,
        password_hash: String,
        kept: [u8; 32],
        now: i64,
    ) -> Result<()> {
        self.write(move |db| {
            note_password_shown(db, user, kept)?;
            set_password(db, user, &password_hash)?;
            end_logins(db, user, Some(kept), now)
        })
        .await
    }

    /// Uses a link up to set a password, which leaves that and `token_hash` as the only ways in.
    pub async fn trade_link_for_password(
        &self,
        key: LinkKey,
        password_hash: String,
        token_hash: [u8; 32],
    ) -> Result<Option<(UserRow, Unlinked)>> {
        self.write(move |db| {
            let Some(link) = links::take(db, key)? else { return Ok(None) };
            let user = link.user.id;
            // Until now the account may have been a stranger's, whose consent is not the owner's.
            if emails::email_login_of(db, user)?.is_some_and(|login| !login.verified) {
                leaderboard::set_listed(db, user, false)?;
            }
            set_password(db, user, &password_hash)?;
            emails::confirm(db, user)?;
            end_logins(db, user, None, key.now)?;
            let unlinked = unlink_telegram(db, user, key.now)?;
            insert_token(db, user, token_hash, false, key.now)?;
            Ok(Some((link.user, unlinked)))
        })
        .await
    }

    /// Also ends the logins that came through it.
    pub async fn unlink_telegram(&self, user: UserId, now: i64) -> Result<Unlinked> {
        self.write(move |db| unlink_telegram(db, user, now)).await
    }

    pub async fn delete_token(&self, hash: [u8; 32]) -> Result<()> {
        self.change(move |db| db.execute("DELETE FROM tokens WHERE hash = ?1", args![hash])).await
    }

    pub async fn end_logins(&self, user: UserId, now: i64) -> Result<()> {
        self.write(move |db| end_logins(db, user, None, now)).await
    }

    pub async fn token_hashes_of(&self, user: UserId) -> Result<Vec<Vec<u8>>> {
        let sql = "SELECT hash FROM tokens WHERE user_id = ?1";
        self.read(move |db| db.all(sql, args![user], |row| row.get("hash"))).await
    }
}

/// A login whose holder has typed the password no longer rests on Telegram.
pub(crate) fn note_password_shown(db: Db<'_>, user: UserId, token_hash: [u8; 32]) -> Result<()> {
    Proof::Token(token_hash).require(db, user)?;
    db.execute("UPDATE tokens SET by_telegram = 0 WHERE hash = ?1", args![token_hash]).map(drop)
}

fn set_password(db: Db<'_>, user: UserId, hash: &str) -> Result<()> {
    let sql = "UPDATE email_logins SET password_hash = ?2 WHERE user_id = ?1";
    db.execute(sql, args![user, hash]).map(drop)
}

/// An unused link is a login too, unless all that it does is confirm the present address.
fn end_logins(db: Db<'_>, user: UserId, kept: Option<[u8; 32]>, now: i64) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE user_id = ?1 AND hash IS DISTINCT FROM ?2";
    db.execute(sql, args![user, kept])?;
    db.execute("DELETE FROM login_links WHERE user_id = ?1 AND channel != 'verify'", args![user])?;
    emails::cancel_change(db, user)?;
    telegram_of(db, user)?.map_or(Ok(()), |telegram_id| launches::void(db, telegram_id, now))
}

fn unlink_telegram(db: Db<'_>, user: UserId, now: i64) -> Result<Unlinked> {
    let Some(telegram_id) = telegram_of(db, user)? else { return Ok(None) };
    launches::void(db, telegram_id, now)?;
    for rows in [
        "telegram_users WHERE",
        "telegram_tables WHERE",
        "telegram_seats WHERE",
        "telegram_group_players WHERE",
        "telegram_group_calls WHERE",
        "tokens WHERE by_telegram = 1 AND",
        "login_links WHERE channel IN ('web', 'telegram', 'export') AND",
    ] {
        db.execute(&format!("DELETE FROM {rows} user_id = ?1"), args![user])?;
    }
    Ok(Some(telegram_id))
}
