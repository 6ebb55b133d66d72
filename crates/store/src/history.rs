//! Reading a user's finished matches.

use crate::sql::{Db, Row, args};
use crate::{Result, RoomId, Store, UserId};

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
    /// How many matches ended in each `period` after `since`, counted from 0. Empty ones are left out.
    pub async fn matches_by_period(&self, since: i64, period: i64) -> Result<Vec<(u32, u32)>> {
        let sql = "SELECT (finished_at - ?1) / ?2 AS period, count(*) AS matches FROM matches
                   WHERE finished_at >= ?1 GROUP BY 1";
        self.browse(move |db| {
            db.all(sql, args![since, period], |row| Ok((row.get("period")?, row.get("matches")?)))
        })
        .await
    }

    /// Newest first.
    pub async fn matches_of(
        &self,
        user: UserId,
        game: Option<&'static str>,
        before: i64,
        limit: u32,
    ) -> Result<Vec<PastMatchRow>> {
        let filter = if game.is_some() { "game = ?4" } else { "CAST(?4 AS TEXT) IS NULL" };
        let sql = format!(
            "SELECT DISTINCT match_id FROM match_seats
             WHERE user_id = ?1 AND match_id < ?2 AND {filter} ORDER BY match_id DESC LIMIT ?3"
        );
        self.browse(move |db| {
            db.all(&sql, args![user, before, limit, game], |row| {
                past_match(db, row.get("match_id")?)
            })
        })
        .await
    }

    pub async fn totals_of(&self, user: UserId) -> Result<Vec<TotalRow>> {
        let sql = "SELECT game, count(DISTINCT match_id) AS played,
                       count(DISTINCT match_id) FILTER (WHERE place = 1 AND drawn = 0) AS won
                   FROM match_seats WHERE user_id = ?1 GROUP BY game ORDER BY game";
        let total = |row: Row<'_>| {
            Ok(TotalRow {
                game: row.get("game")?,
                played: row.get("played")?,
                won: row.get("won")?,
            })
        };
        self.browse(move |db| db.all(sql, args![user], total)).await
    }

    /// A match that `user` played, with the parts of its log in order.
    pub async fn match_with_log(
        &self,
        user: UserId,
        id: i64,
    ) -> Result<Option<(PastMatchRow, Vec<Vec<u8>>)>> {
        let sql = "SELECT DISTINCT room_id, number FROM matches JOIN match_seats ON match_id = id
                   WHERE id = ?1 AND user_id = ?2";
        self.browse(move |db| {
            db.optional(sql, args![id, user], |row| {
                Ok((past_match(db, id)?, log_parts(db, row.get("room_id")?, row.get("number")?)?))
            })
        })
        .await
    }

    /// The parts of a log that are stored so far, in order. The match may still be running.
    pub async fn match_log(&self, room: RoomId, number: u32) -> Result<Vec<Vec<u8>>> {
        self.read(move |db| log_parts(db, room, number)).await
    }
}

fn past_match(db: Db<'_>, id: i64) -> Result<PastMatchRow> {
    let seats = "SELECT user_id, name FROM match_seats LEFT JOIN users ON id = user_id
                 WHERE match_id = ?1 ORDER BY seat";
    let seat = |row: Row<'_>| Ok(row.get::<Option<UserId>>("user_id")?.zip(row.get("name")?));
    db.one("SELECT started_at, finished_at, record FROM matches WHERE id = ?1", args![id], |row| {
        Ok(PastMatchRow {
            id,
            started_at: row.get("started_at")?,
            finished_at: row.get("finished_at")?,
            record: row.get("record")?,
            seats: db.all(seats, args![id], seat)?,
        })
    })
}

fn log_parts(db: Db<'_>, room: RoomId, number: u32) -> Result<Vec<Vec<u8>>> {
    let sql = "SELECT steps FROM match_logs WHERE room_id = ?1 AND number = ?2 ORDER BY part";
    db.all(sql, args![room, number], |row| row.get("steps"))
}
