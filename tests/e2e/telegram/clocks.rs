//! The bot and the rooms in this process, on a clock that the test moves.

use std::time::Duration;

use igroteka_accounts::Accounts;
use igroteka_fake_telegram::{BOT_NAME, FakeTelegram, Fault, Person, Place, TOKEN};
use igroteka_live::{Client, Clock, Config, End, Rooms};
use igroteka_protocol::RoomCode;
use igroteka_store::Store;
use igroteka_telegram::{BotToken, ConnectionState, Settings, Telegram};
use tempfile::TempDir;

use crate::support::{Bot, TELEGRAM_PACE, USUAL_SEED, code_on, soon};

struct Table {
    fake: FakeTelegram,
    rooms: Rooms,
    group: Place,
    ann: Person,
    code: RoomCode,
    _data: TempDir,
}

impl Table {
    /// A group's lobby with two players and the strict clock.
    async fn new() -> Self {
        igroteka_room::seed_deals(USUAL_SEED);
        let (fake, data) = (Bot::fake().await, TempDir::new().unwrap());
        let store = Store::open(data.path()).unwrap();
        let config = Config { rate_limits: false, ..Config::default() };
        let rooms = Rooms::start(store.clone(), Clock::manual(), config);
        let settings = Settings {
            token: BotToken::parse(TOKEN).unwrap(),
            api_url: fake.url().to_owned(),
            web_url: "http://games.example".to_owned(),
            is_public: true,
            webhook: false,
            pace: f64::from(TELEGRAM_PACE) / 100.0,
            rate_limits: false,
        };
        let telegram =
            Telegram::start(settings, store.clone(), Accounts::new(store), rooms.clone()).unwrap();

        let (group, [ann, bob]) =
            (fake.group(), ["Ann", "Bob"].map(|name| fake.person(name, "en")));
        ann.say_in(group, &format!("/new@{BOT_NAME}"));
        let lobby = fake.see(group, "Join").await;
        assert_eq!(telegram.connection_state(), ConnectionState::Listening);
        bob.press(&lobby, "Join").await;
        let code = code_on(&lobby);
        ann.press_data(&lobby, &format!("t:{code}:0:configure clock=strict")).await;
        fake.see(group, "Bob").await;
        Self { fake, rooms, group, ann, code: RoomCode::parse(&code).unwrap(), _data: data }
    }

    async fn press(&self, label: &str, outcome: &str) {
        let answer = self.ann.press(&self.fake.see(self.group, label).await, label).await;
        assert!(answer.text.contains(outcome), "{answer:?}");
    }

    /// Waits until the group's queue, and so the table ahead in it, has done its work.
    async fn settle(&self) {
        self.ann.say_in(self.group, &format!("/lang@{BOT_NAME}"));
        let reply = self.fake.see(self.group, "Which language?").await;
        self.fake.delete(&reply);
        self.rooms.preview(self.code, None).await.unwrap();
    }

    fn pass(&self, seconds: u64) {
        self.rooms.clock().advance(Duration::from_secs(seconds));
    }
}

async fn hear(client: &Client, kind: &str) {
    let has_it = |events| serde_json::to_string(&events).unwrap().contains(kind);
    while !has_it(soon(kind, client.next()).await.unwrap().state.events.clone()) {}
}

#[tokio::test]
async fn a_delivered_prompt_runs_the_clock_and_its_warning_is_a_new_message() {
    let table = Table::new().await;
    table.press("Start", "goes first").await;
    let prompt = table.fake.see(table.group, "To move:").await;
    table.settle().await;
    table.pass(20);
    assert!(table.fake.see(table.group, "10 seconds left").await.id > prompt.id);
    table.pass(10);
    table.fake.see(table.group, "did not move in time").await;
}

#[tokio::test]
async fn a_prompt_that_never_arrived_excludes_nobody() {
    let table = Table::new().await;
    let watcher = table.rooms.watch(table.code).await.unwrap();
    table.settle().await;
    table.fake.fail("sendPhoto", None, Fault::RetryAfter(60_000));
    table.press("Start", "goes first").await;
    table.fake.until_faults_are_spent().await;
    table.pass(60);
    hear(&watcher, r#""outage":true"#).await;
}

#[tokio::test]
async fn a_table_sleeps_with_its_room_and_wakes_with_it() {
    let table = Table::new().await;
    table.settle().await;
    let (lobby, watcher) =
        (table.fake.see(table.group, "Bob").await, table.rooms.watch(table.code).await.unwrap());
    soon("the room to leave memory", async {
        while watcher.try_next().is_none_or(|news| news.err() != Some(End::Detached)) {
            table.pass(1);
            tokio::task::yield_now().await;
        }
    })
    .await;

    table.press("Ready", "You are ready").await;
    table.ann.press_data(&lobby, &format!("t:{}:0:add_bot bot=random", table.code)).await;
    assert_eq!(table.fake.see(table.group, "Random bot").await.id, lobby.id);
}
