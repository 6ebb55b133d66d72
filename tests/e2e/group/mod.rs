//! A whole evening inside one Telegram group.

mod admins;
mod boards;
mod every_game;
mod memory;
mod panels;
mod people;
mod tables;
mod tournaments;

use igroteka_fake_telegram::{BOT_NAME, Change, Message, Person, Place};

use crate::support::{Bot, Friends};

const NAMES: [&str; 7] = ["Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Gus"];

fn people(bot: &Bot, count: usize) -> Vec<Person> {
    NAMES[..count].iter().map(|name| bot.fake.person(name, "en")).collect()
}

/// In a new group's lobby.
async fn friends<'b>(bot: &'b Bot, count: usize, game: &str) -> Friends<'b> {
    Friends::gather(bot, bot.fake.group(), people(bot, count), game).await
}

/// A rated match in their private chats.
async fn tom_forfeits_to_tim(bot: &Bot) -> (Person, Person) {
    let (tim, code) = bot.host("Tim", "dice").await;
    let tom = bot.join("Tom", &code).await;
    bot.tap(&tim, &["Start"]).await;
    tom.say("/leave");
    bot.tap(&tom, &["Yes"]).await;
    (tim, tom)
}

/// For a command whose answer is a board.
fn send(person: &Person, group: Place, command: &str) -> i64 {
    let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
    person.say_in(group, &format!("{verb}@{BOT_NAME} {rest}"))
}

/// Every version of every message, ephemeral ones too.
fn versions(bot: &Bot, place: Place) -> Vec<Message> {
    let version = |change| match change {
        Change::Sent(message) | Change::Edited(message) => Some(message),
        Change::Deleted(_) => None,
    };
    bot.fake.transcript(place).into_iter().filter_map(version).collect()
}

/// Waits for a message with `words` that came after the message `after`.
async fn see_after(bot: &Bot, place: Place, after: i64, words: &str) -> Message {
    let shows =
        |it: &&Message| it.id > after && (it.text.contains(words) || it.button(words).is_some());
    bot.fake.until(place, words, |all| all.iter().copied().rfind(shows).cloned()).await
}

async fn until_gone(bot: &Bot, message: &Message) {
    let is_gone = |all: &[&Message]| all.iter().all(|it| it.id != message.id).then_some(());
    bot.fake.until(message.place, "the message to go", is_gone).await;
}
