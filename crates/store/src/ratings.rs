//! Ratings. They are read and written inside a result's own transaction, so that matches which end
//! together cannot overwrite each other's changes.

use crate::sql::{Db, Row, args};
use crate::{FinishedMatch, Result, RoomId, Stake, Store, UserId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub mean: f64,
    pub deviation: f64,
}

/// The arithmetic, which is not the store's business.
#[derive(Clone, Copy, Debug)]
pub struct RatingSystem {
    pub newcomer: Skill,
    pub shown: fn(Skill) -> i32,
    /// Everyone's skill after a match, from their skill before it and their place in it.
    pub after_match: fn(&[Placed]) -> Vec<Skill>,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub skill: Skill,
    /// With none, the player left or was excluded.
    pub place: Option<u8>,
    pub side: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingChangeRow {
    pub game: String,
    pub finished_at: i64,
    pub seat: u8,
    pub before: i32,
    pub after: i32,
    /// The user's rated matches of the game, this one included.
    pub matches: u32,
}

impl Store {
    pub async fn is_rated(&self, user: UserId) -> Result<bool> {
        self.read(move |db| is_rated(db, user)).await
    }

    /// The members of a room who have a rating, or can get one.
    pub async fn rated_members(&self, room: RoomId) -> Result<Vec<u32>> {
        let sql = "SELECT member FROM room_members WHERE room_id = ?1 AND EXISTS (
                   SELECT 1 FROM rated_users WHERE rated_users.user_id = room_members.user_id)";
        self.read(move |db| db.all(sql, args![room], |row| row.get("member"))).await
    }

    /// By seat; empty if the match was not rated.
    pub async fn rating_changes(&self, room: RoomId, number: u32) -> Result<Vec<RatingChangeRow>> {
        let sql = "SELECT rating_changes.*, finished_at FROM matches
                   JOIN rating_changes ON match_id = id
                   WHERE room_id = ?1 AND number = ?2 ORDER BY seat";
        self.read(move |db| db.all(sql, args![room, number], read_change)).await
    }

    /// The latest `limit` changes in each game, oldest first.
    pub async fn rating_history(&self, user: UserId, limit: u32) -> Result<Vec<RatingChangeRow>> {
        let sql = "SELECT changes.*, finished_at FROM ratings
                   JOIN rating_changes AS changes USING (user_id, game) JOIN matches ON id = match_id
                   WHERE user_id = ?1 AND changes.matches > ratings.matches - ?2
                   ORDER BY changes.matches";
        self.browse(move |db| db.all(sql, args![user, limit], read_change)).await
    }
}

impl FinishedMatch {
    /// Rates those who can be rated against each other, if they are on two or more sides.
    pub(crate) fn rate(&self, db: Db<'_>, id: i64) -> Result<Vec<RatingChangeRow>> {
        let mut changes = Vec::new();
        let Some(system) = self.rated_by else { return Ok(changes) };
        let (mut players, mut placed) = (Vec::new(), Vec::new());
        for (seat, row) in (0_u8..).zip(&self.seats) {
            let Some(user) = row.user.filter(|_| row.stake != Stake::LeftOut) else { continue };
            if is_rated(db, user)? && players.iter().all(|&(_, other, _)| other != user) {
                players.push((seat, user, row.stake));
                let skill = skill(db, user, self.game)?.unwrap_or(system.newcomer);
                placed.push(Placed { skill, place: row.place, side: row.side });
            }
        }
        if placed.windows(2).all(|pair| pair[0].side == pair[1].side) {
            return Ok(changes);
        }
        let skills = placed.iter().map(|player| player.skill).zip((system.after_match)(&placed));
        for ((seat, user, stake), (old, new)) in players.into_iter().zip(skills) {
            let new = match stake {
                Stake::OpponentOnly | Stake::LeftOut => continue,
                Stake::LossOnly if new.mean > old.mean => old,
                Stake::LossOnly | Stake::Full => new,
            };
            let (before, after) = ((system.shown)(old), (system.shown)(new));
            let matches: u32 = db.one(
                "INSERT INTO ratings (user_id, game, mean, deviation, rating, matches, listed)
                 VALUES (?1, ?2, ?3, ?4, ?5, 1, (SELECT listed FROM users WHERE id = ?1))
                 ON CONFLICT (user_id, game) DO UPDATE
                 SET mean = ?3, deviation = ?4, rating = ?5, matches = ratings.matches + 1
                 RETURNING matches",
                args![user, self.game, new.mean, new.deviation, after],
                |row| row.get("matches"),
            )?;
            db.execute(
                "INSERT INTO rating_changes
                     (match_id, seat, user_id, game, rating_before, rating_after, matches)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                args![id, seat, user, self.game, before, after, matches],
            )?;
            let (game, finished_at) = (self.game.to_owned(), self.finished_at);
            changes.push(RatingChangeRow { game, finished_at, seat, before, after, matches });
        }
        Ok(changes)
    }
}

fn is_rated(db: Db<'_>, user: UserId) -> Result<bool> {
    db.exists("SELECT 1 FROM rated_users WHERE user_id = ?1", args![user])
}

fn skill(db: Db<'_>, user: UserId, game: &str) -> Result<Option<Skill>> {
    let sql = "SELECT mean, deviation FROM ratings WHERE user_id = ?1 AND game = ?2";
    db.optional(sql, args![user, game], |row| {
        Ok(Skill { mean: row.get("mean")?, deviation: row.get("deviation")? })
    })
}

fn read_change(row: Row<'_>) -> Result<RatingChangeRow> {
    Ok(RatingChangeRow {
        game: row.get("game")?,
        finished_at: row.get("finished_at")?,
        seat: row.get("seat")?,
        before: row.get("rating_before")?,
        after: row.get("rating_after")?,
        matches: row.get("matches")?,
    })
}
