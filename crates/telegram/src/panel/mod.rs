//! Panels: a player's own view of a match, as an ephemeral message in the group.
//!
//! Telegram does not promise to deliver one, so nothing depends on it. No clock starts by it, and
//! each press for one sends a new one. They are not stored.

mod task;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::UserId;
use igroteka_protocol::{Lang, RoomCode};
use parking_lot::Mutex;
use tokio::sync::{oneshot, watch};
use tokio::time::Instant;

use crate::api::{Answer, Failure, Landed, Presser};
use crate::bot::Bot;
use crate::panics::catching_panics;
use crate::payload::{Page, PanelId, Payload};
use crate::settings::Pace;

/// For this long after a move on their panel, a player is taken to be looking at it.
const ATTENTION: Duration = Duration::from_secs(10);
/// A server that has posted an ephemeral message to everyone is not tried again for this long.
const DISTRUST: Duration = Duration::from_hours(6);

pub(crate) struct Panels {
    pace: Pace,
    /// By chat and Telegram user. Dropping one closes its panel.
    open: Mutex<HashMap<(i64, i64), Handle>>,
    /// Held through each call until one has worked, so that at most one lands in public.
    support: tokio::sync::Mutex<Support>,
}

struct Handle {
    id: PanelId,
    room: RoomCode,
    moved_at: Option<Instant>,
    /// The button of that move, and what its presser was told.
    last_move: Option<(Payload, Answer)>,
    /// A page to turn to, or `None` to look at the room again.
    orders: watch::Sender<Option<Page>>,
}

#[derive(Clone, Copy)]
enum Support {
    Unknown,
    Works,
    IgnoredAt(Instant),
}

pub(crate) struct Opening {
    pub(crate) presser: Presser,
    pub(crate) user: UserId,
    pub(crate) lang: Lang,
    pub(crate) room: RoomCode,
    /// It is wanted for the table, whether or not its reader holds anything there.
    pub(crate) watches: bool,
    /// The button that asks for this panel again.
    pub(crate) retry: Payload,
}

impl Panels {
    pub(crate) fn new(pace: Pace) -> Self {
        Self { pace, open: Mutex::default(), support: Support::Unknown.into() }
    }

    /// Replaces the presser's panel in that chat. What it returns tells whether Telegram took it.
    pub(crate) fn open(bot: &Arc<Bot>, opening: Opening) -> oneshot::Receiver<Result<(), Failure>> {
        let (key, room) = ((opening.presser.place.chat, opening.presser.user), opening.room);
        let ((orders, ordered), (report, outcome)) = (watch::channel(None), oneshot::channel());
        let mut open = bot.panels.open.lock();
        let id = open.get(&key).map_or_else(rand::random, |last| last.id.wrapping_add(1));
        open.insert(key, Handle { id, room, moved_at: None, last_move: None, orders });
        let own = bot.clone();
        bot.tasks.spawn(async move {
            catching_panics(task::run(&own, id, opening, ordered, report)).await;
            own.panels.close(key, id);
        });
        outcome
    }

    pub(crate) fn is_current(&self, key: (i64, i64), id: PanelId) -> bool {
        self.open.lock().get(&key).is_some_and(|panel| panel.id == id)
    }

    pub(crate) fn close(&self, key: (i64, i64), id: PanelId) {
        let mut open = self.open.lock();
        if open.get(&key).is_some_and(|panel| panel.id == id) {
            open.remove(&key);
        }
    }

    pub(crate) fn turn_to(&self, key: (i64, i64), page: Page) {
        if let Some(panel) = self.open.lock().get(&key) {
            panel.orders.send_replace(Some(page));
        }
    }

    pub(crate) fn note_move(&self, key: (i64, i64)) {
        self.open.lock().entry(key).and_modify(|panel| panel.moved_at = Some(Instant::now()));
    }

    pub(crate) fn note_answer(&self, key: (i64, i64), button: Payload, answer: Answer) {
        self.open.lock().entry(key).and_modify(|panel| panel.last_move = Some((button, answer)));
    }

    /// For the second half of a double tap. It is given once: a third press shows a stuck panel.
    pub(crate) fn take_answer(&self, key: (i64, i64), button: &Payload) -> Option<Answer> {
        let last = self.open.lock().get_mut(&key)?.last_move.take_if(|(last, _)| last == button);
        last.map(|(_, answer)| answer)
    }

    /// Until when that person needs no mention to see that it is their turn in `room`.
    pub(crate) fn attentive_until(&self, key: (i64, i64), room: RoomCode) -> Option<Instant> {
        let moved_at = self.open.lock().get(&key).filter(|panel| panel.room == room)?.moved_at?;
        Some(moved_at + self.pace.of(ATTENTION)).filter(|&until| until > Instant::now())
    }

    /// For a room that has come back into memory.
    pub(crate) fn wake(&self, room: RoomCode) {
        for panel in self.open.lock().values().filter(|panel| panel.room == room) {
            panel.orders.send_replace(None);
        }
    }

    /// Makes `call`, unless this server is known to post ephemeral messages to everyone.
    pub(crate) async fn send(
        &self,
        call: impl Future<Output = Result<Landed, Failure>>,
    ) -> Result<Landed, Failure> {
        let mut support = self.support.lock().await;
        let landed = match *support {
            Support::IgnoredAt(at) if at.elapsed() < DISTRUST => return Err(unsupported()),
            Support::Works => {
                drop(support);
                let landed = call.await?;
                support = self.support.lock().await;
                landed
            }
            _ => call.await?,
        };
        *support = match landed {
            Landed::Privately(_) => Support::Works,
            Landed::Publicly(_) => {
                tracing::warn!(
                    "this Bot API server has no ephemeral messages, so hands go to private chats"
                );
                Support::IgnoredAt(Instant::now())
            }
        };
        Ok(landed)
    }
}

fn unsupported() -> Failure {
    Failure::Rejected("the server has no ephemeral messages".to_owned())
}
