//! Email logins, and ending logins of every kind.

use crate::sql::{Arg, Db, args};
use crate::users::insert_token;
use crate::{LinkKey, Result, Store, StoreError, UserId, UserRow, links};

#[derive(Clone)]
pub struct EmailLogin {
    pub user: UserRow,
    pub email: String,
    pub password_hash: String,
    pub verified: bool,
}

impl Store {
    /// A taken address, or a second one for the user, is a conflict.
    pub async fn insert_email_login(
        &self,
        user: UserId,
        email: String,
        email_key: String,
        password_hash: String,
    ) -> Result<()> {
        let sql = "INSERT INTO email_logins (user_id, email, email_key, password_hash)
                   VALUES (?1, ?2, ?3, ?4)";
        self.change(move |db| db.execute(sql, args![user, email, email_key, password_hash])).await
    }

    pub async fn email_login(&self, email_key: String) -> Result<Option<EmailLogin>> {
        self.read(move |db| email_login(db, "email_key", &email_key)).await
    }

    pub async fn email_login_of(&self, user: UserId) -> Result<Option<EmailLogin>> {
        self.read(move |db| email_login_of(db, user)).await
    }

    /// A conflict if the password was changed while it was being checked.
    pub async fn insert_token_for(
        &self,
        login: EmailLogin,
        hash: [u8; 32],
        now: i64,
    ) -> Result<()> {
        self.write(move |db| match email_login_of(db, login.user.id)? {
            Some(current) if current.password_hash == login.password_hash => {
                insert_token(db, login.user.id, hash, now)
            }
            _ => Err(StoreError::Conflict),
        })
        .await
    }

    /// Also ends every login but `kept`.
    pub async fn set_password(
        &self,
        user: UserId,
        password_hash: String,
        kept: [u8; 32],
    ) -> Result<()> {
        self.write(move |db| set_password(db, user, &password_hash, Some(kept))).await
    }

    /// Uses a link up to set a password, which leaves `token_hash` as the user's only login.
    pub async fn trade_link_for_password(
        &self,
        key: LinkKey,
        password_hash: String,
        token_hash: [u8; 32],
    ) -> Result<Option<UserRow>> {
        self.write(move |db| {
            let Some(link) = links::take(db, key)? else { return Ok(None) };
            set_password(db, link.user.id, &password_hash, None)?;
            insert_token(db, link.user.id, token_hash, key.now)?;
            Ok(Some(link.user))
        })
        .await
    }

    pub async fn trade_link_for_verification(&self, key: LinkKey) -> Result<Option<EmailLogin>> {
        self.write(move |db| {
            let Some(link) = links::take(db, key)? else { return Ok(None) };
            let sql = "UPDATE email_logins SET verified = 1 WHERE user_id = ?1";
            db.execute(sql, args![link.user.id])?;
            email_login_of(db, link.user.id)
        })
        .await
    }

    pub async fn delete_token(&self, hash: [u8; 32]) -> Result<()> {
        self.change(move |db| db.execute("DELETE FROM tokens WHERE hash = ?1", args![hash])).await
    }

    pub async fn delete_tokens_of(&self, user: UserId) -> Result<()> {
        self.write(move |db| end_logins(db, user, None)).await
    }
}

pub(crate) fn email_login_of(db: Db<'_>, user: UserId) -> Result<Option<EmailLogin>> {
    email_login(db, "user_id", user)
}

fn email_login(db: Db<'_>, column: &'static str, value: impl Arg) -> Result<Option<EmailLogin>> {
    let sql = format!("SELECT * FROM email_logins JOIN users ON id = user_id WHERE {column} = ?1");
    db.optional(&sql, args![value], |row| {
        Ok(EmailLogin {
            user: UserRow::read(row)?,
            email: row.get("email")?,
            password_hash: row.get("password_hash")?,
            verified: row.get("verified")?,
        })
    })
}

fn set_password(db: Db<'_>, user: UserId, hash: &str, kept: Option<[u8; 32]>) -> Result<()> {
    db.execute("UPDATE email_logins SET password_hash = ?2 WHERE user_id = ?1", args![user, hash])?;
    end_logins(db, user, kept)
}

/// An unused link is a login too, unless all that it does is verify the address.
fn end_logins(db: Db<'_>, user: UserId, kept: Option<[u8; 32]>) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE user_id = ?1 AND hash IS DISTINCT FROM ?2";
    db.execute(sql, args![user, kept])?;
    let sql = "DELETE FROM login_links WHERE user_id = ?1 AND channel != 'verify'";
    db.execute(sql, args![user]).map(drop)
}
