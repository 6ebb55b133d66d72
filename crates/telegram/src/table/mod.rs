//! Tables: one task for each place that shows a room, for as long as the room is in memory.
//!
//! The stored row says what a place shows. Whoever changes it nudges the task, which reads it again.

mod board;
mod seen_state;
mod shown_turns;
mod task;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_protocol::{Refusal, RoomCode, State};
use igroteka_store::{Place, TableRow, Tables as Which};
use parking_lot::Mutex;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Notify, Semaphore};

pub(crate) use shown_turns::{Moment, RoomTurn, ShownTurns};

use crate::bot::Bot;
use crate::panics::catching_panics;
use crate::payload::Page;

/// What a table is asked to do, besides reading its row. Nudges merge, so they cannot pile up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nudge {
    /// Move to the bottom of the chat.
    pub(crate) repost: bool,
    pub(crate) page: Option<Page>,
}

impl Nudge {
    pub(crate) const REPOST: Nudge = Nudge { repost: true, page: Some(Page::Main) };

    pub(crate) fn to(page: Page) -> Self {
        Self { repost: false, page: Some(page) }
    }
}

/// How many pictures are drawn at once. Each takes a thread and a canvas.
const PAINTERS: usize = 2;

pub(crate) struct Tables {
    desks: Mutex<HashMap<Place, Desk>>,
    painters: Semaphore,
}

impl Default for Tables {
    fn default() -> Self {
        Self { desks: Mutex::default(), painters: Semaphore::new(PAINTERS) }
    }
}

#[derive(Default)]
struct Desk {
    nudge: Option<Nudge>,
    bell: Arc<Notify>,
    shown: Option<Arc<State>>,
    turns: ShownTurns,
}

impl Tables {
    /// The state that the board at `place` was last drawn from, with its `room` and `you`.
    pub(crate) fn shown(&self, place: Place) -> Option<Arc<State>> {
        self.desks.lock().get(&place)?.shown.clone()
    }

    /// `None` if no task is at `place`.
    pub(crate) fn with_turns<T>(
        &self,
        place: Place,
        work: impl FnOnce(&mut ShownTurns) -> T,
    ) -> Option<T> {
        self.desks.lock().get_mut(&place).map(|desk| work(&mut desk.turns))
    }

    fn set_shown(&self, place: Place, state: State) {
        self.desks.lock().entry(place).and_modify(|desk| desk.shown = Some(Arc::new(state)));
    }

    fn take_nudge(&self, place: Place) -> Option<Nudge> {
        self.desks.lock().get_mut(&place)?.nudge.take()
    }

    /// Lets a task end, unless a nudge has just come.
    fn retire(&self, place: Place) -> bool {
        let mut desks = self.desks.lock();
        desks.get(&place).is_none_or(|desk| desk.nudge.is_none()) && desks.remove(&place).is_some()
    }
}

/// Starts and nudges the tables' tasks, each of which keeps the bot.
pub(crate) struct TableTasks<'a> {
    bot: &'a Arc<Bot>,
}

impl<'a> TableTasks<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { bot }
    }

    pub(crate) fn nudge(&self, place: Place, nudge: Nudge) {
        match self.bot.tables.desks.lock().entry(place) {
            Entry::Occupied(desk) => {
                let desk = desk.into_mut();
                let Nudge { repost, page } = desk.nudge.unwrap_or_default();
                desk.nudge =
                    Some(Nudge { repost: repost || nudge.repost, page: nudge.page.or(page) });
                desk.bell.notify_one();
            }
            Entry::Vacant(vacant) => {
                let desk = vacant.insert(Desk { nudge: Some(nudge), ..Desk::default() });
                let (bot, bell) = (self.bot.clone(), desk.bell.clone());
                self.bot.tasks.spawn(async move {
                    if catching_panics(task::run(bot.clone(), place, bell)).await.is_none() {
                        // So that the next nudge starts another task.
                        bot.tables.desks.lock().remove(&place);
                    }
                });
            }
        }
    }

    /// Has each look again at whose chat it is in.
    pub(crate) fn nudge_private_tables(&self) {
        let places: Vec<_> = self.bot.tables.desks.lock().keys().copied().collect();
        for place in places.into_iter().filter(|place| place.is_private()) {
            self.nudge(place, Nudge::default());
        }
    }

    /// Has all of a room's tables look again at who can be reached where.
    pub(crate) async fn nudge_room(&self, code: RoomCode) -> Result<(), Refusal> {
        let tables = self.bot.store.telegram_tables(Which::OfRoom(code.into())).await;
        for table in tables.map_err(store_refusal)? {
            self.nudge(table.place, Nudge::default());
        }
        Ok(())
    }

    pub(crate) async fn table_at(&self, place: Place) -> Result<Option<TableRow>, Refusal> {
        let tables = self.bot.store.telegram_tables(Which::InChat(place.chat)).await;
        Ok(tables.map_err(store_refusal)?.into_iter().find(|table| table.place == place))
    }

    /// Brings a room's tables back whenever the room is loaded, after a restart too.
    pub(crate) async fn follow_awakenings(self) {
        let mut awakenings = self.bot.rooms.awakenings();
        let mut woken = self.bot.rooms.awake();
        loop {
            for code in woken {
                let _logged = self.nudge_room(code).await;
            }
            woken = match awakenings.recv().await {
                Ok(code) => vec![code],
                Err(RecvError::Lagged(_)) => self.bot.rooms.awake(),
                Err(RecvError::Closed) => return,
            };
        }
    }

    pub(crate) async fn room_shown(&self, place: Place) -> Result<Option<RoomCode>, Refusal> {
        self.table_at(place).await?.as_ref().map(code_of).transpose()
    }
}

pub(crate) fn code_of(table: &TableRow) -> Result<RoomCode, Refusal> {
    RoomCode::parse(&table.room).ok_or(Refusal::RoomNotFound)
}
