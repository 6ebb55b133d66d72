//! Spectators, ratings and tournaments.

mod channels;
mod earned;
mod ratings;
mod spectators;
mod tournaments;

use serde_json::{Value, json};

use crate::support::{Guest, Server, Socket};

/// Someone with an account, and so with a rating.
pub(crate) async fn member(server: &Server, name: &str) -> Guest {
    let guest = server.guest(name).await;
    let login = json!({ "email": format!("{name}@example.com"), "password": "a long secret" });
    guest.post(server, "/api/accounts", login).await.ok();
    guest
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// All that a client needs for a tournament: it goes where `go_to` says, and moves when awaited.
/// Returns the tournament once it is over.
pub(crate) async fn compete(
    server: &Server,
    guest: &Guest,
    hall: &str,
    on_move: impl Fn(),
) -> Value {
    let mut socket: Socket = guest.connect(server, hall).await;
    while socket.room()["tournament"]["stage"] != "over" {
        if let Some(code) = socket.state["you"]["go_to"].as_str() {
            socket = guest.connect(server, code).await;
        } else if socket.state["awaited"] == true {
            socket.done(socket.first_move()).await;
            on_move();
        } else {
            socket.next().await.expect("the connection ended");
        }
    }
    socket.room()["tournament"].clone()
}
