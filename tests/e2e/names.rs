//! Names that look empty are refused, and of two that look alike the newer gets a number.

use serde_json::{Value, json};

use crate::support::{Guest, Server};

async fn names(server: &Server, code: &str) -> Vec<Value> {
    let room = Guest::anonymous().get(server, &format!("/api/rooms/{code}")).await.ok();
    room["members"].as_array().unwrap().iter().map(|member| member["name"].clone()).collect()
}

#[tokio::test]
async fn a_name_that_looks_empty_is_refused() {
    let server = Server::start().await;
    let ann = server.guest("Ann").await;
    for name in ["\u{17b5}", "\u{301}", " \u{180b}\u{200d} "] {
        let body = json!({ "name": name });
        ann.post(&server, "/api/guests", body.clone()).await.refused(400, "bad_name");
        ann.post(&server, "/api/rooms", body.clone()).await.refused(400, "bad_name");
        ann.patch(&server, "/api/me", body).await.refused(400, "bad_name");
    }
}

#[tokio::test]
async fn look_alikes_are_told_apart_and_so_are_those_who_pass_for_a_bot() {
    let server = Server::start().await;
    let code = server.guest("Anya").await.create_room(&server, json!({})).await;
    for name in ["Аnуа", "Бот Жадина", "Удалённый игрок"] {
        server.guest(name).await.join(&server, &code).await.ok();
    }
    assert_eq!(
        names(&server, &code).await,
        ["Anya", "Аnуа (2)", "Бот Жадина (2)", "Удалённый игрок (2)"]
    );
}

#[tokio::test]
async fn whoever_renames_to_a_name_in_use_gets_the_number_across_a_restart_too() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let code = table[0].code.clone();
    table[0].guest.patch(&server, "/api/me", json!({ "name": "Player 2" })).await.ok();
    table[1].until(|state| state["room"]["members"][0]["name"] != "Player 1").await;
    assert_eq!(names(&server, &code).await, ["Player 2 (2)", "Player 2"]);

    // A change of case is no new name.
    table[1].guest.patch(&server, "/api/me", json!({ "name": "PLAYER 2" })).await.ok();
    server.guest("player 2").await.join(&server, &code).await.ok();
    let expected = ["Player 2 (2)", "PLAYER 2", "player 2 (3)"];
    assert_eq!(names(&server, &code).await, expected);
    assert_eq!(names(&server.restart().await, &code).await, expected);
}
