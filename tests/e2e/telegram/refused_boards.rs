//! A board that Telegram refuses is sent another way, or its table is dropped.

use igroteka_fake_telegram::Fault;
use serde_json::{Value, json};

use super::mixed_room;
use crate::support::{Bot, soon};

pub(super) const UNKNOWN_ERROR: Fault = Fault::Error(400, "Bad Request: CHAT_FROZEN_SOLID");

fn is_away(state: &Value) -> bool {
    state["room"]["members"][1]["connected"] == false
}

#[tokio::test]
async fn no_mini_app_is_offered_at_an_address_that_telegram_refuses() {
    for url in
        ["https://localhost:8443", "https://192.0.2.1", "https://[2001:db8::1]", "https://nas"]
    {
        let bot = Bot::start_with(&["--public-url", url]).await;
        let ann = bot.fake.person("Ann", "en");
        ann.say("/new");
        bot.fake.until_called("sendPhoto", 1).await;
        assert!(!bot.fake.calls("sendPhoto")[0].to_string().contains("web_app"), "{url}");
        bot.fake.see(ann.chat(), "Room code").await;
    }
}

#[tokio::test]
async fn a_board_goes_without_the_buttons_that_telegram_refuses() {
    let bot = Bot::start_with(&["--public-url", "https://games.example"]).await;
    for (refused, keeps_invite) in [("games.example", true), ("https://", false)] {
        bot.fake.refuse_buttons_to(refused);
        let (ann, _) = bot.host("Ann", "").await;
        let board = bot.fake.see(ann.chat(), "Add a bot").await;
        assert!(board.button("Live table").is_none(), "{board:?}");
        assert_eq!(board.button("Invite").is_some(), keeps_invite, "{board:?}");
    }
}

#[tokio::test]
async fn a_chat_that_cannot_be_written_to_loses_its_table() {
    let bot = Bot::start().await;
    for error in [
        "Bad Request: have no write access to the chat",
        "Bad Request: CHAT_WRITE_FORBIDDEN",
        "Bad Request: need administrator rights in the channel chat",
    ] {
        let (mut web, tim) = mixed_room(&bot, "dice_board").await;
        bot.fake.fail("edit", Some(tim.chat()), Fault::Error(400, error));
        web.done(json!({"type": "say", "text": "hello?"})).await;
        soon(error, web.until(is_away)).await;
    }
}

#[tokio::test]
async fn an_unknown_error_is_got_round_once_and_drops_the_table_if_it_stays() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    for (fault, words) in [(UNKNOWN_ERROR, "first"), (Fault::Error(401, "Unauthorized"), "second")]
    {
        bot.fake.fail("edit", Some(tim.chat()), fault);
        web.done(json!({"type": "say", "text": words})).await;
        bot.fake.see(tim.chat(), words).await;
    }

    (0..100).for_each(|_| bot.fake.fail("", Some(tim.chat()), UNKNOWN_ERROR));
    soon("the table to be dropped", async {
        while !is_away(&web.state) {
            web.done(json!({"type": "say", "text": "hello?"})).await;
        }
    })
    .await;
}
