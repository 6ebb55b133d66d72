//! Which nodes have a room in memory, who is connected there, and what they have done to it.

use tokio_postgres::Row;

use super::{Cluster, Hint, NodeId};
use crate::sql::{self, Column, Value};
use crate::{MemberRow, Result, RoomId, RoomRow, Snapshot, Standing, StoreError, UserId};

/// One statement, and so one moment.
const UPDATE: &str = "
    SELECT * FROM (SELECT $1::bigint AS id) AS wanted LEFT JOIN rooms USING (id),
    (SELECT array_agg(member) AS members, array_agg(user_id) AS users, array_agg(name) AS names,
        array_agg(standing) AS standings, array_agg(name_order) AS name_orders
     FROM (SELECT *, (SELECT name FROM users WHERE id = user_id) FROM room_members
           WHERE room_id = $1 ORDER BY member) AS rows) AS members,
    (SELECT array_agg(member) AS deleted FROM former_members
     WHERE user_id IS NULL AND room_id = $1) AS former,
    (SELECT array_agg(version) AS versions, array_agg(news) AS news
     FROM (SELECT * FROM room_news WHERE room_id = $1 AND version > $2 ORDER BY version) AS rows) AS news,
    (SELECT array_agg(node_id) AS nodes, array_agg(serial) AS serials, array_agg(attendance) AS attendances,
        bool_or((SELECT seen_at FROM nodes WHERE id = node_id) < now() - interval '1.5 seconds') AS silent
     FROM presence WHERE room_id = $1 AND node_id != $3) AS peers";

const HELD: &str = "
    SELECT room_code, serial, (SELECT version FROM rooms WHERE id = own.room_id),
        (SELECT coalesce(sum(serial), 0)::bigint FROM presence
         WHERE room_id = own.room_id AND node_id != $1) AS peers
    FROM presence AS own WHERE node_id = $1";

/// A room as it is now, and how it came to be so.
pub struct RoomUpdate {
    /// `None` once it has been removed.
    pub room: Option<RoomRow>,
    /// By version, oldest first. Any may be missing.
    pub news: Vec<(u64, Vec<u8>)>,
    pub peers: Vec<Peer>,
    /// One of them has missed a heartbeat.
    pub has_silent_peer: bool,
}

/// Another node that has the room in memory.
pub struct Peer {
    pub node: NodeId,
    pub serial: i64,
    pub attendance: Vec<u8>,
}

/// A room that this node has said it has in memory.
pub struct HeldRoom {
    pub code: String,
    /// Of this node's own row.
    pub serial: i64,
    /// `None` once the room has been removed.
    pub version: Option<u64>,
    /// The sum of the peers' serials, which differs whenever one comes, changes or goes.
    pub peers: i64,
}

impl Cluster {
    pub async fn room_update(&self, id: RoomId, known_version: u64) -> Result<RoomUpdate> {
        let (known, node) = (known_version as i64, self.node_number());
        let row = self.0.pipeline.query(UPDATE, &[&id.0, &known, &node]).await?.pop();
        let row = &row.ok_or_else(|| StoreError::failed("a row is missing"))?;
        let room = match row.try_get::<_, Option<i64>>("version")? {
            Some(_) => {
                let snapshot = Snapshot::read(sql::Row::Postgres(row))?;
                let deleted = list::<i64>(row, "deleted")?.map(|member| member as u32).collect();
                Some(RoomRow { id, snapshot, members: members(row)?, deleted })
            }
            None => None,
        };
        let versions = list::<i64>(row, "versions")?.map(|version| version as u64);
        let peers = list(row, "nodes")?.zip(list(row, "serials")?).zip(list(row, "attendances")?);
        let peers = peers.map(|((node, serial), attendance)| Peer {
            node: NodeId(node),
            serial,
            attendance,
        });
        Ok(RoomUpdate {
            room,
            news: versions.zip(list(row, "news")?).collect(),
            peers: peers.collect(),
            has_silent_peer: row.try_get::<_, Option<bool>>("silent")? == Some(true),
        })
    }

    pub async fn put_presence(
        &self,
        node: NodeId,
        (id, code): (RoomId, String),
        attendance: &[u8],
    ) -> Result<()> {
        let sql = "INSERT INTO presence (room_id, node_id, room_code, attendance)
                   VALUES ($1, $2, $3, $4) ON CONFLICT (room_id, node_id)
                   DO UPDATE SET serial = excluded.serial, attendance = $4";
        self.0.pipeline.query(sql, &[&id.0, &node.0, &code, &attendance]).await?;
        self.hint(Hint::Room(code));
        Ok(())
    }

    pub async fn held_rooms(&self) -> Result<Vec<HeldRoom>> {
        let rows = self.0.pipeline.query(HELD, &[&self.node_number()]).await?;
        let held = rows.iter().map(sql::Row::Postgres).map(|row| {
            Ok(HeldRoom {
                code: row.get("room_code")?,
                serial: row.get("serial")?,
                version: row.get("version")?,
                peers: row.get("peers")?,
            })
        });
        held.collect()
    }

    /// Takes back this node's rows with these serials, and clears away old news.
    pub async fn release_rooms(&self, serials: &[i64]) -> Result<()> {
        let sql = "
            WITH old AS (DELETE FROM room_news WHERE ctid = ANY(ARRAY(SELECT ctid FROM room_news
                WHERE told_at < now() - interval '10 seconds' FOR UPDATE SKIP LOCKED)))
            DELETE FROM presence WHERE node_id = $1 AND serial = ANY($2)";
        self.0.pipeline.query(sql, &[&self.node_number(), &serials]).await.map(drop)
    }

    /// The rooms that have work to do, and no node to do it.
    pub async fn orphaned_rooms(&self) -> Result<Vec<String>> {
        let sql = "SELECT code FROM rooms WHERE running = 1
                   AND NOT EXISTS (SELECT FROM presence WHERE room_id = rooms.id)";
        codes(&self.0.pipeline.query(sql, &[]).await?)
    }

    /// The rooms that are shown in Telegram, and that other nodes have in memory.
    pub async fn telegram_rooms_elsewhere(&self) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT room_code AS code FROM presence
                   JOIN telegram_tables USING (room_code) WHERE node_id != $1";
        codes(&self.0.pipeline.query(sql, &[&self.node_number()]).await?)
    }
}

fn codes(rows: &[Row]) -> Result<Vec<String>> {
    rows.iter().map(|row| Ok(row.try_get("code")?)).collect()
}

fn members(row: &Row) -> Result<Vec<MemberRow>> {
    let ids = list::<i64>(row, "members")?.zip(list(row, "users")?).zip(list(row, "name_orders")?);
    let members = ids.zip(list(row, "names")?.zip(list::<Value<'_>>(row, "standings")?));
    let read = members.map(|(((member, user), renamed), (name, standing))| {
        let (member, standing) = (member.try_into().ok()?, Standing::read(standing)?);
        Some(MemberRow { member, user: UserId(user), name, standing, renamed })
    });
    read.collect::<Option<_>>().ok_or_else(|| StoreError::failed("a stored member is unreadable"))
}

/// An aggregate of no rows is null.
fn list<'r, T: tokio_postgres::types::FromSql<'r>>(
    row: &'r Row,
    column: &str,
) -> Result<std::vec::IntoIter<T>> {
    Ok(row.try_get::<_, Option<Vec<T>>>(column)?.unwrap_or_default().into_iter())
}
