//! Five friends play a match of each game in one group, with Telegram's limits in scale:
//! `cargo bench --bench group_evening`. With `TRANSCRIPT=FOLDER` it also writes all that the group
//! was shown, and its pictures.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "as in a test")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use igroteka_fake_telegram::{Change, FakeTelegram, Message, Person, TOKEN};
use igroteka_games::GameId;
use support::{Bot, Friends, Server};
use tokio::time::sleep;

/// Telegram's time and the players' run this many times faster.
const HASTE: u32 = 10;
const THINKING: Duration = Duration::from_secs(3);
const NAMES: [&str; 5] = ["Аня", "Дима", "Катя", "Лёша", "Оля"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (fake, pace) =
        (FakeTelegram::start(1.0 / f64::from(HASTE)).await, (100 / HASTE).to_string());
    let flags = [
        "--telegram-token",
        TOKEN,
        "--telegram-api-url",
        fake.url(),
        "--telegram-pace",
        &pace,
        "--no-rate-limits",
    ];
    let bot = Bot { server: Server::start_with(&flags).await, fake };
    let (group, people) = (bot.fake.group(), NAMES.map(|name| bot.fake.person(name, "ru")));
    people[0].add_bot(group);
    let mut friends = Friends::gather(&bot, group, people.to_vec(), "").await;

    println!(
        "| Game | Moves | Presses | Chat switches | New messages | Left in the chat | Longest wait |"
    );
    for &game in GameId::ALL {
        friends.host_presses("page=games").await;
        friends.host_presses(&format!("game={}", game.name())).await;
        friends.host_presses("page=settings").await;
        friends.host_presses("page=main").await;
        let (posted_before, left_before) = (posted(&friends, &bot), bot.fake.messages(group).len());
        friends.start().await;
        let (mut longest, mut moved_at) = (Duration::ZERO, Instant::now());
        while let Some(who) = friends.mover().await {
            friends.until_prompted(who).await;
            longest = longest.max(moved_at.elapsed() * HASTE);
            sleep(THINKING / HASTE).await;
            friends.make_move(who).await;
            moved_at = Instant::now();
        }
        friends.result().await;
        longest = longest.max(moved_at.elapsed() * HASTE);
        sleep(THINKING / HASTE).await;
        // The result has taken the place of the lobby's board.
        let (posted, left) = (
            posted(&friends, &bot) - posted_before,
            bot.fake.messages(group).len() + 1 - left_before,
        );
        let Friends { moves, presses, chat_switches, .. } = friends;
        println!(
            "| {game:?} | {moves} | {presses} | {chat_switches} | {posted} | {left} | {longest:.1?} |"
        );
    }
    for command in ["/top", "/ratings", "/call", "/help"] {
        bot.ask(&people[1], group, command).await;
    }
    if let Some(folder) = std::env::var_os("TRANSCRIPT") {
        write_transcript(folder.as_ref(), &bot.fake.transcript(group), &people);
    }
}

fn posted(friends: &Friends<'_>, bot: &Bot) -> usize {
    let is_post = |change: &&Change| matches!(change, Change::Sent(it) if it.only_for.is_none());
    bot.fake.transcript(friends.group).iter().filter(is_post).count()
}

fn write_transcript(folder: &Path, changes: &[Change], people: &[Person]) {
    std::fs::create_dir_all(folder).unwrap();
    let mut text = String::new();
    for (number, change) in changes.iter().enumerate() {
        let (verb, Message { id, only_for, photo, keyboard, text: words, .. }) = match change {
            Change::Sent(message) => ("sent", message),
            Change::Edited(message) => ("edited", message),
            Change::Deleted(_) => continue,
        };
        let reader = people.iter().position(|person| Some(person.id) == *only_for);
        writeln!(
            text,
            "--- {number}: {verb} #{id} for {}\n{words}",
            reader.map_or("all", |it| NAMES[it])
        )
        .unwrap();
        for row in keyboard {
            writeln!(text, "{}", String::from_iter(row.iter().map(|it| format!("[{}]", it.label))))
                .unwrap();
        }
        photo
            .iter()
            .for_each(|png| std::fs::write(folder.join(format!("{number}.png")), png).unwrap());
    }
    std::fs::write(folder.join("transcript.txt"), text).unwrap();
}
