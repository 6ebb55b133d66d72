//! What the owners have done.

use crate::sql::{Row, args};
use crate::{Result, Store, UserId};

pub struct NewLogRow {
    pub done_at: i64,
    /// `None` for the command line.
    pub owner: Option<UserId>,
    pub action: &'static str,
    pub user: Option<UserId>,
    pub detail: String,
}

/// With the names that people have now. A deleted user has none.
pub struct OwnerLogRow {
    pub done_at: i64,
    pub owner: Option<String>,
    pub action: String,
    pub user: Option<String>,
    pub detail: String,
}

impl Store {
    pub async fn add_to_owner_log(&self, row: NewLogRow) -> Result<()> {
        let sql = "INSERT INTO owner_log (done_at, owner_id, action, user_id, detail) VALUES (?1, ?2, ?3, ?4, ?5)";
        self.change(move |db| {
            db.execute(sql, args![row.done_at, row.owner, row.action, row.user, row.detail])
        })
        .await
    }

    /// The latest first.
    pub async fn owner_log(&self, most: u32) -> Result<Vec<OwnerLogRow>> {
        let sql = "SELECT done_at, action, detail,
                       (SELECT name FROM users WHERE id = owner_id) AS owner_name,
                       (SELECT name FROM users WHERE id = user_id) AS user_name
                   FROM owner_log ORDER BY id DESC LIMIT ?1";
        let read = |row: Row<'_>| {
            Ok(OwnerLogRow {
                done_at: row.get("done_at")?,
                owner: row.get("owner_name")?,
                action: row.get("action")?,
                user: row.get("user_name")?,
                detail: row.get("detail")?,
            })
        };
        self.browse(move |db| db.all(sql, args![most], read)).await
    }
}
