//! The lobby's buttons and the bot's commands.

use serde_json::json;

use super::{mixed_room, names, sent};
use crate::support::Bot;

#[tokio::test]
async fn a_game_that_keeps_its_own_time_offers_no_clock() {
    let bot = Bot::start().await;
    let (ann, _) = bot.host("Ann", "mafia").await;
    bot.tap(&ann, &["Settings"]).await;
    let settings = bot.fake.see(ann.chat(), "After a match").await;
    let offered = ["After a match", "Clock", "120"].map(|label| settings.button(label).is_some());
    assert_eq!(offered, [true, false, false], "{settings:?}");
}

#[tokio::test]
async fn a_host_can_do_on_buttons_all_that_the_web_allows() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "").await;
    let guest = bot.server.guest("Wendy").await;
    guest.join(&bot.server, &code).await.ok();
    let mut web = guest.connect(&bot.server, &code).await;

    bot.tap(&ann, &["Game: Dice Board", "UNO", "Game: UNO", "Back", "Settings"]).await;
    bot.tap(&ann, &["Drawing", "Clock", "After a match", "👥 4"]).await;
    web.until(|state| state["room"]["capacity"] == 4).await;
    let room = web.room();
    let chosen = [&room["game"], &room["options"]["draw"], &room["clock"], &room["after_match"]];
    assert_eq!(chosen, ["uno", "one", "strict", "close"]);
    let settings = bot.fake.see(ann.chat(), "Seats: 4").await;
    assert!(settings.text.contains("Drawing: Draw one card"), "{settings:?}");

    bot.tap(&ann, &["Back", "Add a bot", "Random bot"]).await;
    web.until(|state| names(state) == ["Ann", "Wendy", "Random bot"]).await;
    bot.tap(&ann, &["Players", "Random bot", "Remove Random bot", "Players", "Wendy", "Unseat"])
        .await;
    web.until(|state| names(state) == ["Ann"]).await;

    web.done(json!({"type": "take_seat"})).await;
    web.done(json!({"type": "request_start"})).await;
    bot.tap(&ann, &["Not yet"]).await;
    web.until(|state| state["room"]["start_requested_by"].is_null()).await;
    assert!(sent(&bot, ann.chat())[1].text.contains("Wendy asks the host to start."));

    bot.tap(&ann, &["Players", "Wendy", "Make host", "Ready"]).await;
    web.until(|state| state["room"]["members"][0]["ready"] == true).await;
    assert_eq!(web.room()["host"], web.member());
    bot.tap(&ann, &["Watch"]).await;
    web.until(|state| names(state) == ["Wendy"]).await;
    assert_eq!(bot.press(&ann, ann.chat(), "Join").await.text, "You have a seat.");
}

#[tokio::test]
async fn leaving_and_being_removed_replace_the_board_with_a_word() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    tim.say("/leave");
    web.until(|state| names(state).len() == 1).await;
    bot.fake.see(tim.chat(), "You have left the room.").await;

    tim.say(&web.code);
    web.until(|state| names(state).len() == 2).await;
    bot.fake.see(tim.chat(), "Room code").await;
    web.done(json!({"type": "kick", "member": web.room()["members"][1]["id"]})).await;
    bot.fake.see(tim.chat(), "The host has removed you from the room.").await;
    let no_board = bot.fake.until(tim.chat(), "no board", |all| {
        all.iter().all(|message| message.photo.is_none()).then_some(())
    });
    no_board.await;
    tim.say(&web.code);
    bot.fake.see(tim.chat(), "The host has removed you from this room.").await;
}

#[tokio::test]
async fn commands_are_registered_and_answered_in_both_languages() {
    let bot = Bot::start().await;
    bot.fake.until_called("setMyCommands", 4).await;
    let menus = bot.fake.calls("setMyCommands");
    for (language, new_room) in [(json!(null), "Create a room"), (json!("ru"), "Создать комнату")]
    {
        let private = |menu: &&serde_json::Value| menu["scope"]["type"] == "all_private_chats";
        let menu = menus.iter().filter(private).find(|menu| menu["language_code"] == language);
        let commands = menu.unwrap()["commands"].as_array().unwrap();
        for name in ["start", "new", "join", "board", "leave", "rules", "lang", "web", "help"] {
            assert!(commands.iter().any(|command| command["command"] == name), "{name}");
        }
        assert_eq!(commands[0]["description"], new_room);
    }

    let ann = bot.fake.person("Ann", "de");
    for (typed, answer) in [
        ("/start", "/new — Create a room"),
        ("/rules", "Clues. Two teams race"),
        ("/rules uno", "If you hold the very card that is on top"),
        ("/board", "There is no table here."),
        ("/new chess", "There is no such game."),
        ("/join K7M2QX", "There is no such room."),
        ("/say", "Type it like this: /say <text>"),
        ("/watch", "Type it like this: /watch <name or code>"),
        ("good evening", "I did not get that."),
        ("/new уно", "be the first with no cards, and remember"),
        ("/new Dice Board", "get three in a row"),
        ("/new Дурак", "do not be the last one holding any"),
        ("/lang", "Which language?"),
    ] {
        ann.say(typed);
        bot.fake.see(ann.chat(), answer).await;
    }
    assert_eq!(bot.press(&ann, ann.chat(), "Русский").await.text, "Говорим по-русски.");
    bot.fake.see(ann.chat(), "Код комнаты").await;
    ann.say("/rules");
    assert!(!bot.fake.see(ann.chat(), "всем раздают по шесть").await.text.contains("UNO"));
}

#[tokio::test]
async fn table_talk_goes_both_ways() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    web.done(json!({"type": "say", "text": "<i>ready</i> & waiting?"})).await;
    bot.fake.see(tim.chat(), "Player 1: <i>ready</i> & waiting?").await;
    tim.say("/say one minute");
    web.until(|state| state["events"].to_string().contains("one minute")).await;
}

#[tokio::test]
async fn another_room_takes_the_chat_and_the_first_is_told() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    web.done(json!({"type": "start"})).await;
    tim.say("/new");
    bot.fake.see(tim.chat(), "A match or tournament is on here").await;
    bot.tap(&tim, &["New room"]).await;
    web.until(|state| state["room"]["members"][1]["connected"] == false).await;

    tim.say(&web.code);
    web.until(|state| state["room"]["members"][1]["connected"] == true).await;
    assert_eq!(web.room()["seats"][1]["status"], "playing");
}
