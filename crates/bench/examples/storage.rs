//! Plays matches on a server, and prints by how much each grew its SQLite database.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Parser;
use futures_util::future::try_join_all;
use igroteka_bench::{LoadRoom, Result, RoomPlan, loopback};
use rusqlite::{Connection, OpenFlags};
use serde_json::json;

const ROOMS: u32 = 8;

#[derive(Parser)]
struct Args {
    #[arg(value_parser = loopback, value_name = "URL")]
    server: SocketAddr,
    /// That server's igroteka.db
    database: PathBuf,
    #[command(flatten)]
    plan: RoomPlan,
    #[arg(long, default_value_t = 200)]
    matches: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Args { server, database, plan, matches } = Args::parse();
    let database = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let http = reqwest::Client::builder().no_proxy().build()?;
    let mut rooms =
        try_join_all((0..ROOMS).map(|_| LoadRoom::open(&http, &plan, |_| server))).await?;

    let (before, rounds) = (size(&database)?, matches.div_ceil(ROOMS));
    for _ in 0..rounds {
        try_join_all(rooms.iter_mut().map(LoadRoom::play_a_match)).await?;
    }
    let per_match = (size(&database)? - before) / f64::from(rounds * ROOMS);
    println!("{}", json!({ "storedKb": per_match / 1000.0 }));
    Ok(())
}

/// Whole pages, indexes included. The journal and the rooms do not stay.
fn size(database: &Connection) -> Result<f64> {
    let sql = "SELECT total(pgsize) FROM dbstat WHERE name NOT IN ('room_journal', 'rooms')";
    Ok(database.query_row(sql, [], |row| row.get(0))?)
}
