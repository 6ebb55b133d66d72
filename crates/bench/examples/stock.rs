//! Fills a new server's SQLite database: plays one match, then copies it, its room and its players.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Parser;
use igroteka_bench::{LoadRoom, Result, RoomPlan, loopback};
use rusqlite::{Connection, OpenFlags};

/// Letters of a room's code, one for each decimal digit.
const DIGITS: &str = "BCDEFHJKMN";

#[derive(Parser)]
struct Args {
    #[arg(value_parser = loopback, value_name = "URL")]
    server: SocketAddr,
    /// That server's igroteka.db
    database: PathBuf,
    #[command(flatten)]
    plan: RoomPlan,
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(2..1_000_000))]
    rooms: u32,
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(2..))]
    matches: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Args { server, database, plan, rooms, matches } = Args::parse();
    let mut database = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if database.query_row("SELECT count(*) > 0 FROM users", [], |row| row.get(0))? {
        return Err("the database has users: only a new one may be filled".into());
    }
    let http = reqwest::Client::builder().no_proxy().build()?;
    LoadRoom::open(&http, &plan, |_| server).await?.play_a_match().await?;

    let seats = plan.seats;
    let letter = |place| format!("substr('{DIGITS}', n / {} % 10 + 1, 1)", 10_u32.pow(place));
    let code = (0..6).map(letter).collect::<Vec<_>>().join(" || ");
    let player = format!("user_id = user_id + n % {rooms} * {seats}");
    let played_in = format!("room_id = room_id + n % {rooms}, number = number + n / {rooms}");
    let copies = [
        ("users", rooms, format!("id = id + n * {seats}")),
        ("tokens", rooms, format!("hash = randomblob(32), {player}")),
        ("rooms", rooms, format!("id = id + n, code = {code}")),
        ("room_members", rooms, format!("room_id = room_id + n, {player}")),
        ("matches", matches, format!("id = id + n, {played_in}")),
        ("match_seats", matches, format!("match_id = match_id + n, {player}")),
        ("match_logs", matches, played_in),
    ];
    let transaction = database.transaction()?;
    for (table, times, changes) in copies {
        multiply(&transaction, table, times, &changes)?;
    }
    Ok(transaction.commit()?)
}

/// Adds copies of the table's rows, numbered `n`. It names no other column, so the schema may grow.
fn multiply(database: &Connection, table: &str, times: u32, changes: &str) -> Result<()> {
    let columns: String = database.query_row(
        "SELECT group_concat(name) FROM pragma_table_info(?1)",
        [table],
        |row| row.get(0),
    )?;
    Ok(database.execute_batch(&format!(
        "CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {times})
             SELECT * FROM numbers CROSS JOIN {table};
         UPDATE copies SET {changes};
         INSERT INTO {table} SELECT {columns} FROM copies;
         DROP TABLE copies;"
    ))?)
}
