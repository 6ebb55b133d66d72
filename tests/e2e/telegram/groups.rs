//! One shared table in a group or a topic, under privacy mode.

use igroteka_fake_telegram::{BOT_NAME, Person, Place};
use serde_json::json;

use super::{names, play_on_the_web, sent};
use crate::support::{Bot, code_on, moves};

/// A table that Ann made, and Bob has joined by its button.
pub(super) async fn table_for_two(bot: &Bot, place: Place, game: &str) -> [Person; 2] {
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.fake.person(name, "en"));
    ann.say_in(place, &format!("/new@{BOT_NAME} {game}"));
    bot.press(&bob, place, "Join").await;
    bot.fake.see(place, "Bob · Telegram").await;
    [ann, bob]
}

#[tokio::test]
async fn dice_board_is_played_wholly_in_a_group() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, bob] = table_for_two(&bot, group, "").await;
    assert_eq!(bot.press(&bob, group, "Start").await.text, "Only the host can do that.");
    bot.press(&ann, group, "Start").await;
    let (result, _) = tokio::join!(bot.play(&ann, group, 1), bot.play(&bob, group, 1));
    assert!(result.text.contains("has three in a row!"), "{result:?}");

    let sent = sent(&bot, group);
    assert_eq!(sent.last().unwrap().id, result.id);
    for alert in &sent[1..sent.len() - 1] {
        let mover = if alert.text.starts_with("To move: Ann") { &ann } else { &bob };
        assert!(alert.html.contains(&format!("tg://user?id={}", mover.id)), "{}", alert.html);
    }
    assert!(sent.len() > 2);
    bot.fake.until(group, "one message left", |all| (all.len() == 1).then_some(())).await;
    assert!([ann, bob].iter().all(|person| bot.fake.transcript(person.chat()).is_empty()));
}

#[tokio::test]
async fn a_group_is_not_asked_to_roll_for_a_bot() {
    // Its computer players pause, so the board shows their turn.
    let bot = Bot::start_limited().await;
    let (group, ann) = (bot.fake.group(), bot.fake.person("Ann", "en"));
    ann.say_in(group, &format!("/new@{BOT_NAME}"));
    for label in ["Add a bot", "Greedy bot", "Start"] {
        bot.press(&ann, group, label).await;
    }
    let board = tokio::select! {
        board = bot.fake.see(group, "To move: Greedy bot") => board,
        // Three doubles can win before the bot has moved.
        _ = bot.play(&ann, group, 1) => return,
    };
    assert!(board.text.starts_with("To move: Greedy bot.\n"), "{board:?}");
    assert!(moves(&board).is_empty(), "{board:?}");
}

#[tokio::test]
async fn the_web_invite_posts_its_table_in_a_group_and_seats_nobody() {
    let bot = Bot::start().await;
    let (group, mut web) = (bot.fake.group(), bot.server.table("dice_board", 1).await.remove(0));
    let page = web.guest.get(&bot.server, &format!("/api/rooms/{}", web.code)).await.ok();
    let [host, bob] = ["Host's phone", "Bob"].map(|name| bot.fake.person(name, "en"));
    host.open_in(group, page["invite"]["telegram"]["group_url"].as_str().unwrap());
    bot.fake.see(group, "Player 1 · browser").await;
    bob.say_in(group, "/join");
    web.until(|state| names(state).len() > 1).await;
    assert_eq!(names(&web.state), ["Player 1", "Bob"]);

    web.done(json!({"type": "start"})).await;
    tokio::join!(bot.play(&bob, group, 1), play_on_the_web(&mut web));
}

#[tokio::test]
async fn each_topic_has_its_own_table_and_a_code_can_be_given_in_a_reply() {
    let bot = Bot::start().await;
    let [first, second] = bot.fake.topics();
    let [ann, _] = table_for_two(&bot, first, "").await;
    let web = bot.server.table("uno", 1).await.remove(0);
    ann.say_in(second, &format!("/join@{BOT_NAME}"));
    ann.reply_to(&bot.fake.see(second, "What is the room's code?").await, &web.code);
    assert_eq!(code_on(&bot.fake.see(second, "Room code").await), web.code);
    assert_ne!(code_on(&bot.fake.see(first, "Room code").await), web.code);
}

#[tokio::test]
async fn an_anonymous_admin_is_never_seated_and_no_login_link_is_posted() {
    let bot = Bot::start().await;
    let (group, ann) = (bot.fake.group(), bot.fake.person("Ann", "en"));
    ann.say_anonymously(group, &format!("/new@{BOT_NAME}"));
    bot.press(&ann, group, "New room").await;
    bot.fake.see(group, "👑 Ann").await;

    ann.say_in(group, "/web");
    bot.fake.see(group, "only in a private chat").await;
    assert!(sent(&bot, group).iter().all(|message| !message.text.contains("/login")));
}

#[tokio::test]
async fn a_table_follows_its_group_into_a_supergroup() {
    let bot = Bot::start().await;
    for announced in [true, false] {
        let group = bot.fake.group();
        let [ann, _] = table_for_two(&bot, group, "").await;
        let code = code_on(&bot.fake.see(group, "Room code").await);
        let supergroup = bot.fake.upgrade(group, announced);
        bot.server.guest("Wendy").await.join(&bot.server, &code).await.ok();
        bot.fake.see(supergroup, "Wendy").await;
        bot.press(&ann, supergroup, "Start").await;
        bot.fake.see(supergroup, "To move:").await;
    }
}

#[tokio::test]
async fn a_group_that_forbids_pictures_gets_the_board_in_text() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, bob] = table_for_two(&bot, group, "").await;
    bot.fake.forbid_photos(group);
    bot.press(&bob, group, "Leave").await;
    bot.fake
        .until(group, "a lobby in text", |all| all.iter().all(|m| m.photo.is_none()).then_some(()))
        .await;
    bot.press(&bob, group, "Join").await;
    bot.press(&ann, group, "Start").await;
    let board = bot.fake.see(group, "1 · · · · · ·").await;
    assert!(board.photo.is_none() && board.text.contains("● Ann\n■ Bob"), "{board:?}");
    tokio::join!(bot.play(&ann, group, 1), bot.play(&bob, group, 1));
}

#[tokio::test]
async fn removing_the_bot_disconnects_those_who_played_there() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, _] = table_for_two(&bot, group, "").await;
    let code = code_on(&bot.fake.see(group, "Room code").await);
    let mut web = bot.server.guest("Wendy").await.watch(&bot.server, &code).await;
    ann.ban_bot(group);
    web.until(|state| (0..2).all(|index| state["room"]["members"][index]["connected"] == false))
        .await;
}
