//! Buttons, updates and names that must do no harm.

use serde_json::json;

use super::groups::table_for_two;
use super::{board_at, mixed_room, names, play_on_the_web, sent, settle, until_guests_roll};
use crate::support::{Bot, code_on, moves};

#[tokio::test]
async fn stale_and_forged_buttons_get_a_toast_and_change_nothing() {
    let bot = Bot::start().await;
    let (tim, first_code) = bot.host("Tim", "").await;
    let earlier_room = bot.fake.see(tim.chat(), "Room code").await;
    let mut web = bot.server.table("dice_board", 1).await.remove(0);
    tim.say(&web.code);
    let earlier_match = bot.fake.see(tim.chat(), "Ask to start").await;
    web.done(json!({"type": "start"})).await;
    tokio::join!(bot.play(&tim, tim.chat(), 1), play_on_the_web(&mut web));
    let earlier_turn = until_guests_roll(&bot, &mut web, &tim).await;
    tim.press(&earlier_turn, "Roll").await;
    web.until(|state| state["view"]["offered"][0].is_object()).await;
    let board = board_at(&bot, tim.chat(), &web).await;

    let (version, changes) = (web.version(), bot.fake.transcript(tim.chat()).len());
    assert!(tim.press(&earlier_turn, "Roll").await.text.starts_with("Too late"));
    assert!(tim.press(&earlier_match, "Leave").await.text.contains("out of date"));
    assert!(tim.press(&earlier_room, "Add a bot").await.text.contains("out of date"));
    let (code, turn, matches) = (&web.code, &web.state["turn"], &web.room()["matches"]);
    for (data, toast) in [
        (format!("m:{code}:{turn}:place row=9 col=9"), "do not name that cell"),
        (format!("m:{code}:{turn}:fly"), "no such move"),
        (format!("m:{first_code}:{turn}:roll"), "out of date"),
        (format!("t:{code}:{matches}:kick member=1"), "Only the host"),
        (format!("t:{code}:{matches}:open page=players"), "Only the host"),
        ("o:login key=guess".to_owned(), "has expired"),
        ("🦊:::".to_owned(), "out of date"),
    ] {
        let answer = tim.press_data(&board, &data).await;
        assert!(answer.text.contains(toast), "{data}: {answer:?}");
    }
    settle(&bot, &tim).await;
    web.catch_up().await;
    assert_eq!((web.version(), bot.fake.transcript(tim.chat()).len()), (version, changes + 1));
}

#[tokio::test]
async fn another_players_button_in_a_group_gets_a_toast() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    let [ann, bob] = table_for_two(&bot, group, "").await;
    bot.press(&ann, group, "Start").await;
    let board = bot.fake.see(group, "To move:").await;
    let mut web = bot.server.guest("Wendy").await.watch(&bot.server, &code_on(&board)).await;
    let waiting = if board.text.starts_with("To move: Ann") { &bob } else { &ann };

    let (version, messages) = (web.version(), sent(&bot, group).len());
    assert_eq!(waiting.press(&board, "❶").await.text, "It is not your turn.");
    let passer_by = bot.fake.person("Глеб", "ru");
    assert!(passer_by.press(&board, "❶").await.text.contains("не в этой комнате"));
    web.catch_up().await;
    assert_eq!((web.version(), sent(&bot, group).len()), (version, messages));
}

#[tokio::test]
async fn a_redelivered_update_counts_once_even_after_a_restart() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "").await;
    bot.tap(&ann, &["Add a bot", "Random bot"]).await;
    settle(&bot, &ann).await;
    bot.fake.redeliver(4).await;
    settle(&bot, &ann).await;
    let bot = bot.restart().await;
    let last = bot.fake.messages(ann.chat()).len();
    bot.fake.redeliver(3).await;
    settle(&bot, &ann).await;

    assert_eq!(bot.server.database.count("rooms"), 1);
    let web = bot.server.guest("Wendy").await.watch(&bot.server, &code).await;
    assert_eq!(names(&web.state), ["Ann", "Random bot"]);
    assert_eq!((last, bot.fake.messages(ann.chat()).len()), (3, 4));
}

#[tokio::test]
async fn unknown_updates_are_skipped_and_ids_may_start_afresh() {
    let bot = Bot::start().await;
    let ann = bot.fake.person("Ann", "en");
    bot.fake.reset_update_ids(5000);
    bot.fake.push_update("hologram", json!({"from": "the future"}));
    bot.fake.push_update("message", json!({"message_id": "one"}));
    settle(&bot, &ann).await;
    bot.fake.until_updates_are_taken().await;

    bot.fake.reset_update_ids(70);
    settle(&bot, &ann).await;
    bot.fake.until_updates_are_taken().await;
    assert_eq!(sent(&bot, ann.chat()).len(), 2);
}

#[tokio::test]
async fn any_name_stays_text_and_a_caption_fits_six_of_the_longest() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    let markup = bot.join("<a href=\"x\">&amp;</b>", &web.code).await;
    bot.join(&"Я".repeat(64), &web.code).await;
    bot.join("\u{3164}", &web.code).await;
    bot.fake.see(tim.chat(), "👤 <a href=\"x\">&amp;</b> · Telegram").await;
    web.until(|state| names(state).len() == 5).await;
    assert_eq!(names(&web.state)[3..], ["Я".repeat(32).as_str(), "Player"]);
    markup.say("/leave");

    let mut table = Vec::new();
    for number in 0..5 {
        let guest = bot.server.guest(&format!("{number}{}", "👨‍👩‍👧‍👦".repeat(31))).await;
        let code = match table.first() {
            None => guest.create_room(&bot.server, json!({})).await,
            Some(crate::support::Socket { code, .. }) => code.clone(),
        };
        guest.join(&bot.server, &code).await.ok();
        table.push(guest.connect(&bot.server, &code).await);
    }
    let zoe = bot.join("Zoe", &table[0].code).await;
    for socket in &mut table {
        socket.done(json!({"type": "say", "text": "🦊".repeat(200)})).await;
    }
    table[0].done(json!({"type": "start"})).await;
    let others = futures_util::future::join_all(table.iter_mut().map(play_on_the_web));
    let (result, _) = tokio::join!(bot.play(&zoe, zoe.chat(), 1), others);
    assert!(result.text.contains('🏆') && moves(&result).is_empty(), "{result:?}");
}

#[tokio::test]
async fn wrong_codes_shut_their_sender_out_of_all_rooms_but_their_own() {
    let bot = Bot::start_limited().await;
    let ((tim, own), (_, other)) = (bot.host("Tim", "").await, bot.host("Ann", "").await);
    let board = bot.fake.see(tim.chat(), "Room code").await;
    let watch =
        async |code: &str| tim.press_data(&board, &format!("o:watch code={code}")).await.text;
    let ask = async |typed: &str| {
        let before = bot.fake.messages(tim.chat()).len();
        tim.say(typed);
        bot.fake.until(tim.chat(), "a reply", |all| Some(all.get(before)?.text.clone())).await
    };
    for _ in 0..20 {
        assert!(ask("/join nowhere").await.contains("no such room"));
    }
    for command in ["/start", "/join", "/watch", "j"] {
        let answer = ask(&format!("{command} {other}")).await;
        assert!(answer.contains("Too many wrong room codes"), "{answer}");
    }
    assert!(watch(&other).await.contains("Too many wrong room codes"));
    assert_eq!(watch(&own).await, "");
    bot.join("Bob", &other).await;
}
