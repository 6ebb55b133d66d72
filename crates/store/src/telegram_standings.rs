//! Which matches were a Telegram group's, and who has won how many of them.

use crate::sql::{Db, Row, args};
use crate::{FinishedMatch, Result, RoomId, Store};

/// One person's results in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingRow {
    pub game: String,
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub fools: u32,
}

impl Store {
    /// Of the matches that ended at `since` or later. Within a game the best come first.
    pub async fn group_standings(&self, chat: i64, since: i64) -> Result<Vec<StandingRow>> {
        // After a merge one user can hold two seats of a match, hence each DISTINCT.
        let sql = "SELECT match_seats.game, name, count(DISTINCT match_id) AS played,
                       count(DISTINCT match_id) FILTER (WHERE place = 1 AND drawn = 0) AS won,
                       count(*) FILTER (WHERE seat = fool) AS fools
                   FROM telegram_group_matches JOIN match_seats USING (match_id)
                   JOIN matches ON matches.id = match_id JOIN users ON users.id = user_id
                   WHERE chat_id = ?1 AND finished_at >= ?2
                   GROUP BY match_seats.game, users.id, name
                   ORDER BY won DESC, fools, played, users.id";
        let read = |row: Row<'_>| {
            Ok(StandingRow {
                game: row.get("game")?,
                name: row.get("name")?,
                played: row.get("played")?,
                won: row.get("won")?,
                fools: row.get("fools")?,
            })
        };
        self.browse(move |db| db.all(sql, args![chat, since], read)).await
    }
}

pub(crate) fn groups_showing(db: Db<'_>, room: RoomId) -> Result<Vec<i64>> {
    let sql = "SELECT DISTINCT chat_id FROM telegram_tables JOIN rooms ON code = room_code
               WHERE id = ?1 AND chat_id < 0";
    db.all(sql, args![room], |row| row.get("chat_id"))
}

/// A match counts in a group only if one of the group's own players was in it.
pub(crate) fn note_match(
    db: Db<'_>,
    chat: i64,
    room: RoomId,
    finished: &FinishedMatch,
) -> Result<()> {
    let sql = "INSERT INTO telegram_group_matches
               SELECT DISTINCT chat_id, match_id, CAST(?4 AS BIGINT) FROM matches
               JOIN match_seats ON match_id = id JOIN telegram_group_players USING (user_id)
               WHERE chat_id = ?1 AND room_id = ?2 AND number = ?3";
    db.execute(sql, args![chat, room, finished.number, finished.fool]).map(drop)
}
