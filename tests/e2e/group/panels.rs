//! A hand in the group, which only its holder sees.

use igroteka_fake_telegram::{Ephemerals, Fault, Message};
use igroteka_pictures::Picture;
use igroteka_protocol::{Lang, State};

use super::{friends, see_after, versions};
use crate::support::{Bot, Friends, Socket, mentions, moves};

/// Durak for three, and who is to lead.
async fn dealt(bot: &Bot) -> (Friends<'_>, usize) {
    let mut friends = friends(bot, 3, "durak").await;
    friends.start().await;
    let leader = friends.mover().await.unwrap();
    (friends, leader)
}

fn drawn(socket: &Socket, draw: fn(&Picture<'_>) -> Vec<u8>) -> Option<Vec<u8>> {
    let state: State = serde_json::from_value(socket.state.clone()).unwrap();
    let (room, viewer) = (state.room.as_deref()?, state.you?.seat);
    Some(draw(&Picture { lang: Lang::En, room, viewer, state: &state }))
}

fn first_move(panel: &Message) -> &str {
    moves(panel)[0].data.as_deref().unwrap()
}

#[tokio::test]
async fn the_mover_sees_the_table_and_the_others_only_their_hand_which_costs_no_calls() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let (defender, third) = ((leader + 1) % 3, (leader + 2) % 3);
    let mut panels = Vec::new();
    for who in 0..3 {
        let panel = friends.ask_for_own(who).await.unwrap();
        let draw: fn(&Picture<'_>) -> _ =
            if who == leader { |it| it.png() } else { |it| it.own_png() };
        assert_eq!(panel.photo.as_deref(), drawn(&friends.sockets[who], draw).as_deref());
        assert_eq!(moves(&panel).len(), if who == leader { 6 } else { 0 }, "{panel:?}");
        panels.push(panel);
    }

    let answer =
        friends.people[leader].press_data(&panels[leader], first_move(&panels[leader])).await;
    assert!(answer.text.contains(" leads "), "{answer:?}");
    bot.fake.until_edited(&panels[defender], |it| it.button("Take").is_some()).await.unwrap();
    let board = bot.board(friends.group, &friends.code, "is defending").await;
    assert!(mentions(&board, &friends.people[defender]) && board.loud, "{}", board.html);
    let edits = versions(&bot, friends.group).into_iter().filter(|it| it.id == panels[third].id);
    assert_eq!(edits.count(), 2);
}

#[tokio::test]
async fn anothers_an_old_or_a_vanished_panel_changes_nothing_and_shows_nothing_of_theirs() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let (other, version) = ((leader + 1) % 3, friends.sockets[0].version());
    let old = friends.ask_for_own(leader).await.unwrap();
    let new = friends.ask_for_own(leader).await.unwrap();
    assert_eq!(bot.fake.until_edited(&old, |_| false).await, None);

    let stranger = bot.fake.person("Eve", "en");
    assert!(stranger.press_data(&new, first_move(&new)).await.text.contains("out of date"));
    assert!(bot.press(&stranger, friends.group, "My cards").await.text.contains("nothing here"));
    assert!(bot.fake.ephemerals(friends.group, &stranger).is_empty());
    friends.people[other].press_data(&new, first_move(&new)).await;
    let own = drawn(&friends.sockets[other], |it| it.own_png());
    assert_eq!(friends.panel(other).unwrap().photo.as_deref(), own.as_deref());

    bot.fake.delete(&new);
    for panel in [&new, &old] {
        let answer = friends.people[leader].press_data(panel, first_move(panel)).await;
        assert_eq!(answer.text, "That was out of date. Here is a new one.");
        assert_eq!(moves(&friends.panel(leader).unwrap()).len(), 6);
    }
    friends.mover().await;
    assert_eq!(friends.sockets[0].version(), version);

    let panel = friends.panel(leader).unwrap();
    friends.people[leader].press(&panel, "Hide").await;
    assert_eq!(bot.fake.until_edited(&panel, |_| false).await, None);
}

#[tokio::test]
async fn a_panel_goes_with_its_players_last_card() {
    let bot = Bot::start().await;
    let (mut friends, _) = dealt(&bot).await;
    let out = loop {
        let who = friends.mover().await.unwrap();
        let players = friends.sockets[0].state["view"]["players"].as_array().unwrap();
        if let Some(out) = players.iter().position(|player| player["place"] == 1) {
            break out;
        }
        friends.make_move(who).await;
    };
    if let Some(panel) = friends.panel(out) {
        bot.fake.until_edited(&panel, |_| false).await;
    }
    assert_eq!(friends.ask_for_own(out).await, None);
}

#[tokio::test]
async fn a_double_tap_plays_one_card() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let panel = friends.ask_for_own(leader).await.unwrap();
    let [one, another] = [0, 1].map(|card| moves(&panel)[card].data.as_deref().unwrap());
    let person = &friends.people[leader];
    let (first, second) =
        tokio::join!(person.press_data(&panel, one), person.press_data(&panel, one));
    assert!(first.text.contains(" leads ") && second.text == first.text, "{second:?}");
    assert_eq!(friends.panel(leader).unwrap().id, panel.id);
    person.press_data(&panel, another).await;
    friends.mover().await;
    assert_eq!(friends.sockets[0].state["view"]["table"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn after_a_restart_a_press_on_a_panel_brings_one_that_works() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let (old, person, group) =
        (friends.ask_for_own(leader).await.unwrap(), friends.people[leader].clone(), friends.group);
    drop(friends);
    let bot = bot.restart().await;
    person.press_data(&old, first_move(&old)).await;
    let new = bot.fake.ephemerals(group, &person).pop().unwrap();
    assert!(person.press_data(&new, first_move(&new)).await.text.contains(" leads "));
}

#[tokio::test]
async fn a_refused_panel_is_an_alert_and_the_table_in_a_private_chat_that_is_open() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let person = friends.people[leader].clone();
    person.say("/help");
    bot.fake.see(person.chat(), "/new").await;
    for refuses_only_the_edit in [true, false] {
        match refuses_only_the_edit {
            true => bot.fake.fail("editEphemeral", None, Fault::Error(404, "Not Found")),
            false => bot.fake.set_ephemerals(Ephemerals::Refused),
        }
        friends.ask_for_own(leader).await;
        let (_, answer) = friends.answers.last().unwrap();
        assert!(
            answer.is_alert && answer.text.ends_with("Make your moves in our private chat."),
            "{answer:?}"
        );
        assert_eq!(answer.text.matches(['♠', '♥', '♦', '♣']).count(), 6, "{answer:?}");
        assert_eq!(moves(&bot.fake.see(person.chat(), "Your move.").await).len(), 6);
    }
}

#[tokio::test]
async fn whoever_prefers_the_private_chat_is_called_there_and_not_in_the_group() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    let defender = friends.people[(leader + 1) % 3].clone();
    let board = bot.board(friends.group, &friends.code, "Private chat").await;
    defender.open(board.button("Private chat").unwrap().url.as_deref().unwrap());
    let waiting = bot.fake.see(defender.chat(), "is attacking").await;
    friends.make_move(leader).await;
    assert!(see_after(&bot, defender.chat(), waiting.id, "Your move.").await.loud);
    assert!(!mentions(&bot.board(friends.group, &friends.code, "is defending").await, &defender));
}

#[tokio::test]
async fn a_group_that_forbids_pictures_gets_panels_in_words_and_the_rules_are_for_the_presser() {
    let bot = Bot::start().await;
    let (mut friends, leader) = dealt(&bot).await;
    bot.fake.forbid_photos(friends.group);
    for who in [leader, (leader + 1) % 3] {
        let panel = friends.ask_for_own(who).await.unwrap();
        assert!(
            panel.photo.is_none() && panel.text.matches(['♠', '♥', '♦', '♣']).count() >= 6,
            "{panel:?}"
        );
    }
    bot.press(&friends.people[0], friends.group, "Rules").await;
    assert!(friends.panel(0).unwrap().text.contains("is the fool"));
    assert!(bot.fake.messages(friends.group).iter().all(|it| !it.text.contains("is the fool")));
}
