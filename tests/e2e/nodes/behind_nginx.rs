//! The whole set-up that the manual describes: nginx, two nodes and one PostgreSQL.

use std::net::Ipv4Addr;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Database, Nginx, Server, play_one_move, play_to_the_end};

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx"]
async fn a_room_spread_over_two_nodes_plays_on_when_one_is_killed() {
    let (mut nginx, database) = (Nginx::reserve(), Database::postgres());
    let mut doomed = Server::launch(database.clone(), &nginx.flags()).await;
    let survivor = doomed.another_node().await;
    // Without this line a node is chosen by the player's address, and not by the room.
    let by_room = "~^/games/api/rooms/(?<igroteka_room>[^/?]+) $igroteka_room;";
    nginx.start_without(by_room, &[&doomed.url, &survivor.url]);

    let (ann, bob) = (nginx.guest("Ann").await, nginx.guest("Bob").await);
    let room = nginx.post(&ann, "/api/rooms", json!({ "game": "durak" })).await.ok();
    let code = room["code"].as_str().unwrap();
    nginx.post(&bob, &format!("/api/rooms/{code}/join"), json!({})).await.ok();
    let mut table = vec![nginx.connect(&ann, code, &[]).await.unwrap()];
    for address in 2..=u8::MAX {
        nginx.call_from(Ipv4Addr::new(127, 0, 0, address));
        let socket = nginx.connect(&bob, code, &[]).await.unwrap();
        if database.count("presence") == 2 {
            table.push(socket);
            break;
        }
    }
    table[0].done(json!({ "type": "start" })).await;
    for _ in 0..5 {
        play_one_move(&mut table).await;
    }

    doomed.stop_with(Signal::KILL).await;
    let mut moved = 0;
    for socket in &mut table {
        socket.send(r#"{"type":"ping"}"#).await;
        if socket.answer().await.is_none() {
            let again = nginx.connect(&socket.guest, code, &[]).await.unwrap();
            assert_eq!(
                (again.version(), &again.state["view"]),
                (socket.version(), &socket.state["view"])
            );
            (*socket, moved) = (again, moved + 1);
        }
    }
    assert_eq!(moved, 1);
    play_to_the_end(&mut table).await;
}
