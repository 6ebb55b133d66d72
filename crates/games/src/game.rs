//! What every game implements.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{BotKind, GameAction, GameEvent, GameRefusal, GameRng, GameView};
use crate::{Budget, Knowledge, OptionSpec, Options, Plan, Seat, Status};

/// Who sits down to a match.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    pub seats: u8,
    pub host: Seat,
    /// Random in a room's first match, then one seat further in each.
    pub opener: Seat,
    pub options: &'a Options,
}

/// The whole state of one match, secrets included. Only views and events leave this crate.
///
/// [`Match`](crate::Match) calls the methods that take a seat only while the match runs, and only
/// for a seat that was dealt and not removed.
pub trait Game: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {
    type Action: Copy
        + Debug
        + PartialEq
        + Send
        + DeserializeOwned
        + Into<GameAction>
        + TryFrom<GameAction>;
    /// Built from what a viewer may know, never from a copy of the state.
    type View: Debug + PartialEq + Send + Into<GameView> + Replay<Self::Event>;
    /// States outcomes, so that a viewer's events rebuild their view without the rules.
    type Event: Debug + PartialEq + Into<GameEvent> + TryFrom<GameEvent>;
    type Refusal: Debug + PartialEq + Into<GameRefusal>;

    const OPTIONS: &[OptionSpec];
    /// Without them, every seat has a spectator's view and events.
    const HAS_HANDS: bool = true;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Self::Event>) -> Self;

    fn status(&self) -> Status;

    /// Rises whenever the decision on the table changes.
    fn turn(&self) -> u64;

    /// Everything that `seat` may do now, in turn or out of it.
    fn actions(&self, seat: Seat) -> Vec<Self::Action>;

    /// Succeeds for exactly the listed actions. A refusal leaves everything untouched.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        rng: &mut GameRng,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Excludes a player. The last one left takes the best place still free.
    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Self::Event>);

    /// `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// What the awaited player does when their time is up.
    fn default_action(&self, seat: Seat, rng: &mut GameRng) -> Option<Self::Action>;

    /// Whether the awaited player has begun their turn and owes the rest, which a timeout plays too.
    fn mid_turn(&self) -> bool;

    /// Takes no `self`: a bot knows only what a player in its seat would. The expert plans as
    /// `greedy` does, which sets its pace and stands until [`Game::expert`] finds better.
    fn bot(
        kind: BotKind,
        seat: Seat,
        view: &Self::View,
        actions: &[Self::Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Self::Action>>;

    /// Searches for the best of the awaited player's choices.
    fn expert(
        knowledge: &Knowledge<Self>,
        budget: Budget,
        rng: &mut GameRng,
    ) -> Option<Self::Action>;

    /// Those of the awaited player's `actions` that are worth a search.
    fn expert_choices(_view: &Self::View, actions: Vec<Self::Action>) -> Vec<Self::Action> {
        actions
    }

    /// The only seat that may see `event`, if it is a secret.
    fn private_to(_event: &Self::Event) -> Option<Seat> {
        None
    }

    /// Whether `seat` has its place already, while the others play on.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// The oldest turn at which `action` may have been chosen and still count.
    fn oldest_turn(&self, _seat: Seat, _action: Self::Action) -> u64 {
        self.turn()
    }

    /// The game's own reason why `action`, chosen at `turn`, no longer counts.
    fn refuse_stale(&self, _action: Self::Action, _turn: u64) -> Option<Self::Refusal> {
        None
    }

    /// The game's own reason why `action` could not be read, such as a card that does not exist.
    fn refuse_unreadable(_action: &Value) -> Option<Self::Refusal> {
        None
    }

    /// The action that saying `text` at the table stands for.
    fn spoken(_text: &str) -> Option<Self::Action> {
        None
    }
}

/// A view that follows the events that its viewer saw, with no help from the rules.
pub trait Replay<Event> {
    /// What a viewer knows before the first event.
    fn blank() -> Self;

    fn follow(&mut self, viewer: Option<Seat>, event: &Event);
}
