//! 600 private chats play on the strict clock at Telegram's real limits, which they outrun.
//! It takes three minutes and reads /proc, so it needs Linux: `cargo bench --bench busy_chats`.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use igroteka_fake_telegram::{Change, FakeTelegram, Message, Person, TOKEN};
use support::{Server, code_on, moves, stamp};
use tokio::time::sleep;

const DUELS: usize = 300;
const PLAY: Duration = Duration::from_secs(120);
const GLANCE: Duration = Duration::from_millis(250);
const LARGEST_MIB: f64 = 100.0;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let fake = FakeTelegram::start(1.0).await;
    let flags = ["--telegram-token", TOKEN, "--telegram-api-url", fake.url()];
    let server = Server::start_with(&flags).await;
    let idle_mib = server.peak_mib();

    let duels = join_all((0..DUELS).map(|_| gather(&fake))).await;
    let until = Instant::now() + PLAY;
    let waits = join_all(duels.iter().map(|duel| play(&fake, duel, until))).await;
    let mut waits: Vec<_> = waits.into_iter().flatten().collect();
    waits.sort();

    let chats_told = |words: &str| {
        let says = |change: &Change| match change {
            Change::Sent(it) | Change::Edited(it) => it.text.contains(words),
            _ => false,
        };
        duels.iter().flatten().filter(|it| fake.transcript(it.chat()).iter().any(says)).count()
    };
    let (excluded, bridged) = (chats_told("out of the match"), chats_told("Telegram cannot reach"));
    let [median, longest] = [waits[waits.len() / 2], waits[waits.len() - 1]];
    let peak_mib = server.peak_mib();
    println!("{} moves; the next prompt came in {median:.1?}, at most {longest:.1?}", waits.len());
    println!("chats told of an exclusion: {excluded}; of a move made for someone: {bridged}");
    println!("peak memory: {peak_mib:.0} MiB, {:.1} times that at the start", peak_mib / idle_mib);
    assert!(excluded == 0 && peak_mib < LARGEST_MIB);
}

fn board(fake: &FakeTelegram, person: &Person) -> Option<Message> {
    fake.messages(person.chat()).into_iter().rfind(|message| message.photo.is_some())
}

async fn lobby(fake: &FakeTelegram, person: &Person) -> Message {
    loop {
        match board(fake, person) {
            Some(board) => return board,
            None => sleep(GLANCE).await,
        }
    }
}

/// The host first.
async fn gather(fake: &FakeTelegram) -> [Person; 2] {
    let [host, guest] = ["Host", "Guest"].map(|name| fake.person(name, "en"));
    host.say("/new dice");
    let board = lobby(fake, &host).await;
    host.press_without_waiting(&board, &format!("t:{}:0:configure clock=strict", code_on(&board)));
    guest.say(&format!("/start {}", code_on(&board)));
    lobby(fake, &guest).await;
    [host, guest]
}

/// Answers every prompt at once. Returns how long each took to come after the move before.
async fn play(fake: &FakeTelegram, duel: &[Person; 2], until: Instant) -> Vec<Duration> {
    let (mut waits, mut pressed_at, mut last_turn) = (Vec::new(), Instant::now(), None);
    let mut started = None;
    while Instant::now() < until {
        for (person, board) in duel.iter().filter_map(|it| Some((it, board(fake, it)?))) {
            let start = board
                .buttons()
                .find(|it| it.data.as_ref().is_some_and(|it| it.ends_with(":start")));
            if let Some(&button) = moves(&board).first().filter(|it| stamp(it, "m") > last_turn) {
                last_turn = stamp(button, "m");
                waits.push(std::mem::replace(&mut pressed_at, Instant::now()).elapsed());
                person.press_without_waiting(&board, button.data.as_deref().unwrap());
            } else if let Some(button) = start.filter(|it| stamp(it, "t") > started) {
                started = stamp(button, "t");
                person.press_without_waiting(&board, button.data.as_deref().unwrap());
            }
        }
        sleep(GLANCE).await;
    }
    waits
}
