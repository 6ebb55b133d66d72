//! Plays a tournament of Dice Board at tables of two, and prints how much its entrants were sent.
//!
//! Each goes from room to room as the web app does, and takes a moment over every step.

use std::net::SocketAddr;
use std::time::Duration;

use clap::Parser;
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use igroteka_bench::{Api, Result, Socket, loopback};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

/// Entrants are seldom in step, so the hall has few changes that it could send as one.
const LONGEST_THOUGHT: Duration = Duration::from_millis(60);
const LONGEST_WALK: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Parser)]
struct Args {
    #[arg(value_parser = loopback, value_name = "URL")]
    server: SocketAddr,
    #[arg(long, default_value_t = 64)]
    entrants: usize,
    #[arg(long, default_value_t = 8)]
    rounds: u8,
    /// For each socket's address
    #[arg(long, default_value = "")]
    query: String,
}

struct Entrant {
    api: Api,
    commands: u64,
    frame_bytes: usize,
    page_bytes: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let http = reqwest::Client::builder().no_proxy().build()?;
    let plan = json!({ "format": "points", "table_size": 2, "rounds": args.rounds });
    let (mut hall, mut entrants) = (String::new(), Vec::new());
    for number in 0..args.entrants {
        let api = Api::new_guest(&http, args.server, &format!("Player {number}")).await?;
        let settings = json!({ "capacity": args.entrants, "tournament": plan });
        hall = match number {
            0 => api.enter("rooms", settings).await?,
            _ => api.enter(&format!("rooms/{hall}/join"), json!({})).await?,
        };
        entrants.push(Entrant { api, commands: 0, frame_bytes: 0, page_bytes: 0 });
    }

    let playing = entrants.iter_mut().enumerate();
    let playing = playing.map(|(number, it)| it.take_part(&hall, &args.query, number == 0));
    timeout(PATIENCE, try_join_all(playing)).await??;

    let kib =
        |bytes: fn(&Entrant) -> usize| entrants.iter().map(move |it| bytes(it) as f64 / 1024.0);
    let figures = json!({
        "entrantKiB": kib(|it| it.frame_bytes).sum::<f64>() / args.entrants as f64,
        "mostEntrantKiB": kib(|it| it.frame_bytes).fold(0.0, f64::max),
        "pagesKiB": kib(|it| it.page_bytes).sum::<f64>() / args.entrants as f64,
    });
    println!("{figures}");
    Ok(())
}

impl Entrant {
    async fn take_part(&mut self, hall: &str, query: &str, mut starts: bool) -> Result<()> {
        let mut next = Some(hall.to_owned());
        while let Some(code) = next {
            pause_up_to(LONGEST_WALK).await;
            self.api.enter(&format!("rooms/{code}/join"), json!({ "spectator": true })).await?;
            self.page_bytes += self.api.get(&format!("rooms/{code}")).await?.len();
            let mut socket = self.api.connect(&code, query).await?;
            self.send(&mut socket, json!({ "type": "activate" })).await?;
            if std::mem::take(&mut starts) {
                sleep(LONGEST_WALK).await;
                self.send(&mut socket, json!({ "type": "start" })).await?;
            }
            next = self.stay(socket).await?;
        }
        Ok(())
    }

    /// Returns the room to go to, or `None` once there is a champion.
    async fn stay(&mut self, mut socket: Socket) -> Result<Option<String>> {
        let mut answered_turn = Value::Null;
        loop {
            let Message::Text(text) = socket.next().await.ok_or("the server hung up")?? else {
                continue;
            };
            self.frame_bytes += text.len();
            let frame: Value = serde_json::from_str(&text)?;
            let mut events = frame["events"].as_array().into_iter().flatten();
            if frame["type"] == "refused" {
                return Err(format!("unexpected frame: {text}").into());
            } else if let Some(code) = frame["you"]["go_to"].as_str() {
                return Ok(Some(code.to_owned()));
            } else if events.any(|event| event["type"] == "champion")
                || frame["room"]["tournament"]["stage"] == "over"
            {
                return Ok(None);
            } else if frame["awaited"] == true && frame["turn"] != answered_turn {
                answered_turn = frame["turn"].clone();
                let action = frame["actions"].as_array().and_then(|it| it.choose(&mut rand::rng()));
                let act = json!({ "type": "act", "turn": answered_turn, "action": action });
                pause_up_to(LONGEST_THOUGHT).await;
                self.send(&mut socket, act).await?;
            }
        }
    }

    async fn send(&mut self, socket: &mut Socket, mut command: Value) -> Result<()> {
        self.commands += 1;
        command["id"] = self.commands.to_string().into();
        Ok(socket.send(Message::text(command.to_string())).await?)
    }
}

async fn pause_up_to(longest: Duration) {
    sleep(longest.mul_f64(rand::random())).await;
}
