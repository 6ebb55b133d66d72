//! The binary with its bot pointed at a fake Telegram, and a player who knows only the buttons.

use std::sync::Arc;

use igroteka_fake_telegram::{
    Answer, BOT_NAME, Button, FakeTelegram, Message, Person, Place, TOKEN,
};
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{Database, Guest, Server, Socket, USUAL_SEED, choices};

/// Telegram's time runs a hundred times faster, for the bot and the fake alike.
pub(crate) const TELEGRAM_PACE: u32 = 1;

pub(crate) struct Bot {
    pub(crate) server: Server,
    pub(crate) fake: FakeTelegram,
}

impl Bot {
    /// With no rate limits of our own, and computer players that move at once.
    pub(crate) async fn start() -> Self {
        Self::start_with(&[]).await
    }

    /// See [`Server::seeded`].
    pub(crate) async fn seeded(seed: u64) -> Self {
        let bot = Self::launch_seeded(Database::of_this_run(), Self::fake().await, &[], seed).await;
        bot.fake.until_called("getUpdates", 1).await;
        bot
    }

    /// With the rate limits that a real server has.
    pub(crate) async fn start_limited() -> Self {
        let fake = Self::fake().await;
        let pace = TELEGRAM_PACE.to_string();
        Self { server: Server::start_with(&Self::flags(&fake, &pace)).await, fake }
    }

    pub(crate) async fn start_with(flags: &[&str]) -> Self {
        Self::start_on(Database::of_this_run(), flags).await
    }

    pub(crate) async fn start_on(database: Arc<Database>, flags: &[&str]) -> Self {
        let bot = Self::launch_on(database, Self::fake().await, flags).await;
        let webhook = flags.contains(&"--telegram-webhook");
        bot.fake.until_called(if webhook { "setWebhook" } else { "getUpdates" }, 1).await;
        bot
    }

    pub(crate) async fn fake() -> FakeTelegram {
        FakeTelegram::start(f64::from(TELEGRAM_PACE) / 100.0).await
    }

    /// Does not wait for the bot to reach Telegram.
    pub(crate) async fn launch(fake: FakeTelegram, flags: &[&str]) -> Self {
        Self::launch_on(Database::of_this_run(), fake, flags).await
    }

    pub(crate) async fn launch_on(
        database: Arc<Database>,
        fake: FakeTelegram,
        flags: &[&str],
    ) -> Self {
        Self::launch_seeded(database, fake, flags, USUAL_SEED).await
    }

    async fn launch_seeded(
        database: Arc<Database>,
        fake: FakeTelegram,
        flags: &[&str],
        seed: u64,
    ) -> Self {
        let pace = TELEGRAM_PACE.to_string();
        let (bot, quick) = (Self::flags(&fake, &pace), ["--no-rate-limits", "--bot-pace", "0"]);
        let flags = [&bot, &quick[..], flags].concat();
        Self { server: Server::launch_seeded(database, &flags, seed).await, fake }
    }

    fn flags<'a>(fake: &'a FakeTelegram, pace: &'a str) -> [&'a str; 6] {
        ["--telegram-token", TOKEN, "--telegram-api-url", fake.url(), "--telegram-pace", pace]
    }

    pub(crate) async fn restart(self) -> Self {
        Self { server: self.server.restart().await, fake: self.fake }
    }

    /// Someone who has made a room in their private chat, and its code.
    pub(crate) async fn host(&self, name: &str, game: &str) -> (Person, String) {
        let host = self.fake.person(name, "en");
        host.say(&format!("/new {game}"));
        let code = code_on(&self.fake.see(host.chat(), "Room code").await);
        (host, code)
    }

    /// Someone who has joined in their private chat.
    pub(crate) async fn join(&self, name: &str, code: &str) -> Person {
        let guest = self.fake.person(name, "en");
        guest.say(&format!("/start {code}"));
        self.fake.see(guest.chat(), "Leave").await;
        guest
    }

    /// Waits for a button with `label` in `place`, and presses it.
    pub(crate) async fn press(&self, person: &Person, place: Place, label: &str) -> Answer {
        let has_it = |message: &&Message| message.button(label).is_some();
        let found = self.fake.until(place, label, |all| all.iter().copied().rfind(has_it).cloned());
        person.press(&found.await, label).await
    }

    /// Presses each of `labels` in turn in the private chat, and expects no refusal.
    pub(crate) async fn tap(&self, person: &Person, labels: &[&str]) {
        for label in labels {
            assert_eq!(
                self.press(person, person.chat(), label).await,
                Answer::default(),
                "{label}"
            );
        }
    }

    /// The secret of a new link from `/web`.
    pub(crate) async fn web_secret(&self, person: &Person) -> String {
        let last = self.fake.messages(person.chat()).last().map_or(0, |message| message.id);
        person.say("/web");
        let secret = self.fake.until(person.chat(), "a login link", |all| {
            let mut links = all.iter().filter(|message| message.id > last);
            let (_, rest) = links.find_map(|message| message.text.split_once("/login#"))?;
            rest.split_whitespace().next().map(str::to_owned)
        });
        secret.await
    }

    /// The same user in a browser, in the room `code`.
    pub(crate) async fn mirror(&self, person: &Person, code: &str) -> Socket {
        let secret = json!({ "secret": self.web_secret(person).await });
        let login = Guest::anonymous().post(&self.server, "/api/links/redeem", secret).await.ok();
        let guest = Guest { token: login["token"].as_str().map(str::to_owned) };
        guest.connect(&self.server, code).await
    }

    /// The same by the Mini App, which needs no private chat.
    pub(crate) async fn in_mini_app(&self, person: &Person, code: &str) -> Socket {
        let launch = json!({ "init_data": person.init_data(self.fake.now() as u64) });
        let login = Guest::anonymous().post(&self.server, "/api/telegram/login", launch).await.ok();
        Guest { token: login["token"].as_str().map(str::to_owned) }
            .connect(&self.server, code)
            .await
    }

    /// Writes in a group, and waits for the bot's reply to that.
    pub(crate) async fn ask(&self, person: &Person, group: Place, command: &str) -> Message {
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        let id = person.say_in(group, format!("{verb}@{BOT_NAME} {rest}").trim_end());
        self.reply_to(group, id).await
    }

    pub(crate) async fn reply_to(&self, place: Place, id: i64) -> Message {
        let answers = |message: &&Message| message.replies_to == Some(id);
        self.fake.until(place, "a reply", |all| all.iter().copied().find(answers).cloned()).await
    }

    /// Waits for the board of the room `code` to have `words` in its caption or on a button.
    pub(crate) async fn board(&self, place: Place, code: &str, words: &str) -> Message {
        let shows = |it: &&Message| {
            is_board_of(it, code) && (it.text.contains(words) || it.button(words).is_some())
        };
        self.fake.until(place, words, |all| all.iter().copied().rfind(shows).cloned()).await
    }

    /// Presses a random move whenever one is offered, until the room has finished `matches` matches.
    /// Returns the board with the result.
    pub(crate) async fn play(&self, person: &Person, place: Place, matches: u64) -> Message {
        let (mut tried, mut choices) = (None, choices());
        loop {
            let is_over = |board: &Message| board.buttons().any(|b| stamp(b, "t") >= Some(matches));
            let is_new = |board: &Message| moves(board).iter().any(|b| stamp(b, "m") > tried);
            let board = self.fake.until(place, "a move or the result", |all| {
                all.iter().copied().rfind(|board| is_over(board) || is_new(board)).cloned()
            });
            let board = board.await;
            let Some(&button) = moves(&board).choose(&mut choices) else { return board };
            tried = stamp(button, "m");
            person.press_data(&board, button.data.as_deref().unwrap()).await;
        }
    }
}

/// The buttons that move the game on, which the bare call of "uno" does not.
pub(crate) fn moves(board: &Message) -> Vec<&Button> {
    let is_call = |button: &Button| button.data.as_ref().is_some_and(|data| data.ends_with(":uno"));
    board.buttons().filter(|button| stamp(button, "m").is_some() && !is_call(button)).collect()
}

pub(crate) fn code_on(board: &Message) -> String {
    board.buttons().find_map(|button| fields(button)?.nth(1)).unwrap().to_owned()
}

pub(crate) fn is_board_of(message: &Message, code: &str) -> bool {
    message
        .buttons()
        .any(|button| stamp(button, "t").is_some() && fields(button).unwrap().nth(1) == Some(code))
}

pub(crate) fn mentions(message: &Message, person: &Person) -> bool {
    message.html.contains(&format!("tg://user?id={}", person.id))
}

/// Without the number of the panel that the button may be on.
fn fields(button: &Button) -> Option<impl Iterator<Item = &str>> {
    let data = button.data.as_deref()?;
    Some(data.split(':').skip(data.starts_with('p').into()))
}

/// The turn of a move's button (`m`), or the matches finished before any other (`t`).
pub(crate) fn stamp(button: &Button, kind: &str) -> Option<u64> {
    let mut fields = fields(button)?;
    (fields.next()? == kind).then(|| fields.nth(1)?.parse().ok())?
}
