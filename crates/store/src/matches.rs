//! Match logs and results, written as part of a room's commit.

use crate::erasing::{Eraser, erase_from_log};
use crate::sql::{Db, args};
use crate::{RatingChangeRow, RatingSystem, Result, RoomId, Stake, UserId, leaderboard};

/// `number` counts the matches begun in one room.
#[derive(Clone, Debug)]
pub enum MatchChange {
    Logged {
        number: u32,
        part: u32,
        steps: Vec<u8>,
    },
    Finished(FinishedMatch),
    /// A match with no result, or with no person in it, leaves no trace.
    Abandoned {
        number: u32,
    },
    /// What `seat` has written goes from the log.
    Erased {
        number: u32,
        seat: u8,
        eraser: Eraser,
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
    pub is_draw: bool,
    /// The seat of the one loser, in a game that has one.
    pub fool: Option<u8>,
    /// `None` if the match cannot be rated, whoever played it.
    pub rated_by: Option<RatingSystem>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatRow {
    /// `None` for a bot.
    pub user: Option<UserId>,
    /// `None` for an excluded player.
    pub place: Option<u8>,
    /// Team-mates share one, and nobody else does.
    pub side: u8,
    pub stake: Stake,
}

impl MatchChange {
    pub(crate) fn write(&self, db: Db<'_>, room: RoomId) -> Result<Vec<RatingChangeRow>> {
        match self {
            Self::Logged { number, part, steps } => db.execute(
                "INSERT INTO match_logs (room_id, number, part, steps) VALUES (?1, ?2, ?3, ?4)",
                args![room, number, part, steps],
            ),
            Self::Abandoned { number } => db.execute(
                "DELETE FROM match_logs WHERE room_id = ?1 AND number = ?2",
                args![room, number],
            ),
            Self::Erased { number, seat, eraser } => {
                return erase_from_log(db, (room, *number), *seat, *eraser).map(|()| Vec::new());
            }
            Self::Finished(finished) => return finished.write(db, room),
        }
        .map(|_| Vec::new())
    }
}

impl FinishedMatch {
    fn write(&self, db: Db<'_>, room: RoomId) -> Result<Vec<RatingChangeRow>> {
        let id: i64 = db.one(
            "INSERT INTO matches (room_id, number, game, started_at, finished_at, record)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
            args![room, self.number, self.game, self.started_at, self.finished_at, self.record],
            |row| row.get("id"),
        )?;
        for (seat, row) in (0_u8..).zip(&self.seats) {
            db.execute(
                "INSERT INTO match_seats (match_id, seat, user_id, place, game, drawn)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                args![id, seat, row.user, row.place, self.game, u8::from(self.is_draw)],
            )?;
        }
        leaderboard::note_opponents(db, id)?;
        self.rate(db, id)
    }
}
