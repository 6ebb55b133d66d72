//! An account's address: registering it, confirming it and changing it.

use crate::sql::{Arg, Column, Db, Value, args};
use crate::{LinkKey, Result, Store, StoreError, UserId, UserRow, links, logins};

#[derive(Clone)]
pub struct EmailLogin {
    pub user: UserRow,
    pub email: String,
    pub password_hash: String,
    pub verified: bool,
    /// It takes the place of `email` once it is confirmed.
    pub pending_email: Option<String>,
    /// Of the last letter that asked to confirm an address.
    pub letter: Option<LetterState>,
}

#[derive(Clone)]
pub struct EmailAddress {
    pub typed: String,
    /// What it is compared by.
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterState {
    Sending,
    Sent,
    Failed,
}

impl Store {
    /// A taken address, or a second one for the user, is a conflict.
    pub async fn insert_email_login(
        &self,
        user: UserId,
        token_hash: [u8; 32],
        email: EmailAddress,
        password_hash: String,
    ) -> Result<()> {
        let sql = "INSERT INTO email_logins (user_id, email, email_key, password_hash)
                   VALUES (?1, ?2, ?3, ?4)";
        self.change(move |db| {
            logins::note_password_shown(db, user, token_hash)?;
            db.execute(sql, args![user, email.typed, email.key, password_hash])
        })
        .await
    }

    pub async fn email_login(&self, email_key: String) -> Result<Option<EmailLogin>> {
        self.read(move |db| email_login(db, "email_key", &email_key)).await
    }

    pub async fn email_login_of(&self, user: UserId) -> Result<Option<EmailLogin>> {
        self.read(move |db| email_login_of(db, user)).await
    }

    /// With `wait`, a confirmed address stays until the new one is. A taken one is a conflict.
    pub async fn change_email(
        &self,
        user: UserId,
        token_hash: [u8; 32],
        new: EmailAddress,
        wait: bool,
    ) -> Result<()> {
        self.write(move |db| {
            logins::note_password_shown(db, user, token_hash)?;
            let holder = email_login(db, "email_key", &new.key)?;
            if holder.as_ref().is_some_and(|holder| holder.user.id != user) {
                return Err(StoreError::Conflict);
            }
            let verified = email_login_of(db, user)?.is_some_and(|login| login.verified);
            drop_pending(db, user)?;
            if holder.is_some() {
                let sql = "UPDATE email_logins SET email = ?2 WHERE user_id = ?1";
                db.execute(sql, args![user, new.typed]).map(drop)
            } else if wait && verified {
                let sql = "UPDATE email_logins SET pending_email = ?2, pending_key = ?3
                           WHERE user_id = ?1";
                db.execute(sql, args![user, new.typed, new.key]).map(drop)
            } else {
                let sql = "UPDATE email_logins SET email = ?2, email_key = ?3, verified = 0
                           WHERE user_id = ?1";
                db.execute(sql, args![user, new.typed, new.key])?;
                links::void(db, user, "reset")
            }
        })
        .await
    }

    /// Does nothing unless `email_key` is still the address that waits to be confirmed.
    pub async fn note_letter(
        &self,
        user: UserId,
        email_key: String,
        state: LetterState,
    ) -> Result<()> {
        let sql = "UPDATE email_logins SET letter = ?3
                   WHERE user_id = ?1 AND coalesce(pending_key, email_key) = ?2";
        self.change(move |db| db.execute(sql, args![user, email_key, state])).await
    }

    /// A conflict if a pending address has been taken meanwhile.
    pub async fn trade_link_for_verification(&self, key: LinkKey) -> Result<Option<EmailLogin>> {
        let replace = "UPDATE email_logins SET email = pending_email, email_key = pending_key
                       WHERE user_id = ?1 AND pending_key IS NOT NULL";
        self.write(move |db| {
            let Some(link) = links::take(db, key)? else { return Ok(None) };
            if db.execute(replace, args![link.user.id])? > 0 {
                // It went to the old address.
                links::void(db, link.user.id, "reset")?;
            }
            confirm(db, link.user.id)?;
            email_login_of(db, link.user.id)
        })
        .await
    }
}

pub(crate) fn email_login_of(db: Db<'_>, user: UserId) -> Result<Option<EmailLogin>> {
    email_login(db, "user_id", user)
}

/// Confirms the present address, and forgets any other.
pub(crate) fn confirm(db: Db<'_>, user: UserId) -> Result<()> {
    db.execute("UPDATE email_logins SET verified = 1 WHERE user_id = ?1", args![user])?;
    drop_pending(db, user)
}

/// Takes back a change of address. Whoever asked for it could otherwise finish it from their mail.
pub(crate) fn cancel_change(db: Db<'_>, user: UserId) -> Result<()> {
    let sql = "SELECT 1 FROM email_logins WHERE user_id = ?1 AND pending_key IS NOT NULL";
    if db.exists(sql, args![user])? { drop_pending(db, user) } else { Ok(()) }
}

fn drop_pending(db: Db<'_>, user: UserId) -> Result<()> {
    let sql = "UPDATE email_logins SET pending_email = NULL, pending_key = NULL, letter = NULL
               WHERE user_id = ?1";
    db.execute(sql, args![user])?;
    links::void(db, user, "verify")
}

fn email_login(db: Db<'_>, column: &'static str, value: impl Arg) -> Result<Option<EmailLogin>> {
    let sql = format!("SELECT * FROM email_logins JOIN users ON id = user_id WHERE {column} = ?1");
    db.optional(&sql, args![value], |row| {
        Ok(EmailLogin {
            user: UserRow::read(row)?,
            email: row.get("email")?,
            password_hash: row.get("password_hash")?,
            verified: row.get("verified")?,
            pending_email: row.get("pending_email")?,
            letter: row.get("letter")?,
        })
    })
}

impl LetterState {
    fn name(self) -> &'static str {
        match self {
            Self::Sending => "sending",
            Self::Sent => "sent",
            Self::Failed => "failed",
        }
    }
}

impl Arg for LetterState {
    fn value(&self) -> Value<'_> {
        Value::Text(self.name())
    }
}

impl Column for LetterState {
    fn read(value: Value<'_>) -> Option<Self> {
        let Value::Text(name) = value else { return None };
        [Self::Sending, Self::Sent, Self::Failed].into_iter().find(|known| known.name() == name)
    }
}
