//! Twelve people under one code: eight on the web's protocol, one in a console and three in a
//! Telegram group, with a big screen.

use igroteka_fake_telegram::{Change, Person, Place};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{act, join_from_group, press_move};
use crate::support::{Bot, Console, Relay, Socket};

/// The seats before it are on the web, and those after it in Telegram.
const CONSOLE: usize = 8;
/// The console moves first, so that no phase ends while it is awaited.
const SEATS: [usize; 12] = [CONSOLE, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7];

struct Party {
    bot: Bot,
    group: Place,
    relay: Relay,
    screen: Socket,
    web: Vec<Socket>,
    console: Console,
    phones: Vec<Person>,
    _home: TempDir,
}

/// One move: as an action, as typed, and as a button.
struct Move(Value, String, String);

fn plain(kind: &str, label: &str) -> Move {
    Move(json!({ "type": kind }), kind.to_owned(), label.to_owned())
}

impl Party {
    async fn gather() -> Self {
        let (bot, home) = (Bot::start().await, TempDir::new().unwrap());
        let (relay, web) = (Relay::to(&bot.server).await, bot.server.table("mafia", CONSOLE).await);
        let (code, group) = (web[0].code.clone(), bot.fake.group());
        let mut console =
            Console::spawn(Console::command(&relay.url, &home).args(["--name", "Con"]));
        console.answers(&format!("j {code}"), "You have joined").await;
        let phones =
            join_from_group(&bot, group, &code, &["Tom", "Tina", "Ted"].map(Into::into)).await;
        let screen = Socket::screen(&bot.server, &code).await.unwrap();
        Self { bot, group, relay, screen, web, console, phones, _home: home }
    }

    async fn start(&mut self, game: &str) {
        self.web[0].done(json!({ "type": "choose_game", "game": game })).await;
        let version = self.web[0].done(json!({ "type": "start" })).await;
        self.screen.reach(version).await;
    }

    /// With `kill -9`. Everyone finds the table as they left it.
    async fn restart(mut self) -> Self {
        self.console.answers("table", "Players").await;
        self.bot = self.bot.restart().await;
        self.relay.follow(&self.bot.server);
        self.console.expect("Connected again").await;
        let version = self.screen.version();
        for socket in &mut self.web {
            socket.reach(version).await;
            let before = [&socket.state["view"], &socket.state["awaited"]].map(Value::clone);
            *socket = socket.again(&self.bot.server).await;
            assert_eq!([&socket.state["view"], &socket.state["awaited"]], before.each_ref());
        }
        self.screen = Socket::screen(&self.bot.server, &self.screen.code).await.unwrap();
        self
    }

    fn view(&self) -> &Value {
        &self.screen.state["view"]
    }

    fn name(&self, seat: usize) -> String {
        self.screen.room()["seats"][seat]["name"].as_str().unwrap().to_owned()
    }

    fn vote(&self, seat: usize) -> Move {
        Move(json!({ "type": "vote", "seat": seat }), (seat + 1).to_string(), self.name(seat))
    }

    /// The console has no version to wait for, so it is asked until it shows `words`.
    async fn console_shows(&mut self, words: &str) {
        while !self.console.ask("table").await.contains(words) {}
    }

    /// What `seat` is shown when they ask for their secret.
    async fn secret(&mut self, seat: usize, button: &str) -> String {
        match seat {
            CONSOLE => self.console.ask("role").await,
            ..CONSOLE => {
                self.web[seat].reach(self.screen.version()).await;
                self.web[seat].state["view"].to_string()
            }
            _ => {
                let phone = &self.phones[seat - CONSOLE - 1];
                let refusal = self.bot.press(phone, self.group, button).await.text;
                let panel = self.bot.fake.ephemerals(self.group, phone).pop();
                if refusal.is_empty() { panel.unwrap().text } else { refusal }
            }
        }
    }

    async fn play(&mut self, seat: usize, Move(action, typed, label): &Move) {
        let before = self.view().clone();
        match seat {
            CONSOLE => drop(self.console.ask(typed).await),
            ..CONSOLE => {
                let command = act(&self.screen, action);
                self.web[seat].done(command).await;
            }
            _ if action["type"] == "clue" => {
                let call = format!("{}, write your move", self.name(seat));
                let board = self.bot.fake.see(self.group, &call);
                self.phones[seat - CONSOLE - 1].reply_to(&board.await, typed);
            }
            _ => {
                let phone = &self.phones[seat - CONSOLE - 1];
                press_move(&self.bot, phone, self.group, &self.screen, label).await;
            }
        }
        self.screen.until(|state| state["view"] != before).await;
    }

    /// Each of `seats` that is awaited makes the move, for as long as the turn lasts.
    async fn all_play(&mut self, seats: &[usize], chosen: &Move) {
        let turn = self.screen.state["turn"].clone();
        for &seat in seats {
            let state = &self.screen.state;
            if state["turn"] == turn
                && state["awaiting_seats"].as_array().unwrap().contains(&json!(seat))
            {
                self.play(seat, chosen).await;
            }
        }
    }

    fn winners(&self) -> Vec<usize> {
        let first =
            self.screen.state["result"].as_array().unwrap().iter().filter(|it| it["place"] == 1);
        first.map(|it| it["seat"].as_u64().unwrap() as usize).collect()
    }

    async fn mafia(mut self) -> Self {
        self.start("mafia").await;
        self.console_shows("Night 1").await;
        let mut mafia = Vec::new();
        for seat in SEATS {
            let secret = self.secret(seat, "My role").await;
            let is_mafia =
                secret.contains("You are the mafia") || secret.contains(r#""role":"mafia""#);
            mafia.extend(is_mafia.then_some(seat));
        }
        assert_eq!(mafia.len(), 3);
        let (nobody, ready) = (plain("pass", "Nobody"), plain("ready", "✋ Ready to vote"));
        for (round, &suspect) in (1..).zip(&mafia) {
            self.console_shows(&format!("Night {round}")).await;
            self.all_play(&SEATS[..6], &nobody).await;
            if round == 1 {
                self = self.restart().await;
            }
            self.all_play(&SEATS[6..], &nobody).await;
            self.console_shows(&format!("Day {round}")).await;
            self.all_play(&SEATS, &ready).await;
            self.console_shows(&format!("Day {round}: the vote")).await;
            self.all_play(&SEATS[..6], &self.vote(suspect)).await;
            if round == 2 {
                self = self.restart().await;
            }
            self.all_play(&SEATS[6..], &self.vote(suspect)).await;
        }
        assert_eq!(self.winners(), Vec::from_iter((0..12).filter(|it| !mafia.contains(it))));
        self.bot.fake.see(self.group, "The town wins").await;
        self.console_shows("How it went").await;
        self
    }

    async fn spy(mut self) -> Self {
        self.start("spy").await;
        self.console_shows("Questions").await;
        let mut spies = Vec::new();
        for seat in SEATS {
            let secret = self.secret(seat, "My card").await;
            let is_spy = secret.contains("You are the spy") || secret.contains(r#""place":null"#);
            spies.extend(is_spy.then_some(seat));
        }
        let [spy] = spies[..] else { panic!("the spies are {spies:?}") };
        self.all_play(&SEATS, &plain("ready", "✋ Ask for the vote")).await;
        self.console_shows("The vote").await;
        for seat in SEATS {
            self.play(seat, &if seat == spy { plain("pass", "No vote") } else { self.vote(spy) })
                .await;
        }
        self.console_shows("The spy is caught").await;
        self.play(spy, &plain("pass", "Give up")).await;
        assert_eq!(self.winners(), Vec::from_iter((0..12).filter(|&it| it != spy)));
        self
    }

    /// Tom leads red from Telegram, and the host leads blue.
    async fn clues(mut self) -> Self {
        self.start("clues").await;
        self.console_shows("Pick a team").await;
        for seat in SEATS {
            let (team, captain) = (if seat < 6 { "blue" } else { "red" }, seat % 9 == 0);
            let label = if captain { "♥ Red captain" } else { "♥ Red" };
            let action = json!({ "type": "join", "team": team, "captain": captain });
            self.play(seat, &Move(action, team.to_owned(), label.to_owned())).await;
        }
        assert!(self.secret(9, "Captain's key").await.starts_with("Yours: "));
        assert_eq!(
            self.secret(10, "Captain's key").await,
            "There is nothing here for you to see now."
        );
        if self.screen.state["awaiting"] == 0 {
            self.play(0, &plain("pass", "")).await;
        }
        self.play(9, &Move(json!({ "type": "clue" }), "Xyzzy, 9".into(), String::new())).await;
        self.console_shows("“Xyzzy” 9").await;

        self.web[0].reach(self.screen.version()).await;
        let key = self.web[0].state["view"]["key"].as_array().unwrap().clone();
        let own = (0..25).filter(|&word| key[word] == "red");
        for (word, seat) in own.zip([CONSOLE, 10, 7].into_iter().cycle()) {
            let text = self.view()["words"][word]["text"].as_str().unwrap().to_owned();
            self.play(seat, &Move(json!({ "type": "point", "word": word }), text.clone(), text))
                .await;
            self.play(seat, &plain("uncover", "👉 Uncover my word")).await;
        }
        assert_eq!(self.winners(), [6, 7, 8, 9, 10, 11]);
        self
    }
}

#[tokio::test]
async fn twelve_people_play_mafia_spy_and_clues_through_two_restarts() {
    let party = Party::gather().await.mafia().await.spy().await.clues().await;
    party.bot.fake.see(party.group, "Red wins").await;

    let evening = party.screen.room()["evening"].as_array().unwrap();
    assert_eq!(evening.iter().map(|row| row["wins"].as_u64().unwrap()).sum::<u64>(), 9 + 11 + 6);
    let history = party.web[1].guest.get(&party.bot.server, "/api/me/matches").await.ok();
    for (past, secret) in
        history["matches"].as_array().unwrap().iter().zip(["key", "spy", "winner"])
    {
        let path = format!("/api/matches/{}", past["id"]);
        let replay = party.web[1].guest.get(&party.bot.server, &path).await.ok();
        let [earlier @ .., last] = &replay["steps"].as_array().unwrap()[..] else {
            panic!("{replay}")
        };
        assert!(
            earlier[0]["view"][secret].is_null() && !last["view"][secret].is_null(),
            "{secret}"
        );
    }
    assert_eq!(history["matches"].as_array().unwrap().len(), 3);

    for change in party.bot.fake.transcript(party.group) {
        if let Change::Sent(message) | Change::Edited(message) = change
            && message.only_for.is_none()
        {
            assert!(
                !["You are", "Yours:", "With you"].iter().any(|it| message.text.contains(it)),
                "{message:?}"
            );
        }
    }
}
