//! Only what a person has just written themselves is a command or a move.

use igroteka_fake_telegram::BOT_NAME;
use serde_json::json;

use super::groups::table_for_two;
use super::{board_at, channels, mixed_room, names, sent, settle, until_guests_roll};
use crate::support::{Bot, code_on};

const HOUR: i64 = 60 * 60;

#[tokio::test]
async fn a_late_message_is_not_obeyed_whatever_the_servers_clock_says() {
    for telegram_is_ahead in [0, 25 * HOUR, -25 * HOUR] {
        let fake = Bot::fake().await;
        fake.set_clock_ahead(telegram_is_ahead);
        let long_ago = json!({"date": fake.now() - 20 * HOUR});
        let zoe = fake.person("Zoe", "ru");
        zoe.post(zoe.chat(), "/new", long_ago.clone());
        let bot = Bot::launch(fake, &[]).await;
        let answer = bot.fake.see(zoe.chat(), "").await;
        assert!(answer.text.contains("с опозданием"), "{answer:?}");

        let (mut web, tim) = mixed_room(&bot, "dice_board").await;
        until_guests_roll(&bot, &mut web, &tim).await;
        let version = web.version();
        tim.post(tim.chat(), "roll", long_ago);
        bot.fake.see(tim.chat(), "reached me too late").await;
        web.catch_up().await;
        assert_eq!(web.version(), version);
        tim.say("roll");
        web.until(|state| state["view"]["offered"][0].is_object()).await;
    }
}

#[tokio::test]
async fn a_typed_move_does_not_land_on_a_turn_that_its_author_has_not_seen() {
    for restarts in [false, true] {
        let mut bot = Bot::start().await;
        let (mut web, tim) = mixed_room(&bot, "durak").await;
        let mut laptop = bot.mirror(&tim, &web.code).await;
        web.done(json!({"type": "start"})).await;
        let version = web.done(web.first_move()).await;
        laptop.reach(version).await;
        board_at(&bot, tim.chat(), &web).await;

        // His word is held up, so he takes on the laptop, and is attacked again.
        bot.fake.hold_updates(true);
        let downtime = if restarts { 30 } else { 0 };
        tim.post(tim.chat(), "take", json!({"date": bot.fake.now() - downtime}));
        let take = json!({"type": "act", "turn": laptop.state["turn"], "action": {"type": "take"}});
        web.reach(laptop.done(take).await).await;
        drop(laptop);
        web.until(|state| channels(state, 1) == &json!(["telegram"])).await;
        while web.state["awaited"] == true {
            web.done(web.first_move()).await;
        }
        board_at(&bot, tim.chat(), &web).await;
        if restarts {
            bot = bot.restart().await;
            web = web.again(&bot.server).await;
        }

        let turn = web.state["turn"].clone();
        bot.fake.hold_updates(false);
        settle(&bot, &tim).await;
        web.catch_up().await;
        assert_eq!(web.state["turn"], turn);
        bot.fake.see(tim.chat(), "Too late").await;
        tim.say("take");
        web.until(|state| state["turn"] != turn).await;
    }
}

#[tokio::test]
async fn words_that_are_not_the_senders_own_are_not_obeyed() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let formatted = |kind| json!({"entities": [{"type": kind, "offset": 0, "length": 6}]});
    let origin = json!({"type": "hidden_user", "date": 1, "sender_user_name": "Eve"});
    let other_bot = json!({"id": 99, "is_bot": true, "first_name": "Echo"});
    for (extra, answer) in [
        (json!({"forward_origin": origin}), Some("forwarded")),
        (json!({"via_bot": other_bot}), Some("another bot")),
        (formatted("code"), Some("plain text")),
        (formatted("pre"), Some("plain text")),
        (formatted("blockquote"), Some("plain text")),
        (formatted("expandable_blockquote"), Some("plain text")),
        (json!({"is_from_offline": true}), None),
        (json!({"from": other_bot}), None),
    ] {
        let before = sent(&bot, tim.chat()).len();
        tim.post(tim.chat(), "/leave", extra.clone());
        settle(&bot, &tim).await;
        web.catch_up().await;
        assert_eq!(names(&web.state).len(), 2, "{extra}");
        let replies = sent(&bot, tim.chat()).split_off(before);
        assert_eq!(replies.len(), 1 + answer.iter().len(), "{extra}: {replies:?}");
        assert!(answer.is_none_or(|answer| replies[0].text.contains(answer)), "{replies:?}");
    }

    let edited = json!({"message_id": 1, "date": bot.fake.now(), "text": "/leave",
        "chat": {"id": tim.id, "type": "private"}, "from": {"id": tim.id, "first_name": "Tim"}});
    bot.fake.push_update("edited_message", edited);
    settle(&bot, &tim).await;
    // A room's code is shown as code, and keeps that format when it is pasted.
    let zoe = bot.fake.person("Zoe", "en");
    zoe.post(zoe.chat(), &web.code, formatted("code"));
    web.until(|state| names(state) == ["Player 1", "Tim", "Zoe"]).await;
}

#[tokio::test]
async fn a_channels_post_and_a_forward_get_no_answer_in_a_group() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, _] = table_for_two(&bot, group, "").await;
    let code = code_on(&bot.fake.see(group, "Room code").await);
    let channel = json!({"id": -1_000_000_000_777_i64, "type": "channel", "title": "News"});
    let origin = json!({"type": "channel", "date": 1, "chat": channel, "message_id": 1});
    let automatic =
        json!({"sender_chat": channel, "forward_origin": origin, "is_automatic_forward": true});
    ann.post(group, &format!("/help@{BOT_NAME}"), automatic);
    ann.post(group, &format!("/leave@{BOT_NAME}"), json!({"forward_origin": origin}));
    ann.say_in(group, &format!("/lang@{BOT_NAME}"));
    bot.fake.see(group, "Which language?").await;

    assert_eq!(bot.fake.messages(group).len(), 2);
    let web = bot.server.guest("Wendy").await.watch(&bot.server, &code).await;
    assert_eq!(names(&web.state), ["Ann", "Bob"]);
}

#[tokio::test]
async fn a_message_with_unknown_entities_is_read() {
    let bot = Bot::start().await;
    let ann = bot.fake.person("Ann", "en");
    let entities = json!([{"type": "hologram", "offset": 0, "length": 4}]);
    ann.post(ann.chat(), "/new", json!({"entities": entities}));
    settle(&bot, &ann).await;
    assert_eq!(bot.server.database.count("rooms"), 1);
}
