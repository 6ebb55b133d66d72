//! Which Telegram chat shows which room, in which message, and which updates were handled.

use crate::sql::{Arg, Db, Row, args};
use crate::{Result, Store, UserId};

/// A Telegram chat, or one topic of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub place: Place,
    pub room: String,
    /// Whose view it shows. A group's is a spectator's.
    pub user: Option<UserId>,
    pub lang: String,
    /// Rises each time that a table is opened here.
    pub opening: i64,
    pub message: Option<i64>,
    /// The turn that `message` was sent to announce.
    pub alerted_turn: Option<i64>,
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
    pub async fn open_telegram_table(
        &self,
        place: Place,
        room: String,
        user: Option<UserId>,
        lang: String,
    ) -> Result<()> {
        let sql = "INSERT INTO telegram_tables (chat_id, topic_id, room_code, user_id, lang)
                   VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (chat_id, topic_id) DO UPDATE
                   SET room_code = ?3, user_id = ?4, lang = ?5, opening = telegram_tables.opening + 1";
        self.change(move |db| {
            db.execute(sql, args![place.chat, place.topic_id(), room, user, lang])
        })
        .await
    }

    pub async fn set_telegram_message(
        &self,
        place: Place,
        message: i64,
        alerted_turn: Option<i64>,
    ) -> Result<()> {
        let sql = "UPDATE telegram_tables SET message_id = ?3, alerted_turn = ?4
                   WHERE chat_id = ?1 AND topic_id = ?2";
        self.change(move |db| {
            db.execute(sql, args![place.chat, place.topic_id(), message, alerted_turn])
        })
        .await
    }

    /// Does nothing if a table was opened there since `table` was read.
    pub async fn close_telegram_table(&self, table: &TableRow) -> Result<()> {
        let sql = "DELETE FROM telegram_tables
                   WHERE chat_id = ?1 AND topic_id = ?2 AND room_code = ?3 AND opening = ?4";
        let TableRow { place, room, opening, .. } = table.clone();
        self.change(move |db| db.execute(sql, args![place.chat, place.topic_id(), room, opening]))
            .await
    }

    /// Follows a group that became a supergroup, where its messages have other ids.
    pub async fn move_telegram_chat(&self, from: i64, to: i64) -> Result<()> {
        let moves = [
            "UPDATE telegram_tables SET chat_id = ?2, message_id = NULL WHERE chat_id = ?1
                 AND topic_id NOT IN (SELECT topic_id FROM telegram_tables WHERE chat_id = ?2)",
            "DELETE FROM telegram_tables WHERE chat_id = ?1 AND chat_id != ?2",
            "UPDATE telegram_seats SET chat_id = ?2 WHERE chat_id = ?1",
        ];
        self.change(move |db| moves.iter().map(|sql| db.execute(sql, args![from, to])).sum()).await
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
    let sql =
        format!("SELECT * FROM telegram_tables WHERE {column} = ?1 ORDER BY chat_id, topic_id");
    db.all(&sql, args![value], |row| {
        Ok(TableRow {
            place: Place::read(row)?,
            room: row.get("room_code")?,
            user: row.get("user_id")?,
            lang: row.get("lang")?,
            opening: row.get("opening")?,
            message: row.get("message_id")?,
            alerted_turn: row.get("alerted_turn")?,
        })
    })
}
