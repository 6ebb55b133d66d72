//! How long a move takes to reach every player, in an empty room and in one with 500 spectators.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[path = "../tests/e2e/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "shared with the end-to-end tests")]
mod support;

use std::time::{Duration, Instant};

use serde_json::json;
use support::{Server, Socket, play_one_move};

const SPECTATORS: usize = 500;
const MOVES: usize = 500;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start().await;
    let (mut alone, mut watched) =
        (server.table("dice_board", 4).await, server.table("dice_board", 4).await);
    let mut crowd = Vec::new();
    for _ in 0..SPECTATORS {
        crowd.push(server.guest("Fan").await.watch(&server, &watched[0].code).await);
    }

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..MOVES {
        times[0].push(time_a_move(&mut alone).await);
        times[1].push(time_a_move(&mut watched).await);
        // As at a real table, the crowd has seen one move before the next is made.
        for spectator in &mut crowd {
            spectator.reach(watched[0].version()).await;
            spectator.frames.clear();
        }
    }
    println!("spectators  p50 ms  p99 ms");
    for (spectators, mut times) in [0, SPECTATORS].into_iter().zip(times) {
        times.sort();
        let [median, slow] = [50, 99].map(|rank| times[MOVES * rank / 100].as_secs_f64() * 1000.0);
        println!("{spectators:>10} {median:>7.2} {slow:>7.2}");
    }
}

async fn time_a_move(players: &mut [Socket]) -> Duration {
    loop {
        let began = Instant::now();
        if play_one_move(players).await {
            return began.elapsed();
        }
        players[0].done(json!({ "type": "start" })).await;
    }
}
