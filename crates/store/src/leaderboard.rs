//! Leaderboards: those who chose to be listed, and for one reader the people whom they have played.
//! No query here reads more rows on a server with more users.

use std::cmp::Reverse;

use crate::sql::{Db, Row, args};
use crate::{Result, Store, UserId};

/// Ratings that rest on this many matches come first. The index `ratings_listed` has the number too.
pub const SETTLED_MATCHES: u32 = 10;
/// Places are counted this far down.
const COUNTED_PLACES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderRow {
    pub place: u32,
    /// Too far down to be counted: the true place may be any later one.
    pub uncounted: bool,
    pub user: UserId,
    pub name: String,
    pub rating: i32,
    pub matches: u32,
}

/// Whom a board is for.
#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Stranger,
    User(UserId),
    /// A Telegram group, which sees its own players and nobody else.
    Group(i64),
}

impl Reader {
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Stranger | Self::Group(_) => None,
            Self::User(user) => Some(user),
        }
    }
}

impl Store {
    /// The first `limit` of the listed, and the reader with their opponents wherever they stand.
    pub async fn leaders(
        &self,
        game: &'static str,
        limit: u32,
        reader: Reader,
    ) -> Result<Vec<LeaderRow>> {
        self.browse(move |db| {
            if let Reader::Group(_) = reader {
                return Ok(ranked(Vec::new(), limit, known_to(db, game, reader)?));
            }
            let (known, mut listed) = (known_to(db, game, reader)?, best_listed(db, game, limit)?);
            if known.iter().any(|row| is_past(&listed, limit, row)) {
                listed.extend(next_listed(db, game, limit)?);
            }
            Ok(ranked(listed, limit, known))
        })
        .await
    }

    pub async fn is_listed(&self, user: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM users WHERE id = ?1 AND listed = 1";
        self.read(move |db| db.exists(sql, args![user])).await
    }

    pub async fn set_listed(&self, user: UserId, listed: bool) -> Result<()> {
        self.write(move |db| set_listed(db, user, listed)).await
    }
}

pub(crate) fn set_listed(db: Db<'_>, user: UserId, listed: bool) -> Result<()> {
    db.execute("UPDATE users SET listed = ?2 WHERE id = ?1", args![user, listed])?;
    db.execute("UPDATE ratings SET listed = ?2 WHERE user_id = ?1", args![user, listed]).map(drop)
}

/// In one order, so that two matches of the same people cannot deadlock.
pub(crate) fn note_opponents(db: Db<'_>, match_id: i64) -> Result<()> {
    let sql = "INSERT INTO opponents SELECT one.user_id, other.user_id
               FROM match_seats AS one JOIN match_seats AS other USING (match_id)
               WHERE match_id = ?1 AND one.user_id != other.user_id
               ORDER BY 1, 2 ON CONFLICT DO NOTHING";
    db.execute(sql, args![match_id]).map(drop)
}

/// The user's own flag has the last word: a first rating may have raced their change of mind.
fn best_listed(db: Db<'_>, game: &str, limit: u32) -> Result<Vec<LeaderRow>> {
    let sql = format!(
        "SELECT user_id, name, rating, matches FROM (
             SELECT user_id, rating, matches FROM ratings WHERE game = ?1 AND listed = 1
             ORDER BY matches < {SETTLED_MATCHES}, rating DESC, user_id LIMIT {limit}
         ) AS best JOIN users ON id = user_id WHERE listed = 1"
    );
    let mut rows = db.all(&sql, args![game], read)?;
    rows.sort_by_key(rank);
    Ok(rows)
}

/// Those who follow the first `shown`, to be counted. They have no names, so that the index is all
/// that is read: their users lie on more pages the more users there are.
fn next_listed(db: Db<'_>, game: &str, shown: u32) -> Result<Vec<LeaderRow>> {
    let sql = format!(
        "SELECT user_id, '' AS name, rating, matches FROM ratings WHERE game = ?1 AND listed = 1
         ORDER BY matches < {SETTLED_MATCHES}, rating DESC, user_id LIMIT {} OFFSET {shown}",
        COUNTED_PLACES.saturating_sub(shown)
    );
    db.all(&sql, args![game], read)
}

fn known_to(db: Db<'_>, game: &str, reader: Reader) -> Result<Vec<LeaderRow>> {
    let (id, people) = match reader {
        Reader::Stranger => return Ok(Vec::new()),
        Reader::Group(chat) => {
            (chat, "SELECT user_id FROM telegram_group_players WHERE chat_id = ?2")
        }
        Reader::User(user) => {
            (user.0, "SELECT opponent_id FROM opponents WHERE user_id = ?2 UNION ALL SELECT ?2")
        }
    };
    let sql = format!(
        "SELECT user_id, name, rating, matches FROM ratings JOIN users ON id = user_id
         WHERE game = ?1 AND user_id IN ({people})"
    );
    db.all(&sql, args![game, id], read)
}

/// Gives everyone a place, and keeps the first `limit` of `listed` and all of `known`.
fn ranked(listed: Vec<LeaderRow>, limit: u32, mut known: Vec<LeaderRow>) -> Vec<LeaderRow> {
    known.iter_mut().for_each(|row| row.uncounted = is_past(&listed, COUNTED_PLACES, row));
    let others = (0..).zip(listed).map(|(index, row)| (index < limit, row));
    let mut rows: Vec<_> = known.into_iter().map(|row| (true, row)).chain(others).collect();
    // Stable, so of a user who is in both lists the row that is shown stays.
    rows.sort_by_key(|(_, row)| rank(row));
    rows.dedup_by_key(|(_, row)| row.user);
    let placed = (1..).zip(rows).filter(|(_, (shown, _))| *shown);
    placed.map(|(place, (_, row))| LeaderRow { place, ..row }).collect()
}

/// Whether `best` was cut off at `limit`, and `row` comes after it.
fn is_past(best: &[LeaderRow], limit: u32, row: &LeaderRow) -> bool {
    best.len() >= limit as usize && best.last().is_some_and(|last| rank(last) < rank(row))
}

fn rank(row: &LeaderRow) -> (bool, Reverse<i32>, i64) {
    (row.matches < SETTLED_MATCHES, Reverse(row.rating), row.user.0)
}

fn read(row: Row<'_>) -> Result<LeaderRow> {
    Ok(LeaderRow {
        place: 0,
        uncounted: false,
        user: row.get("user_id")?,
        name: row.get("name")?,
        rating: row.get("rating")?,
        matches: row.get("matches")?,
    })
}
