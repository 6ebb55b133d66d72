//! Experts in live rooms, on a real database, with a clock that the test advances.
#![cfg(test)]

use std::time::Duration;

use igroteka_accounts::{Accounts, User};
use igroteka_games::{BotKind, Budget, GameEvent, Match, Seat};
use igroteka_live::{Client, Clock, Config, Rooms};
use igroteka_protocol::Channel::Web;
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{CommandId, Lang, RoomCode};
use igroteka_store::Store;
use serde_json::{Value, from_value, json};
use tempfile::TempDir;

const HOST: Seat = Seat(0);
const EXPERT: Seat = Seat(1);
const MILLISECOND: Duration = Duration::from_millis(1);
const SECOND: Duration = Duration::from_secs(1);

/// A person against an expert, and a copy of their match that the test plays alongside.
struct Duel {
    rooms: Rooms,
    store: Store,
    clock: Clock,
    host: User,
    friend: User,
    code: RoomCode,
    copy: Match,
    log: Vec<GameEvent>,
    /// The host's, without which the match would wait.
    socket: Option<Client>,
    _data: TempDir,
}

impl Duel {
    /// No bot has moved yet, because the clock stands still.
    async fn of(game: &str, with_friend: bool) -> Self {
        let (data, clock) = (TempDir::new().unwrap(), Clock::manual());
        let store = Store::open(data.path()).unwrap();
        let guest =
            async |name| Accounts::new(store.clone()).create_guest(name, "en").await.unwrap().0;
        let (host, friend) = (guest("Host").await, guest("Friend").await);
        let rooms = Rooms::start(store.clone(), clock.clone(), Config::default());
        let wish = from_value(json!({ "game": game, "clock": "off" })).unwrap();
        let code = rooms.create(&host, Web, wish).await.unwrap();
        send(&rooms, code, &host, json!({ "type": "add_bot", "bot": "expert" })).await;
        if with_friend {
            rooms.join(code, &friend, Web, JoinFor::Seat).await.unwrap();
        }
        send(&rooms, code, &host, json!({ "type": "start" })).await;
        let table = &saved(&store, code).await["table"];
        let dealt = table["log_tail"][0].as_array().unwrap().iter();
        let log = dealt.map(|logged| from_value(logged["event"].clone()).unwrap()).collect();
        let copy = from_value(table["play"].clone()).unwrap();
        Self { rooms, store, clock, host, friend, code, copy, log, socket: None, _data: data }
    }

    async fn restart(&mut self, bot_pace: u32, expert_threads: u8) {
        self.rooms.stop().await;
        let config = Config { bot_pace, expert_threads, ..Config::default() };
        self.rooms = Rooms::start(self.store.clone(), self.clock.clone(), config);
        self.socket = Some(self.rooms.attach(self.code, self.host.id, Web).await.unwrap());
    }

    async fn send(&self, command: Value) {
        send(&self.rooms, self.code, &self.host, command).await;
    }

    async fn stored(&self) -> Match {
        from_value(saved(&self.store, self.code).await["table"]["play"].take()).unwrap()
    }

    /// The room has done all that is due, and it is what the copy has done.
    async fn assert_in_step(&self) {
        self.rooms.preview(self.code, None).await.unwrap();
        assert_eq!(self.stored().await, self.copy);
    }

    async fn until_turn_of_the_copy(&self) {
        let client = self.rooms.attach(self.code, self.host.id, Web).await.unwrap();
        while self.stored().await.turn() < self.copy.turn() {
            tokio::time::timeout(60 * SECOND, client.next()).await.unwrap().unwrap();
        }
        self.assert_in_step().await;
    }

    async fn host_moves(&mut self) {
        let action = self.copy.bot_plan(HOST, BotKind::Greedy).unwrap().action;
        let base = saved(&self.store, self.code).await["turn_base"].as_u64().unwrap();
        self.send(json!({ "type": "act", "turn": base + self.copy.turn(), "action": action }))
            .await;
        self.log.extend(self.copy.apply(HOST, self.copy.turn(), action).unwrap());
    }

    /// On the copy only.
    fn bot_moves(&mut self, kind: BotKind) {
        let planned = self.copy.bot_plan(EXPERT, kind).unwrap().action;
        let question = self.copy.question(EXPERT).filter(|_| kind == BotKind::Expert);
        let answer = question.map(|it| it.answer(self.log.clone(), Budget::FULL).unwrap());
        let events = self.copy.apply(EXPERT, self.copy.turn(), answer.unwrap_or(planned));
        self.log.extend(events.unwrap());
    }

    fn awaited(&self) -> Option<Seat> {
        self.copy.awaited().only()
    }

    /// Durak for three, in which the expert has just been given a choice, and no thread to think on.
    async fn with_a_busy_pool(bot_pace: u32) -> Self {
        loop {
            let mut duel = Self::of("durak", true).await;
            duel.restart(bot_pace, 0).await;
            duel.host_moves().await;
            if duel.copy.question(EXPERT).is_some() {
                duel.assert_in_step().await;
                return duel;
            }
        }
    }
}

async fn send(rooms: &Rooms, code: RoomCode, user: &User, command: Value) {
    let id = CommandId::parse(&rand::random::<u64>().to_string()).unwrap();
    rooms.command(code, user.id, (Web, Lang::En), id, from_value(command).unwrap()).await.unwrap();
}

async fn saved(store: &Store, code: RoomCode) -> Value {
    let row = store.room(code.into()).await.unwrap().unwrap();
    serde_json::from_slice(&row.snapshot.state[1..]).unwrap()
}

#[tokio::test]
async fn through_restarts_it_plays_as_one_who_watched_the_whole_match() {
    for game in ["dice_board", "durak"] {
        let mut duel = Duel::of(game, false).await;
        while let Some(seat) = duel.awaited() {
            if seat == HOST {
                duel.host_moves().await;
            }
            duel.restart(0, 1).await;
            while duel.awaited() == Some(EXPERT) {
                duel.bot_moves(BotKind::Expert);
            }
            duel.until_turn_of_the_copy().await;
        }
    }
}

#[tokio::test]
async fn with_no_thread_free_the_room_goes_on_and_after_a_second_the_move_is_greedy() {
    for bot_pace in [0, 100] {
        let mut duel = Duel::with_a_busy_pool(bot_pace).await;
        duel.clock.advance(SECOND - MILLISECOND);
        duel.send(json!({ "type": "say", "text": "Take your time" })).await;
        duel.assert_in_step().await;

        duel.clock.advance(MILLISECOND);
        duel.bot_moves(BotKind::Greedy);
        duel.until_turn_of_the_copy().await;
    }
}

#[tokio::test]
async fn a_restart_in_mid_thought_begins_it_again_and_the_pause_is_kept() {
    let mut duel = Duel::with_a_busy_pool(100).await;
    duel.restart(100, 1).await;
    duel.clock.advance(SECOND - MILLISECOND);
    duel.assert_in_step().await;

    duel.restart(0, 1).await;
    while duel.awaited() == Some(EXPERT) {
        duel.bot_moves(BotKind::Expert);
    }
    duel.until_turn_of_the_copy().await;
}

#[tokio::test]
async fn a_thought_is_dropped_when_the_table_changes() {
    let mut duel = Duel::with_a_busy_pool(0).await;
    duel.clock.advance(SECOND - MILLISECOND);
    send(&duel.rooms, duel.code, &duel.friend, json!({ "type": "leave" })).await;
    duel.copy.exclude(Seat(2));
    duel.assert_in_step().await;

    // The old thought would have been given up by now. The new one has a second of its own.
    duel.clock.advance(SECOND - MILLISECOND);
    duel.assert_in_step().await;
    duel.clock.advance(MILLISECOND);
    duel.bot_moves(BotKind::Greedy);
    duel.until_turn_of_the_copy().await;
}
