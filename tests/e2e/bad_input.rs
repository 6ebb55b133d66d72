//! Each mistake gets its own refusal in the player's language, and disturbs nobody.

use reqwest::Method;
use serde_json::json;

use crate::support::{Guest, Reply, Server, Socket};

#[tokio::test]
async fn bad_requests_are_refused_by_name() {
    let server = Server::start().await;
    let table = server.table("dice_board", 6).await;
    let (guest, code) = (server.guest("Seventh").await, &table[0].code);
    let (join, huge) =
        (format!("/api/rooms/{code}/join"), json!({ "name": "x".repeat(20_000) }).to_string());

    for (path, body, status, refusal) in [
        ("/api/guests", r#"{"name":" \u200b"}"#, 400, "bad_name"),
        ("/api/guests", r#"{"name":"123456789012345678901234567890123"}"#, 400, "bad_name"),
        ("/api/guests", r#"{"name":"#, 400, "malformed_json"),
        ("/api/guests", r#"{"name":5}"#, 400, "bad_fields"),
        ("/api/guests", &huge, 413, "body_too_large"),
        ("/api/rooms", r#"{"game":"chess"}"#, 400, "unknown_game"),
        ("/api/rooms", r#"{"capacity":1}"#, 400, "too_few_seats"),
        ("/api/rooms", r#"{"capacity":700}"#, 400, "too_many_seats"),
        ("/api/rooms/AAAAAA/join", "", 404, "room_not_found"),
        ("/api/rooms/%FF/join", "", 404, "room_not_found"),
        (&join, "{}", 409, "room_full"),
        ("/api/nothing", "{}", 404, "not_found"),
        ("/api/games", "{}", 405, "method_not_allowed"),
    ] {
        let request = |lang| {
            guest
                .request(&server, Method::POST, path)
                .header("accept-language", lang)
                .body(body.to_owned())
        };
        let english = Reply::to(request("en-GB")).await.refused(status, refusal);
        let russian = Reply::to(request("ru-RU,ru;q=0.9")).await.refused(status, refusal);
        assert!(english.is_ascii() && !russian.is_ascii(), "{english} / {russian}");
    }
    Guest::anonymous().post(&server, "/api/rooms", json!({})).await.refused(401, "unauthorized");
    guest.get(&server, &format!("/api/rooms/{code}/ws")).await.refused(426, "upgrade_required");
    assert_eq!(
        guest.get(&server, &format!("/api/rooms/{code}")).await.ok()["seat_refusal"],
        "room_full"
    );
    assert_eq!(guest.get(&server, "/api/me").await.ok()["rooms"], json!([]));
}

#[tokio::test]
async fn bad_commands_change_nothing_and_nobody_else_hears_of_them() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let host = table[0].member();
    for command in [
        json!({ "type": "start" }),
        json!({ "type": "add_bot", "bot": "random" }),
        json!({ "type": "choose_game", "game": "dice_board" }),
        json!({ "type": "configure", "clock": "off" }),
        json!({ "type": "kick", "member": host }),
        json!({ "type": "unseat", "member": host }),
    ] {
        table[1].refused(command, "not_host").await;
    }
    let version = table[0].done(json!({ "type": "start" })).await;
    table[1].reach(version).await;
    table.sort_by_key(|socket| socket.state["awaited"] == true);
    let [idle, mover] = &mut table[..] else { panic!() };
    let (turn, heard) = (idle.state["turn"].as_u64().unwrap(), mover.frames.len());

    for (command, refusal) in [
        (json!({ "type": "act", "turn": turn, "action": { "type": "roll" } }), "not_your_turn"),
        (json!({ "type": "act", "turn": turn + 1, "action": { "type": "roll" } }), "stale_turn"),
        (json!({ "type": "act", "turn": turn, "action": { "type": "fly" } }), "unknown_action"),
        (json!({ "type": "act" }), "bad_fields"),
        (json!({ "type": "dance" }), "unknown_command"),
        (json!({ "type": "say", "text": " " }), "bad_remark"),
        (json!({ "type": "leave", "padding": "x".repeat(17 * 1024) }), "frame_too_large"),
    ] {
        idle.refused(command, refusal).await;
    }
    idle.send("{oops").await;
    idle.send(vec![0xff, 0x00]).await;
    for _ in 0..2 {
        assert_eq!(idle.answer().await.unwrap()["code"], "malformed_json");
    }

    mover.catch_up().await;
    assert_eq!(mover.frames[heard..], [json!({ "type": "pong" })]);
    assert_eq!(mover.done(mover.first_move()).await, version + 1);
}

#[tokio::test]
async fn a_frame_too_large_to_read_is_refused_before_the_socket_closes() {
    let server = Server::start().await;
    let mut socket = server.table("dice_board", 1).await.remove(0);
    socket.send("x".repeat(300 * 1024)).await;
    assert_eq!(socket.answer().await.unwrap()["code"], "frame_too_large");
    assert_eq!((socket.next().await, socket.close_code), (None, Some(1009)));
}

#[tokio::test]
async fn a_socket_speaks_the_language_asked_for_or_else_its_users() {
    let server = Server::start().await;
    let login = Guest::anonymous()
        .post(&server, "/api/guests", json!({ "name": "Аня", "lang": "ru" }))
        .await
        .ok();
    let guest = Guest { token: login["token"].as_str().map(str::to_owned) };
    let code = guest.create_room(&server, json!({})).await;
    assert!(
        guest
            .join(&server, "AAAAAA")
            .await
            .refused(404, "room_not_found")
            .starts_with("Такой комнаты нет")
    );

    let bearer = format!("Bearer {}", login["token"].as_str().unwrap());
    for (query, expected) in [("", "Для этой игры нужно"), ("?lang=en", "This game needs")]
    {
        let mut socket = Socket::open(&server, &guest, &code, query, &[("authorization", &bearer)])
            .await
            .unwrap();
        assert!(
            socket
                .refused(json!({ "type": "start" }), "not_enough_players")
                .await
                .starts_with(expected)
        );
    }
}
