//! Names, and what people send when they mean to join or to talk.

use serde_json::json;

use super::{friends, see_after, tom_forfeits_to_tim};
use crate::support::{Bot, Friends};

#[tokio::test]
async fn a_name_follows_telegram_until_it_is_set_and_namesakes_get_an_initial() {
    let bot = Bot::start().await;
    let sasha = |surname| bot.fake.person("Саша", "en").renamed("Саша", Some(surname));
    let people = vec![
        sasha("Кузнецов"),
        sasha("попова"),
        bot.fake.person("Ann", "en").renamed("Ann", Some("Lee")),
    ];
    let friends = Friends::gather(&bot, bot.fake.group(), people, "dice").await;
    let (group, code) = (friends.group, &friends.code);
    let board = bot.board(group, code, "👤 Ann ·").await;
    assert!(
        board.text.contains("👑 Саша К ·")
            && board.text.contains("👤 Саша П ·")
            && !board.text.contains("(2)"),
        "{board:?}"
    );

    friends.people[0].renamed("Алекс", Some("Кузнецов")).press(&board, "Rules").await;
    bot.board(group, code, "👑 Алекс К ·").await;
    let annie = friends.people[2].renamed("Annie", None);
    annie.press(&board, "Rules").await;
    bot.board(group, code, "👤 Annie ·").await;

    let chosen = bot.ask(&annie, group, "/name  The   Boss ").await;
    let anna = annie.renamed("Anna", None);
    assert!(
        bot.ask(&anna, group, "/name").await.text.starts_with("At the table you are The Boss.")
    );
    bot.board(group, code, "👤 The Boss ·").await;
    assert_eq!(anna.press(&chosen, "Use my Telegram name").await.text, "You are Anna now.");

    friends.sockets[2]
        .guest
        .patch(&bot.server, "/api/me", json!({"name": "On the web"}))
        .await
        .ok();
    assert!(
        bot.ask(&anna, group, "/name").await.text.starts_with("At the table you are On the web.")
    );
}

#[tokio::test]
async fn a_forwarded_board_or_its_pasted_line_gives_a_seat() {
    let bot = Bot::start().await;
    let friends = friends(&bot, 2, "uno").await;
    let (group, code) = (friends.group, &friends.code);
    let board = bot.board(group, code, "Bob").await;
    bot.fake.person("Forward", "ru").forward(&board);
    bot.board(group, code, "👤 Forward").await;
    let lines = [
        format!("Room code: {code}"),
        format!("код комнаты:\u{a0}{}.", code.to_lowercase()),
        board.text.clone(),
    ];
    for (line, name) in lines.iter().zip(["Line", "Russian", "Whole"]) {
        bot.fake.person(name, "en").say(line);
        bot.board(group, code, &format!("👤 {name}")).await;
    }
}

#[tokio::test]
async fn plain_text_in_a_match_is_offered_as_table_talk_and_said_once() {
    let bot = Bot::start().await;
    let mut web = bot.server.table("durak", 1).await.remove(0);
    let tim = bot.join("Tim", &web.code).await;
    web.done(json!({"type": "start"})).await;
    for words in ["well played, <b>Ann</b>", "hahaha", "pause for tea?"] {
        let offer = bot.reply_to(tim.chat(), tim.say_in(tim.chat(), words)).await;
        assert!(offer.text.ends_with("Shall I say it to the table?"), "{offer:?}");
        tokio::join!(tim.press(&offer, "Say it"), tim.press(&offer, "Say it"));
        web.catch_up().await;
        assert_eq!(web.events().filter(|event| event["text"] == words).count(), 1, "{words}");
    }
}

#[tokio::test]
async fn help_fits_a_screen_and_is_the_answer_to_an_unknown_command() {
    let bot = Bot::start().await;
    let group = bot.fake.group();
    for (language, no_such) in
        [("en", "I have no such command."), ("ru", "Такой команды у меня нет.")]
    {
        let person = bot.fake.person("Ann", language);
        for place in [person.chat(), group] {
            let ask = async |command: &str| {
                let id = super::send(&person, place, command);
                see_after(&bot, place, id, "/new — ").await.text
            };
            let help = ask("/help").await;
            // A phone shows some 25 lines of 40 characters.
            let lines: usize =
                help.lines().map(|line| line.chars().count().div_ceil(40).max(1)).sum();
            assert!(lines <= 18, "{help}");
            for command in ["/stats", "/dance now", "/create2"] {
                assert_eq!(ask(command).await, format!("{no_such}\n\n{help}"));
            }
        }
    }
}

#[tokio::test]
async fn the_bot_describes_itself_unless_the_operator_has() {
    let fake = Bot::fake().await;
    fake.set_description("description", "Our club's own bot");
    let bot = Bot::launch(fake, &[]).await;
    bot.fake.until_called("setMyShortDescription", 2).await;
    let set = bot.fake.calls("setMyShortDescription");
    assert!(
        set[0]["short_description"].as_str().unwrap().starts_with("Игротека:")
            && set[0]["language_code"] == "ru"
    );
    assert!(bot.fake.calls("setMyDescription").is_empty());

    bot.fake.set_description("description", "Igroteka: an older release's words");
    let bot = bot.restart().await;
    bot.fake.until_called("getMyShortDescription", 4).await;
    assert!(
        bot.fake.calls("setMyDescription")[1]["description"].as_str().unwrap().contains("Mafia")
    );
    assert_eq!(bot.fake.calls("setMyShortDescription").len(), 2);
}

#[tokio::test]
async fn history_names_the_winner() {
    let bot = Bot::start().await;
    let (tim, tom) = tom_forfeits_to_tim(&bot).await;
    for (person, line) in
        [(&tom, "you dropped out. Winner: Tim. With Tim."), (&tim, "you won. With Tom.")]
    {
        person.say("/history");
        bot.fake.see(person.chat(), line).await;
    }
}
