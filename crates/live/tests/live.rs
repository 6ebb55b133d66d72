//! Rooms as tasks, on a real database, with a clock that the test advances.
#![cfg(test)]

use std::time::Duration;

use igroteka_accounts::{Accounts, User};
use igroteka_live::{Client, Clock, Config, End, Rooms};
use igroteka_protocol::Channel::{Telegram, Web};
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{CloseReason, Command, CommandId, Lang, Phase, Refusal, RoomCode};
use igroteka_store::Store;
use serde_json::{Value, json};
use tempfile::TempDir;

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_hours(24);

struct House {
    rooms: Rooms,
    store: Store,
    clock: Clock,
    users: [User; 2],
    _data: TempDir,
}

impl House {
    async fn new() -> Self {
        let (data, clock) = (TempDir::new().unwrap(), Clock::manual());
        let store = Store::open(data.path()).unwrap();
        let guest =
            async |name| Accounts::new(store.clone()).create_guest(name, "en").await.unwrap().0;
        let users = [guest("Host").await, guest("Friend").await];
        Self {
            rooms: Rooms::start(store.clone(), clock.clone(), Config::default()),
            store,
            clock,
            users,
            _data: data,
        }
    }

    async fn room(&self, wish: Value) -> RoomCode {
        self.rooms.create(&self.users[0], Web, serde_json::from_value(wish).unwrap()).await.unwrap()
    }

    async fn table(&self, wish: Value) -> RoomCode {
        let code = self.room(wish).await;
        self.rooms.join(code, &self.users[1], Web, JoinFor::Seat).await.unwrap();
        code
    }

    async fn send(&self, code: RoomCode, user: usize, command: Command) -> Result<u64, Refusal> {
        let id = CommandId::parse(&rand::random::<u64>().to_string()).unwrap();
        self.rooms.command(code, self.users[user].id, (Web, Lang::En), id, command).await
    }

    async fn attach(&self, code: RoomCode, user: usize) -> Client {
        self.rooms.attach(code, self.users[user].id, Web).await.unwrap()
    }

    async fn restart_after(&mut self, downtime: Duration) {
        self.rooms.stop().await;
        self.clock.advance(downtime);
        self.rooms = Rooms::start(self.store.clone(), self.clock.clone(), Config::default());
    }

    async fn stored_version(&self, code: RoomCode) -> Option<u64> {
        self.store.room(code.into()).await.unwrap().map(|row| row.snapshot.version)
    }
}

async fn eventually(holds: impl AsyncFn() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::task::yield_now().await;
        }
    };
    tokio::time::timeout(MINUTE, polling).await.unwrap();
}

async fn end_of(client: &Client) -> End {
    loop {
        if let Err(end) = tokio::time::timeout(MINUTE, client.next()).await.unwrap() {
            return end;
        }
    }
}

#[tokio::test]
async fn a_running_match_is_found_after_a_restart_with_no_client_and_a_full_clock() {
    let mut house = House::new().await;
    let code = house.table(json!({ "clock": "strict" })).await;
    let version = house.send(code, 0, Command::Start).await.unwrap();
    house.restart_after(3 * 24 * 60 * MINUTE).await;

    assert_eq!(house.rooms.awakenings().recv().await, Ok(code));
    house.clock.advance(10 * MINUTE);
    let _sockets = [house.attach(code, 0).await, house.attach(code, 1).await];
    assert_eq!(house.stored_version(code).await, Some(version));
    house.clock.advance(Duration::from_secs(20));
    eventually(async || house.stored_version(code).await == Some(version + 1)).await;
    assert_eq!(
        house.attach(code, 0).await.next().await.unwrap().state.clock.unwrap().left_ms,
        10_000
    );
}

#[tokio::test]
async fn an_idle_room_leaves_memory_until_someone_returns_and_a_dead_one_is_removed() {
    let house = House::new().await;
    let (idle, watched) =
        (house.table(json!({ "name": "idle" })).await, house.room(json!({})).await);
    let socket = house.attach(watched, 0).await;
    let telegram = house.rooms.attach(idle, house.users[0].id, Telegram).await.unwrap();

    house.clock.advance(MINUTE);
    assert_eq!((end_of(&telegram).await, house.rooms.awake()), (End::Detached, vec![watched]));
    assert_eq!(house.rooms.preview(idle, None).await.unwrap().members.len(), 2);
    house.clock.advance(MINUTE);
    eventually(async || house.rooms.awake() == [watched]).await;

    house.clock.advance(24 * 60 * MINUTE);
    assert_eq!(end_of(&socket).await, End::Closed(CloseReason::RoomClosed));
    eventually(async || house.stored_version(idle).await.is_none()).await;
    house.room(json!({ "name": "idle" })).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_join_that_races_the_rooms_removal_leaves_no_room_task_or_name_behind() {
    let house = House::new().await;
    for round in 0..200 {
        let code = house.room(json!({ "name": "race" })).await;
        let (rooms, friend) = (house.rooms.clone(), house.users[1].clone());
        let typed = if round % 2 == 0 { code.into() } else { "race".to_owned() };
        let joining =
            tokio::spawn(
                async move { rooms.join_typed(&typed, &friend, Web, JoinFor::Seat).await },
            );
        house.send(code, 0, Command::Leave).await.unwrap();
        match joining.await.unwrap() {
            Ok(_) => drop(house.send(code, 1, Command::Leave).await.unwrap()),
            Err(refusal) => assert_eq!(refusal, Refusal::RoomNotFound),
        }
        assert_eq!(house.stored_version(code).await, None);
    }
    eventually(async || house.rooms.awake().is_empty()).await;
}

#[tokio::test]
async fn a_client_that_does_not_read_holds_one_state_and_is_told_of_any_gap() {
    let house = House::new().await;
    let code = house.table(json!({})).await;
    let slow = house.attach(code, 1).await;
    assert!(slow.next().await.unwrap().state.gap);

    for (remarks, gap) in [(20, false), (250, true)] {
        let mut version = 0;
        for remark in 0..remarks {
            house.clock.advance(Duration::from_secs(2));
            version = house.send(code, 0, Command::say(remark.to_string())).await.unwrap();
        }
        let state = slow.next().await.unwrap().state.clone();
        assert_eq!(
            (state.version, state.gap, json!(state.events.last())["text"].clone()),
            (version, gap, json!((remarks - 1).to_string()))
        );
        assert!(slow.try_next().is_none() && (gap || state.events.len() == remarks));
    }
}

#[tokio::test]
async fn a_merge_restarts_no_clock() {
    let house = House::new().await;
    let (code, accounts) = (house.table(json!({})).await, Accounts::new(house.store.clone()));
    let guest = async || accounts.create_guest("Watcher", "en").await.unwrap();
    let ((watcher, _), (into, token)) = (guest().await, guest().await);
    house.rooms.join(code, &watcher, Web, JoinFor::Watching).await.unwrap();
    let _host = house.attach(code, 0).await;
    house.send(code, 0, Command::Start).await.unwrap();
    house.clock.advance(Duration::from_secs(10));

    house.rooms.merge(&accounts, watcher.id, (into.id, &token)).await.unwrap();
    let client = house.rooms.attach(code, into.id, Web).await.unwrap();
    assert_eq!(client.next().await.unwrap().state.clock.unwrap().left_ms, 50_000);
}

#[tokio::test]
async fn a_late_close_of_an_old_connection_changes_nothing() {
    let house = House::new().await;
    let code = house.table(json!({ "clock": "strict" })).await;
    let (host, old, _new) =
        (house.attach(code, 0).await, house.attach(code, 1).await, house.attach(code, 1).await);
    house.send(code, 0, Command::Start).await.unwrap();
    host.next().await.unwrap();
    drop(old);
    house.rooms.preview(code, None).await.unwrap();
    assert!(host.try_next().is_none());
}

#[tokio::test]
async fn under_the_strict_clock_the_table_hears_of_a_lost_and_a_restored_connection() {
    let house = House::new().await;
    let code = house.table(json!({ "clock": "strict" })).await;
    let (host, friend) = (house.attach(code, 0).await, house.attach(code, 1).await);
    house.send(code, 0, Command::Start).await.unwrap();
    host.next().await.unwrap();
    let news = async || json!(host.next().await.unwrap().state.events)[0]["type"].clone();

    drop(friend);
    assert_eq!(news().await, "connection_lost");
    let _back = house.attach(code, 1).await;
    assert_eq!(news().await, "connection_restored");
}

#[tokio::test]
async fn a_second_writer_is_fenced_off_by_the_version_and_decides_again() {
    let house = House::new().await;
    let code = house.table(json!({})).await;
    let other = Rooms::start(house.store.clone(), house.clock.clone(), Config::default());
    let id = CommandId::parse("other").unwrap();
    other.command(code, house.users[0].id, (Web, Lang::En), id, Command::Start).await.unwrap();

    let add_bot = Command::AddBot { bot: "random".to_owned() };
    assert_eq!(house.send(code, 0, add_bot).await, Err(Refusal::WaitForMatch));
    assert_eq!(house.rooms.preview(code, None).await.unwrap().phase, Phase::Playing);
}

#[tokio::test]
async fn five_hundred_spectators_share_one_frame_even_when_the_room_changes() {
    let house = House::new().await;
    let code = house.table(json!({ "game": "durak" })).await;
    let accounts = Accounts::new(house.store.clone());
    let mut crowd = Vec::new();
    for number in 0..500 {
        let (accounts, rooms) = (accounts.clone(), house.rooms.clone());
        crowd.push(tokio::spawn(async move {
            let (user, _) = accounts.create_guest(&number.to_string(), "en").await.unwrap();
            rooms.join(code, &user, Web, JoinFor::Watching).await.unwrap();
            user.id
        }));
    }
    let mut users = Vec::new();
    for joining in crowd {
        users.push(joining.await.unwrap());
    }
    let mut spectators = Vec::new();
    for user in users {
        spectators.push(house.rooms.attach(code, user, Web).await.unwrap());
    }

    for (command, changes_room) in [(Command::Start, true), (Command::say("Hi"), false)] {
        spectators.iter().for_each(|spectator| drop(spectator.try_next()));
        house.send(code, 0, command).await.unwrap();
        let frames: Vec<_> = spectators.iter().map(|it| it.try_next().unwrap().unwrap()).collect();
        assert_eq!(frames[0].state.room.is_some(), changes_room);
        assert!(frames.iter().all(|frame| frame.json().as_ptr() == frames[0].json().as_ptr()));
    }
}

#[tokio::test]
async fn a_lobby_outlasts_any_downtime_and_goes_after_a_day_of_uptime() {
    let mut house = House::new().await;
    let code = house.room(json!({})).await;
    let uptime = async |house: &House| house.store.note_uptime(Some(0), 0).await.unwrap();
    eventually(async || uptime(&house).await > 0).await;
    let before = uptime(&house).await;
    house.restart_after(401 * DAY).await;
    eventually(async || uptime(&house).await > before).await;

    let before = uptime(&house).await;
    house.clock.advance(DAY - 20 * MINUTE);
    eventually(async || uptime(&house).await > before).await;
    assert!(house.rooms.preview(code, None).await.is_ok());
    house.clock.advance(21 * MINUTE);
    eventually(async || house.stored_version(code).await.is_none()).await;
}
