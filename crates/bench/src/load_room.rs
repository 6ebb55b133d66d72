//! A room whose players play match after match.

use std::net::SocketAddr;

use clap::Args;
use reqwest::Client;
use serde_json::json;

use crate::player::Player;
use crate::{Api, Result};

#[derive(Args)]
pub struct RoomPlan {
    #[arg(long, default_value = "dice_board")]
    pub game: String,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=16))]
    pub seats: u8,
    /// For each socket's address
    #[arg(long, default_value = "")]
    pub query: String,
}

pub struct LoadRoom {
    /// The first is the host.
    players: Vec<Player>,
    commands: u64,
}

impl LoadRoom {
    /// Each seat uses one node for everything.
    pub async fn open(
        http: &Client,
        plan: &RoomPlan,
        node_of: impl Fn(usize) -> SocketAddr,
    ) -> Result<Self> {
        let (mut code, mut players) = (String::new(), Vec::new());
        for seat in 0..plan.seats.into() {
            let api = Api::new_guest(http, node_of(seat), &format!("p{seat}")).await?;
            code = match seat {
                0 => api.enter("rooms", json!({ "game": plan.game })).await?,
                _ => api.enter(&format!("rooms/{code}/join"), json!({})).await?,
            };
            players.push(Player::greeted(api.connect(&code, &plan.query).await?).await?);
        }
        Ok(Self { players, commands: 0 })
    }

    /// Plays one action, or starts a match if none runs. Returns when everyone has its state.
    pub async fn act(&mut self) -> Result<()> {
        let awaited = self.players.iter().position(Player::is_awaited);
        let mover = &mut self.players[awaited.unwrap_or(0)];
        self.commands += 1;
        let version = mover.move_or_start(self.commands).await?;
        for player in &mut self.players {
            player.reach(version).await?;
        }
        Ok(())
    }

    pub async fn play_a_match(&mut self) -> Result<()> {
        self.act().await?;
        while self.is_playing() {
            self.act().await?;
        }
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.players.iter().any(Player::is_awaited)
    }

    pub fn bytes_read(&self) -> usize {
        self.players.iter().map(|player| player.bytes_read).sum()
    }
}
