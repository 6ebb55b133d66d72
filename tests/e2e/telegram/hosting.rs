//! The queue and the host's tools, by buttons.

use igroteka_fake_telegram::{BOT_NAME, Message};
use serde_json::json;

use super::groups::table_for_two;
use super::{mixed_room, names, sent, until_guests_roll};
use crate::support::{Bot, code_on, moves};

#[tokio::test]
async fn sixteen_in_a_group_press_join_and_the_board_names_them_all() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, _] = table_for_two(&bot, group, "").await;
    let board = bot.fake.see(group, "Bob · Telegram").await;
    let friends: Vec<_> = (3..=16).map(|n| format!("{n} Константин Константинопольский")).collect();
    for (name, number) in friends.iter().zip(3..) {
        let answer = bot.fake.person(name, "en").press(&board, "Join").await.text;
        let place = format!("You are number {} in the queue for a seat.", number - 6);
        assert_eq!(answer, if number > 6 { &place } else { "You have a seat." });
    }
    let board = bot.fake.see(group, "16 Конст").await;
    assert!(board.text.contains("Waiting for a seat: 7 Конст") && board.text.contains("Room code"));

    bot.press(&ann, group, "Game").await;
    let games = bot.fake.see(group, "6 would wait their turn").await;
    assert!(games.text.contains("UNO: Cards · 2–10 players · 5–20 min"), "{games:?}");
    let first = Vec::from_iter(games.buttons().take(4).map(|button| button.label.as_str()));
    assert_eq!(first, ["Mafia", "Spy", "Clues", "UNO"]);
    ann.press(&games, "UNO").await;
    bot.fake.see(group, "Waiting for a seat: 11 Конст").await;
}

#[tokio::test]
async fn a_preset_the_clock_and_the_door_are_one_press_each() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "uno").await;
    let web = bot.server.guest("Web").await;
    let mut web = web.watch(&bot.server, &code).await;
    bot.tap(&ann, &["Settings", "Classic", "120 s", "Lock the room", "Take turns"]).await;
    web.until(|state| state["room"]["rotate"] == true).await;
    let room = web.room();
    assert_eq!(
        json!([room["options"]["jump_in"], room["seconds"], room["locked"]]),
        json!(["off", 120, true])
    );
    bot.fake.see(ann.chat(), "✓ Classic").await;

    let late = bot.fake.person("Late", "ru");
    late.say(&code);
    bot.fake.see(late.chat(), "Ведущий закрыл вход").await;
    bot.tap(&ann, &["Back", "Players", "Web", "Remove Web", "Yes", "Players", "Readmit Web"]).await;
    web.guest.join(&bot.server, &code).await.ok();
}

#[tokio::test]
async fn a_pause_takes_the_moves_away_and_its_end_calls_the_player_again() {
    let bot = Bot::start().await;
    let (mut web, guest) = mixed_room(&bot, "dice_board").await;
    let prompt = until_guests_roll(&bot, &mut web, &guest).await;
    web.done(json!({ "type": "pause" })).await;
    let paused = bot.fake.see(guest.chat(), "Paused by Player 1").await;
    assert!(moves(&paused).is_empty(), "{paused:?}");
    assert!(guest.press(&prompt, "Roll").await.text.starts_with("The match is paused"));
    assert!(guest.press(&paused, "Resume").await.text.ends_with("Any player can in 5 min."));

    web.done(json!({ "type": "resume" })).await;
    let is_new_prompt = |board: &&Message| board.id > prompt.id && !moves(board).is_empty();
    bot.fake
        .until(guest.chat(), "a new prompt", |all| all.iter().copied().find(is_new_prompt).cloned())
        .await;
    web.until(|state| state["clock"]["total_ms"] == 60_000).await;
}

#[tokio::test]
async fn a_rated_match_in_a_group_stops_once_the_other_player_agrees() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, bob] = table_for_two(&bot, group, "").await;
    let late = bot.fake.person("Late", "en");
    for label in ["Start", "Host", "Stop the match", "Yes"] {
        bot.press(&ann, group, label).await;
    }
    let request = bot.fake.see(group, "Yet to agree: Bob").await;
    assert!(request.html.contains(&format!("tg://user?id={}", bob.id)), "{}", request.html);
    assert!(late.press(&request, "Wait for a seat").await.text.contains("number 1"));
    assert_eq!(late.press(&request, "Agree").await.text, "Only the host can do that.");
    bob.press(&request, "Play on").await;
    bot.fake.see(group, "Bob wants to play on").await;

    ann.say_in(group, &format!("/stop@{BOT_NAME}"));
    bot.press(&ann, group, "Yes").await;
    bot.press(&bob, group, "Agree").await;
    let lobby = bot.fake.see(group, "stopped with no result").await;
    assert!(lobby.text.contains("Late · Telegram"), "{lobby:?}");
}

#[tokio::test]
async fn a_host_calls_a_stand_in_for_someone_who_is_away() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "dice_board").await;
    bot.server.guest("Away").await.join(&bot.server, &code).await.ok();
    bot.tap(&ann, &["Start", "Host", "A bot for Away"]).await;
    bot.play(&ann, ann.chat(), 1).await;
}

#[tokio::test]
async fn a_host_who_is_asked_to_start_is_mentioned_and_any_word_answers() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, bob] = table_for_two(&bot, group, "").await;
    bot.press(&bob, group, "Ask to start").await;
    let request = bot.fake.see(group, "within 60 s").await;
    assert!(request.html.contains(&format!("tg://user?id={}", ann.id)), "{}", request.html);
    assert_eq!(sent(&bot, group).last().unwrap().id, request.id);

    let mut web = bot.server.guest("Web").await.watch(&bot.server, &code_on(&request)).await;
    ann.reply_to(&request, "one moment, the kettle is on");
    web.until(|state| state["room"]["start_requested_by"].is_null()).await;
    assert_eq!((names(&web.state)[0], &web.room()["host"]), ("Ann", &json!(1)));
}
