//! Whole matches, in Telegram alone and beside the web.

use igroteka_fake_telegram::Change;
use serde_json::json;

use super::{board_at, channels, mixed_room, names, play_on_the_web, sent, until_guests_roll};
use crate::support::Bot;

#[tokio::test]
async fn a_room_is_made_and_played_twice_in_telegram_alone() {
    let bot = Bot::start_with(&["--public-url", "http://games.example"]).await;
    let (ann, code) = bot.host("Ann", "").await;
    let boris = bot.fake.person("Борис", "ru-RU");
    boris.say(&format!("/join {}", code.to_lowercase()));
    let greeting = bot.fake.see(boris.chat(), "Бросьте два кубика").await;
    assert!(greeting.photo.is_some());
    assert!(greeting.text.contains(&format!("http://games.example/r/{code}")), "{greeting:?}");

    for (matches, start) in [(1, "Start"), (2, "Play again")] {
        bot.tap(&ann, &[start]).await;
        let results = tokio::join!(
            bot.play(&ann, ann.chat(), matches),
            bot.play(&boris, boris.chat(), matches)
        );
        assert!(results.0.text.contains("has three in a row!"), "{:?}", results.0);
        assert!(results.0.text.contains("or choose another game"), "{:?}", results.0);
        assert!(results.1.text.contains("собирает три в ряд!"), "{:?}", results.1);
    }
    for place in [ann.chat(), boris.chat()] {
        bot.fake.until(place, "one message left", |all| (all.len() == 1).then_some(())).await;
    }
}

#[tokio::test]
async fn a_web_host_and_a_telegram_guest_play_one_match() {
    let bot = Bot::start().await;
    let mut web = bot.server.table("dice_board", 1).await.remove(0);
    let page = web.guest.get(&bot.server, &format!("/api/rooms/{}", web.code)).await.ok();
    let tim = bot.fake.person("Tim", "en");
    tim.open(page["invite"]["telegram"]["url"].as_str().unwrap());
    web.until(|state| names(state) == ["Player 1", "Tim"]).await;
    assert_eq!(channels(&web.state, 1), &json!(["telegram"]));
    bot.fake.see(tim.chat(), "👑 Player 1 · browser").await;

    web.done(json!({"type": "start"})).await;
    let (result, ()) = tokio::join!(bot.play(&tim, tim.chat(), 1), play_on_the_web(&mut web));
    let winner = names(&web.state)[web.state["result"][0]["seat"].as_u64().unwrap() as usize];
    assert!(result.text.contains(&format!("🏆 {winner}")), "{result:?}");
}

#[tokio::test]
async fn a_turn_comes_as_a_new_message_and_goes_on_in_place() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let lobby = sent(&bot, tim.chat())[0].id;
    let alert = until_guests_roll(&bot, &mut web, &tim).await;
    assert!(alert.id > lobby && alert.loud && alert.text.starts_with("Your move. Roll the dice."));
    assert_eq!(sent(&bot, tim.chat()).last().unwrap().text, alert.text);

    tim.press(&alert, "Roll").await;
    web.until(|state| state["view"]["offered"][0].is_object()).await;
    let choice = board_at(&bot, tim.chat(), &web).await;
    let (dice, cell) = (&web.state["view"]["dice"], &web.state["view"]["offered"][0]);
    assert_eq!(choice.id, alert.id);
    assert_ne!(choice.photo, alert.photo);
    assert!(choice.text.contains(&format!("Tim rolls {} and {}.", dice[0], dice[1])), "{choice:?}");
    assert!(choice.button(&format!("❶ Row {}, column {}", cell["row"], cell["col"])).is_some());
    let cleaned = |change: &Change| matches!(*change, Change::Deleted(id) if id == lobby);
    assert!(bot.fake.transcript(tim.chat()).iter().any(cleaned));
}

#[tokio::test]
async fn a_code_or_a_link_joins_and_a_latecomer_may_watch() {
    let bot = Bot::start().await;
    let mut web = bot.server.table("dice_board", 1).await.remove(0);
    let code = web.code.clone();
    let texts =
        [format!(" {}-{} ", &code[..3], &code[3..]), format!("Come! {}/r/{code}", bot.server.url)];
    for (text, name) in texts.iter().zip(["Bare", "Link"]) {
        let guest = bot.fake.person(name, "en");
        guest.say("/join");
        bot.fake.see(guest.chat(), "What is the room's code?").await;
        guest.say(text);
        web.until(|state| names(state).contains(&name)).await;
    }

    web.done(json!({"type": "start"})).await;
    let late = bot.fake.person("Late", "en");
    late.say(&code);
    bot.fake.see(late.chat(), "A match is on").await;
    bot.tap(&late, &["Watch"]).await;
    let board = bot.fake.see(late.chat(), "You are watching").await;
    assert!(board.photo.is_some() && board.text.contains("get three in a row"), "{board:?}");
    web.until(|state| state["room"]["spectators"]["count"] == 1).await;
}

#[tokio::test]
async fn a_room_that_closes_after_its_match_leaves_the_result() {
    let bot = Bot::start().await;
    let (ann, _) = bot.host("Ann", "").await;
    bot.tap(&ann, &["Settings", "After a match", "Back", "Add a bot", "Greedy bot", "Start"]).await;
    let result = tokio::select! {
        result = bot.fake.see(ann.chat(), "The room has closed.") => result,
        board = bot.play(&ann, ann.chat(), 2) => panic!("the room stayed: {board:?}"),
    };
    assert!(result.photo.is_some() && result.text.contains('🏆'), "{result:?}");
    bot.tap(&ann, &["New room"]).await;
    bot.fake.see(ann.chat(), "Room code").await;
    assert!(bot.fake.messages(ann.chat()).contains(&result));
}
