//! Malformed frames, requests, Telegram updates and console lines, while real matches go on.
//!
//! `MALFORMED=100000 SEED=1 cargo test --workspace --test e2e malformed_input -- --nocapture`

mod noise;
mod vandals;

use std::cell::Cell;

use igroteka_games::GameId;
use serde_json::json;

use crate::monitoring::{METRICS_FLAGS, metric};
use crate::support::{Bot, Console, Server, Socket, play_to_the_end};
use noise::Noise;

const ROUNDS: usize = 10;
const WAYS_IN: usize = 4;
/// After the first round. Rooms that the vandals have left stay in memory for a minute or more.
const GROWTH_ALLOWED_MIB: u64 = 48;

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn resident_mib(pid: Option<u32>) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", pid.unwrap())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("it has exited");
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1024
}

/// Plays each game in turn on the same sockets, where any refusal or loss fails the test.
async fn play_until(over: &Cell<bool>, server: &Server) -> usize {
    let mut tables: [Vec<Socket>; 2] = [server.table("uno", 2).await, server.table("uno", 5).await];
    let mut matches = [0, 0];
    while !over.get() || matches[0] + matches[1] < GameId::ALL.len() {
        let game = GameId::ALL[(matches[0] + matches[1]) % GameId::ALL.len()];
        let size = usize::from(game.info().min_players() > 2);
        let table = &mut tables[size];
        table[0].done(json!({ "type": "choose_game", "game": game })).await;
        table[0].done(json!({ "type": "start" })).await;
        play_to_the_end(table).await;
        matches[size] += 1;
        assert_eq!(table[1].room()["matches"], matches[size]);
        table.iter_mut().for_each(|socket| socket.frames.clear());
    }
    matches[0] + matches[1]
}

#[tokio::test]
async fn malformed_input_causes_no_panic_fills_no_memory_and_disturbs_no_other_room() {
    let (each, seed) = (setting("MALFORMED", 2000).div_ceil(ROUNDS * WAYS_IN), setting("SEED", 1));
    let webhook = ["--telegram-webhook", "--public-url", "https://games.example"];
    let flags = [&webhook[..], &METRICS_FLAGS, &["--trusted-proxy", "127.0.0.1"]].concat();
    let mut bot = Bot::start_with(&flags).await;
    bot.fake.route_webhook_to(&bot.server.url);
    // Far from the vandal's ids, or real updates would pass for repeats.
    bot.fake.reset_update_ids(5_555_555_555);
    let (server, over) = (&bot.server, Cell::new(false));
    let mut console = Console::start(server, "Eve").await;

    let vandalism = async {
        let mut resident = Vec::new();
        for round in 0..ROUNDS {
            let noise = |way| Noise::new(((seed * ROUNDS + round) * WAYS_IN + way) as u64);
            let first_id = 1 + round * each;
            tokio::join!(
                vandals::frames(server, noise(0), each),
                vandals::requests(server, noise(1), each),
                vandals::updates(&bot, noise(2), first_id..first_id + each),
                vandals::lines(&mut console, noise(3), each),
            );
            assert_eq!(metric(server, "panics_total").await, 0.0);
            let now = [server.process.id(), console.process.id()].map(resident_mib);
            println!("round {round}: the server holds {} MiB, the console {}", now[0], now[1]);
            resident.push(now);
        }
        over.set(true);
        resident
    };
    let (resident, matches) = tokio::join!(vandalism, play_until(&over, server));

    println!("{} inputs, {matches} matches beside them", each * ROUNDS * WAYS_IN);
    for (now, at_first) in resident.iter().flat_map(|now| now.iter().zip(resident[0])) {
        assert!(*now <= at_first + GROWTH_ALLOWED_MIB, "{resident:?}");
    }
    assert!(console.finish().await.success());
}
