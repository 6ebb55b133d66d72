//! The bot, against a fake Telegram that fails any test in which the bot breaks one of its rules.

mod bad_input;
mod cards;
mod clocks;
mod connection;
mod delivery;
mod freshness;
mod groups;
mod hosting;
mod inert_text;
mod lobby;
mod mirror;
mod mishaps;
mod operator;
mod play;
mod questions;
mod refused_boards;

use igroteka_fake_telegram::{Change, Message, Person, Place};
use serde_json::{Value, json};

use crate::support::{Bot, Socket, moves};

/// A web host and one Telegram guest, in the lobby.
async fn mixed_room(bot: &Bot, game: &str) -> (Socket, Person) {
    let mut web = bot.server.table(game, 1).await.remove(0);
    let guest = bot.join("Tim", &web.code).await;
    web.until(|state| names(state).len() == 2).await;
    (web, guest)
}

/// Starts dice_board, and plays for the web until the move is the guest's. Returns their board.
pub(crate) async fn until_guests_roll(bot: &Bot, web: &mut Socket, guest: &Person) -> Message {
    web.done(json!({"type": "start"})).await;
    while web.state["awaited"] == true {
        web.done(web.first_move()).await;
    }
    board_at(bot, guest.chat(), web).await
}

/// Waits for the only message with moves to offer those of `web`'s turn.
async fn board_at(bot: &Bot, place: Place, web: &Socket) -> Message {
    let turn = web.state["turn"].as_u64();
    let found = bot.fake.until(place, "this turn's buttons", |all| {
        let boards: Vec<_> = all.iter().filter(|message| !moves(message).is_empty()).collect();
        let [&board] = boards[..] else { return None };
        (crate::support::stamp(moves(board)[0], "m") == turn).then(|| board.clone())
    });
    found.await
}

/// Plays the first action whenever the match waits for `web`, until it ends.
pub(crate) async fn play_on_the_web(web: &mut Socket) {
    web.until(|state| state["room"]["phase"] != "lobby").await;
    loop {
        web.until(|state| state["awaited"] == true || state["room"]["phase"] == "finished").await;
        if web.room()["phase"] == "finished" {
            return;
        }
        // Someone may jump in first.
        web.ask(web.first_move()).await;
        web.catch_up().await;
    }
}

fn names(state: &Value) -> Vec<&str> {
    let members = state["room"]["members"].as_array().unwrap();
    members.iter().map(|member| member["name"].as_str().unwrap()).collect()
}

fn channels(state: &Value, index: usize) -> &Value {
    &state["room"]["members"][index]["channels"]
}

fn sent(bot: &Bot, place: Place) -> Vec<Message> {
    let sent = |change| if let Change::Sent(message) = change { Some(message) } else { None };
    bot.fake.transcript(place).into_iter().filter_map(sent).collect()
}

/// Waits until all that `person` has done is handled, and their chat's queue has run out.
async fn settle(bot: &Bot, person: &Person) -> Message {
    let last = bot.fake.messages(person.chat()).last().map_or(0, |message| message.id);
    person.say("/lang");
    let asked = |message: &&Message| message.id > last && message.button("English").is_some();
    bot.fake.until(person.chat(), "a reply", |all| all.iter().copied().find(asked).cloned()).await
}
