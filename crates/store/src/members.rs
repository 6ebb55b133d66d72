//! Which user each member of a room is, or was.

use igroteka_people::{NAME_ORDER_STEP, Standing};

use crate::rooms::code;
use crate::sql::{Arg, Column, Db, Value, args};
use crate::{Result, RoomId, Store, UserId};

/// The rooms that have a name from the user `?1`. A room is named by its first member.
const NAMED_BY: &str = "name_key IS NOT NULL AND id IN (
    SELECT room_id FROM room_members WHERE user_id = ?1 AND member = 1
    UNION ALL SELECT room_id FROM former_members WHERE user_id = ?1 AND member = 1)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberRow {
    pub member: u32,
    pub user: UserId,
    pub name: String,
    pub standing: Standing,
    /// `None` until they change their name. See [`igroteka_people::name_order`].
    pub renamed: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub enum MemberChange {
    Put { member: u32, user: UserId, standing: Standing },
    Drop { member: u32 },
}

impl Store {
    pub async fn is_member(&self, code: String, user: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM rooms JOIN room_members ON room_id = id
                   WHERE code = ?1 AND user_id = ?2 AND standing = 'present'";
        self.read(move |db| db.exists(sql, args![code, user])).await
    }

    pub async fn rooms_named_by(&self, user: UserId) -> Result<Vec<String>> {
        let sql = format!("SELECT code FROM rooms WHERE {NAMED_BY}");
        self.read(move |db| db.all(&sql, args![user], code)).await
    }
}

pub(crate) fn of(db: Db<'_>, room: RoomId) -> Result<Vec<MemberRow>> {
    let sql = "SELECT member, user_id, name, standing, name_order
               FROM room_members JOIN users ON id = user_id WHERE room_id = ?1 ORDER BY member";
    db.all(sql, args![room], |row| {
        Ok(MemberRow {
            member: row.get("member")?,
            user: row.get("user_id")?,
            name: row.get("name")?,
            standing: row.get("standing")?,
            renamed: row.get("name_order")?,
        })
    })
}

pub(crate) fn deleted(db: Db<'_>, room: RoomId) -> Result<Vec<u32>> {
    let sql = "SELECT member FROM former_members WHERE user_id IS NULL AND room_id = ?1";
    db.all(sql, args![room], |row| row.get("member"))
}

/// After all who are in each of the user's rooms, and before whoever joins next.
pub(crate) fn put_last_by_name(db: Db<'_>, user: UserId) -> Result<()> {
    let sql = "UPDATE room_members SET name_order = 1 + (
                   SELECT max(coalesce(name_order, member * ?2)) FROM room_members AS other
                   WHERE other.room_id = room_members.room_id)
               WHERE user_id = ?1";
    db.execute(sql, args![user, NAME_ORDER_STEP]).map(drop)
}

/// For a user who is about to be deleted: frees their rooms' names, and makes them a former member.
pub(crate) fn retire(db: Db<'_>, user: UserId) -> Result<()> {
    db.execute(&format!("UPDATE rooms SET name_key = NULL WHERE {NAMED_BY}"), args![user])?;
    let sql = "INSERT INTO former_members
               SELECT room_id, member, user_id FROM room_members WHERE user_id = ?1";
    db.execute(sql, args![user])?;
    db.execute("DELETE FROM room_members WHERE user_id = ?1", args![user]).map(drop)
}

impl MemberChange {
    pub(crate) fn write(self, db: Db<'_>, room: RoomId) -> Result<()> {
        match self {
            Self::Put { member, user, standing } => db.execute(
                "INSERT INTO room_members (room_id, member, user_id, standing) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (room_id, member) DO UPDATE SET user_id = ?3, standing = ?4",
                args![room, member, user, standing],
            ),
            Self::Drop { member } => {
                let row = "room_members WHERE room_id = ?1 AND member = ?2";
                let keep = format!("INSERT INTO former_members SELECT room_id, member, user_id FROM {row}");
                db.execute(&keep, args![room, member])?;
                db.execute(&format!("DELETE FROM {row}"), args![room, member])
            }
        }
        .map(drop)
    }
}

fn name_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Present => "present",
        Standing::Left => "left",
        Standing::Kicked => "kicked",
    }
}

impl Arg for Standing {
    fn value(&self) -> Value<'_> {
        Value::Text(name_of(*self))
    }
}

impl Column for Standing {
    fn read(value: Value<'_>) -> Option<Self> {
        let Value::Text(name) = value else { return None };
        [Self::Present, Self::Left, Self::Kicked].into_iter().find(|&known| name_of(known) == name)
    }
}
