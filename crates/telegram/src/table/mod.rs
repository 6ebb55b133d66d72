//! Tables: one task for each board that shows a room, for as long as the room is in memory.
//!
//! The stored row says what a table shows. Whoever changes it nudges the task, which reads it again.

mod board;
mod nudge;
mod recovery;
mod seen_state;
mod showing;
mod shown_turns;
mod stage;
mod task;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_pictures::Picture;
use igroteka_protocol::{Lang, Refusal, RoomCode, State};
use igroteka_store::{Place, TableKey, TableRow, Tables as Which};
use parking_lot::Mutex;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Notify, Semaphore};

pub(crate) use nudge::{Cleared, Nudge};
pub(crate) use seen_state::SeenState;
pub(crate) use shown_turns::{Moment, RoomTurn, ShownTurns};

pub(crate) use stage::stage_of;

use crate::bot::Bot;
use crate::panics::catching_panics;

/// How many pictures are drawn at once. Each takes a thread and a canvas.
const PAINTERS: usize = 2;

pub(crate) struct Tables {
    desks: Mutex<BTreeMap<TableKey, Desk>>,
    painters: Semaphore,
    /// Held from choosing a new table's number until its row is stored.
    pub(crate) numbering: tokio::sync::Mutex<()>,
}

impl Default for Tables {
    fn default() -> Self {
        let (desks, numbering) = Default::default();
        Self { desks, painters: Semaphore::new(PAINTERS), numbering }
    }
}

#[derive(Default)]
struct Desk {
    nudge: Option<Nudge>,
    bell: Arc<Notify>,
    shown: Option<Arc<State>>,
    turns: ShownTurns,
    /// The id of the newest message that the bot has heard in this place.
    last_heard: i64,
}

impl Tables {
    /// The states that the boards at `place` were last drawn from, with their `room` and `you`.
    pub(crate) fn shown(&self, place: Place) -> Vec<Arc<State>> {
        self.desks.lock().range(keys_at(place)).filter_map(|(_, desk)| desk.shown.clone()).collect()
    }

    /// `None` if the table has no task.
    pub(crate) fn with_turns<T>(
        &self,
        key: TableKey,
        work: impl FnOnce(&mut ShownTurns) -> T,
    ) -> Option<T> {
        self.desks.lock().get_mut(&key).map(|desk| work(&mut desk.turns))
    }

    pub(crate) fn note_message(&self, place: Place, id: i64) {
        self.desks.lock().range_mut(keys_at(place)).for_each(|(_, desk)| desk.last_heard = id);
    }

    pub(crate) async fn paint(
        &self,
        lang: Lang,
        seen: &SeenState,
        draw: fn(Picture<'_>) -> Vec<u8>,
    ) -> Option<Arc<[u8]>> {
        let (room, state, viewer) =
            (seen.room.clone(), seen.state.clone(), seen.you.and_then(|you| you.seat));
        let _painter = self.painters.acquire().await.ok()?;
        let draw = move || draw(Picture { lang, room: &room, viewer, state: &state }).into();
        tokio::task::spawn_blocking(draw).await.ok()
    }

    fn last_heard(&self, key: TableKey) -> i64 {
        self.desks.lock().get(&key).map_or(0, |desk| desk.last_heard)
    }

    fn set_shown(&self, key: TableKey, state: State) {
        self.desks.lock().entry(key).and_modify(|desk| desk.shown = Some(Arc::new(state)));
    }

    fn take_nudge(&self, key: TableKey) -> Option<Nudge> {
        self.desks.lock().get_mut(&key)?.nudge.take()
    }

    /// Lets a task end, unless a nudge has just come.
    fn retire(&self, key: TableKey) -> bool {
        let mut desks = self.desks.lock();
        desks.get(&key).is_none_or(|desk| desk.nudge.is_none()) && desks.remove(&key).is_some()
    }
}

fn keys_at(place: Place) -> RangeInclusive<TableKey> {
    TableKey { place, number: 0 }..=TableKey { place, number: u8::MAX }
}

/// Starts and nudges the tables' tasks, each of which keeps the bot.
pub(crate) struct TableTasks<'a> {
    bot: &'a Arc<Bot>,
}

impl<'a> TableTasks<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { bot }
    }

    pub(crate) fn nudge(&self, key: TableKey, nudge: Nudge) {
        match self.bot.tables.desks.lock().entry(key) {
            Entry::Occupied(desk) => {
                let desk = desk.into_mut();
                desk.nudge = Some(desk.nudge.unwrap_or_default().then(nudge));
                desk.bell.notify_one();
            }
            Entry::Vacant(vacant) => {
                let desk = vacant.insert(Desk { nudge: Some(nudge), ..Desk::default() });
                let (bot, bell) = (self.bot.clone(), desk.bell.clone());
                self.bot.tasks.spawn(async move {
                    if catching_panics(task::run(bot.clone(), key, bell)).await.is_none() {
                        // So that the next nudge starts another task.
                        bot.tables.desks.lock().remove(&key);
                    }
                });
            }
        }
    }

    /// Deletes the board of a table that is gone, unless it is a result.
    pub(crate) fn clear_away(&self, table: &TableRow) {
        if let Some(message) = table.message.filter(|_| !table.stage.is_some_and(stage::is_result))
        {
            self.bot.outgoing.retract(table.key.place.chat, message);
        }
    }

    /// Has each look again at whose chat it is in.
    pub(crate) fn nudge_private_tables(&self) {
        let keys: Vec<_> = self.bot.tables.desks.lock().keys().copied().collect();
        for key in keys.into_iter().filter(|key| key.place.is_private()) {
            self.nudge(key, Nudge::default());
        }
    }

    /// Has all of a room's tables look again at who can be reached where.
    pub(crate) async fn nudge_room(&self, code: RoomCode) -> Result<(), Refusal> {
        let tables = self.bot.store.telegram_tables(Which::OfRoom(code.into())).await;
        for table in tables.map_err(store_refusal)? {
            self.nudge(table.key, Nudge::default());
        }
        Ok(())
    }

    pub(crate) async fn tables_at(&self, place: Place) -> Result<Vec<TableRow>, Refusal> {
        let tables = self.bot.store.telegram_tables(Which::InChat(place.chat)).await;
        Ok(tables
            .map_err(store_refusal)?
            .into_iter()
            .filter(|table| table.key.place == place)
            .collect())
    }

    pub(crate) async fn table(&self, key: TableKey) -> Result<Option<TableRow>, Refusal> {
        Ok(self.tables_at(key.place).await?.into_iter().find(|table| table.key == key))
    }

    /// Brings a room's tables and panels back whenever the room is loaded, after a restart too.
    pub(crate) async fn follow_awakenings(self) {
        let mut awakenings = self.bot.rooms.awakenings();
        let mut woken = self.bot.rooms.awake();
        loop {
            for code in woken {
                self.bot.panels.wake(code);
                let _logged = self.nudge_room(code).await;
            }
            woken = match awakenings.recv().await {
                Ok(code) => vec![code],
                Err(RecvError::Lagged(_)) => self.bot.rooms.awake(),
                Err(RecvError::Closed) => return,
            };
        }
    }

    pub(crate) async fn room_in_private(&self, chat: i64) -> Result<Option<RoomCode>, Refusal> {
        self.table(TableKey::private(chat)).await?.as_ref().map(code_of).transpose()
    }
}

pub(crate) fn code_of(table: &TableRow) -> Result<RoomCode, Refusal> {
    RoomCode::parse(&table.room).ok_or(Refusal::RoomNotFound)
}
