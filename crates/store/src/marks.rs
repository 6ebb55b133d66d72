//! Who owns the server, who is banned from it, and who may host on it.

use crate::sql::{Arg, Column, Db, Row, Value, args};
use crate::{Result, Store, StoreError, UserId, UserRow};

/// Users to one read, so that a search holds few in memory.
const PORTION: u32 = 1000;
const USERS: &str =
    "SELECT id, name, lang, users.created_at, is_owner, is_banned, hosting, email, telegram_id
    FROM users LEFT JOIN email_logins ON email_logins.user_id = id
    LEFT JOIN telegram_users ON telegram_users.user_id = id";

/// It matters only where hosts need approval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    Unapproved = 0,
    /// They have been refused a room.
    Asked = 1,
    Approved = 2,
}

#[derive(Clone, Debug)]
pub struct MarkedUser {
    pub user: UserRow,
    pub created_at: i64,
    pub email: Option<String>,
    pub telegram_id: Option<i64>,
    pub is_owner: bool,
    pub is_banned: bool,
    pub hosting: Hosting,
}

#[derive(Clone, Debug)]
pub struct GroupRow {
    pub chat: i64,
    pub title: String,
    pub hosting: Hosting,
}

impl MarkedUser {
    fn read(row: Row<'_>) -> Result<Self> {
        Ok(Self {
            user: UserRow::read(row)?,
            created_at: row.get("created_at")?,
            email: row.get("email")?,
            telegram_id: row.get("telegram_id")?,
            is_owner: row.get("is_owner")?,
            is_banned: row.get("is_banned")?,
            hosting: row.get("hosting")?,
        })
    }
}

impl Store {
    pub async fn marked_user(&self, user: UserId) -> Result<Option<MarkedUser>> {
        self.read(move |db| {
            db.optional(&format!("{USERS} WHERE id = ?1"), args![user], MarkedUser::read)
        })
        .await
    }

    /// Those with any mark: first whoever waits for approval, and then the newest.
    pub async fn marked_users(&self, most: u32) -> Result<Vec<MarkedUser>> {
        let sql = format!(
            "{USERS} WHERE is_owner + is_banned + hosting > 0 ORDER BY hosting = 1 DESC, id DESC LIMIT ?1"
        );
        self.browse(move |db| db.all(&sql, args![most], MarkedUser::read)).await
    }

    /// The newest first. The caller compares, because SQLite folds the case of ASCII letters only.
    pub async fn find_users(
        &self,
        is_wanted: impl Fn(&MarkedUser) -> bool,
        most: usize,
    ) -> Result<Vec<MarkedUser>> {
        let (mut found, mut before) = (Vec::new(), i64::MAX);
        while found.len() < most {
            let sql = format!("{USERS} WHERE id < ?1 ORDER BY id DESC LIMIT ?2");
            let portion = self
                .browse(move |db| db.all(&sql, args![before, PORTION], MarkedUser::read))
                .await?;
            let Some(last) = portion.last() else { break };
            before = last.user.id.0;
            found.extend(portion.into_iter().filter(&is_wanted));
        }
        found.truncate(most);
        Ok(found)
    }

    pub async fn require_unbanned(&self, user: UserId) -> Result<()> {
        self.read(move |db| require_unbanned(db, user)).await
    }

    /// Becoming one lifts any ban.
    pub async fn set_owner(&self, user: UserId, is_owner: bool) -> Result<()> {
        let sql = "UPDATE users SET is_owner = ?2, is_banned = is_banned * ?3 WHERE id = ?1";
        self.change(move |db| db.execute(sql, args![user, is_owner, !is_owner])).await
    }

    pub async fn set_banned(&self, user: UserId, is_banned: bool) -> Result<()> {
        let sql = "UPDATE users SET is_banned = ?2 WHERE id = ?1 AND is_owner = 0";
        self.change(move |db| db.execute(sql, args![user, is_banned])).await
    }

    pub async fn set_hosting(&self, user: UserId, hosting: Hosting) -> Result<()> {
        // An approval that has just been given stays.
        let sql = "UPDATE users SET hosting = ?2 WHERE id = ?1 AND (hosting != 2 OR CAST(?2 AS bigint) != 1)";
        self.change(move |db| db.execute(sql, args![user, hosting])).await
    }

    pub async fn group(&self, chat: i64) -> Result<Option<GroupRow>> {
        let sql = "SELECT chat_id, title, hosting FROM telegram_groups WHERE chat_id = ?1";
        self.read(move |db| db.optional(sql, args![chat], read_group)).await
    }

    /// Those that are approved, and then those that have asked.
    pub async fn marked_groups(&self, most: u32) -> Result<Vec<GroupRow>> {
        let sql = "SELECT chat_id, title, hosting FROM telegram_groups WHERE hosting > 0
                   ORDER BY hosting DESC, title LIMIT ?1";
        self.browse(move |db| db.all(sql, args![most], read_group)).await
    }

    pub async fn note_group_asked(&self, chat: i64, title: String) -> Result<()> {
        let sql = "UPDATE telegram_groups SET hosting = 1, title = ?2 WHERE chat_id = ?1 AND hosting != 2";
        self.change(move |db| db.execute(sql, args![chat, title])).await
    }

    pub async fn set_group_hosting(&self, chat: i64, hosting: Hosting) -> Result<()> {
        let sql = "UPDATE telegram_groups SET hosting = ?2 WHERE chat_id = ?1";
        self.change(move |db| db.execute(sql, args![chat, hosting])).await
    }
}

pub(crate) fn require_unbanned(db: Db<'_>, user: UserId) -> Result<()> {
    let is_banned =
        db.exists("SELECT 1 FROM users WHERE id = ?1 AND is_banned = 1", args![user])?;
    if is_banned { Err(StoreError::Banned) } else { Ok(()) }
}

fn read_group(row: Row<'_>) -> Result<GroupRow> {
    Ok(GroupRow {
        chat: row.get("chat_id")?,
        title: row.get("title")?,
        hosting: row.get("hosting")?,
    })
}

impl Arg for Hosting {
    fn value(&self) -> Value<'_> {
        Value::Integer(*self as i64)
    }
}

impl Column for Hosting {
    fn read(value: Value<'_>) -> Option<Self> {
        [Self::Unapproved, Self::Asked, Self::Approved].get(usize::from(u8::read(value)?)).copied()
    }
}
