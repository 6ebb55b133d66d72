//! A deleted user's name and words are gone from every room that they were in.

use super::*;
use crate::support::{Bot, play_one_move, play_to_the_end};

fn assert_no_trace(shown: &str) {
    assert!(!shown.contains("Zelda") && !shown.contains("secret"), "{shown}");
}

#[tokio::test]
async fn a_newcomer_reads_nothing_of_a_deleted_user_even_one_who_had_left() {
    for leaves_first in [false, true] {
        let bot = Bot::start().await;
        let server = &bot.server;
        let (phone, code) = bot.host("Host", "").await;
        let zelda = server.guest("Zelda").await;
        zelda.join(server, &code).await.ok();
        let mut socket = zelda.connect(server, &code).await;
        let mut witness = server.guest("Witness").await.watch(server, &code).await;
        witness.done(json!({ "type": "say", "text": "still here" })).await;
        socket.done(json!({ "type": "say", "text": "my secret" })).await;
        bot.fake.see(phone.chat(), "Zelda: my secret").await;
        if leaves_first {
            socket.ask(json!({ "type": "leave" })).await;
        }
        zelda.post(server, "/api/account/delete", json!({})).await.ok();

        let newcomer = server.guest("Newcomer").await.watch(server, &code).await;
        assert_no_trace(&newcomer.state.to_string());
        assert!(newcomer.events().any(|event| event["text"] == "still here"));
        let erased = json!({ "type": "erased", "member": socket.member() });
        witness.until(|state| state["events"].as_array().unwrap().contains(&erased)).await;

        assert_no_trace(&bot.fake.see(phone.chat(), "Newcomer").await.text);
        let other_phone = bot.join("Late", &code).await;
        assert_no_trace(&bot.fake.see(other_phone.chat(), "Leave").await.text);
    }
}

#[tokio::test]
async fn the_seat_reads_deleted_user_and_the_rooms_name_goes_with_its_author() {
    let bot = Bot::start().await;
    let server = &bot.server;
    let zelda = server.guest("Zelda").await;
    let code = zelda.create_room(server, json!({ "name": "Zelda's secret party" })).await;
    let phone = bot.join("Friend", &code).await;
    phone.say("/lang ru");
    bot.fake.see(phone.chat(), "Код комнаты").await;
    let mut watcher = server.guest("Watcher").await.watch(server, &code).await;
    zelda.connect(server, &code).await.done(json!({ "type": "start" })).await;
    zelda.post(server, "/api/account/delete", json!({})).await.ok();

    let seat = watcher.again(server).await.room()["seats"][0].clone();
    assert_eq!((&seat["name"], &seat["deleted"]), (&json!("Deleted user"), &json!(true)));
    watcher.until(|state| state["room"]["seats"][0] == seat).await;
    assert_no_trace(&watcher.room().to_string());
    assert_no_trace(&bot.fake.see(phone.chat(), "Удалённый игрок").await.text);
    assert_no_trace(&server.database.column("SELECT state FROM rooms").concat());
    assert_eq!(server.database.count("rooms WHERE name_key IS NOT NULL"), 0);
}

#[tokio::test]
async fn a_match_goes_with_the_last_of_its_players() {
    let server = Server::start().await;
    let (anya, friend, other) =
        (server.guest("Аня").await, server.guest("Friend").await, server.guest("Other").await);
    play(&server, "dice_board", [&anya, &friend]).await;
    play(&server, "dice_board", [&anya, &other]).await;
    for leaver in [&anya, &friend] {
        leaver.post(&server, "/api/account/delete", json!({})).await.ok();
    }
    let server = server.restart().await;
    server.database.until_count("matches", 1).await;
    assert_eq!(server.database.count("(SELECT DISTINCT room_id FROM match_logs) AS logs"), 1);
    let kept = format!("/api/matches/{}", other.matches(&server).await[0]["id"]);
    assert_ne!(other.get(&server, &kept).await.ok()["steps"], json!([]));
}

#[tokio::test]
async fn the_text_of_a_move_goes_with_its_author_from_the_table_and_the_history() {
    for finishes_first in [false, true] {
        let server = Server::start().await;
        let mut sockets = server.table("test_game", 4).await;
        sockets[0].done(json!({ "type": "start" })).await;
        while sockets[0].state["inputs"][0].is_null() {
            assert!(play_one_move(&mut sockets).await);
        }
        let hint = json!({ "type": "hint", "text": "my secret" });
        let turn = sockets[0].state["turn"].clone();
        sockets[0].done(json!({ "type": "act", "turn": turn, "action": hint })).await;
        if finishes_first {
            play_to_the_end(&mut sockets).await;
        }
        sockets[1].until(|state| state["view"]["hint"]["text"] == "my secret").await;

        sockets.remove(0).guest.post(&server, "/api/account/delete", json!({})).await.ok();
        sockets[0].until(|state| state["view"]["hint"]["text"] == "").await;
        play_to_the_end(&mut sockets).await;
        let witness = &sockets[0].guest;
        let replay = format!("/api/matches/{}", witness.matches(&server).await[0]["id"]);
        let replay = witness.get(&server, &replay).await.ok().to_string();
        assert!(replay.contains("hinted") && !replay.contains("secret"), "{replay}");
        for column in ["state FROM rooms", "steps FROM match_logs", "record FROM matches"] {
            assert_no_trace(
                &json!(server.database.values(&format!("SELECT {column}"))).to_string(),
            );
        }
    }
}
