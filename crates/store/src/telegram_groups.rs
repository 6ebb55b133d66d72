//! What a Telegram group keeps between evenings: its language, its players and how it plays.

use crate::sql::{Db, Row, args};
use crate::{Result, Store, UserId};

/// Each table of a group's, with the rest of its key.
const TABLES: [(&str, &str); 4] = [
    ("telegram_group_players", "user_id"),
    ("telegram_group_calls", "user_id"),
    ("telegram_group_games", "game"),
    ("telegram_group_matches", "match_id"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupGameRow {
    pub game: String,
    pub settings: String,
}

impl Store {
    /// A group that has no language yet gets `first`.
    pub async fn group_lang(&self, chat: i64, first: &'static str) -> Result<String> {
        if let Some(lang) = self.known_group_lang(chat).await? {
            return Ok(lang);
        }
        let sql =
            "INSERT INTO telegram_groups (chat_id, lang) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.change(move |db| db.execute(sql, args![chat, first])).await?;
        Ok(first.to_owned())
    }

    pub async fn known_group_lang(&self, chat: i64) -> Result<Option<String>> {
        let sql = "SELECT lang FROM telegram_groups WHERE chat_id = ?1";
        self.read(move |db| db.optional(sql, args![chat], |row| row.get("lang"))).await
    }

    pub async fn is_group_player(&self, chat: i64, user: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM telegram_group_players WHERE chat_id = ?1 AND user_id = ?2";
        self.read(move |db| db.exists(sql, args![chat, user])).await
    }

    /// For someone who has left the group. Their results stay in its standings.
    pub async fn forget_group_member(&self, chat: i64, telegram_id: i64) -> Result<()> {
        self.change(move |db| {
            let forget = |table| {
                let sql = format!(
                    "DELETE FROM {table} WHERE chat_id = ?1
                     AND user_id IN (SELECT user_id FROM telegram_users WHERE telegram_id = ?2)"
                );
                db.execute(&sql, args![chat, telegram_id])
            };
            ["telegram_group_players", "telegram_group_calls"].into_iter().map(forget).sum()
        })
        .await
    }

    /// The latest first.
    pub async fn group_games(&self, chat: i64) -> Result<Vec<GroupGameRow>> {
        let sql = "SELECT game, settings FROM telegram_group_games WHERE chat_id = ?1
                   ORDER BY played_at DESC";
        let read = |row: Row<'_>| {
            Ok(GroupGameRow { game: row.get("game")?, settings: row.get("settings")? })
        };
        self.read(move |db| db.all(sql, args![chat], read)).await
    }

    pub async fn put_group_game(&self, chat: i64, row: GroupGameRow, now: i64) -> Result<()> {
        let sql = "INSERT INTO telegram_group_games VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (chat_id, game) DO UPDATE SET settings = ?3, played_at = ?4";
        self.change(move |db| db.execute(sql, args![chat, row.game, row.settings, now])).await
    }

    pub async fn set_group_call(&self, chat: i64, user: UserId, wanted: bool) -> Result<()> {
        let sql = match wanted {
            true => "INSERT INTO telegram_group_calls VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM telegram_group_calls WHERE chat_id = ?1 AND user_id = ?2",
        };
        self.change(move |db| db.execute(sql, args![chat, user])).await
    }

    /// The Telegram id and the name of each who has asked to be called.
    pub async fn group_calls(&self, chat: i64) -> Result<Vec<(i64, String)>> {
        let sql =
            "SELECT telegram_id, name FROM telegram_group_calls JOIN telegram_users USING (user_id)
                   JOIN users ON id = user_id WHERE chat_id = ?1 ORDER BY id";
        let read = |row: Row<'_>| Ok((row.get("telegram_id")?, row.get("name")?));
        self.read(move |db| db.all(sql, args![chat], read)).await
    }

    /// Notes a call, unless there was one in the last `interval`: then it gives that one's time.
    pub async fn note_group_call(&self, chat: i64, interval: i64, now: i64) -> Result<Option<i64>> {
        self.write(move |db| {
            let sql = "SELECT called_at FROM telegram_groups WHERE chat_id = ?1";
            let last: Option<i64> = db.optional(sql, args![chat], |row| row.get("called_at"))?;
            // A call from the future was made while the clock was ahead.
            let recent = last.filter(|last| (0..interval).contains(&(now - last)));
            if recent.is_none() {
                let sql = "UPDATE telegram_groups SET called_at = ?2 WHERE chat_id = ?1";
                db.execute(sql, args![chat, now])?;
            }
            Ok(recent)
        })
        .await
    }
}

pub(crate) fn note_player(db: Db<'_>, chat: i64, user: UserId) -> Result<()> {
    let sql = "INSERT INTO telegram_group_players VALUES (?1, ?2) ON CONFLICT DO NOTHING";
    db.execute(sql, args![chat, user]).map(drop)
}

/// The supergroup may have been heard from first. Then it takes the older group's language.
pub(crate) fn move_group(db: Db<'_>, from: i64, to: i64) -> Result<()> {
    let replace = "DELETE FROM telegram_groups WHERE chat_id = ?2 AND chat_id != ?1
                   AND EXISTS (SELECT 1 FROM telegram_groups WHERE chat_id = ?1)";
    db.execute(replace, args![from, to])?;
    db.execute("UPDATE telegram_groups SET chat_id = ?2 WHERE chat_id = ?1", args![from, to])?;
    for (table, key) in TABLES {
        let sql = format!(
            "UPDATE {table} SET chat_id = ?2 WHERE chat_id = ?1
             AND {key} NOT IN (SELECT {key} FROM {table} WHERE chat_id = ?2)"
        );
        db.execute(&sql, args![from, to])?;
        let rest = format!("DELETE FROM {table} WHERE chat_id = ?1 AND chat_id != ?2");
        db.execute(&rest, args![from, to])?;
    }
    Ok(())
}
