//! How soon a move crosses between Telegram and the web, and what a picture costs.
//! The real binary and the fake Bot API share this machine: `cargo bench --bench telegram`.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use igroteka_pictures::Picture;
use igroteka_protocol::{Lang, State};
use serde_json::json;
use support::{Bot, moves, play_one_move};
use tokio::time::{sleep, timeout};

const SAMPLES: usize = 300;
/// Several of the fake's seconds, so that the chat has budget left.
const REST: Duration = Duration::from_millis(40);
const PATIENCE: Duration = Duration::from_secs(5);

#[tokio::main]
async fn main() {
    let bot = Bot::start().await;
    crossings(&bot).await;
    for game in ["dice_board", "durak", "uno"] {
        pictures(&bot, game).await;
    }
}

async fn crossings(bot: &Bot) {
    let mut web = bot.server.table("dice_board", 1).await.remove(0);
    let tim = bot.join("Tim", &web.code).await;
    web.catch_up().await;
    let (mut to_web, mut to_telegram) = (Vec::new(), Vec::new());
    while to_web.len().min(to_telegram.len()) < SAMPLES {
        sleep(REST).await;
        let board = bot.fake.messages(tim.chat()).pop().unwrap();
        let redrawn = bot.fake.until(tim.chat(), "the next board", |all| {
            all.last().filter(|newest| ***newest != board).map(|_| Instant::now())
        });
        let (version, began) = (web.version(), Instant::now());
        if let Some(button) = moves(&board).first() {
            let seen = async {
                web.reach(version + 1).await;
                to_web.push(began.elapsed());
            };
            tokio::join!(tim.press_data(&board, button.data.as_deref().unwrap()), seen, redrawn);
        } else {
            let playing = web.room()["phase"] == "playing";
            let command = if playing { web.first_move() } else { json!({"type": "start"}) };
            let last_move = web.state["events"].clone();
            match tokio::join!(web.done(command), timeout(PATIENCE, redrawn)).1 {
                Ok(arrived) => to_telegram.extend(playing.then(|| arrived - began)),
                // The same double twice, with no cell to take, leaves the board as it was.
                Err(_) => assert_eq!(web.state["events"], last_move, "the board was not redrawn"),
            }
        }
    }
    report("a press in Telegram to a web client", to_web);
    report("a move on the web to the Bot API", to_telegram);
}

async fn pictures(bot: &Bot, game: &str) {
    let mut table = bot.server.table(game, 6).await;
    let (mut times, mut largest) = (Vec::new(), 0);
    while times.len() < SAMPLES {
        if !play_one_move(&mut table).await {
            table[0].done(json!({"type": "start"})).await;
        }
        let state: &State = &serde_json::from_value(table[0].state.clone()).unwrap();
        let (room, viewer) = (state.room.as_deref().unwrap(), state.you.unwrap().seat);
        let began = Instant::now();
        largest = largest.max(Picture { lang: Lang::Ru, room, viewer, state }.png().len());
        times.push(began.elapsed());
    }
    report(&format!("a picture of {game}, up to {} KB", largest.div_ceil(1000)), times);
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{what:<40} p50 {:>5.1} ms   p99 {:>5.1} ms", at(50), at(99));
}
