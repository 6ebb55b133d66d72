//! Two nodes on one PostgreSQL.

mod behind_nginx;
mod poolers;
mod rooms;
mod start_up;
mod telegram;
mod tls;

use serde_json::Value;

use crate::support::{Database, Guest, Server, Socket, soon};

async fn two_nodes() -> [Server; 2] {
    let first = Server::start_on(Database::postgres()).await;
    let second = first.another_node().await;
    [first, second]
}

/// Each look is a round trip, which paces the loop.
async fn until_readyz_is(status: u16, node: &Server) {
    let prober = Guest::anonymous();
    soon("/readyz", async { while prober.get(node, "/readyz").await.status != status {} }).await;
}

/// A lobby with its host on the first node and a guest on the second.
async fn split_table([first, second]: &[Server; 2], wish: Value) -> [Socket; 2] {
    let (host, guest) = (first.guest("Ann").await, first.guest("Bob").await);
    let code = host.create_room(first, wish).await;
    let mut host = host.connect(first, &code).await;
    guest.join(second, &code).await.ok();
    let guest = guest.connect(second, &code).await;
    host.until(|state| state["room"]["members"][1]["connected"] == true).await;
    [host, guest]
}
