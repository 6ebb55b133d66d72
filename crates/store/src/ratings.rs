//! Ratings. They are read and written inside a result's own transaction, so that matches which end
//! together cannot overwrite each other's changes.

use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{FinishedMatch, RoomId, Store, StoreError, UserId};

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

/// With no place, the player left or was excluded.
pub type Placed = (Skill, Option<u8>);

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderRow {
    pub place: u32,
    pub user: UserId,
    pub name: String,
    pub rating: i32,
    pub matches: u32,
}

impl Store {
    pub async fn is_rated(&self, user: UserId) -> Result<bool, StoreError> {
        self.reader.read(move |db| is_rated(db, user)).await
    }

    /// By seat; empty if the match was not rated.
    pub async fn rating_changes(
        &self,
        room: RoomId,
        number: u32,
    ) -> Result<Vec<RatingChangeRow>, StoreError> {
        let query =
            "SELECT rating_changes.*, finished_at FROM matches JOIN rating_changes ON match_id = id
                     WHERE room_id = ?1 AND number = ?2 ORDER BY seat";
        self.reader
            .read(move |db| {
                db.prepare_cached(query)?.query_map(params![room.0, number], read_change)?.collect()
            })
            .await
    }

    /// The latest `limit` changes in each game, oldest first.
    pub async fn rating_history(
        &self,
        user: UserId,
        limit: u32,
    ) -> Result<Vec<RatingChangeRow>, StoreError> {
        let query = "SELECT changes.*, finished_at FROM ratings
                     JOIN rating_changes AS changes USING (user_id, game) JOIN matches ON id = match_id
                     WHERE user_id = ?1 AND changes.matches > ratings.matches - ?2 ORDER BY match_id";
        self.reader
            .read(move |db| {
                db.prepare_cached(query)?.query_map(params![user.0, limit], read_change)?.collect()
            })
            .await
    }

    /// The first `limit`, and `also` wherever they stand. Those with `settled` matches come first.
    pub async fn leaders(
        &self,
        game: &'static str,
        settled: u32,
        limit: u32,
        also: Option<UserId>,
    ) -> Result<Vec<LeaderRow>, StoreError> {
        let query = "SELECT place, user_id, name, rating, matches FROM (
                         SELECT *, row_number() OVER (ORDER BY matches < ?2, rating DESC, user_id) AS place
                         FROM ratings WHERE game = ?1
                     ) JOIN users ON id = user_id WHERE place <= ?3 OR user_id = ?4 ORDER BY place";
        let read = |row: &Row<'_>| {
            let (place, user, name) = (row.get(0)?, UserId(row.get(1)?), row.get(2)?);
            Ok(LeaderRow { place, user, name, rating: row.get(3)?, matches: row.get(4)? })
        };
        self.reader
            .read(move |db| {
                let params = params![game, settled, limit, also.map(|user| user.0)];
                db.prepare_cached(query)?.query_map(params, read)?.collect()
            })
            .await
    }
}

impl FinishedMatch {
    /// Rates those who can be rated against each other, if there are two or more.
    pub(crate) fn rate(&self, db: &Connection, id: i64) -> rusqlite::Result<()> {
        let Some(system) = self.rated_by else { return Ok(()) };
        let (mut players, mut placed) = (Vec::new(), Vec::new());
        for (seat, row) in (0_u8..).zip(&self.seats) {
            let Some(user) = row.user else { continue };
            if is_rated(db, user)? && players.iter().all(|&(_, other)| other != user) {
                players.push((seat, user));
                placed.push((skill(db, user, self.game)?.unwrap_or(system.newcomer), row.place));
            }
        }
        if players.len() < 2 {
            return Ok(());
        }
        let mut put = db.prepare_cached(
            "INSERT INTO ratings (user_id, game, mean, deviation, rating, matches) VALUES (?1, ?2, ?3, ?4, ?5, 1)
             ON CONFLICT DO UPDATE SET mean = ?3, deviation = ?4, rating = ?5, matches = matches + 1
             RETURNING matches",
        )?;
        let mut log = db.prepare_cached(
            "INSERT INTO rating_changes (match_id, seat, user_id, game, rating_before, rating_after, matches)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        )?;
        let skills = placed.iter().map(|&(old, _)| old).zip((system.after_match)(&placed));
        for ((seat, user), (old, new)) in players.into_iter().zip(skills) {
            let (before, after) = ((system.shown)(old), (system.shown)(new));
            let row = params![user.0, self.game, new.mean, new.deviation, after];
            let matches: u32 = put.query_row(row, |row| row.get(0))?;
            log.execute(params![id, seat, user.0, self.game, before, after, matches])?;
        }
        Ok(())
    }
}

fn is_rated(db: &Connection, user: UserId) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM rated_users WHERE user_id = ?1")?.exists([user.0])
}

fn skill(db: &Connection, user: UserId, game: &str) -> rusqlite::Result<Option<Skill>> {
    db.prepare_cached("SELECT mean, deviation FROM ratings WHERE user_id = ?1 AND game = ?2")?
        .query_row(params![user.0, game], |row| {
            Ok(Skill { mean: row.get(0)?, deviation: row.get(1)? })
        })
        .optional()
}

fn read_change(row: &Row<'_>) -> rusqlite::Result<RatingChangeRow> {
    Ok(RatingChangeRow {
        game: row.get("game")?,
        finished_at: row.get("finished_at")?,
        seat: row.get("seat")?,
        before: row.get("rating_before")?,
        after: row.get("rating_after")?,
        matches: row.get("matches")?,
    })
}
