//! Reading a user's finished matches.

use rusqlite::{Connection, OptionalExtension, params};

use crate::{RoomId, Store, StoreError, UserId};

#[derive(Clone, Debug)]
pub struct PastMatchRow {
    pub id: i64,
    pub started_at: i64,
    pub finished_at: i64,
    pub record: Vec<u8>,
    /// By seat: a user and their name, or `None` for a bot or a deleted user.
    pub seats: Vec<Option<(UserId, String)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TotalRow {
    pub game: String,
    pub played: u32,
    pub won: u32,
}

// After a merge one user can hold two seats of a match, hence each DISTINCT.
impl Store {
    /// Newest first.
    pub async fn matches_of(
        &self,
        user: UserId,
        game: Option<&'static str>,
        before: i64,
        limit: u32,
    ) -> Result<Vec<PastMatchRow>, StoreError> {
        let filter = if game.is_some() { "game = ?4" } else { "?4 IS NULL" };
        let sql = format!(
            "SELECT DISTINCT match_id FROM match_seats WHERE user_id = ?1 AND match_id < ?2 AND {filter}
             ORDER BY match_id DESC LIMIT ?3"
        );
        let read = move |db: &Connection| {
            let mut select = db.prepare_cached(&sql)?;
            select
                .query_map(params![user.0, before, limit, game], |row| past_match(db, row.get(0)?))?
                .collect()
        };
        self.reader.read(read).await
    }

    pub async fn totals_of(&self, user: UserId) -> Result<Vec<TotalRow>, StoreError> {
        let sql = "SELECT game, count(DISTINCT match_id), count(DISTINCT match_id) FILTER (WHERE place = 1)
            FROM match_seats WHERE user_id = ?1 GROUP BY game";
        let total = |row: &rusqlite::Row<'_>| {
            Ok(TotalRow { game: row.get(0)?, played: row.get(1)?, won: row.get(2)? })
        };
        self.reader
            .read(move |db| db.prepare_cached(sql)?.query_map([user.0], total)?.collect())
            .await
    }

    /// A match that `user` played, with the parts of its log in order.
    pub async fn match_with_log(
        &self,
        user: UserId,
        id: i64,
    ) -> Result<Option<(PastMatchRow, Vec<Vec<u8>>)>, StoreError> {
        let read = move |db: &Connection| {
            let sql = "SELECT room_id, number FROM matches JOIN match_seats ON match_id = id WHERE id = ?1 AND user_id = ?2";
            let (room, number) = db
                .prepare_cached(sql)?
                .query_row([id, user.0], |row| Ok((RoomId(row.get(0)?), row.get(1)?)))?;
            Ok((past_match(db, id)?, log_parts(db, room, number)?))
        };
        self.reader.read(move |db| read(db).optional()).await
    }

    /// The parts of a log that are stored so far, in order. The match may still be running.
    pub async fn match_log(&self, room: RoomId, number: u32) -> Result<Vec<Vec<u8>>, StoreError> {
        self.reader.read(move |db| log_parts(db, room, number)).await
    }
}

fn past_match(db: &Connection, id: i64) -> rusqlite::Result<PastMatchRow> {
    let sql = "SELECT user_id, name FROM match_seats LEFT JOIN users ON id = user_id WHERE match_id = ?1 ORDER BY seat";
    let seat =
        |row: &rusqlite::Row<'_>| Ok(row.get::<_, Option<i64>>(0)?.map(UserId).zip(row.get(1)?));
    let seats = db.prepare_cached(sql)?.query_map([id], seat)?.collect::<Result<_, _>>()?;
    db.prepare_cached("SELECT started_at, finished_at, record FROM matches WHERE id = ?1")?
        .query_row([id], |row| {
            Ok(PastMatchRow {
                id,
                started_at: row.get(0)?,
                finished_at: row.get(1)?,
                record: row.get(2)?,
                seats,
            })
        })
}

fn log_parts(db: &Connection, room: RoomId, number: u32) -> rusqlite::Result<Vec<Vec<u8>>> {
    let mut select = db.prepare_cached(
        "SELECT steps FROM match_logs WHERE room_id = ?1 AND number = ?2 ORDER BY part",
    )?;
    select.query_map(params![room.0, number], |row| row.get(0))?.collect()
}
