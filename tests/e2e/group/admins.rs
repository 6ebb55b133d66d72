//! What a group's admins can do, and what they cannot.

use igroteka_fake_telegram::BOT_NAME;
use serde_json::json;

use super::{friends, see_after, send, until_gone};
use crate::support::Bot;

#[tokio::test]
async fn an_admin_stops_and_clears_a_table_whose_players_have_walked_away() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 2, "durak").await;
    let (group, admin, bystander) =
        (friends.group, bot.fake.person("Owner", "en"), bot.fake.person("Eve", "en"));
    bot.fake.make_admin(&admin, group);
    friends.start().await;
    for person in [&bystander, &friends.people[0]] {
        assert!(bot.ask(person, group, "/clear").await.text.starts_with("Only the group's admins"));
    }
    assert_eq!(
        bot.ask(&friends.people[1], group, "/stop").await.text,
        "Only the host can do that."
    );

    let question = bot.ask(&admin, group, "/stop").await;
    assert!(bystander.press(&question, "Yes").await.text.starts_with("Only the group's admins"));
    admin.press(&question, "Yes").await;
    bot.fake.see(group, "Owner has stopped the match of Durak.").await;
    friends.sockets[0].until(|state| state["room"]["phase"] == "lobby").await;
    assert_eq!(admin.press(&question, "Yes").await.text, "No match is on right now.");

    // A yes is to what was at stake when it was asked for.
    let in_lobby = bot.ask(&admin, group, "/clear").await;
    friends.start().await;
    admin.press(&in_lobby, "Yes").await;
    admin.press(&bot.fake.see(group, "ends with no result").await, "Yes").await;
    bot.fake.see(group, "The room has closed.").await;
    assert_eq!(["rooms", "matches"].map(|table| bot.server.database.count(table)), [0, 0]);
}

#[tokio::test]
async fn an_admin_cannot_escape_their_own_rated_match() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 2, "durak").await;
    let (group, [ann, bob]) = (friends.group, [0, 1].map(|who| friends.people[who].clone()));
    [&ann, &bob].into_iter().for_each(|admin| bot.fake.make_admin(admin, group));
    friends.start().await;
    for command in ["/stop", "/clear"] {
        let answer = bob.press(&bot.ask(&bob, group, command).await, "Yes").await;
        assert!(answer.text.starts_with("You are playing in this rated match"), "{answer:?}");
    }
    ann.press(&bot.ask(&ann, group, "/stop").await, "Yes").await;
    bot.fake.see(group, "Yet to agree: Bob").await;
    send(&bob, group, "/stop");
    friends.sockets[0].until(|state| state["room"]["phase"] == "lobby").await;
}

#[tokio::test]
async fn showing_a_room_to_ones_own_group_gives_no_power_over_it() {
    let bot = Bot::start().await;
    let (mut table, group, eve) =
        (bot.server.table("durak", 1).await, bot.fake.group(), bot.fake.person("Eve", "en"));
    bot.fake.make_admin(&eve, group);
    send(&eve, group, &format!("/join {}", table[0].code));
    table[0].until(|state| state["room"]["members"][1].is_object()).await;
    table[0].done(json!({"type": "start"})).await;
    let board = bot.board(group, &table[0].code, "My cards").await;

    assert!(bot.ask(&eve, group, "/stop").await.text.contains("cannot be stopped here"));
    let forged = format!("o:overrule clear=false code={} stage=1", table[0].code);
    assert!(eve.press_data(&board, &forged).await.text.contains("cannot be stopped here"));
    eve.press(&bot.ask(&eve, group, "/clear").await, "Yes").await;
    until_gone(&bot, &board).await;
    table[0].catch_up().await;
    assert_eq!(table[0].room()["phase"], "playing");
}

#[tokio::test]
async fn an_anonymous_admin_gets_buttons_that_keep_the_game_and_the_command() {
    let bot = Bot::start().await;
    let (group, ann, olga) =
        (bot.fake.group(), bot.fake.person("Ann", "en"), bot.fake.person("Оля", "ru"));
    let russian = bot.fake.group();
    olga.say_anonymously(russian, &format!("/new@{BOT_NAME}"));
    bot.press(&olga, russian, "New room").await;
    bot.fake.see(russian, "Код комнаты").await;

    ann.say_anonymously(group, &format!("/new@{BOT_NAME} durak"));
    bot.press(&ann, group, "New room").await;
    bot.fake.see(group, "Game: Durak").await;
    ann.say_anonymously(group, &format!("/clear@{BOT_NAME}"));
    for label in ["Durak · Ann", "Yes"] {
        bot.press(&ann, group, label).await;
    }
    bot.fake.see(group, "Ann has cleared the Durak table.").await;
}

#[tokio::test]
async fn a_group_is_greeted_and_keeps_its_language_until_an_admin_changes_it() {
    let bot = Bot::start().await;
    let (group, olga, sam) =
        (bot.fake.group(), bot.fake.person("Оля", "ru"), bot.fake.person("Sam", "en"));
    bot.fake.make_admin(&olga, group);
    olga.add_bot(group);
    let greeting = bot.fake.see(group, "Привет!").await;
    assert!(
        greeting.text.lines().count() == 1 && greeting.button("🌐 English").is_some(),
        "{greeting:?}"
    );

    let lobby = see_after(&bot, group, send(&sam, group, "/new"), "Код комнаты").await;
    assert!(sam.press(&lobby, "🌐 English").await.text.contains("for its admins to set"));
    assert!(bot.ask(&sam, group, "/top").await.text.starts_with("Здесь ещё не сыграно"));
    assert_eq!(olga.press(&lobby, "🌐 English").await.text, "English it is.");
    bot.fake.see(group, "Room code").await;
    assert!(bot.ask(&sam, group, "/top").await.text.starts_with("No match has been played"));
}
