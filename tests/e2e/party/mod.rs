//! Mafia, Spy and Clues, on every channel.

mod evening;
mod secrets;
mod telegram;

use igroteka_fake_telegram::{Answer, BOT_NAME, Message, Person, Place};
use serde_json::{Value, json};

use crate::support::{Bot, Socket, stamp};

fn act(socket: &Socket, action: &Value) -> Value {
    json!({ "type": "act", "turn": socket.state["turn"], "action": action })
}

/// Waits for the board in `place` to offer the move `label` at the turn that `screen` shows.
async fn board_with(bot: &Bot, place: Place, screen: &Socket, label: &str) -> Message {
    let turn = screen.state["turn"].as_u64();
    let offers =
        |board: &&Message| board.buttons().any(|it| it.label == label && stamp(it, "m") == turn);
    bot.fake.until(place, label, |all| all.iter().copied().rfind(offers).cloned()).await
}

async fn press_move(
    bot: &Bot,
    person: &Person,
    place: Place,
    screen: &Socket,
    label: &str,
) -> Answer {
    let board = board_with(bot, place, screen, label).await;
    let button = board.buttons().find(|button| button.label == label).unwrap();
    person.press_data(&board, button.data.as_deref().unwrap()).await
}

/// They join by the group's button, and open their private chats.
async fn join_from_group(bot: &Bot, group: Place, code: &str, names: &[String]) -> Vec<Person> {
    let people = Vec::from_iter(names.iter().map(|name| bot.fake.person(name, "en")));
    people[0].say_in(group, &format!("/start@{BOT_NAME} {code}"));
    for person in &people {
        person.say(&format!("/start {code}"));
        bot.fake.see(person.chat(), "Leave").await;
    }
    bot.fake.see(group, "Room code").await;
    people
}
