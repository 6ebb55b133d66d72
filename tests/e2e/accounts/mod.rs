//! Accounts, merging, history and replays. The journey with OIDC is a browser test.

mod deleting;
mod ending_logins;
mod history;
mod letters;
mod linking;
mod logins;
mod merging;

use serde_json::{Value, json};

use crate::support::{Guest, Reply, Server, Socket, play_to_the_end};

const PASSWORD: &str = "correct horse";

impl Guest {
    async fn register(&self, server: &Server, email: &str) -> Reply {
        self.post(server, "/api/accounts", json!({ "email": email, "password": PASSWORD })).await
    }

    async fn change_email(&self, server: &Server, email: &str, password: &str) -> Reply {
        self.post(server, "/api/account/email", json!({ "email": email, "password": password }))
            .await
    }

    async fn try_login(&self, server: &Server, email: &str, password: &str) -> Reply {
        self.post(server, "/api/login", json!({ "email": email, "password": password })).await
    }

    /// The same client, once it has logged in.
    async fn log_in(&self, server: &Server, email: &str) -> Guest {
        Guest::from(self.try_login(server, email, PASSWORD).await)
    }

    async fn id(&self, server: &Server) -> Value {
        self.get(server, "/api/me").await.ok()["user"]["id"].clone()
    }

    async fn matches(&self, server: &Server) -> Vec<Value> {
        self.get(server, "/api/me/matches").await.ok()["matches"].as_array().unwrap().clone()
    }
}

/// A table with a match under way. The first is the host.
async fn begin(
    server: &Server,
    game: &str,
    players: impl IntoIterator<Item = &Guest>,
) -> Vec<Socket> {
    let players = Vec::from_iter(players);
    let code = players[0].create_room(server, json!({ "game": game })).await;
    for player in &players[1..] {
        player.join(server, &code).await.ok();
    }
    let mut table = Vec::new();
    for player in players {
        table.push(player.connect(server, &code).await);
    }
    table[0].done(json!({ "type": "start" })).await;
    table
}

async fn play(
    server: &Server,
    game: &str,
    players: impl IntoIterator<Item = &Guest>,
) -> Vec<Socket> {
    let mut table = begin(server, game, players).await;
    play_to_the_end(&mut table).await;
    table
}

async fn assert_logged_out(socket: &mut Socket, server: &Server) {
    assert_eq!(socket.answer().await, Some(json!({ "type": "closed", "reason": "logged_out" })));
    socket.guest.get(server, "/api/me/matches").await.refused(401, "unauthorized");
}
