//! A tournament that never leaves the group.

use igroteka_fake_telegram::Message;

use super::{friends, see_after, send};
use crate::support::{Bot, Friends, moves};

#[tokio::test]
async fn a_lobby_becomes_a_tournament_whose_tables_have_boards_and_which_ends_on_a_podium() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 4, "dice").await;
    let (group, hall, fan) = (friends.group, friends.code.clone(), bot.fake.person("Fan", "en"));
    assert_eq!(
        bot.ask(&friends.people[1], group, "/tournament").await.text,
        "Only the host can do that."
    );
    send(&friends.people[0], group, "/tournament 2");
    let entry = bot.board(group, &hall, "Entrants: 4").await;
    friends.host_presses(":start").await;

    let round = bot.board(group, &hall, "Table 2").await;
    fan.press(&round, "Table 2").await;
    let watched = bot.fake.ephemerals(group, &fan).pop().unwrap();
    assert!(watched.text.starts_with("To move:") && moves(&watched).is_empty(), "{watched:?}");
    assert!(bot.ask(&fan, group, "/watch 1").await.button("Watch").is_some());
    friends.people[3].press(&round, "My table").await;
    assert!(friends.panel(3).unwrap().text.contains("ove"));
    assert!(bot.ask(&fan, group, "/standings").await.text.starts_with("Round 1"));

    let mut pressed = Vec::new();
    let podium = loop {
        let is_next = |it: &&Message| {
            it.text.contains("wins the tournament!")
                || moves(it).first().is_some_and(|it| !pressed.contains(&it.data))
        };
        let board =
            bot.fake.until(group, "a move", |all| all.iter().copied().find(is_next).cloned()).await;
        let Some(&button) = moves(&board).first() else { break board };
        let is_mover =
            |who: &usize| board.text.starts_with(&format!("To move: {}", super::NAMES[*who]));
        friends.people[(0..4).find(is_mover).unwrap()]
            .press_data(&board, button.data.as_deref().unwrap())
            .await;
        pressed.push(button.data.clone());
    };
    assert!(podium.loud && podium.photo != entry.photo && podium.photo != round.photo);
    assert!(friends.people.iter().all(|person| bot.fake.transcript(person.chat()).is_empty()));
    bot.server.database.until_count("telegram_tables", 1).await;
    let results =
        bot.fake.messages(group).into_iter().filter(|it| it.text.starts_with("The match is over"));
    assert_eq!(results.count(), 3);
    assert!(bot.ask(&fan, group, "/top dice").await.text.contains(": won 2 of 2"));

    friends.people[0].press(&podium, "Another tournament").await;
    assert!(
        see_after(&bot, group, podium.id, "Entrants: 4").await.text.contains("tables of up to 2")
    );
    friends.sockets[0].until(|state| state["room"]["tournament"]["stage"] == "entry").await;
    assert!(bot.fake.messages(group).iter().any(|it| it.id == podium.id));
    assert_eq!(podium.text.matches("wins the tournament").count(), 1, "{podium:?}");

    friends.host_presses(":plain").await;
    friends.sockets[0].until(|state| state["room"]["tournament"].is_null()).await;
    friends.start().await;
    friends.play_out().await;
    assert_eq!(
        friends.people[1].press(&friends.result().await, "Play again").await.text,
        "Bob asks the host to start."
    );
}

#[tokio::test]
async fn an_admin_clears_a_tournament_with_its_tables() {
    let bot = Bot::start().await;
    let friends = friends(&bot, 4, "durak").await;
    let (group, admin) = (friends.group, bot.fake.person("Owner", "en"));
    bot.fake.make_admin(&admin, group);
    send(&friends.people[0], group, "/tournament 2");
    bot.board(group, &friends.code, "Entrants: 4").await;
    friends.host_presses(":start").await;
    bot.server.database.until_count("telegram_tables", 3).await;
    let has_hand = |it: &&Message| it.button("My cards").is_some();
    let both = |all: &[&Message]| {
        <[Message; 2]>::try_from(Vec::from_iter(all.iter().copied().filter(has_hand).cloned())).ok()
    };
    for board in bot.fake.until(group, "both tables", both).await {
        assert_eq!(friends.people[0].press(&board, "My cards").await.text, "");
    }
    admin.press(&bot.ask(&admin, group, "/stop").await, "Yes").await;
    assert_eq!(bot.server.database.count("rooms"), 0);
}

/// Four friends, whose first round is on.
async fn in_round_one(bot: &Bot) -> Friends<'_> {
    let friends = friends(bot, 4, "dice").await;
    send(&friends.people[0], friends.group, "/tournament 2");
    bot.board(friends.group, &friends.code, "Entrants: 4").await;
    friends.host_presses(":start").await;
    bot.server.database.until_count("telegram_tables", 3).await;
    friends
}

#[tokio::test]
async fn whoever_asks_for_a_pause_is_told_that_a_tournament_has_none() {
    let bot = Bot::start().await;
    let friends = in_round_one(&bot).await;
    for person in &friends.people[..2] {
        for command in ["/pause", "/resume"] {
            let answer = bot.ask(person, friends.group, command).await;
            assert!(answer.text.ends_with("cannot be paused."), "{command}: {answer:?}");
        }
    }
}

#[tokio::test]
async fn a_round_begins_without_the_news_of_the_lobby() {
    let bot = Bot::start().await;
    let friends = in_round_one(&bot).await;
    let round = bot.board(friends.group, &friends.code, "Table 2").await;
    assert!(!round.text.contains("takes a seat"), "{round:?}");
}
