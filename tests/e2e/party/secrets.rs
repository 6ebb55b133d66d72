//! One room is played twice from the same snapshot, with what its last seat cannot know changed in
//! between. That player, who is in Telegram and in a browser, must be shown exactly the same.

use igroteka_fake_telegram::{Message, Person};
use rustix::process::Signal;
use serde_json::{Value, json};

use super::act;
use crate::support::{Bot, Database, Socket};

/// The secrets to store, and then each move with its seat.
struct World(Value, Vec<(usize, Value)>);

struct Table {
    bot: Bot,
    phone: Person,
    /// By seat. The last is the phone's user.
    web: Vec<Socket>,
    game: &'static str,
    snapshot: (i64, Vec<u8>),
}

impl Table {
    async fn dealt(game: &'static str, seats: usize) -> Self {
        let bot = Bot::start_on(Database::sqlite(), &[]).await;
        let mut web = bot.server.table(game, seats - 1).await;
        let phone = bot.join("Tim", &web[0].code).await;
        web.push(bot.mirror(&phone, &web[0].code).await);
        web[0].done(json!({ "type": "start" })).await;
        let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, row.get(1)?));
        let database = bot.server.database.sqlite_connection();
        let snapshot = database.query_row("SELECT version, state FROM rooms", [], read).unwrap();
        Self { bot, phone, web, game, snapshot }
    }

    async fn compare(self, [one, other]: [World; 2], attempts: &[Value]) {
        let (table, first) = self.record(one, attempts).await;
        let (_, second) = table.record(other, attempts).await;
        first.iter().zip(&second).for_each(|(first, second)| assert_eq!(first, second));
        assert!(first.len() == second.len() && first.len() > 2);
    }

    /// `attempts` are moves that the last seat makes at the end, to be refused.
    async fn record(
        mut self,
        World(secrets, moves): World,
        attempts: &[Value],
    ) -> (Self, Vec<(Value, Message)>) {
        self.bot.server.stop_with(Signal::KILL).await;
        let mut stored: Value = serde_json::from_slice(&self.snapshot.1[1..]).unwrap();
        for (name, secret) in secrets.as_object().unwrap() {
            *stored["table"]["play"]["game"][self.game].get_mut(name).unwrap() = secret.clone();
        }
        let state = [&self.snapshot.1[..1], stored.to_string().as_bytes()].concat();
        let database = self.bot.server.database.sqlite_connection();
        database
            .execute("UPDATE rooms SET version = ?, state = ?", (self.snapshot.0, state))
            .unwrap();
        database.execute("DELETE FROM match_logs", []).unwrap();
        self.bot = self.bot.restart().await;
        for socket in &mut self.web {
            *socket = socket.again(&self.bot.server).await;
        }

        let (mut seen, mut version) = (Vec::new(), self.web[0].version());
        for (seat, action) in moves {
            self.web[seat].reach(version).await;
            let command = act(&self.web[seat], &action);
            version = self.web[seat].done(command).await;
            seen.push(self.look(version).await);
        }
        let own = self.web.last_mut().unwrap();
        for action in attempts {
            let answer = own.ask(act(own, action)).await;
            seen[0].0[action.to_string()] =
                json!([answer["code"].as_str().unwrap(), answer["message"]]);
        }
        (self, seen)
    }

    /// The frame but for its clock, and a new board with its picture, caption and buttons.
    async fn look(&mut self, version: u64) -> (Value, Message) {
        let own = self.web.last_mut().unwrap();
        own.reach(version).await;
        let mut frame = own.state.clone();
        frame["clock"]["left_ms"].take();
        // The first may be an older one that was on its way, and the second has all the news so far.
        for _ in 0..2 {
            self.new_board().await;
        }
        (frame, Message { id: 0, ..self.new_board().await })
    }

    async fn new_board(&self) -> Message {
        let chat = self.phone.chat();
        let last = self.bot.fake.messages(chat).last().map_or(0, |message| message.id);
        self.phone.say("/board");
        let is_new = |it: &&Message| it.id > last && it.photo.is_some();
        self.bot.fake.until(chat, "a board", |all| all.iter().copied().find(is_new).cloned()).await
    }
}

fn aimed(kind: &str, seat: usize) -> Value {
    json!({ "type": kind, "seat": seat })
}

fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}

#[tokio::test]
async fn a_citizen_cannot_tell_the_roles_or_who_named_whom() {
    let world = |roles: [&str; 5], night: [(usize, usize); 4]| {
        let night = night.map(|(by, seat)| (by, aimed("name", seat)));
        let rest = [(4, aimed("name", 0)), (1, plain("ready"))];
        World(json!({ "roles": roles }), night.into_iter().chain(rest).collect())
    };
    let worlds = [
        world(
            ["mafia", "doctor", "detective", "citizen", "citizen"],
            [(0, 4), (1, 1), (2, 4), (3, 0)],
        ),
        world(
            ["detective", "citizen", "doctor", "mafia", "citizen"],
            [(3, 1), (2, 4), (0, 3), (1, 2)],
        ),
    ];
    Table::dealt("mafia", 5).await.compare(worlds, &[aimed("name", 0), aimed("vote", 3)]).await;
}

#[tokio::test]
async fn nobody_can_tell_the_spy_or_a_vote_and_the_spy_cannot_tell_the_place() {
    for own_is_spy in [false, true] {
        let table = Table::dealt("spy", 4).await;
        let places = table.web[0].state["view"]["places"].clone();
        let world = |n: usize| {
            let (spy, place) = if own_is_spy { (3, &places[n]) } else { (n, &places[0]) };
            let ready = [0, 1, 2].map(|seat| (seat, plain("ready")));
            let votes = [(n, aimed("vote", 3 - n)), (2, aimed("vote", n))];
            World(json!({ "spy": spy, "place": place }), ready.into_iter().chain(votes).collect())
        };
        let guess = json!({ "type": "guess", "place": if own_is_spy { json!("nowhere") } else { places[0].clone() } });
        table.compare([world(0), world(1)], &[guess, aimed("vote", 3)]).await;
    }
}

#[tokio::test]
async fn a_guesser_cannot_tell_the_key() {
    let world = |shift| {
        let mut key = [["red"; 9].as_slice(), &["blue"; 8], &["nobody"; 7], &["trap"]].concat();
        key.rotate_left(shift);
        let join = |seat: usize| {
            (
                seat,
                json!({ "type": "join", "team": (["blue", "red"][seat % 2]), "captain": seat < 2 }),
            )
        };
        let clue = (1, json!({ "type": "clue", "text": "xyzzy 2" }));
        let moves = (0..4).map(join).chain([clue, (3, json!({ "type": "point", "word": 0 }))]);
        World(json!({ "key": key, "first": "red" }), moves.collect())
    };
    let clue = json!({ "type": "clue", "text": "plugh 1" });
    Table::dealt("clues", 4).await.compare([world(0), world(24)], &[clue]).await;
}
