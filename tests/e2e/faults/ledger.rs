//! All that the players of one room were told, checked as it comes and once more at the end.

use std::collections::HashMap;

use serde_json::{Value, json};

#[derive(Default)]
pub(super) struct Ledger {
    /// The newest version that anyone was shown or promised.
    pub(super) told: u64,
    /// Commands that were answered `done`, each once however often it was sent.
    pub(super) acknowledged: u64,
    pub(super) moves: u64,
    /// Commands refused with `unavailable`, or cut off with no answer.
    pub(super) setbacks: u64,
    /// Faults that struck no player's command: a bot's move did not come, or nobody could connect.
    pub(super) hold_ups: u64,
    pub(super) matches: u64,
    /// The result of the last match that the room was to play has been seen.
    pub(super) is_over: bool,
    /// By version: what all could see, and then what each player could.
    history: HashMap<(u64, Option<usize>), Value>,
}

impl Ledger {
    pub(super) fn shown(&mut self, player: usize, state: &Value) {
        let version = state["version"].as_u64().unwrap();
        self.told = self.told.max(version);
        let public = json!([state["turn"], state["awaiting"], state["result"]]);
        let own = json!([state["view"], state["actions"]]);
        for (viewer, seen) in [(None, public), (Some(player), own)] {
            let first = self.history.entry((version, viewer)).or_insert_with(|| seen.clone());
            assert_eq!(*first, seen, "the history forked at version {version}");
        }
        self.history.retain(|&(old, _), _| old + 200 > version);
    }

    pub(super) fn done(&mut self, command: &Value, version: u64) {
        self.told = self.told.max(version);
        self.acknowledged += 1;
        self.moves += u64::from(command["type"] == "act");
    }
}
