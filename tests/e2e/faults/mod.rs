//! The fault run: real clients play every game while nodes, the database and the disk fail.
//!
//! It is short unless `IGROTEKA_FAULTS=long`. `IGROTEKA_FAULT_SEED` picks other moments and moves.

mod evening;
mod ledger;
mod lost_time;
mod player;

use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;

use crate::support::{Database, Guest, Server};
use evening::{EVERY_GAME, Evening, TablePlan};

/// At a table of two, so many moves include some by each.
const A_FEW_TURNS: u64 = 8;

fn is_long() -> bool {
    std::env::var("IGROTEKA_FAULTS").is_ok_and(|length| length == "long")
}

fn times(short: u32, long: u32) -> u32 {
    if is_long() { long } else { short }
}

fn seed() -> u64 {
    std::env::var("IGROTEKA_FAULT_SEED").map_or(1, |seed| seed.parse().unwrap())
}

async fn conclude(fault: &str, evening: Evening, server: &Server) {
    let tally = evening.end(server).await;
    server.database.assert_sound();
    println!("{fault}: {tally}");
}

/// Returns how many of the restarts found moves in SQLite's journal.
async fn kills(database: Arc<Database>, name: &str, tables: &[TablePlan], kills: u32) -> u32 {
    let mut server = Server::unseeded(database).await;
    let mut evening = Evening::begin(&server, &[&server.url], tables, seed()).await;
    let (mut rng, mut with_journal) = (StdRng::seed_from_u64(seed()), 0);
    for _ in 0..kills {
        // With no moves, the kill lands among the reconnections.
        evening.play(rng.random_range(0..12)).await;
        // Half of the kills come right on an acknowledgement, where a false one would show.
        if rng.random() {
            tokio::time::sleep(Duration::from_millis(rng.random_range(0..20))).await;
        }
        server = server.restart().await;
        let database = &server.database;
        with_journal += u32::from(database.url.is_none() && database.count("room_journal") > 0);
        evening.direct_to(&[&server.url]);
    }
    conclude(&format!("{kills} SIGKILLs on {name}"), evening, &server).await;
    with_journal
}

#[tokio::test]
async fn sigkill_on_sqlite() {
    kills(Database::sqlite(), "SQLite", EVERY_GAME, times(12, 200)).await;
    if is_long() {
        let tables = [("dice_board", 2, false); 60];
        let with_journal = kills(Database::sqlite(), "a busy SQLite", &tables, 50).await;
        println!("{with_journal} of those restarts read the journal");
        assert!(with_journal > 0, "the server was never busy enough to use its journal");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn sigkill_on_postgres() {
    kills(Database::postgres(), "PostgreSQL", EVERY_GAME, times(12, 200)).await;
}

async fn two_nodes() -> (Vec<Server>, Evening) {
    let first = Server::unseeded(Database::postgres()).await;
    let second = first.another_node().await;
    let evening = Evening::begin(&first, &[&first.url, &second.url], EVERY_GAME, seed()).await;
    (vec![first, second], evening)
}

async fn one_of_two_nodes(signal: Signal, fault: &str) {
    let ((mut nodes, mut evening), rounds) = (two_nodes().await, times(2, 20));
    let mut slowest = Duration::ZERO;
    for _ in 0..rounds {
        evening.play(A_FEW_TURNS).await;
        // Its turn to have players comes when the other one fails.
        let victim = nodes.remove(0);
        victim.signal(signal);
        slowest = slowest.max(evening.play(A_FEW_TURNS).await);
        nodes.push(if signal == Signal::STOP { victim } else { victim.restart().await });
        nodes[1].signal(Signal::CONT);
        evening.direct_to(&[&nodes[0].url, &nodes[1].url]);
    }
    let fault = format!("{rounds} {fault}, every table playing again within {slowest:.1?}");
    conclude(&fault, evening, &nodes[0]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_killed() {
    one_of_two_nodes(Signal::KILL, "nodes killed").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_frozen_and_resumed() {
    one_of_two_nodes(Signal::STOP, "nodes frozen").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_crashed_and_its_notifications_cut() {
    let ((nodes, mut evening), rounds) = (two_nodes().await, times(2, 20));
    let (database, mut slowest) = (&nodes[0].database, Duration::ZERO);
    for _ in 0..rounds {
        evening.play(A_FEW_TURNS).await;
        database.run(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE application_name = 'igroteka hints'",
        );
        evening.play(A_FEW_TURNS).await;

        database.control_postgres("stop");
        assert_eq!(Guest::anonymous().get(&nodes[1], "/readyz").await.status, 503);
        tokio::time::sleep(Duration::from_millis(300)).await;
        database.control_postgres("start");
        slowest = slowest.max(evening.play(A_FEW_TURNS).await);
    }
    let fault =
        format!("{rounds} crashes and cuts, every table playing again within {slowest:.1?}");
    conclude(&fault, evening, &nodes[0]).await;
}

async fn full_disk(database: Arc<Database>, name: &str) {
    let (server, rounds) = (Server::unseeded(database.clone()).await, times(1, 5));
    let mut evening = Evening::begin(&server, &[&server.url], EVERY_GAME, seed()).await;
    let disk = database.disk.as_ref().unwrap();
    for _ in 0..rounds {
        evening.play(A_FEW_TURNS).await;
        disk.fill();
        evening.suffer().await;
        disk.free();
        if database.url.is_some() {
            // It shuts itself down if it cannot write its log.
            database.control_postgres("start");
        }
    }
    evening.play(A_FEW_TURNS).await;
    conclude(&format!("{rounds} full disks under {name}"), evening, &server).await;
}

#[tokio::test]
#[ignore = "needs a mount namespace"]
async fn a_full_disk_under_sqlite() {
    full_disk(Database::new(false, Some(32)), "SQLite").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and a mount namespace"]
async fn a_full_disk_under_postgres() {
    full_disk(Database::new(true, Some(160)), "PostgreSQL").await;
}
