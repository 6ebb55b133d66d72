//! Ages, counted only in time during which a server ran.
//!
//! A clock that was set a year ahead looks just like a year of downtime, so neither may age
//! anything. Servers note the time of day against their running time, which cannot jump.

use crate::sql::{Db, args};
use crate::{Result, Store};

impl Store {
    /// Notes that servers have run for `uptime` by `now`, unless another node has counted further.
    /// Returns the count so far, to which the next note adds. The first note has `None`.
    pub async fn note_uptime(&self, uptime: Option<i64>, now: i64) -> Result<i64> {
        self.write(move |db| {
            let latest = latest(db)?;
            let uptime = uptime.unwrap_or(latest + 1);
            if uptime > latest {
                db.execute("INSERT INTO clock_marks VALUES (?1, ?2)", args![uptime, now])?;
            }
            Ok(uptime.max(latest))
        })
        .await
    }

    /// Whatever was stamped before the time returned is at least `age` old, whatever the clock did.
    pub async fn aged_before(&self, age: i64, now: i64) -> Result<i64> {
        let sql = "SELECT min(noted_at - uptime) AS earliest FROM clock_marks WHERE uptime >= (
                       SELECT coalesce(max(uptime), 0) FROM clock_marks WHERE uptime <= ?1)";
        self.browse(move |db| {
            let latest = latest(db)?;
            let start: Option<i64> = db.one(sql, args![latest - age], |row| row.get("earliest"))?;
            Ok(start.map_or(now, |start| now.min(start + latest)) - age)
        })
        .await
    }

    /// Keeps what [`Store::aged_before`] needs for ages up to `age`.
    pub(crate) async fn prune_clock_marks(&self, age: i64) -> Result<()> {
        let sql = "DELETE FROM clock_marks
                   WHERE uptime < (SELECT max(uptime) FROM clock_marks WHERE uptime <= ?1)";
        self.change(move |db| db.execute(sql, args![latest(db)? - age])).await
    }
}

fn latest(db: Db<'_>) -> Result<i64> {
    let sql = "SELECT coalesce(max(uptime), 0) AS latest FROM clock_marks";
    db.one(sql, &[], |row| row.get("latest"))
}
