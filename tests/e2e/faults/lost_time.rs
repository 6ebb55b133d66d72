//! Faults that outlast the strict clock. Nobody who answers every prompt in time may pay for them.

use std::time::Duration;

use igroteka_fake_telegram::{FakeTelegram, Person};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::club::member;
use crate::support::{Bot, Database, Server, Socket, moves, play_to_the_end};

/// The length of each fault, which is the test's input and no wait for anything.
const OUTAGE: Duration = Duration::from_secs(33);

/// Side by side, since they spend their time doing nothing.
#[tokio::test]
async fn no_outage_costs_a_prompt_player_their_seat_or_their_rating() {
    tokio::join!(
        a_frozen_server(),
        all_sockets_cut(),
        telegram_failing(FakeTelegram::set_sending_down),
        telegram_failing(FakeTelegram::set_polling_down),
        telegram_failing_as_a_round_begins(),
    );
}

/// Both seats saw the match through by themselves, and it is rated for both.
#[track_caller]
fn assert_earned(socket: &Socket) {
    let penalties = ["excluded", "timed_out", "stand_in_began"].map(Value::from);
    let penalty = socket.events().find(|event| penalties.contains(&event["type"]));
    assert_eq!(penalty, None);
    for of_each_seat in ["result", "ratings"] {
        assert_eq!(socket.state[of_each_seat].as_array().map(Vec::len), Some(2), "{of_each_seat}");
    }
}

async fn strict_room(server: &Server) -> Socket {
    let ann = member(server, "Ann").await;
    ann.connect(server, &ann.create_room(server, json!({ "clock": "strict" })).await).await
}

async fn strict_duel(server: &Server) -> Vec<Socket> {
    let (mut ann, bob) = (strict_room(server).await, member(server, "Bob").await);
    bob.join(server, &ann.code).await.ok();
    let mut bob = bob.connect(server, &ann.code).await;
    bob.reach(ann.done(json!({ "type": "start" })).await).await;
    vec![ann, bob]
}

async fn a_frozen_server() {
    let server = Server::start_on(Database::sqlite()).await;
    let mut table = strict_duel(&server).await;
    let mover = table.iter_mut().find(|socket| socket.state["awaited"] == true).unwrap();
    server.signal(Signal::STOP);
    mover.send(Socket::with_id(mover.first_move()).to_string()).await;
    sleep(OUTAGE).await;
    server.signal(Signal::CONT);

    let answer = mover.answer().await.unwrap();
    mover.reach(answer["version"].as_u64().unwrap_or_else(|| panic!("{answer}"))).await;
    play_to_the_end(&mut table).await;
    assert_earned(&table[0]);
}

async fn all_sockets_cut() {
    let server = Server::start_on(Database::sqlite()).await;
    let table = strict_duel(&server).await.into_iter();
    let players: Vec<_> = table.map(|socket| (socket.guest, socket.code)).collect();
    sleep(OUTAGE).await;

    let mut table = Vec::new();
    for (guest, code) in players {
        table.push(guest.connect(&server, &code).await);
    }
    play_to_the_end(&mut table).await;
    assert_earned(&table[0]);
}

async fn telegram_failing(set_down: fn(&FakeTelegram, bool)) {
    let bot = Bot::start_on(Database::sqlite(), &[]).await;
    let mut web = strict_room(&bot.server).await;
    let tim = bot.join("Tim", &web.code).await;
    let board = crate::telegram::until_guests_roll(&bot, &mut web, &tim).await;

    // Either way the move stays his: a first roll always offers a cell, or is a double.
    set_down(&bot.fake, true);
    let roll = moves(&board)[0].data.clone().unwrap();
    tim.press_without_waiting(&board, &roll);
    sleep(OUTAGE).await;
    set_down(&bot.fake, false);

    let matches = web.room()["matches"].as_u64().unwrap() + 1;
    tokio::join!(bot.play(&tim, tim.chat(), matches), crate::telegram::play_on_the_web(&mut web));
    assert_earned(&web);
}

async fn telegram_failing_as_a_round_begins() {
    let bot = Bot::start_on(Database::sqlite(), &[]).await;
    let host = bot.server.guest("Organiser").await;
    let plan = json!({ "clock": "strict", "tournament": {} });
    let mut hall = host.connect(&bot.server, &host.create_room(&bot.server, plan).await).await;
    hall.done(json!({ "type": "unseat", "member": hall.member() })).await;
    let mut entrants: Vec<Person> = Vec::new();
    for name in ["Ann", "Bob", "Cat", "Dan"] {
        entrants.push(bot.join(name, &hall.code).await);
    }
    bot.fake.set_down(true);
    hall.done(json!({ "type": "start" })).await;
    sleep(OUTAGE).await;
    bot.fake.set_down(false);

    for entrant in &entrants {
        bot.fake.see(entrant.chat(), "Final").await;
    }
    let table = hall.room()["tournament"]["rounds"][0]["tables"][0]["code"].as_str().unwrap();
    let table = host.watch(&bot.server, table).await;
    let seats = table.room()["seats"].as_array().unwrap();
    assert_eq!(table.events().find(|event| event["type"] == "clock_warning"), None);
    assert!(seats.iter().all(|seat| seat["status"] == "playing"), "{seats:?}");
}
