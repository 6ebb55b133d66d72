//! What an earlier release stored opens whole, and moves whole to PostgreSQL.
//!
//! A fixture is a dump, named after its database and schema, beside what its players had been shown.
//! To make one, run the release against the fake Telegram, play until it holds what [`Shown`]
//! describes, stop it, and run `sqlite3 .dump` or `pg_dump --inserts --no-owner`. Add SQLite's
//! `user_version`, and drop the `SET` and backslash lines, which differ between versions of
//! PostgreSQL. Write each stored JSON value as text, not hexadecimal, so that its times can be moved.
//! Rooms remember the ids of commands and button presses, so give those a prefix that no test uses.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use futures_util::future::join_all;
use igroteka_fake_telegram::{Person, Place};
use serde::Deserialize;
use serde_json::Value;

use crate::club::compete;
use crate::support::{Bot, Database, Guest, Server, Socket, igroteka, play_to_the_end};

/// The dump and what was shown, as if both had been taken just now.
macro_rules! fixture {
    ($name:literal) => {
        as_of_now([
            include_str!(concat!("fixtures/", $name, ".sql")),
            include_str!(concat!("fixtures/", $name, ".json")),
        ])
    };
}

#[derive(Deserialize)]
struct Shown {
    /// Of a verified account with a Telegram, an unverified one, a guest, and a `/web` login.
    tokens: Vec<String>,
    /// The addresses and passwords of the first two.
    logins: Vec<Value>,
    /// The first two are in a match of each game, and have finished one.
    rooms: Vec<Value>,
    /// The first and the last are in their second match in a Telegram group.
    group: Value,
    /// All four are in a tournament, where one table of the first round has finished.
    hall: String,
    /// To requests for profiles, history, replays and ratings. Most steps of a replay are left `{}`.
    replies: Vec<Value>,
}

#[tokio::test]
async fn logins_running_matches_receipts_and_history_of_an_early_schema_survive() {
    let [dump, shown] = fixture!("schema-2");
    let shown: Value = serde_json::from_str(&shown).unwrap();
    let server = Server::start_on(sqlite_or_moved(&dump).await).await;
    let players =
        [0, 1].map(|player| Guest { token: shown["tokens"][player].as_str().map(str::to_owned) });

    for room in shown["rooms"].as_array().unwrap() {
        let game = room["finished"]["view"]["game"].as_str().unwrap();
        let history = players[0].get(&server, &format!("/api/me/matches?game={game}")).await.ok();
        let path = format!("/api/matches/{}", history["matches"][0]["id"]);
        let replay = players[0].get(&server, &path).await.ok();
        let steps = replay["steps"].as_array().unwrap();
        assert_eq!(room["finished"]["steps"], steps.len());
        assert_kept(&room["finished"]["view"], &steps.last().unwrap()["view"], &path);
        the_match_goes_on(&server, &players, room).await;
    }
}

#[tokio::test]
async fn all_that_the_release_kept_in_sqlite_survives() {
    let [dump, shown] = fixture!("sqlite-5");
    it_opens_whole(sqlite_or_moved(&dump).await, &shown).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn all_that_the_release_kept_in_postgres_survives() {
    let ([dump, shown], database) = (fixture!("postgres-2"), Database::postgres());
    database.run(&dump);
    it_opens_whole(database, &shown).await;
}

async fn sqlite_or_moved(dump: &str) -> Arc<Database> {
    let (source, target) = (Database::sqlite(), Database::of_this_run());
    source.run(dump);
    if target.url.is_none() {
        return source;
    }
    let mut command = igroteka();
    command.arg("move-to-postgres").args(source.flags()).args(target.flags());
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    target
}

async fn it_opens_whole(database: Arc<Database>, shown: &str) {
    let shown: Shown = serde_json::from_str(shown).unwrap();
    let users: Vec<_> = shown.tokens.into_iter().map(|it| Guest { token: Some(it) }).collect();
    // The fake numbers its chats in this order, as it did then. Its updates must not seem repeated.
    let fake = Bot::fake().await;
    let (people, group) = (["Annie", "Tim"].map(|name| fake.person(name, "en")), fake.group());
    fake.reset_update_ids(1_000_000);
    let bot = Bot::launch_on(database, fake, &[]).await;
    let server = &bot.server;

    for asked in &shown.replies {
        let (user, path) = (&users[index(&asked["by"])], asked["path"].as_str().unwrap());
        let mut reply = user.get(server, path).await.ok();
        if path == "/api/me/totals" {
            let known = asked["reply"]["games"].as_array().unwrap().len();
            let newer_games = reply["games"].as_array_mut().unwrap().split_off(known);
            assert!(newer_games.iter().all(|total| total["played"] == 0), "{newer_games:?}");
        }
        assert_kept(&asked["reply"], &reply, path);
    }
    for (login, user) in shown.logins.into_iter().zip(&users) {
        let entered = Guest::anonymous().post(server, "/api/login", login).await.ok();
        assert_eq!(entered["user"]["id"], user.get(server, "/api/me").await.ok()["user"]["id"]);
    }

    let entrants = users.iter().map(|user| compete(server, user, &shown.hall, || {}));
    let (ends, ..) = tokio::join!(
        join_all(entrants),
        join_all(shown.rooms.iter().map(|room| the_match_goes_on(server, &users, room))),
        the_group_plays_on(&bot, &people, group, &shown.group),
    );
    let standings = ends[0]["standings"].as_array().unwrap();
    assert_eq!(standings.iter().map(|it| index(&it["points"])).sum::<usize>(), 40);
    // Two in each of four rooms, and the tournament's four.
    assert_eq!(server.database.count("matches"), 12);
    people[0].say("/history");
    bot.fake.see(people[0].chat(), "Durak: 2 matches").await;
}

async fn the_match_goes_on(server: &Server, players: &[Guest], room: &Value) {
    let (code, mut table) = (room["code"].as_str().unwrap(), Vec::new());
    for (player, state) in players.iter().zip(room["states"].as_array().unwrap()) {
        let socket = player.connect(server, code).await;
        assert_kept(state, &socket.state, code);
        table.push(socket);
    }
    let resent = table[index(&room["last"]["by"])].done(room["last"]["command"].clone()).await;
    assert_eq!(room["states"][0]["version"], resent);
    play_to_the_end(&mut table).await;
}

async fn the_group_plays_on(bot: &Bot, [ann, tim]: &[Person; 2], group: Place, shown: &Value) {
    let code = shown["code"].as_str().unwrap();
    assert_kept(&shown["state"], &Socket::screen(&bot.server, code).await.unwrap().state, code);
    tokio::join!(bot.play(ann, group, 2), bot.play(tim, group, 2));
}

/// Fields may be added, and nothing else may change.
fn assert_kept(then: &Value, now: &Value, at: &str) {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            for (name, value) in fields {
                assert_kept(value, &now[name], &format!("{at}.{name}"));
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, at));
        }
        _ => assert_eq!(then, now, "{at}"),
    }
}

/// Moves every time by the fixture's age, so that no room or token has expired. A time is a number
/// within a week of `taken_at`.
fn as_of_now([dump, shown]: [&str; 2]) -> [String; 2] {
    const WEEK_MS: u64 = 7 * 24 * 60 * 60 * 1000;
    let taken_at = serde_json::from_str::<Value>(shown).unwrap()["taken_at"].as_i64().unwrap();
    let age = UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 - taken_at;
    let moved = |word: &[u8]| match str::from_utf8(word).unwrap().parse::<i64>() {
        Ok(time) if time.abs_diff(taken_at) < WEEK_MS => (time + age).to_string().into_bytes(),
        _ => word.to_vec(),
    };
    [dump, shown].map(|text| {
        let words = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        String::from_utf8(words.flat_map(moved).collect()).unwrap()
    })
}

fn index(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}
