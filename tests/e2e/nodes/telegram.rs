//! One node at a time serves Telegram.

use igroteka_fake_telegram::Person;
use rustix::process::Signal;
use serde_json::json;

use super::until_readyz_is;
use crate::monitoring::{METRICS_FLAGS, metric};
use crate::support::{Bot, Database, Server, Socket};

/// The node that serves Telegram, and another.
async fn two_nodes(flags: &[&str]) -> (Bot, Server) {
    let bot = Bot::start_on(Database::postgres(), flags).await;
    let other = bot.server.another_node().await;
    (bot, other)
}

async fn play_a_match(bot: &Bot, person: &Person, web: &mut Socket, number: u64) {
    web.done(json!({ "type": "start" })).await;
    let on_the_web = async {
        while web.room()["phase"] == "playing" {
            if web.state["awaited"] == true {
                web.done(web.first_move()).await;
            } else {
                web.next().await.unwrap();
            }
        }
    };
    tokio::join!(bot.play(person, person.chat(), number), on_the_web);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn another_node_takes_over_from_one_that_freezes_and_hands_back_when_it_dies() {
    let (bot, mut other) = two_nodes(&METRICS_FLAGS).await;
    let mut web = other.table("dice_board", 1).await.remove(0);
    let tim = bot.join("Tim", &web.code).await;
    play_a_match(&bot, &tim, &mut web, 1).await;
    // Each node does so when it begins to serve.
    assert_eq!(bot.fake.calls("deleteWebhook").len(), 1);
    assert_eq!(metric(&bot.server, r#"telegram_state{state="listening"}"#).await, 1.0);
    assert_eq!(metric(&other, r#"telegram_state{state="standby"}"#).await, 1.0);

    bot.server.signal(Signal::STOP);
    play_a_match(&bot, &tim, &mut web, 2).await;
    bot.server.signal(Signal::CONT);
    play_a_match(&bot, &tim, &mut web, 3).await;
    // A match can be over before the woken node has rejoined.
    until_readyz_is(200, &bot.server).await;
    assert_eq!(bot.fake.calls("deleteWebhook").len(), 2);

    other.stop_with(Signal::KILL).await;
    play_a_match(&bot, &tim, &mut web.again(&bot.server).await, 4).await;
    assert_eq!(bot.fake.calls("deleteWebhook").len(), 3);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_webhook_post_to_either_node_reaches_the_one_that_serves() {
    let flags = ["--telegram-webhook", "--public-url", "https://games.example"];
    let (mut bot, other) = two_nodes(&flags).await;
    bot.fake.route_webhook_to(&other.url);
    let mut web = other.table("dice_board", 1).await.remove(0);
    let tim = bot.join("Tim", &web.code).await;
    play_a_match(&bot, &tim, &mut web, 1).await;
    assert_eq!(bot.fake.calls("setWebhook").len(), 1);
}
