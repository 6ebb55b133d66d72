//! A console behind a network that fails.

use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::support::{Console, Server, Socket};

#[derive(Clone, Copy, PartialEq)]
enum Network {
    Up,
    /// What the server sends is lost, and nothing is closed.
    OneWay,
    Down,
}

/// Passes connections on to the server, for as long as the network lets it.
async fn relay(listener: TcpListener, server: String, network: watch::Receiver<Network>) {
    while let Ok((mut near, _)) = listener.accept().await {
        let (mut far, mut network) = (TcpStream::connect(&server).await.unwrap(), network.clone());
        let state = network.clone();
        tokio::spawn(async move {
            let ((mut from_near, mut to_near), (mut from_far, mut to_far)) =
                (near.split(), far.split());
            let downstream = async {
                let mut buffer = [0; 4096];
                while let Ok(read @ 1..) = from_far.read(&mut buffer).await
                    && (*state.borrow() != Network::Up
                        || to_near.write_all(&buffer[..read]).await.is_ok())
                {}
            };
            tokio::select! {
                biased;
                _ = network.wait_for(|&state| state == Network::Down) => {}
                _ = tokio::io::copy(&mut from_near, &mut to_far) => {}
                () = downstream => {}
            }
        });
    }
}

/// Ann hosts through the relay, and Bob sits at her table with a sound connection.
async fn behind_a_relay(
    server: &Server,
    home: &TempDir,
) -> (Console, Socket, watch::Sender<Network>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("ws://{}", listener.local_addr().unwrap());
    let (network, state) = watch::channel(Network::Up);
    tokio::spawn(relay(listener, server.url.replace("http://", ""), state));

    let mut ann = Console::spawn(Console::command(&address, home).args(["--name", "Ann"]));
    let (code, bob) = (ann.create("den 6").await, server.guest("Bob").await);
    bob.join(server, &code).await.ok();
    ann.expect("Bob takes a seat.").await;
    (ann, bob.connect(server, &code).await, network)
}

#[tokio::test]
async fn a_silent_connection_is_noticed_and_a_command_whose_answer_was_lost_counts_once() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let (mut ann, mut bob, network) = behind_a_relay(&server, &home).await;
    network.send_replace(Network::OneWay);
    ann.send("a lowest").await;
    bob.until(|state| state["room"]["members"][2]["bot"].is_object()).await;
    ann.expect("The connection is lost.").await;

    network.send_replace(Network::Up);
    ann.expect("Connected again.").await;
    let lobby = ann.answers("table", "3. Greedy bot").await;
    assert!(!lobby.contains("4. "), "{lobby}");
    assert_eq!(ann.transcript.iter().filter(|line| line.ends_with("takes a seat.")).count(), 2);
}

#[tokio::test]
async fn what_happened_during_an_outage_is_told_afterwards() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let (mut ann, mut bob, network) = behind_a_relay(&server, &home).await;
    network.send_replace(Network::Down);
    ann.expect("The connection is lost.").await;
    bob.done(json!({"type": "say", "text": "Still there?"})).await;
    network.send_replace(Network::Up);
    assert_eq!(ann.expect("Still there?").await, "Connected again.\n» Bob: Still there?");

    ann.answers("host bob", "Bob is now the host.").await;
    network.send_replace(Network::Down);
    bob.done(json!({"type": "kick", "member": bob.room()["members"][0]["id"]})).await;
    network.send_replace(Network::Up);
    ann.expect("The host has removed you from the room.").await;
}
