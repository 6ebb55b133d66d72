//! A room whose players play match after match.

use std::net::SocketAddr;

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use crate::Result;
use crate::player::Player;

pub const SEATS: usize = 4;

pub struct LoadRoom {
    /// The first is the host.
    players: Vec<Player>,
    commands: u64,
}

impl LoadRoom {
    /// Each player uses one node for everything.
    pub async fn open(http: &Client, game: &str, nodes: [SocketAddr; SEATS]) -> Result<Self> {
        let (mut code, mut players) = (String::new(), Vec::new());
        for (seat, node) in nodes.into_iter().enumerate() {
            let post = |path: &str| http.post(format!("http://{node}/api/{path}"));
            let guest = post("guests").json(&json!({ "name": format!("p{seat}") }));
            let token = field(guest, "token").await?;
            let entry = match seat {
                0 => post("rooms").json(&json!({ "game": game })),
                _ => post(&format!("rooms/{code}/join")).json(&json!({})),
            };
            code = field(entry.bearer_auth(&token), "code").await?;
            players.push(Player::connect(node, &code, &token).await?);
        }
        Ok(Self { players, commands: 0 })
    }

    /// Plays one action, or starts a match if none runs. Returns when all four have its state.
    pub async fn act(&mut self) -> Result<()> {
        let awaited = self
            .players
            .iter_mut()
            .enumerate()
            .find_map(|(seat, player)| Some((seat, player.next_move.take()?)));
        let (seat, fields) = awaited.unwrap_or_else(|| (0, r#""type":"start""#.to_owned()));
        self.commands += 1;
        let version = self.players[seat].command(self.commands, &fields).await?;
        for player in &mut self.players {
            player.reach(version).await?;
        }
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.players.iter().any(|player| player.next_move.is_some())
    }

    pub fn bytes_read(&self) -> usize {
        self.players.iter().map(|player| player.bytes_read).sum()
    }
}

async fn field(request: RequestBuilder, name: &str) -> Result<String> {
    let response = request.send().await?;
    let (status, reply) = (response.status(), response.json::<Value>().await?);
    let value = reply[name].as_str().filter(|_| status.is_success());
    Ok(value.ok_or_else(|| format!("expected a {name}, got {status}: {reply}"))?.to_owned())
}
