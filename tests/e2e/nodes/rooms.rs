//! A room whose players are on different nodes is one room.

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::{split_table, two_nodes, until_readyz_is};
use crate::club::compete;
use crate::support::{Database, Reply, Server, Socket, play_to_the_end};

fn has_event(state: &Value, kind: &str) -> bool {
    state["events"].as_array().unwrap().iter().any(|event| event["type"] == kind)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_game_is_played_across_nodes_to_a_result_that_both_see_as_the_room_closes() {
    let nodes = two_nodes().await;
    for game in ["dice_board", "durak", "uno"] {
        let mut table = split_table(&nodes, json!({ "game": game, "after_match": "close" })).await;
        table[1].done(json!({ "type": "say", "text": "привет" })).await;
        table[0].until(|state| has_event(state, "said")).await;
        table[0].done(json!({ "type": "start" })).await;
        play_to_the_end(&mut table).await;
        for socket in &mut table {
            let closed = json!({ "type": "closed", "reason": "room_closed" });
            assert_eq!(socket.answer().await, Some(closed));
            assert_eq!(socket.frames.iter().filter(|frame| frame["gap"] == true).count(), 1);
        }
        assert_eq!(table[0].state["result"], table[1].state["result"]);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn presence_names_screens_kicks_and_logouts_cross_nodes() {
    let nodes = two_nodes().await;
    let [mut host, guest] = split_table(&nodes, json!({ "clock": "strict" })).await;
    let _screen = Socket::screen(&nodes[1], &host.code).await.unwrap();
    host.until(|state| state["room"]["spectators"]["screens"] == 1).await;

    host.done(json!({ "type": "start" })).await;
    let bob = guest.guest.clone();
    drop(guest);
    host.until(|state| has_event(state, "connection_lost")).await;
    let mut guest = bob.connect(&nodes[1], &host.code).await;
    host.until(|state| has_event(state, "connection_restored")).await;

    let rename = bob.request(&nodes[1], reqwest::Method::PATCH, "/api/me");
    Reply::to(rename.json(&json!({ "name": "Robert" }))).await.ok();
    host.until(|state| state["room"]["members"][1]["name"] == "Robert").await;

    host.done(json!({ "type": "kick", "member": guest.member() })).await;
    assert_eq!(guest.answer().await, Some(json!({ "type": "closed", "reason": "kicked" })));
    assert!(host.guest.post(&nodes[1], "/api/logout", json!({})).await.status < 300);
    assert_eq!(host.answer().await, Some(json!({ "type": "closed", "reason": "logged_out" })));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_command_sent_to_both_nodes_at_once_counts_once() {
    let nodes = two_nodes().await;
    let [mut here, _guest] = split_table(&nodes, json!({})).await;
    let mut there = here.again(&nodes[1]).await;
    let before = there.version();
    for round in 1..=20 {
        let command = Socket::with_id(json!({ "type": "ready", "ready": round % 2 == 0 }));
        let versions = tokio::join!(here.done(command.clone()), there.done(command));
        assert_eq!(versions, (before + round, before + round));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn with_every_hint_lost_nothing_is_wrongly_refused_and_each_change_still_arrives() {
    let nodes = two_nodes().await;
    let [mut host, mut guest] = split_table(&nodes, json!({})).await;
    nodes[0].database.run(
        "CREATE OR REPLACE FUNCTION pg_catalog.pg_notify(text, text) RETURNS void
         LANGUAGE sql AS 'SELECT'",
    );
    host.done(json!({ "type": "make_host", "member": guest.member() })).await;
    let version = guest.done(json!({ "type": "start" })).await;
    host.reach(version).await;

    host.guest.post(&nodes[1], "/api/logout", json!({})).await;
    assert_eq!(host.answer().await, Some(json!({ "type": "closed", "reason": "logged_out" })));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_missed_the_news_says_that_there_is_a_gap_and_still_shows_a_kicked_player_out()
{
    let nodes = two_nodes().await;
    let [mut host, mut guest] = split_table(&nodes, json!({})).await;
    nodes[0].database.run(
        "CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
         CREATE TRIGGER lose BEFORE INSERT ON room_news FOR EACH ROW EXECUTE FUNCTION lose()",
    );
    guest.reach(host.done(json!({ "type": "start" })).await).await;
    assert_eq!(guest.state["gap"], true);
    host.done(json!({ "type": "kick", "member": guest.member() })).await;
    assert_eq!(guest.answer().await, Some(json!({ "type": "closed", "reason": "kicked" })));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_clock_runs_on_when_a_node_joins_and_starts_again_when_one_dies() {
    let [mut first, second] = two_nodes().await;
    let mut table = first.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    let left = |socket: &Socket| socket.state["clock"]["left_ms"].as_u64().unwrap();
    // Each look is a round trip, so some time has passed when this ends.
    let before = loop {
        match left(&table[0].again(&first).await) {
            left @ ..59_000 => break left,
            _ => continue,
        }
    };
    let mut hopper = table[0].again(&second).await;
    assert!(left(&hopper) <= before + 250);

    first.stop_with(Signal::KILL).await;
    hopper.until(|state| state["room"]["members"][1]["connected"] == false).await;
    assert!(left(&hopper) > before + 250);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dead_nodes_bots_play_on_with_no_client_to_ask() {
    let [mut first, second] = two_nodes().await;
    let (host, database) = (first.guest("Ann").await, second.database.clone());
    let wish = json!({ "tournament": { "table_size": 2 } });
    let mut hall = host.connect(&first, &host.create_room(&first, wish).await).await;
    hall.done(json!({ "type": "unseat", "member": hall.member() })).await;
    for _ in 0..4 {
        hall.done(json!({ "type": "add_bot", "bot": "greedy" })).await;
    }
    database.jam("UPDATE ON rooms", &format!("OLD.code != '{}'", hall.code));
    hall.done(json!({ "type": "start" })).await;
    first.stop_with(Signal::KILL).await;
    database.unjam();

    let mut hall = hall.again(&second).await;
    hall.until(|state| state["room"]["tournament"]["stage"] == "over").await;
    let rounds = hall.room()["tournament"]["rounds"].as_array().unwrap();
    let tables = rounds.iter().flat_map(|round| round["tables"].as_array().unwrap());
    assert_eq!(tables.filter(|table| table["finished"] == true).count(), 3);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_tournament_with_entrants_on_both_nodes_has_one_champion() {
    let nodes = two_nodes().await;
    let entrants = join_all(["Ann", "Bob", "Cat", "Dan"].map(|name| nodes[0].guest(name))).await;
    let plan = json!({ "format": "points", "table_size": 2, "rounds": 2 });
    let hall = entrants[0].create_room(&nodes[0], json!({ "tournament": plan })).await;
    let seated = || entrants.iter().zip(nodes.iter().cycle());
    for (entrant, node) in seated().skip(1) {
        entrant.join(node, &hall).await.ok();
    }
    entrants[0].connect(&nodes[0], &hall).await.done(json!({ "type": "start" })).await;
    let ends = join_all(seated().map(|(entrant, node)| compete(node, entrant, &hall, || {}))).await;
    assert!(ends.iter().all(|end| *end == ends[0]));
    assert_eq!(nodes[0].database.count("matches"), 4);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_room_that_was_quiet_while_its_node_was_counted_out_still_hears_the_other() {
    let nodes = two_nodes().await;
    let [mut host, mut guest] = split_table(&nodes, json!({})).await;
    nodes[0].database.run("DELETE FROM nodes WHERE id = (SELECT max(id) FROM nodes)");
    guest.reach(host.done(json!({ "type": "start" })).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_with_no_database_stands_by_its_receipts_and_then_lets_its_players_go() {
    let node = Server::start_on(Database::postgres()).await;
    let mut host = node.table("dice_board", 1).await.remove(0);
    let remark = Socket::with_id(json!({ "type": "say", "text": "once" }));
    let version = host.done(remark.clone()).await;
    node.database.run("ALTER TABLE rooms RENAME TO lost");
    assert_eq!(host.done(remark).await, version);
    host.refused(json!({ "type": "say", "text": "twice" }), "unavailable").await;
    node.database.control_postgres("stop");
    assert_eq!((host.answer().await, host.close_code), (None, Some(1013)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_command_that_waited_in_a_frozen_node_does_not_count_again_when_it_wakes() {
    let nodes = two_nodes().await;
    let [mut host, mut frozen] = split_table(&nodes, json!({})).await;
    let remark = Socket::with_id(json!({ "type": "say", "text": "once" }));
    nodes[1].signal(Signal::STOP);
    frozen.send(remark.to_string()).await;
    host.until(|state| state["room"]["members"][1]["connected"] == false).await;

    let mut moved = frozen.again(&nodes[0]).await;
    moved.done(remark).await;
    // More than a member has receipts.
    for _ in 0..40 {
        moved.done(json!({ "type": "say", "text": "more" })).await;
    }
    nodes[1].signal(Signal::CONT);
    assert_eq!((frozen.answer().await, frozen.close_code), (None, Some(1013)));
    assert_eq!(moved.again(&nodes[0]).await.version(), moved.version());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_socket_opened_while_its_node_is_out_of_touch_has_to_resend_its_command() {
    let node = Server::start_on(Database::postgres()).await;
    let host = node.table("dice_board", 1).await.remove(0);
    node.database.jam("INSERT ON nodes", "true");
    node.database.run("DELETE FROM nodes");
    until_readyz_is(503, &node).await;

    let mut early = host.again(&node).await;
    let remark = Socket::with_id(json!({ "type": "say", "text": "once" }));
    early.send(remark.to_string()).await;
    assert_eq!((early.answer().await, early.close_code), (None, Some(1013)));

    node.database.unjam();
    until_readyz_is(200, &node).await;
    assert_eq!(host.again(&node).await.done(remark).await, host.version() + 1);
}
