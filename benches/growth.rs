//! What a request costs the server as its data grows tenfold. It reads /proc, so it needs Linux.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[path = "../tests/e2e/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "shared with the end-to-end tests")]
mod support;

use std::fs;

use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::json;
use support::{Guest, Server, play_to_the_end};

const SIZES: [u32; 2] = [10_000, 100_000];
const ROUNDS: usize = 5;
const BOARDS: u32 = 300;
const SPECTATORS: usize = 4000;
const JOINS: usize = 40;
const LARGEST_RATIO: f64 = 1.5;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (small, large) = (with_users(SIZES[0]).await, with_users(SIZES[1]).await);
    let boards =
        medians(async |large_one| leaderboard_ms(if large_one { &large } else { &small }).await)
            .await;
    let exports = [export_mib(SIZES[0]).await, export_mib(SIZES[1]).await];
    let (distinct, namesakes) = (with_crowd(false).await, with_crowd(true).await);
    let joins =
        medians(async |alike| join_ms(if alike { &namesakes } else { &distinct }, alike).await)
            .await;

    println!("{:<58} {:>7} {:>7} {:>6}", "", "first", "second", "ratio");
    let mut is_flat = true;
    for (what, [first, second]) in [
        ("leaderboard, CPU ms: 10,000 and 100,000 users", boards),
        ("export, peak MiB: 10,000 and 100,000 matches", exports),
        ("join, CPU ms: 4,000 distinct names and 4,000 namesakes", joins),
    ] {
        println!("{what:<58} {first:>7.2} {second:>7.2} {:>6.2}", second / first);
        is_flat &= second / first <= LARGEST_RATIO;
    }
    assert!(is_flat, "a ratio is over {LARGEST_RATIO}");
}

/// Of interleaved rounds.
async fn medians(measure: impl AsyncFn(bool) -> f64) -> [f64; 2] {
    let mut rounds = [Vec::new(), Vec::new()];
    for second in [false, true].repeat(ROUNDS) {
        rounds[usize::from(second)].push(measure(second).await);
    }
    rounds.map(|mut figures| {
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    })
}

/// A server on which two accounts have played one rated match, and the first of them.
async fn after_a_match() -> (Server, Guest) {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    for (number, socket) in table.iter().enumerate() {
        let login =
            json!({ "email": format!("{number}@example.org"), "password": "a long secret" });
        socket.guest.post(&server, "/api/accounts", login).await.ok();
    }
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;
    (server, table.remove(0).guest)
}

async fn with_users(users: u32) -> (Server, Guest) {
    let (server, player) = after_a_match().await;
    server.database.add_rated_users(users);
    (server, player)
}

/// The dearest reader: one who stands below all the places that are counted.
async fn leaderboard_ms((server, player): &(Server, Guest)) -> f64 {
    let (client, request) =
        player.request(server, Method::GET, "/api/ratings/dice_board").build_split();
    let (request, before) = (request.unwrap(), cpu_ms(server));
    for _ in 0..BOARDS {
        let reply = client.execute(request.try_clone().unwrap()).await.unwrap();
        assert!(reply.text().await.unwrap().contains("uncounted"));
    }
    (cpu_ms(server) - before) / f64::from(BOARDS)
}

async fn export_mib(matches: u32) -> f64 {
    let (server, player) = after_a_match().await;
    server.database.copy_first_match(matches);
    // Hashing the passwords took more than all the rest.
    let server = server.restart().await;
    let request = player.request(&server, Method::GET, "/api/account/export");
    let (mut reply, mut lines) = (request.send().await.unwrap(), 0);
    while let Some(chunk) = reply.chunk().await.unwrap() {
        lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
    }
    assert!(lines >= matches as usize);
    server.peak_mib()
}

async fn with_crowd(alike: bool) -> (Server, String) {
    let server = Server::start().await;
    let code = server.guest("Host").await.create_room(&server, json!({})).await;
    let room = (server, code);
    let joins = stream::iter(0..SPECTATORS)
        .map(|_| async { watch(&room, &fan(&room.0, alike).await).await });
    joins.buffer_unordered(16).count().await;
    room
}

async fn fan(server: &Server, alike: bool) -> Guest {
    server.guest(&format!("Fan {}", if alike { 0 } else { rand::random::<u32>() })).await
}

async fn watch((server, code): &(Server, String), fan: &Guest) {
    fan.post(server, &format!("/api/rooms/{code}/join"), json!({ "spectator": true })).await.ok();
}

async fn join_ms(room: &(Server, String), alike: bool) -> f64 {
    let fans: Vec<_> = stream::iter(0..JOINS).then(|_| fan(&room.0, alike)).collect().await;
    let before = cpu_ms(&room.0);
    for fan in &fans {
        watch(room, fan).await;
    }
    (cpu_ms(&room.0) - before) / JOINS as f64
}

/// Of all the server's threads so far.
fn cpu_ms(server: &Server) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", server.process.id().unwrap())).unwrap();
    let stats = threads
        .filter_map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).ok());
    stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6).sum()
}
