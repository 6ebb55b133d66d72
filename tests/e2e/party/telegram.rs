//! Party games in a Telegram group.

use igroteka_fake_telegram::{BOT_NAME, Person, Place};
use serde_json::json;

use super::{board_with, join_from_group, press_move};
use crate::support::{Bot, Socket, code_on};

/// The first paragraph of the panel that the button `label` brings.
async fn secret(bot: &Bot, person: &Person, group: Place, label: &str) -> String {
    bot.press(person, group, label).await;
    let panel = bot.fake.ephemerals(group, person).pop().unwrap();
    panel.text.split("\n\n").next().unwrap().to_owned()
}

#[tokio::test]
async fn a_vote_of_sixteen_costs_each_player_a_few_calls_and_the_result_is_rated_by_team() {
    let name = |n: usize| format!("{n} Константин Константинопольск");
    let bot = Bot::start().await;
    let (group, people) =
        (bot.fake.group(), Vec::from_iter((1..=16).map(|n| bot.fake.person(&name(n), "en"))));
    people[0].say_in(group, &format!("/new@{BOT_NAME} spy"));
    let code = code_on(&bot.fake.see(group, "Room code").await);
    for person in &people {
        person.say(&format!("/start {code}"));
        bot.fake.see(person.chat(), "Leave").await;
    }
    let mut screen = Socket::screen(&bot.server, &code).await.unwrap();
    bot.press(&people[0], group, "Start").await;
    screen.until(|state| state["view"]["phase"] == "questions").await;
    let mut spy = 0;
    for (seat, person) in people.iter().enumerate() {
        let card = secret(&bot, person, group, "My card").await;
        spy += seat * usize::from(card.starts_with("You are the spy"));
        let board = bot.fake.see(person.chat(), &card).await;
        assert!(board.html.contains(&format!("<tg-spoiler>{card}</tg-spoiler>")), "{}", board.html);
    }
    for person in &people[..9] {
        press_move(&bot, person, group, &screen, "✋ Ask for the vote").await;
    }
    screen.until(|state| state["view"]["phase"] == "vote").await;
    for person in &people {
        board_with(&bot, person.chat(), &screen, "No vote").await;
    }

    let calls = |person: &Person| bot.fake.transcript(person.chat()).len();
    let before = Vec::from_iter(people.iter().map(calls));
    let suspect = name(spy + 1);
    for (person, count) in people.iter().filter(|it| it.id != people[spy].id).zip(1..) {
        let answer = press_move(&bot, person, group, &screen, &suspect).await;
        assert!(answer.text.starts_with(&format!("You suspect {suspect}.")), "{answer:?}");
        bot.fake.see(person.chat(), "You suspect").await;
        screen.until(|state| state["view"]["voted"] == count).await;
    }
    let spent: usize =
        people.iter().zip(before).map(|(person, before)| calls(person) - before).sum();
    assert!(spent <= 16 * 5, "15 votes took {spent} calls");

    for label in ["No vote", "Give up"] {
        press_move(&bot, &people[spy], group, &screen, label).await;
        screen.until(|state| state["view"]["phase"] != "vote").await;
    }
    screen.until(|state| state["ratings"] != json!(null)).await;
    for change in screen.state["ratings"].as_array().unwrap() {
        assert_eq!(
            change["after"].as_i64() < change["before"].as_i64(),
            change["seat"] == spy,
            "{change}"
        );
    }
    let result = bot.fake.see(group, ", the spy").await;
    assert_eq!(result.text.matches("🏆 ").count(), 15, "{result:?}");
    assert!(result.text.contains(". The place was “"), "{result:?}");
}

#[tokio::test]
async fn neither_the_group_nor_a_neighbour_learns_a_role_at_night() {
    let bot = Bot::start().await;
    let (group, mut host) = (bot.fake.group(), bot.server.table("mafia", 1).await.remove(0));
    let names = Vec::from_iter((1..=6).map(|n| format!("P{n}")));
    let people = join_from_group(&bot, group, &host.code, &names).await;
    host.done(json!({ "type": "start" })).await;
    let board = board_with(&bot, group, &host, "Nobody").await;

    let mut screens = Vec::new();
    for (person, name) in people.iter().zip(&names) {
        for typed in [name, "/team psst"] {
            let last = bot.fake.messages(group).last().unwrap().id;
            person.reply_to(&board, typed);
            let answer = bot.fake.until(group, "an answer", |all| {
                all.iter().copied().find(|it| it.id > last && it.photo.is_none()).cloned()
            });
            assert!(answer.await.text.starts_with("That is a secret"));
        }
        if secret(&bot, person, group, "My role").await.starts_with("You are the mafia") {
            person.say("team psst");
            bot.fake.see(person.chat(), "psst").await;
        }
        press_move(&bot, person, person.chat(), &host, "Nobody").await;
        let own = bot.fake.see(person.chat(), "Your choice is made").await;
        let (above, rest) = own.html.split_once("<tg-spoiler>").unwrap();
        assert!(!rest.split_once("</tg-spoiler>").unwrap().1.contains("psst"), "{}", own.html);
        screens.push((above.to_owned(), own.keyboard));
    }
    assert!(screens.iter().all(|screen| *screen == screens[0]), "{screens:?}");
    assert!(
        people.iter().any(|it| bot
            .fake
            .messages(it.chat())
            .iter()
            .any(|it| it.text.contains("psst")))
    );
}
