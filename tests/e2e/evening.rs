//! One evening at one table: a console, a real browser, Telegram and a bot play every game.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::process::Command;

use crate::support::{Bot, Console, soon};

#[tokio::test]
#[ignore = "needs Chromium and the web's packages: scripts/test runs it"]
async fn four_kinds_of_player_go_from_game_to_game_under_one_code() {
    let bot = Bot::start().await;
    let mut host = Console::start(&bot.server, "Console").await;
    let code = host.create("evening 4 dice_board keep").await;
    // So that every move is a player's own.
    host.ask("options clock off").await;

    let mut browser = Command::new("node")
        .args([
            "node_modules/@playwright/test/cli.js",
            "test",
            "--config",
            "seat/playwright.config.ts",
        ])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web"))
        .env("ROOM_URL", format!("{}/r/{code}", bot.server.url))
        .stdin(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    host.expect("Browser takes a seat").await;
    let phone = bot.join("Telegram", &code).await;
    host.answers("a greedy", "Greedy bot").await;
    let mut witness = bot.server.guest("Witness").await.watch(&bot.server, &code).await;
    let column = |state: &Value, field| -> Value {
        state["room"]["members"]
            .as_array()
            .unwrap()
            .iter()
            .map(|member| member[field].clone())
            .collect()
    };
    witness
        .until(|state| column(state, "channels") == json!([["console"], ["web"], ["telegram"], []]))
        .await;

    for (matches, game) in (1..).zip(["dice_board", "uno", "durak"]) {
        host.ask(&format!("game {game}")).await;
        host.send("s").await;
        tokio::join!(
            host.play_to_the_end(),
            bot.play(&phone, phone.chat(), matches),
            witness.until(|state| state["room"]["matches"] == matches),
        );
        assert_eq!(
            (&witness.room()["game"], &witness.room()["clock"]),
            (&json!(game), &json!("off"))
        );
        assert_eq!(witness.state["result"].as_array().unwrap().len(), 4);
    }
    host.ask("say good night").await;
    assert!(soon("the browser", browser.wait()).await.unwrap().success());
}
