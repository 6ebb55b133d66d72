//! The queue, and what a host and the players are asked.

use serde_json::json;

use crate::support::{Console, Server};

#[tokio::test]
async fn someone_who_finds_no_seat_is_told_how_to_wait_and_is_seated_in_turn() {
    let server = Server::start().await;
    let mut web = server.table("durak", 6).await;
    let (mut late, code) = (Console::start(&server, "Late").await, web[0].code.clone());
    late.answers(&format!("join {code}"), &format!("type: queue {code}")).await;
    late.answers(&format!("queue {code}"), "Queue    7. Late (you)").await;
    late.answers("queue off", "Type queue to wait for a seat").await;
    late.answers("очередь", "You are in the queue").await;
    let games = late.answers("game", "1 would wait their turn").await;
    assert!(games.find("uno") < games.find("durak"), "{games}");
    web[0].done(json!({ "type": "choose_game", "game": "uno" })).await;
    late.expect("Late takes a seat").await;
}

#[tokio::test]
async fn a_host_who_is_asked_to_start_is_warned_and_any_line_answers() {
    let server = Server::start().await;
    let mut host = Console::start(&server, "Ann").await;
    let (code, bob) = (host.create("den 4 uno keep").await, server.guest("Bob").await);
    bob.join(&server, &code).await.ok();
    let mut bob = bob.connect(&server, &code).await;
    bob.done(json!({ "type": "request_start" })).await;
    host.expect("someone else becomes the host").await;
    host.send("rules").await;
    bob.until(|state| state["room"]["start_requested_by"].is_null()).await;

    host.answers("options seconds 5", "10 to 300 seconds").await;
    host.answers("options clock 45s", "45 seconds a move").await;
    host.answers("options classic", "Everyone waits their turn").await;
    host.ask("start").await;
    host.answers("stop", "stopped with no result").await;
}
