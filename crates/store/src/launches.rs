//! Mini App launches. Telegram's signature holds for a day, so ending logins has to void them too.

use crate::sql::{Db, args};
use crate::users::insert_token;
use crate::{Result, Store, StoreError, UserRow, links};

impl Store {
    /// Logs in as the Telegram account's user, who is made if need be, unless the launch is void.
    pub async fn trade_launch_for_token(
        &self,
        (telegram_id, signed_at): (i64, i64),
        (name, lang): (String, String),
        token_hash: [u8; 32],
        now: i64,
    ) -> Result<UserRow> {
        let is_void = "SELECT 1 FROM telegram_launches WHERE telegram_id = ?1 AND void_until >= ?2";
        self.write(move |db| {
            if db.exists(is_void, args![telegram_id, signed_at])? {
                return Err(StoreError::LoginEnded);
            }
            note(db, telegram_id, signed_at)?;
            let user = links::telegram_user(db, telegram_id, &name, &lang, now)?;
            insert_token(db, user.id, token_hash, true, now)?;
            Ok(user)
        })
        .await
    }
}

/// Voids those signed before this second, and all that were used, even if our clock is behind.
pub(crate) fn void(db: Db<'_>, telegram_id: i64, now: i64) -> Result<()> {
    note(db, telegram_id, now - 1000)?;
    let sql = "UPDATE telegram_launches SET void_until = newest WHERE telegram_id = ?1";
    db.execute(sql, args![telegram_id]).map(drop)
}

fn note(db: Db<'_>, telegram_id: i64, signed_at: i64) -> Result<()> {
    let sql = "INSERT INTO telegram_launches VALUES (?1, ?2, 0) ON CONFLICT (telegram_id)
               DO UPDATE SET newest = ?2 WHERE telegram_launches.newest < ?2";
    db.execute(sql, args![telegram_id, signed_at]).map(drop)
}
