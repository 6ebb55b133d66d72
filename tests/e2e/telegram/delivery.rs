//! Rate limits, faults and restarts.

use igroteka_fake_telegram::{Change, Fault};
use reqwest::Method;
use serde_json::json;

use super::{board_at, mixed_room, names, play_on_the_web, sent, settle, until_guests_roll};
use crate::support::{Bot, Guest, Reply, code_on, play_to_the_end};

#[tokio::test]
async fn a_fast_match_merges_into_the_limits_and_the_newest_state_arrives() {
    let bot = Bot::start().await;
    let (group, mut table) = (bot.fake.group(), bot.server.table("dice_board", 6).await);
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.fake.person(name, "en"));
    ann.open_in(group, &format!("https://t.me/igroteka_test_bot?startgroup={}", table[0].code));
    bob.say(&table[0].code);
    bot.tap(&bob, &["Watch"]).await;
    for place in [group, bob.chat()] {
        bot.fake.see(place, "Room code").await;
        for seconds in [3, 30, 7] {
            bot.fake.fail("edit", Some(place), Fault::RetryAfter(seconds));
        }
    }
    // However slow this machine, the second match has to merge.
    for down in [false, true, false] {
        bot.fake.set_down(down);
        table[0].done(json!({"type": "start"})).await;
        play_to_the_end(&mut table).await;
    }
    for place in [group, bob.chat()] {
        bot.play(&bob, place, 3).await;
    }
    let (moves, calls) =
        (table[0].state["turn"].as_u64().unwrap(), bot.fake.transcript(group).len());
    assert!((calls as u64) < moves, "{calls} calls for {moves} moves");
}

#[tokio::test]
async fn a_chat_that_must_wait_delays_neither_the_web_nor_another_chat() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let zoe = bot.join("Zoe", &web.code).await;
    let lobby = bot.fake.see(tim.chat(), "Zoe").await;
    bot.fake.fail("edit", Some(tim.chat()), Fault::RetryAfter(60_000));
    web.done(json!({"type": "say", "text": "first"})).await;
    bot.fake.until_faults_are_spent().await;

    assert_eq!(tim.press(&lobby, "Ready").await.text, "");
    web.until(|state| state["room"]["members"][1]["ready"] == true).await;
    bot.fake.see(zoe.chat(), "✅ Tim").await;
    assert_eq!(bot.fake.messages(tim.chat()), [lobby]);
}

#[tokio::test]
async fn calls_that_hang_or_fail_are_tried_again() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    for fault in [Fault::Hang, Fault::Error(500, "Internal Server Error")] {
        bot.fake.fail("sendPhoto", None, fault);
    }
    bot.fake.fail("deleteMessage", None, Fault::RetryAfter(2));
    until_guests_roll(&bot, &mut web, &tim).await;
    bot.fake.until_faults_are_spent().await;
    bot.fake.until(tim.chat(), "one message left", |all| (all.len() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_deleted_board_comes_back_by_one_command_or_by_itself() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let first = until_guests_roll(&bot, &mut web, &tim).await;
    bot.fake.delete(&first);
    tim.say("/board");
    let second = board_at(&bot, tim.chat(), &web).await;
    assert_eq!(second.photo, first.photo);
    let photo = bot.fake.calls("sendPhoto").pop().unwrap()["photo"].clone();
    assert!(photo.as_str().unwrap().starts_with("file-"), "uploaded again: {photo}");

    bot.fake.forget_files();
    bot.fake.delete(&second);
    web.done(json!({"type": "say", "text": "still there?"})).await;
    assert_eq!(bot.fake.see(tim.chat(), "still there?").await.photo, first.photo);
}

#[tokio::test]
async fn a_player_who_blocks_the_bot_is_away_until_they_ask_for_the_board() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let connected = |wanted: bool| {
        move |state: &serde_json::Value| state["room"]["members"][1]["connected"] == wanted
    };
    tim.ban_bot(tim.chat());
    web.until(connected(false)).await;
    tim.say("/board");
    web.until(connected(true)).await;
    until_guests_roll(&bot, &mut web, &tim).await;

    bot.fake.fail("edit", None, Fault::Error(403, "Forbidden: user is deactivated"));
    web.done(json!({"type": "say", "text": "hello?"})).await;
    web.until(connected(false)).await;
}

#[tokio::test]
async fn the_web_plays_on_while_telegram_is_down_and_the_bot_recovers() {
    let fake = Bot::fake().await;
    fake.set_down(true);
    let bot = Bot::launch(fake, &[]).await;
    let mut table = bot.server.table("dice_board", 2).await;
    let path = format!("/api/rooms/{}", table[0].code);
    assert!(table[0].guest.get(&bot.server, &path).await.ok()["invite"]["telegram"].is_null());
    bot.fake.until_called("getMe", 2).await;
    bot.fake.set_down(false);

    let tim = bot.fake.person("Tim", "en");
    tim.say(&format!("watch {}", table[0].code));
    bot.fake.see(tim.chat(), "Room code").await;
    bot.fake.set_down(true);
    table[0].done(json!({"type": "start"})).await;
    play_to_the_end(&mut table).await;
    bot.fake.set_down(false);
    bot.fake.see(tim.chat(), "The match is over").await;
    settle(&bot, &tim).await;
}

#[tokio::test]
async fn after_kill_9_the_same_board_and_buttons_go_on_working() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let board = until_guests_roll(&bot, &mut web, &tim).await;
    settle(&bot, &tim).await;
    let bot = bot.restart().await;
    let mut web = web.again(&bot.server).await;

    assert_eq!(tim.press(&board, "Roll").await.text, "");
    web.until(|state| state["view"]["offered"][0].is_object()).await;
    assert_eq!(board_at(&bot, tim.chat(), &web).await.id, board.id);
    tokio::join!(bot.play(&tim, tim.chat(), 1), play_on_the_web(&mut web));
}

#[tokio::test]
async fn a_state_that_changes_nothing_on_the_board_costs_no_call() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let calls =
        || bot.fake.calls("editMessageMedia").len() + bot.fake.calls("editMessageCaption").len();
    settle(&bot, &tim).await;
    let before = calls();
    web.done(json!({"type": "configure", "capacity": 5})).await;
    settle(&bot, &tim).await;
    assert_eq!(calls(), before);

    web.done(json!({"type": "say", "text": "words only"})).await;
    bot.fake.see(tim.chat(), "words only").await;
    assert_eq!(bot.fake.calls("editMessageCaption").pop().unwrap()["chat_id"], tim.id);
    assert!(matches!(bot.fake.transcript(tim.chat()).last(), Some(Change::Edited(_))));
}

#[tokio::test]
async fn a_webhook_takes_updates_only_with_its_secret() {
    let flags = ["--telegram-webhook", "--public-url", "https://games.example/play"];
    let mut bot = Bot::start_with(&flags).await;
    bot.fake.route_webhook_to(&bot.server.url);
    let hook = &bot.fake.calls("setWebhook")[0];
    assert_eq!(hook["url"], "https://games.example/play/api/telegram/webhook");

    let eve = bot.fake.person("Eve", "en");
    let from = json!({"id": eve.id, "is_bot": false, "first_name": "Eve"});
    let chat = json!({"id": eve.id, "type": "private", "first_name": "Eve"});
    let message = json!({"message_id": 1, "date": 1, "chat": chat, "from": from, "text": "/new"});
    for secret in ["", "guess", &"0".repeat(64)] {
        let post = Guest::anonymous().request(&bot.server, Method::POST, "/api/telegram/webhook");
        let post = post.header("X-Telegram-Bot-Api-Secret-Token", secret);
        let forged = post.json(&json!({"update_id": 900, "message": message}));
        Reply::to(forged).await.refused(404, "not_found");
    }

    let (ann, _) = bot.host("Ann", "").await;
    bot.tap(&ann, &["Add a bot", "Greedy bot"]).await;
    bot.fake.redeliver(3).await;
    bot.tap(&ann, &["Start"]).await;
    let code = code_on(&bot.play(&ann, ann.chat(), 1).await);
    let web = bot.server.guest("Wendy").await.watch(&bot.server, &code).await;
    assert_eq!(names(&web.state), ["Ann", "Greedy bot"]);
    assert!(bot.fake.calls("getUpdates").is_empty() && sent(&bot, eve.chat()).is_empty());
}
