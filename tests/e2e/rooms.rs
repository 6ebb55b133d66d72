//! An evening in a room, through the public contract.

use serde_json::{Value, json};

use crate::support::{Guest, Reply, Server, play_one_move, play_to_the_end};

fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn four_friends_play_to_the_end_and_then_again() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 4).await;
    let mut openers = Vec::new();
    for played in 1..=2 {
        table[0].done(json!({ "type": "start" })).await;
        openers.push(table[0].state["awaiting"].as_u64().unwrap());
        play_to_the_end(&mut table).await;

        let end = &table[0].state;
        assert!(
            table.iter().all(|socket| socket.state["view"] == end["view"]
                && socket.state["result"] == end["result"])
        );
        assert!(end["view"]["line"].as_array().unwrap().len() >= 3);
        assert_eq!(column(&end["result"], "place"), [1, 2, 2, 2]);
        assert_eq!(
            column(&end["room"]["members"], "score").iter().filter_map(Value::as_u64).sum::<u64>(),
            played
        );
    }
    assert_eq!(openers[1], (openers[0] + 1) % 4);

    table[0].done(json!({ "type": "choose_game", "game": "dice_board" })).await;
    assert_eq!(
        (&table[0].room()["phase"], &table[0].state["view"]),
        (&json!("lobby"), &Value::Null)
    );
}

#[tokio::test]
async fn a_finished_match_is_stored_with_every_event_and_its_players() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;
    let seen: Vec<Value> =
        table[0].events().filter(|event| event.get("game").is_some()).cloned().collect();
    for socket in &mut table {
        socket.done(json!({ "type": "leave" })).await;
    }

    let parts = server.database.values("SELECT steps FROM match_logs ORDER BY part");
    let steps = parts.iter().flat_map(|part| part.as_array().unwrap());
    assert_eq!(steps.flat_map(|step| column(step, "event")).collect::<Vec<_>>(), seen);
    assert_eq!(server.database.count("rooms"), 0);
    let places = "SELECT sum(place) FROM match_seats GROUP BY user_id ORDER BY 1";
    assert_eq!(server.database.column(places), ["1", "2"]);
}

#[tokio::test]
async fn one_person_plays_a_match_with_bots() {
    let server = Server::start().await;
    let mut host = server.table("dice_board", 1).await.remove(0);
    for bot in ["random", "lowest", "greedy"] {
        host.done(json!({ "type": "add_bot", "bot": bot })).await;
    }
    assert_eq!(
        column(&host.room()["members"], "name"),
        ["Player 1", "Random bot", "Greedy bot", "Greedy bot 2"]
    );
    host.done(json!({ "type": "start" })).await;
    while host.room()["phase"] == "playing" {
        host.until(|state| state["awaited"] == true || state["room"]["phase"] == "finished").await;
        if host.state["awaited"] == true {
            host.done(host.first_move()).await;
        }
    }
    assert_eq!(host.state["result"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn a_room_is_joined_by_a_sloppy_code_a_link_or_its_name() {
    let server = Server::start().await;
    let host = server.guest("Аня").await;
    let code = host.create_room(&server, json!({ "name": "Наша кухня" })).await;
    let link = host.get(&server, &format!("/api/rooms/{code}")).await.ok()["invite"]["url"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(link, format!("{}/r/{code}", server.url));

    let dashed = format!("{}-{}", &code[..3], &code[3..]).to_lowercase();
    for typed in [dashed, link.replace('/', "%2F"), "наша  КУХНЯ".to_owned()] {
        assert_eq!(server.guest("аня").await.join(&server, &typed).await.ok()["code"], code);
    }
    let page = Guest::anonymous().get(&server, &format!("/api/rooms/{code}")).await.ok();
    assert_eq!(column(&page["members"], "name"), ["Аня", "аня (2)", "аня (3)", "аня (4)"]);
    host.get(&server, "/api/rooms/Наша кухня").await.refused(404, "room_not_found");
    host.post(&server, "/api/rooms", json!({ "name": "наша кухня" }))
        .await
        .refused(409, "room_name_taken");
    assert!(host.get(&server, &format!("/api/rooms/{code}/qr.svg")).await.text.contains("<svg"));
}

#[tokio::test]
async fn a_latecomer_watches_and_takes_a_seat_for_the_next_match() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    let (late, code) = (server.guest("Late").await, table[0].code.clone());
    late.join(&server, &code).await.refused(409, "match_in_progress");

    let mut late = late.watch(&server, &code).await;
    assert_eq!(
        (&late.state["actions"], &late.room()["spectators"]["count"]),
        (&json!([]), &json!(1))
    );
    late.refused(json!({ "type": "take_seat" }), "match_in_progress").await;
    late.refused(
        json!({ "type": "act", "turn": late.state["turn"], "action": { "type": "roll" } }),
        "not_a_player",
    )
    .await;
    table.push(late);
    play_to_the_end(&mut table).await;

    table[2].done(json!({ "type": "take_seat" })).await;
    table[0].done(json!({ "type": "start" })).await;
    assert_eq!(column(&table[0].room()["seats"], "name"), ["Player 1", "Player 2", "Late"]);
}

#[tokio::test]
async fn two_tabs_show_one_seat_and_a_double_tap_counts_once() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let version = table[0].done(json!({ "type": "start" })).await;
    let mover = table[0].state["awaiting"].as_u64().unwrap() as usize;
    table[mover].reach(version).await;

    let mut tab = table[mover].again(&server).await;
    assert_eq!(
        (&tab.state["you"], tab.room()["members"].as_array().unwrap().len()),
        (&table[mover].state["you"], 2)
    );
    let roll = tab.first_move();
    table[mover].done(roll.clone()).await;
    tab.refused(roll, "stale_turn").await;

    drop(tab);
    play_one_move(&mut table).await;
    assert_eq!(column(&table[0].room()["members"], "connected"), [true, true]);
    table.pop();
    table[0].until(|state| column(&state["room"]["members"], "connected") == [true, false]).await;
}

#[tokio::test]
async fn leaving_and_kicking_end_the_socket_with_their_reason() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 3).await;
    let (code, third) = (table[0].code.clone(), table[2].member());
    table[0].done(json!({ "type": "kick", "member": third })).await;
    table[0].done(json!({ "type": "leave" })).await;
    for (seat, reason) in [(0, "left"), (2, "kicked")] {
        assert_eq!(table[seat].answer().await, Some(json!({ "type": "closed", "reason": reason })));
        assert_eq!((table[seat].next().await, table[seat].close_code), (None, Some(1000)));
    }
    table[2].guest.join(&server, &code).await.refused(403, "kicked");
    table[0].guest.join(&server, &code).await.ok();

    let second = table[1].member();
    table[1].until(|state| state["room"]["host"] == second).await;
}

#[tokio::test]
async fn a_closing_room_shows_the_result_and_frees_its_name() {
    let server = Server::start().await;
    let (host, friend) = (server.guest("Host").await, server.guest("Friend").await);
    let wish = json!({ "name": "once", "after_match": "close" });
    let code = host.create_room(&server, wish.clone()).await;
    friend.join(&server, "once").await.ok();
    let mut table = [host.connect(&server, &code).await, friend.connect(&server, &code).await];
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;

    for socket in &mut table {
        assert_eq!(
            socket.answer().await,
            Some(json!({ "type": "closed", "reason": "room_closed" }))
        );
    }
    assert_ne!(friend.create_room(&server, wish).await, code);
}

#[tokio::test]
async fn a_new_name_shows_in_the_room_at_once() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let request = table[1]
        .guest
        .request(&server, reqwest::Method::PATCH, "/api/me")
        .json(&json!({ "name": "Боря" }));
    assert_eq!(Reply::to(request).await.ok()["rooms"], json!([table[0].code]));
    table[0].until(|state| state["room"]["members"][1]["name"] == "Боря").await;
}
