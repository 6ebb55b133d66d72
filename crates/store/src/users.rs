//! Users and the hashes of their login tokens.

use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserRow {
    pub id: UserId,
    pub name: String,
    /// A language tag.
    pub lang: String,
}

impl UserRow {
    pub(crate) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self { id: UserId(row.get("id")?), name: row.get("name")?, lang: row.get("lang")? })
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
    ) -> Result<UserRow, StoreError> {
        self.writer
            .write(move |db| {
                let user = insert(db, &name, &lang, now)?;
                insert_token(db, user.id, token_hash, now)?;
                Ok(user)
            })
            .await
    }

    pub async fn user_by_token(&self, token_hash: [u8; 32]) -> Result<Option<UserRow>, StoreError> {
        self.reader
            .read(move |db| {
                db.prepare_cached(
                    "SELECT id, name, lang FROM tokens JOIN users ON id = user_id WHERE hash = ?1",
                )?
                .query_row([token_hash], UserRow::read)
                .optional()
            })
            .await
    }

    /// What is `None` stays as it is.
    pub async fn update_user(
        &self,
        id: UserId,
        name: Option<String>,
        lang: Option<String>,
    ) -> Result<UserRow, StoreError> {
        self.writer
            .write(move |db| {
                let mut update = db.prepare_cached(
                    "UPDATE users SET name = coalesce(?2, name), lang = coalesce(?3, lang) WHERE id = ?1
                     RETURNING id, name, lang",
                )?;
                Ok(update.query_row(params![id.0, name, lang], UserRow::read)?)
            })
            .await
    }
}

pub(crate) fn insert(
    db: &Connection,
    name: &str,
    lang: &str,
    now: i64,
) -> rusqlite::Result<UserRow> {
    db.prepare_cached(
        "INSERT INTO users (name, lang, created_at) VALUES (?1, ?2, ?3) RETURNING id, name, lang",
    )?
    .query_row(params![name, lang, now], UserRow::read)
}

pub(crate) fn insert_token(
    db: &Connection,
    user: UserId,
    hash: [u8; 32],
    now: i64,
) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT INTO tokens (hash, user_id, created_at) VALUES (?1, ?2, ?3)")?
        .execute(params![hash, user.0, now])
        .map(drop)
}
