//! Taking the text of a user's moves out of stored matches.

use crate::rooms::code;
use crate::sql::{Db, args};
use crate::{Result, RoomId, Store, UserId};

/// A stored value without what a seat wrote; `None` if it holds nothing of theirs.
pub type Eraser = fn(&[u8], u8) -> Option<Vec<u8>>;

impl Store {
    /// The code of each room that `user` is or was in, with their number there.
    pub async fn memberships_of(&self, user: UserId) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT code, member FROM rooms JOIN room_members ON room_id = id WHERE user_id = ?1
                   UNION SELECT code, member FROM rooms JOIN former_members ON room_id = id WHERE user_id = ?1";
        self.read(move |db| db.all(sql, args![user], |row| Ok((code(row)?, row.get("member")?))))
            .await
    }

    /// From the user's finished matches of `game`.
    pub async fn erase_text_of(
        &self,
        user: UserId,
        game: &'static str,
        eraser: Eraser,
    ) -> Result<()> {
        let sql = "SELECT id, room_id, number, seat FROM match_seats JOIN matches ON id = match_id
                   WHERE user_id = ?1 AND match_seats.game = ?2";
        let played: Vec<(i64, RoomId, u32, u8)> = self
            .browse(move |db| {
                db.all(sql, args![user, game], |row| {
                    Ok((row.get("id")?, row.get("room_id")?, row.get("number")?, row.get("seat")?))
                })
            })
            .await?;
        // One match to a write, so that a long history holds up nobody's move.
        for (id, room, number, seat) in played {
            self.write(move |db| {
                let sql = "SELECT record FROM matches WHERE id = ?1";
                let record: Option<Vec<u8>> =
                    db.optional(sql, args![id], |row| row.get("record"))?;
                if let Some(erased) = record.and_then(|record| eraser(&record, seat)) {
                    db.execute("UPDATE matches SET record = ?2 WHERE id = ?1", args![id, erased])?;
                }
                erase_from_log(db, (room, number), seat, eraser)
            })
            .await?;
        }
        Ok(())
    }
}

pub(crate) fn erase_from_log(
    db: Db<'_>,
    (room, number): (RoomId, u32),
    seat: u8,
    eraser: Eraser,
) -> Result<()> {
    let sql = "SELECT part, steps FROM match_logs WHERE room_id = ?1 AND number = ?2";
    let parts: Vec<(u32, Vec<u8>)> =
        db.all(sql, args![room, number], |row| Ok((row.get("part")?, row.get("steps")?)))?;
    for (part, steps) in parts {
        if let Some(erased) = eraser(&steps, seat) {
            let sql =
                "UPDATE match_logs SET steps = ?4 WHERE room_id = ?1 AND number = ?2 AND part = ?3";
            db.execute(sql, args![room, number, part, erased])?;
        }
    }
    Ok(())
}
