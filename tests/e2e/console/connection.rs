//! A console behind a network that fails.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Console, Network, Relay, Server, Socket};

/// Ann hosts through the relay, and Bob sits at her table with a sound connection.
async fn behind_a_relay(server: &Server, home: &TempDir) -> (Console, Socket, Relay) {
    let relay = Relay::to(server).await;
    let mut ann = Console::spawn(Console::command(&relay.url, home).args(["--name", "Ann"]));
    let (code, bob) = (ann.create("den 6").await, server.guest("Bob").await);
    bob.join(server, &code).await.ok();
    ann.expect("Bob takes a seat.").await;
    (ann, bob.connect(server, &code).await, relay)
}

#[tokio::test]
async fn a_silent_connection_is_noticed_and_a_command_whose_answer_was_lost_counts_once() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let (mut ann, mut bob, relay) = behind_a_relay(&server, &home).await;
    relay.network.send_replace(Network::OneWay);
    ann.send("a lowest").await;
    bob.until(|state| state["room"]["members"][2]["bot"].is_object()).await;
    ann.expect("The connection is lost.").await;

    relay.network.send_replace(Network::Up);
    ann.expect("Connected again.").await;
    let lobby = ann.answers("table", "3. Greedy bot").await;
    assert!(!lobby.contains("4. "), "{lobby}");
    assert_eq!(ann.transcript.iter().filter(|line| line.ends_with("takes a seat.")).count(), 2);
}

#[tokio::test]
async fn what_happened_during_an_outage_is_told_afterwards() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let (mut ann, mut bob, relay) = behind_a_relay(&server, &home).await;
    relay.network.send_replace(Network::Down);
    ann.expect("The connection is lost.").await;
    bob.done(json!({"type": "say", "text": "Still there?"})).await;
    relay.network.send_replace(Network::Up);
    assert_eq!(ann.expect("Still there?").await, "Connected again.\n» Bob: Still there?");

    ann.answers("host bob", "Bob is now the host.").await;
    relay.network.send_replace(Network::Down);
    bob.done(json!({"type": "kick", "member": bob.room()["members"][0]["id"]})).await;
    relay.network.send_replace(Network::Up);
    ann.expect("The host has removed you from the room.").await;
}
