//! Which Telegram chat shows which room, in which message, and which updates were handled.

use crate::sql::{Arg, Db, Row, args};
use crate::{Result, Store, UserId, telegram_groups};

/// A Telegram chat, or one topic of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub chat: i64,
    pub topic: Option<i64>,
}

impl Place {
    pub fn is_private(self) -> bool {
        self.chat > 0
    }

    fn read(row: Row<'_>) -> Result<Self> {
        let topic = Some(row.get("topic_id")?).filter(|&topic| topic != 0);
        Ok(Self { chat: row.get("chat_id")?, topic })
    }

    fn topic_id(self) -> i64 {
        self.topic.unwrap_or(0)
    }
}

/// One of a place's tables. They are numbered from 1, and a private chat has only that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableKey {
    pub place: Place,
    pub number: u8,
}

impl TableKey {
    pub fn private(chat: i64) -> Self {
        Self { place: Place { chat, topic: None }, number: 1 }
    }
}

#[derive(Clone, Debug)]
pub struct NewTable {
    pub key: TableKey,
    pub room: String,
    pub user: Option<UserId>,
    pub lang: String,
    pub thread: Option<i64>,
    pub now: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub key: TableKey,
    pub room: String,
    /// Whose view it shows. A group's is a spectator's.
    pub user: Option<UserId>,
    pub lang: String,
    /// Rises each time that a table is opened here.
    pub opening: i64,
    pub message: Option<i64>,
    /// The turn that `message` was sent to announce.
    pub alerted_turn: Option<i64>,
    /// The message that the board replies to, which keeps it among a channel's comments.
    pub thread: Option<i64>,
    /// The stage of the room that `message` was sent at.
    pub stage: Option<u32>,
    /// When the table was opened, or its board last sent.
    pub posted_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TelegramSeatRow {
    pub user: UserId,
    pub telegram_id: i64,
    pub member: u32,
    pub place: Place,
}

/// Which tables to read.
#[derive(Clone, Debug)]
pub enum Tables {
    InChat(i64),
    OfRoom(String),
    OfUser(UserId),
}

impl Store {
    pub async fn telegram_tables(&self, which: Tables) -> Result<Vec<TableRow>> {
        self.read(move |db| match &which {
            Tables::InChat(chat) => tables(db, "chat_id", chat),
            Tables::OfRoom(room) => tables(db, "room_code", room),
            Tables::OfUser(user) => tables(db, "user_id", user),
        })
        .await
    }

    /// Replaces the table that is there, but keeps its message, which is still to be cleaned away.
    pub async fn open_telegram_table(&self, table: NewTable) -> Result<()> {
        let sql = "INSERT INTO telegram_tables
                       (chat_id, topic_id, number, room_code, user_id, lang, thread_id, posted_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                   ON CONFLICT (chat_id, topic_id, number) DO UPDATE
                   SET room_code = ?4, user_id = ?5, lang = ?6, thread_id = ?7, posted_at = ?8,
                       stage = NULL, opening = telegram_tables.opening + 1";
        let NewTable { key: TableKey { place, number }, room, user, lang, thread, now } = table;
        self.change(move |db| {
            db.execute(
                sql,
                args![place.chat, place.topic_id(), number, room, user, lang, thread, now],
            )
        })
        .await
    }

    pub async fn set_telegram_message(
        &self,
        TableKey { place, number }: TableKey,
        message: i64,
        alerted_turn: Option<i64>,
        stage: u32,
        now: i64,
    ) -> Result<()> {
        let sql = "UPDATE telegram_tables SET message_id = ?4, alerted_turn = ?5, stage = ?6, posted_at = ?7
                   WHERE chat_id = ?1 AND topic_id = ?2 AND number = ?3";
        self.change(move |db| {
            db.execute(
                sql,
                args![place.chat, place.topic_id(), number, message, alerted_turn, stage, now],
            )
        })
        .await
    }

    /// Of the chat's tables and, if it is a group, of those to come.
    pub async fn set_telegram_lang(&self, chat: i64, lang: &'static str) -> Result<()> {
        let updates = [
            "UPDATE telegram_tables SET lang = ?2 WHERE chat_id = ?1",
            "UPDATE telegram_groups SET lang = ?2 WHERE chat_id = ?1",
        ];
        self.change(move |db| updates.iter().map(|sql| db.execute(sql, args![chat, lang])).sum())
            .await
    }

    /// Does nothing if a table was opened there since `table` was read.
    pub async fn close_telegram_table(&self, table: &TableRow) -> Result<()> {
        let sql = "DELETE FROM telegram_tables WHERE chat_id = ?1 AND topic_id = ?2 AND number = ?3
                   AND room_code = ?4 AND opening = ?5";
        let TableRow { key: TableKey { place, number }, room, opening, .. } = table.clone();
        self.change(move |db| {
            db.execute(sql, args![place.chat, place.topic_id(), number, room, opening])
        })
        .await
    }

    /// Follows a group that became a supergroup, where its messages have other ids.
    pub async fn move_telegram_chat(&self, from: i64, to: i64) -> Result<()> {
        let moves = [
            "UPDATE telegram_tables SET chat_id = ?2, message_id = NULL, thread_id = NULL
                 WHERE chat_id = ?1 AND (topic_id, number) NOT IN
                 (SELECT topic_id, number FROM telegram_tables WHERE chat_id = ?2)",
            "DELETE FROM telegram_tables WHERE chat_id = ?1 AND chat_id != ?2",
            "UPDATE telegram_seats SET chat_id = ?2 WHERE chat_id = ?1",
        ];
        self.change(move |db| {
            telegram_groups::move_group(db, from, to)?;
            moves.iter().map(|sql| db.execute(sql, args![from, to])).sum()
        })
        .await
    }

    pub async fn telegram_seats(&self, room: String) -> Result<Vec<TelegramSeatRow>> {
        let sql = "SELECT * FROM telegram_seats JOIN telegram_users USING (user_id)
                   WHERE room_code = ?1 ORDER BY user_id";
        let read = |row: Row<'_>| {
            Ok(TelegramSeatRow {
                user: row.get("user_id")?,
                telegram_id: row.get("telegram_id")?,
                member: row.get("member")?,
                place: Place::read(row)?,
            })
        };
        self.read(move |db| db.all(sql, args![room], read)).await
    }

    pub async fn put_telegram_seat(
        &self,
        room: String,
        user: UserId,
        member: u32,
        place: Place,
    ) -> Result<()> {
        let sql = "INSERT INTO telegram_seats VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (room_code, user_id) DO UPDATE SET member = ?3, chat_id = ?4, topic_id = ?5";
        self.change(move |db| {
            if !place.is_private() {
                telegram_groups::note_player(db, place.chat, user)?;
            }
            db.execute(sql, args![room, user, member, place.chat, place.topic_id()])
        })
        .await
    }

    pub async fn is_update_handled(&self, id: i64, since: i64) -> Result<bool> {
        let sql = "SELECT 1 FROM telegram_updates WHERE id = ?1 AND handled_at >= ?2";
        self.read(move |db| db.exists(sql, args![id, since])).await
    }

    pub async fn note_update(&self, id: i64, now: i64) -> Result<()> {
        let sql = "INSERT INTO telegram_updates VALUES (?1, ?2)
                   ON CONFLICT (id) DO UPDATE SET handled_at = ?2";
        self.change(move |db| db.execute(sql, args![id, now])).await
    }
}

fn tables(db: Db<'_>, column: &'static str, value: impl Arg) -> Result<Vec<TableRow>> {
    let sql = format!(
        "SELECT * FROM telegram_tables WHERE {column} = ?1 ORDER BY chat_id, topic_id, number"
    );
    db.all(&sql, args![value], |row| {
        Ok(TableRow {
            key: TableKey { place: Place::read(row)?, number: row.get("number")? },
            room: row.get("room_code")?,
            user: row.get("user_id")?,
            lang: row.get("lang")?,
            opening: row.get("opening")?,
            message: row.get("message_id")?,
            alerted_turn: row.get("alerted_turn")?,
            thread: row.get("thread_id")?,
            stage: row.get("stage")?,
            posted_at: row.get("posted_at")?,
        })
    })
}
