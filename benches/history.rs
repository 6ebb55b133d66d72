//! How long a page of history takes over HTTP, with few stored matches and with 100,000.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[path = "../tests/e2e/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "shared with the end-to-end tests")]
mod support;

use std::time::Instant;

use igroteka_games::GameId;
use serde_json::json;
use support::{Guest, Server, play_to_the_end};

const REQUESTS: usize = 2000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 4).await;
    for game in [GameId::DiceBoard, GameId::Durak, GameId::Uno] {
        table[0].done(json!({ "type": "choose_game", "game": game })).await;
        table[0].done(json!({ "type": "start" })).await;
        play_to_the_end(&mut table).await;
    }
    let player = table[0].guest.clone();

    println!("matches  page        p50 ms  p99 ms");
    for stored in [100, 100_000] {
        copy_matches(&server, stored);
        let anywhere = || format!("before={}", rand::random_range(21..stored));
        measure(&server, &player, (stored, "newest"), String::new).await;
        measure(&server, &player, (stored, "anywhere"), anywhere).await;
        measure(&server, &player, (stored, "one game"), || format!("game=durak&{}", anywhere()))
            .await;
    }
}

/// The worst case: the player took part in every one of them.
fn copy_matches(server: &Server, stored: u32) {
    let copy = format!(
        "BEGIN;
         WITH RECURSIVE copies (new) AS (SELECT max(id) + 1 FROM matches UNION SELECT new + 1 FROM copies WHERE new < {stored})
         INSERT INTO matches SELECT new, room_id, new, game, started_at, finished_at, record
         FROM copies JOIN matches ON id = new % 3 + 1;
         INSERT OR IGNORE INTO match_seats SELECT id, seat, user_id, place, matches.game
         FROM matches JOIN match_seats ON match_id = id % 3 + 1 WHERE id > 3;
         COMMIT;"
    );
    server.database.run(&copy);
}

async fn measure(
    server: &Server,
    player: &Guest,
    (stored, page): (u32, &str),
    query: impl Fn() -> String,
) {
    // One client, so that its connection is kept.
    let (client, first) =
        player.request(server, reqwest::Method::GET, "/api/me/matches").build_split();
    let (first, mut times) = (first.unwrap(), Vec::new());
    for _ in 0..REQUESTS {
        let mut request = first.try_clone().unwrap();
        request.url_mut().set_query(Some(&query()));
        let began = Instant::now();
        let body = client
            .execute(request)
            .await
            .unwrap()
            .error_for_status()
            .unwrap()
            .text()
            .await
            .unwrap();
        times.push(began.elapsed());
        assert!(body.contains("finished_at"));
    }
    times.sort();
    let [median, slow] =
        [50, 99].map(|percentile| times[REQUESTS * percentile / 100].as_secs_f64() * 1000.0);
    println!("{stored:>7}  {page:<10} {median:>7.2} {slow:>7.2}");
}
