//! Things that people do in passing, which must not cost them their table.

use igroteka_fake_telegram::Fault;

use super::*;
use crate::support::code_on;

/// A group whose table shows a running match between `Tim` and a web host.
async fn group_match(bot: &Bot) -> (Socket, Person, Place) {
    let mut web = bot.server.table("dice_board", 1).await.remove(0);
    let (tim, group) = (bot.fake.person("Tim", "en"), bot.fake.group());
    tim.say_in(group, &format!("/join@{} {}", igroteka_fake_telegram::BOT_NAME, web.code));
    web.until(|state| names(state).len() == 2).await;
    web.done(json!({ "type": "start" })).await;
    (web, tim, group)
}

#[tokio::test]
async fn talk_in_reply_to_a_groups_board_is_no_command() {
    let bot = Bot::start().await;
    let (mut web, tim, group) = group_match(&bot).await;
    let board = board_at(&bot, group, &web).await;
    for talk in ["exit", "c u at 5", "a good game"] {
        tim.reply_to(&board, talk);
    }
    // One chat's updates are handled in order.
    tim.reply_to(&board, "/rules");
    bot.fake.see(group, "Roll two dice. They name").await;
    web.catch_up().await;
    assert_eq!((names(&web.state).len(), &web.room()["phase"]), (2, &json!("playing")));
    assert!(bot.fake.messages(group).iter().all(|message| !message.text.contains("Another room")));
}

#[tokio::test]
async fn a_bystander_cannot_take_a_running_match_off_a_groups_screen() {
    let bot = Bot::start().await;
    let (web, _tim, group) = group_match(&bot).await;
    let board = board_at(&bot, group, &web).await;
    bot.fake
        .person("Bystander", "en")
        .say_in(group, &format!("/new@{}", igroteka_fake_telegram::BOT_NAME));
    bot.fake.see(group, "👑 Bystander").await;
    assert!(bot.fake.messages(group).iter().any(|message| message.id == board.id));
}

#[tokio::test]
async fn another_rooms_code_asks_before_it_hides_a_running_match() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "durak").await;
    web.done(json!({ "type": "start" })).await;
    let other = bot.server.table("uno", 1).await.remove(0);
    tim.say(&other.code);
    tim.press(&bot.fake.see(tim.chat(), "Another room").await, "Show the other room").await;
    assert_eq!(code_on(&bot.fake.see(tim.chat(), &other.code).await), other.code);
}

#[tokio::test]
async fn watching_another_room_asks_a_player_but_not_a_spectator() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "durak").await;
    web.done(json!({ "type": "start" })).await;
    let other = bot.server.table("uno", 1).await.remove(0);
    tim.say(&format!("/watch {}", other.code));
    tim.press(&bot.fake.see(tim.chat(), "Another room").await, "Watch").await;
    bot.fake.see(tim.chat(), "Watching: Tim").await;

    let fan = bot.fake.person("Fan", "en");
    for code in [&web.code, &other.code] {
        fan.say(&format!("/watch {code}"));
    }
    bot.fake.see(fan.chat(), "Watching: Tim, Fan").await;
}

#[tokio::test]
async fn unblocking_the_bot_brings_the_running_match_back() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "durak").await;
    web.done(json!({ "type": "start" })).await;
    // The attack makes it Tim's turn, which takes a new message.
    bot.fake.fail(
        "sendPhoto",
        Some(tim.chat()),
        Fault::Error(403, "Forbidden: bot was blocked by the user"),
    );
    web.done(web.first_move()).await;
    web.until(|state| state["room"]["members"][1]["connected"] == false).await;

    tim.say("/start");
    web.until(|state| state["room"]["members"][1]["connected"] == true).await;
    bot.tap(&tim, &["Take"]).await;
}

#[tokio::test]
async fn the_bot_works_without_its_menu_and_says_when_uno_is_out_of_place() {
    let fake = Bot::fake().await;
    fake.fail("setMyCommands", None, Fault::Error(404, "Not Found: method not found"));
    let bot = Bot::launch(fake, &[]).await;
    let (host, _) = bot.host("Tim", "durak").await;
    host.say("/uno");
    bot.fake.see(host.chat(), "this table plays something else").await;
}

#[tokio::test]
async fn a_new_room_asks_before_it_hides_a_tournament() {
    let bot = Bot::start().await;
    let organiser = bot.server.guest("Organiser").await;
    let code = organiser.create_room(&bot.server, json!({ "tournament": {} })).await;
    for name in ["A", "B", "C"] {
        bot.server.guest(name).await.join(&bot.server, &code).await.ok();
    }
    organiser.connect(&bot.server, &code).await.done(json!({ "type": "start" })).await;
    let tim = bot.fake.person("Tim", "en");
    tim.say(&format!("/watch {code}"));
    tim.say("/new");
    bot.fake.see(tim.chat(), "A match or tournament is on here").await;
}

#[tokio::test]
async fn the_button_under_help_asks_before_it_hides_a_running_match() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "durak").await;
    web.done(json!({ "type": "start" })).await;
    tim.say("/help");
    bot.tap(&tim, &["New room"]).await;
    bot.fake.see(tim.chat(), "A match or tournament is on here").await;
    assert_eq!(bot.server.database.count("rooms"), 1);
}
