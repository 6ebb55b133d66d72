//! An acknowledged move is never lost, and an unsaved one is never shown.

use serde_json::{Value, json};

use crate::support::{Server, Socket, play_one_move};

#[tokio::test]
async fn after_sigkill_the_same_dice_wait_for_the_same_player() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    play_one_move(&mut table).await;
    let before = table.iter().find(|socket| socket.state["awaited"] == true).unwrap();
    assert_eq!(before.state["actions"][0]["type"], "place");

    let server = server.restart().await;
    let mut after = before.again(&server).await;
    for field in ["version", "turn", "awaited", "view", "actions"] {
        assert_eq!(after.state[field], before.state[field]);
    }
    assert_eq!(after.events().last().unwrap()["type"], "rolled");
    after.done(before.first_move()).await;
}

#[tokio::test]
async fn an_id_counts_once_and_for_one_command_across_a_restart() {
    let server = Server::start().await;
    let mut host = server.table("dice_board", 1).await.remove(0);
    let add_bot = json!({ "id": "a2", "type": "add_bot", "bot": "random" });
    let version = host.done(add_bot.clone()).await;

    let server = server.restart().await;
    let mut host = host.again(&server).await;
    assert_eq!(host.done(add_bot).await, version);
    host.refused(json!({ "id": "a2", "type": "start" }), "id_reused").await;
    assert_eq!(host.room()["members"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_move_that_the_database_refuses_is_neither_acknowledged_nor_shown() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let version = table[0].done(json!({ "type": "start" })).await;
    table[1].reach(version).await;
    table.sort_by_key(|socket| socket.state["awaited"] == false);
    let roll = Socket::with_id(table[0].first_move());

    server.database.jam("UPDATE ON rooms", "true");
    table[0].refused(roll.clone(), "unavailable").await;
    for socket in &mut table {
        socket.catch_up().await;
        assert_eq!((socket.version(), &socket.state["view"]["dice"]), (version, &Value::Null));
    }
    assert_eq!(table[1].again(&server).await.version(), version);

    server.database.unjam();
    assert_eq!(table[0].done(roll).await, version + 1);
}

#[tokio::test]
async fn a_commit_with_an_unknown_outcome_gets_no_answer_and_the_resend_settles_it() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    server.database.jam_commits();
    let start = Socket::with_id(json!({ "type": "start" }));
    table[0].send(start.to_string()).await;
    for socket in &mut table {
        assert_eq!((socket.answer().await, socket.close_code), (None, Some(1013)));
        assert_eq!(socket.room()["phase"], "lobby");
    }

    server.database.unjam();
    let mut host = table[0].again(&server).await;
    host.done(start).await;
    assert_eq!(host.room()["phase"], "playing");
}
