//! Merging one user into another, and deleting one. Each is a single transaction.

use crate::emails::email_login_of;
use crate::rooms::code;
use crate::sql::{Db, Row, args};
use crate::{Proof, Result, Store, StoreError, UserId, UserRow, marks, members};

/// Why two users cannot become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Only a guest can be merged away.
    NotAGuest,
    /// Each has a Telegram account of their own.
    TwoTelegrams,
}

/// The codes of the rooms whose members changed. Their versions were raised, so no commit that was
/// decided before can follow.
pub type ChangedRooms = Vec<String>;

/// `?1` is the guest and `?2` the user who remains. Where both have a row, the weaker one goes.
const MERGE: &[&str] = &[
    // A row that goes leaves a trace, by which its words are found if the user is deleted later.
    "INSERT INTO former_members SELECT room_id, member, ?2 FROM room_members
         WHERE user_id IN (?1, ?2) AND standing != 'present'",
    "DELETE FROM room_members WHERE user_id = ?1 AND standing != 'present' AND room_id IN (
         SELECT room_id FROM room_members AS other
         WHERE user_id = ?2 AND (other.standing != 'left' OR room_members.standing = 'left'))",
    "DELETE FROM room_members WHERE user_id = ?2 AND standing != 'present'
         AND room_id IN (SELECT room_id FROM room_members WHERE user_id = ?1)",
    // If both are still present somewhere, this is a conflict.
    "UPDATE room_members SET user_id = ?2 WHERE user_id = ?1",
    "DELETE FROM former_members WHERE user_id IN (?1, ?2)
         AND (room_id, member) IN (SELECT room_id, member FROM room_members WHERE user_id = ?2)",
    "UPDATE former_members SET user_id = ?2 WHERE user_id = ?1",
    "INSERT INTO opponents SELECT ?2, opponent_id FROM opponents
         WHERE user_id = ?1 AND opponent_id != ?2 ON CONFLICT DO NOTHING",
    "INSERT INTO opponents SELECT user_id, ?2 FROM opponents
         WHERE opponent_id = ?1 AND user_id != ?2 ON CONFLICT DO NOTHING",
    "UPDATE match_seats SET user_id = ?2 WHERE user_id = ?1",
    "UPDATE telegram_users SET user_id = ?2, follows_name = 0 WHERE user_id = ?1",
    "INSERT INTO telegram_group_players SELECT chat_id, ?2 FROM telegram_group_players
         WHERE user_id = ?1 ON CONFLICT DO NOTHING",
    "INSERT INTO telegram_group_calls SELECT chat_id, ?2 FROM telegram_group_calls
         WHERE user_id = ?1 ON CONFLICT DO NOTHING",
    "UPDATE telegram_tables SET user_id = ?2 WHERE user_id = ?1",
    "DELETE FROM telegram_seats WHERE user_id = ?2
         AND room_code IN (SELECT room_code FROM telegram_seats WHERE user_id = ?1)",
    "UPDATE telegram_seats SET user_id = ?2 WHERE user_id = ?1",
    // Ratings cannot be added up: in each game the one that rests on more matches stays.
    "DELETE FROM ratings WHERE user_id = ?2 AND matches < (
         SELECT matches FROM ratings AS other WHERE other.user_id = ?1 AND other.game = ratings.game)",
    "UPDATE ratings SET user_id = ?2, listed = (SELECT listed FROM users WHERE id = ?2)
         WHERE user_id = ?1 AND game NOT IN (SELECT game FROM ratings WHERE user_id = ?2)",
    "UPDATE users SET hosting = 2 WHERE id = ?2 AND (SELECT hosting FROM users WHERE id = ?1) = 2",
    "UPDATE owner_log SET user_id = ?2 WHERE user_id = ?1",
    "DELETE FROM users WHERE id = ?1 AND id != ?2",
];

impl Store {
    pub async fn merge_obstacle(&self, guest: UserId, into: UserId) -> Result<Option<Obstacle>> {
        self.read(move |db| obstacle(db, guest, into)).await
    }

    /// All that `guest` has passes to `into`, and the guest is gone. An obstacle is a conflict.
    pub async fn merge_users(
        &self,
        guest: UserId,
        into: UserId,
        proof: Proof,
    ) -> Result<ChangedRooms> {
        self.write_to_rooms(move |db| proof.require(db, into).and_then(|()| merge(db, guest, into)))
            .await
    }

    /// A conflict while the user is in a room. Their seats in history stay, with no user.
    pub async fn delete_user(&self, user: UserId, proof: Proof) -> Result<ChangedRooms> {
        self.write_to_rooms(move |db| {
            proof.require(db, user)?;
            let sql = "SELECT 1 FROM room_members WHERE user_id = ?1 AND standing = 'present'";
            if db.exists(sql, args![user])? {
                return Err(StoreError::Conflict);
            }
            let rooms = fence_rooms_of(db, user)?;
            members::retire(db, user)?;
            let sql = "DELETE FROM telegram_launches WHERE telegram_id = ?1";
            db.execute(sql, args![telegram_of(db, user)?])?;
            db.execute("DELETE FROM users WHERE id = ?1", args![user])?;
            Ok(rooms)
        })
        .await
    }

    /// Lets the holder of a token merge `guest` later, if that is possible and worth asking about.
    pub async fn offer_merge(
        &self,
        token_hash: [u8; 32],
        guest: UserId,
        into: UserId,
    ) -> Result<()> {
        let sql = "UPDATE tokens SET offered_guest = ?2 WHERE hash = ?1 AND (
            EXISTS (SELECT 1 FROM match_seats WHERE user_id = ?2) OR
            EXISTS (SELECT 1 FROM room_members WHERE user_id = ?2 AND standing = 'present') OR
            EXISTS (SELECT 1 FROM telegram_users WHERE user_id = ?2))";
        self.change(move |db| match obstacle(db, guest, into)? {
            None => db.execute(sql, args![token_hash, guest]),
            Some(_) => Ok(0),
        })
        .await
    }

    /// The guest on offer, and how many matches they have played.
    pub async fn merge_offer(&self, token_hash: [u8; 32]) -> Result<Option<(UserRow, u32)>> {
        let sql = "SELECT id, name, lang,
                       (SELECT count(DISTINCT match_id) FROM match_seats WHERE user_id = id) AS matches
                   FROM tokens JOIN users ON id = offered_guest WHERE hash = ?1";
        let read = |row: Row<'_>| Ok((UserRow::read(row)?, row.get("matches")?));
        self.read(move |db| db.optional(sql, args![token_hash], read)).await
    }

    pub async fn withdraw_merge_offer(&self, token_hash: [u8; 32]) -> Result<()> {
        let sql = "UPDATE tokens SET offered_guest = NULL WHERE hash = ?1";
        self.change(move |db| db.execute(sql, args![token_hash])).await
    }

    /// Every room that has a row for both users, whatever their standing.
    pub async fn rooms_of_both(&self, one: UserId, other: UserId) -> Result<Vec<String>> {
        let sql = "SELECT code FROM room_members JOIN rooms ON id = room_id
                   WHERE user_id IN (?1, ?2) GROUP BY id HAVING count(*) = 2";
        self.read(move |db| db.all(sql, args![one, other], code)).await
    }

    pub async fn telegram_of(&self, user: UserId) -> Result<Option<i64>> {
        self.read(move |db| telegram_of(db, user)).await
    }
}

pub(crate) fn merge(db: Db<'_>, guest: UserId, into: UserId) -> Result<ChangedRooms> {
    if obstacle(db, guest, into)?.is_some() {
        return Err(StoreError::Conflict);
    }
    // Or a merge would lift a ban.
    marks::require_unbanned(db, guest).and(marks::require_unbanned(db, into))?;
    let rooms = fence_rooms_of(db, guest)?;
    members::put_last_by_name(db, guest)?;
    MERGE.iter().try_for_each(|sql| db.execute(sql, args![guest, into]).map(drop))?;
    Ok(rooms)
}

fn obstacle(db: Db<'_>, guest: UserId, into: UserId) -> Result<Option<Obstacle>> {
    if guest == into || email_login_of(db, guest)?.is_some() {
        return Ok(Some(Obstacle::NotAGuest));
    }
    Ok(telegram_of(db, guest)?.and(telegram_of(db, into)?).map(|_| Obstacle::TwoTelegrams))
}

pub(crate) fn telegram_of(db: Db<'_>, user: UserId) -> Result<Option<i64>> {
    let sql = "SELECT telegram_id FROM telegram_users WHERE user_id = ?1";
    db.optional(sql, args![user], |row| row.get("telegram_id"))
}

/// Only within [`Store::write_to_rooms`].
fn fence_rooms_of(db: Db<'_>, user: UserId) -> Result<ChangedRooms> {
    let sql = "UPDATE rooms SET version = version + 1
               WHERE id IN (SELECT room_id FROM room_members WHERE user_id = ?1
                   UNION ALL SELECT room_id FROM former_members WHERE user_id = ?1) RETURNING code";
    db.all(sql, args![user], code)
}
