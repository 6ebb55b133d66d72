//! Everything that the fake knows.

use std::collections::{BTreeMap, HashMap};
use std::time::Instant;

use bytes::Bytes;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::chat::Chat;
use crate::clock::Clock;
use crate::ephemeral::Ephemerals;
use crate::error::Error;
use crate::fake::Fault;
use crate::limits::{self, Meter};
use crate::person::Answer;
use crate::updates::Updates;
use crate::{BOT_NAME, spec};

pub(crate) fn bot_user() -> Value {
    json!({"id": 4242, "is_bot": true, "first_name": "Igroteka", "username": BOT_NAME})
}

#[derive(Default)]
pub(crate) struct World {
    /// What one of Telegram's seconds lasts.
    pub(crate) pace: f64,
    pub(crate) clock: Clock,
    pub(crate) chats: BTreeMap<i64, Chat>,
    pub(crate) updates: Updates,
    /// The menus of commands, by scope and language.
    pub(crate) menus: HashMap<String, Value>,
    /// A button whose URL contains this is refused, for a reason that a bot cannot foresee.
    pub(crate) refused_url: Option<String>,
    pub(crate) files: HashMap<String, Bytes>,
    /// By the id of the press; `None` until the bot answers.
    pub(crate) presses: HashMap<String, Option<Answer>>,
    /// By the id of the press: who pressed, in which chat, and when.
    pub(crate) pressers: HashMap<String, (i64, i64, Instant)>,
    pub(crate) ephemerals: Ephemerals,
    /// How many ephemeral messages and edits each person has been sent.
    pub(crate) sent_to: HashMap<i64, u32>,
    /// By kind and language.
    pub(crate) descriptions: HashMap<(String, String), String>,
    /// Every call so far, with its method in lower case.
    pub(crate) calls: Vec<(String, Value)>,
    /// Each waits for a call to a method whose name starts so, and perhaps to one chat.
    pub(crate) faults: Vec<(String, Option<i64>, Fault)>,
    pub(crate) polling_down: bool,
    /// For every call but `getUpdates`.
    pub(crate) sending_down: bool,
    pub(crate) violations: Vec<String>,
    pub(crate) meter: Meter,
}

impl World {
    pub(crate) fn chat(&mut self, id: i64) -> &mut Chat {
        self.chats.get_mut(&id).unwrap()
    }

    /// Returns the update's id.
    pub(crate) fn push_update(&mut self, kind: &str, body: Value) -> i64 {
        let update = self.updates.push(kind, body);
        self.violations.extend(spec::check_value(&update, "Update").err());
        update["update_id"].as_i64().unwrap()
    }

    /// Counts a message or an edit against the limits of its chat and of the whole bot.
    pub(crate) fn admit(&mut self, chat: i64) -> Result<(), Error> {
        let (pace, now) = (self.pace, Instant::now());
        let limits = if chat > 0 { limits::CHAT } else { limits::GROUP };
        let admitted = self.chat(chat).meter.admit(limits, pace, now);
        let admitted = admitted.and_then(|()| self.meter.admit(limits::BOT, pace, now));
        admitted.map_err(|seconds| Error::flood(seconds).blamed())
    }

    pub(crate) fn take_fault(&mut self, method: &str, chat: Option<i64>) -> Option<Fault> {
        let position = self.faults.iter().position(|(start, only, _)| {
            method.starts_with(start) && only.is_none_or(|only| Some(only) == chat)
        })?;
        Some(self.faults.remove(position).2)
    }
}

/// The world, and word of every change to it.
pub(crate) struct Shared {
    pub(crate) world: Mutex<World>,
    changed: Notify,
}

impl Shared {
    pub(crate) fn new(pace: f64) -> Self {
        Self { world: Mutex::new(World { pace, ..World::default() }), changed: Notify::new() }
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world.lock());
        self.changed.notify_waiters();
        outcome
    }

    pub(crate) async fn until<T>(&self, mut found: impl FnMut(&World) -> Option<T>) -> T {
        loop {
            let changed = self.changed.notified();
            if let Some(found) = found(&self.world.lock()) {
                return found;
            }
            changed.await;
        }
    }

    /// Fails the test if the bot takes longer than the busiest machine could explain.
    pub(crate) async fn expect<T>(&self, what: &str, found: impl FnMut(&World) -> Option<T>) -> T {
        let patience = std::time::Duration::from_secs(60);
        tokio::time::timeout(patience, self.until(found)).await.unwrap_or_else(|_| {
            let world = self.world.lock();
            let chats = world.chats.iter().map(|(id, chat)| (id, &chat.messages));
            let chats: BTreeMap<_, _> = chats.collect();
            panic!("no {what} in {chats:#?}\nviolations: {:#?}", world.violations)
        })
    }
}
