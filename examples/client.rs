//! Plays one match against bots, by picking among the listed actions.
//!
//! `cargo run --example client -- http://127.0.0.1:8080 uno`

use std::error::Error;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IteratorRandom;
use serde_json::{Value, json};
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Any other refusal of a listed action means that the table changed first, as by a jump-in or a
/// caught "uno". A newer state comes with that change, and is answered in its turn.
const NOT_ABOUT_THE_TABLE: [&str; 2] = ["rate_limited", "unavailable"];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let (server, game) = args.next().zip(args.next()).ok_or("usage: client URL GAME")?;
    println!("{}", play(server.trim_end_matches('/'), &game).await?);
    Ok(())
}

/// Returns the ranking.
pub(crate) async fn play(server: &str, game: &str) -> Result<Value> {
    let guest = post(format!("{server}/api/guests"), "", json!({ "name": "Example" })).await?;
    let token = guest["token"].as_str().ok_or("no token")?;
    let room = post(format!("{server}/api/rooms"), token, json!({ "game": game })).await?;
    let code = room["code"].as_str().ok_or("no code")?;

    let url = format!("{server}/api/rooms/{code}/ws").replacen("http", "ws", 1);
    let mut handshake = url.into_client_request()?;
    handshake.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let (mut socket, _) = connect_async(handshake).await?;
    for number in 1..fewest_players(server, game).await? {
        let id = format!("bot-{number}");
        socket.send(text(json!({ "id": id, "type": "add_bot", "bot": "random" }))).await?;
    }
    socket.send(text(json!({ "id": "start", "type": "start" }))).await?;

    let mut answered = Value::Null;
    while let Some(message) = socket.next().await {
        let Message::Text(frame) = message? else { continue };
        let frame: Value = serde_json::from_str(&frame)?;
        let (turn, version) = (&frame["turn"], &frame["version"]);
        match frame["type"].as_str() {
            Some("state") if frame["result"].is_array() => return Ok(frame["result"].clone()),
            Some("state") if frame["awaited"] == true && *version != answered => {
                let actions = frame["actions"].as_array().ok_or("no actions")?;
                // The bare call of "uno" is the one action that would leave the turn where it is.
                let action =
                    actions.iter().filter(|it| it["type"] != "uno").choose(&mut rand::rng());
                let id = format!("move-{version}");
                let act = json!({ "id": id, "type": "act", "turn": turn, "action": action });
                socket.send(text(act)).await?;
                answered = version.clone();
            }
            Some("refused") if !came_too_late(&frame) => return Err(frame.to_string().into()),
            _ => {}
        }
    }
    Err("the connection ended".into())
}

fn came_too_late(refusal: &Value) -> bool {
    refusal["id"].as_str().is_some_and(|id| id.starts_with("move-"))
        && !NOT_ABOUT_THE_TABLE.iter().any(|code| refusal["code"] == *code)
}

async fn fewest_players(server: &str, game: &str) -> Result<u64> {
    let catalog: Value = http()?.get(format!("{server}/api/games")).send().await?.json().await?;
    let mut games = catalog["games"].as_array().into_iter().flatten();
    Ok(games
        .find(|it| it["id"] == game)
        .and_then(|it| it["min_players"].as_u64())
        .ok_or("no game")?)
}

fn http() -> Result<reqwest::Client> {
    Ok(reqwest::Client::builder().no_proxy().build()?)
}

async fn post(url: String, token: &str, body: Value) -> Result<Value> {
    let reply = http()?.post(url).bearer_auth(token).json(&body).send().await?;
    if reply.status().is_success() {
        Ok(reply.json().await?)
    } else {
        Err(reply.text().await?.into())
    }
}

fn text(command: Value) -> Message {
    Message::text(command.to_string())
}
