//! Which Telegram chat shows which room, in which message, and which updates were handled.

use rusqlite::{Connection, Params, Row, params};

use crate::{Store, StoreError, UserId};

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

    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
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
    pub async fn telegram_tables(&self, which: Tables) -> Result<Vec<TableRow>, StoreError> {
        let read = move |db: &Connection| match which {
            Tables::InChat(chat) => tables(db, "chat_id", [chat]),
            Tables::OfRoom(room) => tables(db, "room_code", [room]),
            Tables::OfUser(user) => tables(db, "user_id", [user.0]),
        };
        self.reader.read(read).await
    }

    /// Replaces the table that is there, but keeps its message, which is still to be cleaned away.
    pub async fn open_telegram_table(
        &self,
        place: Place,
        room: String,
        user: Option<UserId>,
        lang: String,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO telegram_tables (chat_id, topic_id, room_code, user_id, lang)
            VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
            SET room_code = ?3, user_id = ?4, lang = ?5, opening = opening + 1";
        self.change(sql, (place.chat, place.topic_id(), room, user.map(|user| user.0), lang)).await
    }

    pub async fn set_telegram_message(
        &self,
        place: Place,
        message: i64,
        alerted_turn: Option<i64>,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE telegram_tables SET message_id = ?3, alerted_turn = ?4
            WHERE chat_id = ?1 AND topic_id = ?2";
        self.change(sql, (place.chat, place.topic_id(), message, alerted_turn)).await
    }

    /// Does nothing if a table was opened there since `table` was read.
    pub async fn close_telegram_table(&self, table: &TableRow) -> Result<(), StoreError> {
        let sql = "DELETE FROM telegram_tables
            WHERE chat_id = ?1 AND topic_id = ?2 AND room_code = ?3 AND opening = ?4";
        let TableRow { place, room, opening, .. } = table.clone();
        self.change(sql, (place.chat, place.topic_id(), room, opening)).await
    }

    /// Follows a group that became a supergroup, where its messages have other ids.
    pub async fn move_telegram_chat(&self, from: i64, to: i64) -> Result<(), StoreError> {
        let moves = [
            "UPDATE OR IGNORE telegram_tables SET chat_id = ?2, message_id = NULL WHERE chat_id = ?1",
            "DELETE FROM telegram_tables WHERE chat_id = ?1 AND chat_id != ?2",
            "UPDATE telegram_seats SET chat_id = ?2 WHERE chat_id = ?1",
        ];
        let run = move |db: &Connection| {
            Ok(moves.iter().try_for_each(|sql| db.execute(sql, [from, to]).map(drop))?)
        };
        self.writer.write(run).await
    }

    pub async fn telegram_seats(&self, room: String) -> Result<Vec<TelegramSeatRow>, StoreError> {
        let read = move |db: &Connection| {
            db.prepare_cached(
                "SELECT * FROM telegram_seats JOIN telegram_users USING (user_id) WHERE room_code = ?1",
            )?
            .query_map([room], |row| {
                Ok(TelegramSeatRow {
                    user: UserId(row.get("user_id")?),
                    telegram_id: row.get("telegram_id")?,
                    member: row.get("member")?,
                    place: Place::read(row)?,
                })
            })?
            .collect()
        };
        self.reader.read(read).await
    }

    pub async fn put_telegram_seat(
        &self,
        room: String,
        user: UserId,
        member: u32,
        place: Place,
    ) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO telegram_seats VALUES (?1, ?2, ?3, ?4, ?5)";
        self.change(sql, (room, user.0, member, place.chat, place.topic_id())).await
    }

    pub async fn is_update_handled(&self, id: i64, since: i64) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM telegram_updates WHERE id = ?1 AND handled_at >= ?2";
        self.reader.read(move |db| db.prepare_cached(sql)?.exists([id, since])).await
    }

    /// Also forgets the updates from before `since`.
    pub async fn note_update(&self, id: i64, now: i64, since: i64) -> Result<(), StoreError> {
        let note = move |db: &Connection| {
            db.prepare_cached("DELETE FROM telegram_updates WHERE handled_at < ?1")?
                .execute([since])?;
            db.prepare_cached("INSERT OR REPLACE INTO telegram_updates VALUES (?1, ?2)")?
                .execute(params![id, now])?;
            Ok(())
        };
        self.writer.write(note).await
    }
}

fn tables(
    db: &Connection,
    column: &'static str,
    value: impl Params,
) -> rusqlite::Result<Vec<TableRow>> {
    db.prepare_cached(&format!("SELECT * FROM telegram_tables WHERE {column} = ?1"))?
        .query_map(value, |row| {
            Ok(TableRow {
                place: Place::read(row)?,
                room: row.get("room_code")?,
                user: row.get::<_, Option<i64>>("user_id")?.map(UserId),
                lang: row.get("lang")?,
                opening: row.get("opening")?,
                message: row.get("message_id")?,
                alerted_turn: row.get("alerted_turn")?,
            })
        })?
        .collect()
}
