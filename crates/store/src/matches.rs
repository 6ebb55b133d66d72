//! Match logs and results, written as part of a room's commit.

use rusqlite::{Connection, params};

use crate::{RatingSystem, RoomId, UserId};

/// `number` counts the matches begun in one room.
#[derive(Clone, Debug)]
pub enum MatchChange {
    Logged {
        number: u32,
        part: u32,
        steps: Vec<u8>,
    },
    Finished(FinishedMatch),
    /// A match with no result leaves no trace.
    Abandoned {
        number: u32,
    },
}

#[derive(Clone, Debug)]
pub struct FinishedMatch {
    pub number: u32,
    pub game: &'static str,
    pub started_at: i64,
    pub finished_at: i64,
    pub record: Vec<u8>,
    /// By seat.
    pub seats: Vec<SeatRow>,
    /// `None` if the match cannot be rated, whoever played it.
    pub rated_by: Option<RatingSystem>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatRow {
    /// `None` for a bot.
    pub user: Option<UserId>,
    /// `None` for an excluded player.
    pub place: Option<u8>,
}

impl MatchChange {
    pub(crate) fn write(&self, db: &Connection, room: RoomId) -> rusqlite::Result<()> {
        match self {
            Self::Logged { number, part, steps } => db
                .prepare_cached(
                    "INSERT INTO match_logs (room_id, number, part, steps) VALUES (?1, ?2, ?3, ?4)",
                )?
                .execute(params![room.0, number, part, steps])
                .map(drop),
            Self::Abandoned { number } => db
                .prepare_cached("DELETE FROM match_logs WHERE room_id = ?1 AND number = ?2")?
                .execute(params![room.0, number])
                .map(drop),
            Self::Finished(finished) => finished.write(db, room),
        }
    }
}

impl FinishedMatch {
    fn write(&self, db: &Connection, room: RoomId) -> rusqlite::Result<()> {
        let id = db
            .prepare_cached(
                "INSERT INTO matches (room_id, number, game, started_at, finished_at, record)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            )?
            .insert(params![
                room.0,
                self.number,
                self.game,
                self.started_at,
                self.finished_at,
                self.record
            ])?;
        let mut insert = db.prepare_cached(
            "INSERT INTO match_seats (match_id, seat, user_id, place, game) VALUES (?1, ?2, ?3, ?4, ?5)",
        )?;
        for (seat, row) in (0_u8..).zip(&self.seats) {
            insert.execute(params![id, seat, row.user.map(|user| user.0), row.place, self.game])?;
        }
        self.rate(db, id)
    }
}
