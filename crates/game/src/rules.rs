//! The rules that every game implements.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{BotKind, Budget, GameRng, Knowledge, Listeners, OptionSpec, Options, Plan, Preset};
use crate::{Drawn, Readers, Seat, Status, TextInput};

/// Who sits down to a match.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    pub seats: u8,
    pub host: Seat,
    /// Random in a room's first match, then one seat further in each.
    pub opener: Seat,
    /// The fool of the room's last match, if it had one and they play again.
    pub last_fool: Option<Seat>,
    pub options: &'a Options,
    /// The tag of the language in which the match was started: `en` or `ru`.
    pub host_language: &'a str,
    /// What the room's earlier matches have used up.
    pub drawn: &'a Drawn,
}

impl<'a> Setup<'a> {
    /// A first match, which the first seat hosts and opens.
    pub fn new(seats: u8, options: &'a Options) -> Self {
        static NOTHING: Drawn = Drawn::new();
        let (host, opener) = (Seat(0), Seat(0));
        Self { seats, host, opener, last_fool: None, options, host_language: "en", drawn: &NOTHING }
    }
}

/// The whole state of one match, secrets included. Only views and events are ever shown.
///
/// The methods that take a seat are called only while the match runs, and only for a seat that was
/// dealt and not removed.
pub trait Game: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {
    type Action: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    /// Built from what a viewer may know, never from a copy of the state.
    type View: Debug + PartialEq + Send + Serialize + Replay<Self::Event>;
    /// States outcomes, so that a viewer's events rebuild their view without the rules.
    type Event: Clone + Debug + PartialEq + Send + Serialize;
    type Refusal: Debug + PartialEq;

    const PLAYERS: RangeInclusive<u8>;
    const OPTIONS: &[OptionSpec] = &[];
    const PRESETS: &[Preset] = &[];
    /// The kinds that [`Game::bot`] can play.
    const BOTS: &[BotKind] = &[];
    /// Every move of the game that carries text. The room tidies the text and checks its length.
    const INPUTS: &[TextInput] = &[];
    /// Whether seats hold secrets. If not, each has a spectator's view, events and talk.
    const HAS_HANDS: bool = true;
    /// Whether [`Game::team`] ever names one.
    const HAS_TEAMS: bool = false;
    /// False if each phase has a limit that the room's clock does not change.
    const USES_CLOCK: bool = true;

    /// The game's own reason why so many of its [`Game::PLAYERS`] cannot play with these options.
    fn refuse_table(_seats: u8, _options: &Options) -> Option<Self::Refusal> {
        None
    }

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Self::Event>) -> Self;

    /// Adds what this match was dealt from the game's pools, for the room's next [`Setup`].
    fn note_draws(&self, _drawn: &mut Drawn) {}

    fn status(&self) -> Status;

    /// Rises whenever the decision on the table changes, which voids the moves that are on their
    /// way and starts the clocks again. While several decide at once, their moves need not raise it.
    fn turn(&self) -> u64;

    /// Everything without text that `seat` may do now, in turn or out of it.
    fn actions(&self, seat: Seat) -> Vec<Self::Action>;

    /// Those of [`Game::INPUTS`] that `seat` may use now.
    fn inputs(&self, _seat: Seat) -> Vec<TextInput> {
        Vec::new()
    }

    /// Succeeds for exactly the listed actions, and for the text that the game accepts in a listed
    /// input. A refusal leaves everything untouched.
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

    /// Whether an awaited seat has yet to act. Only that seat is told, so under a phase limit a
    /// game can hide who is slow by leaving everyone in its status.
    fn owes_move(&self, _seat: Seat) -> bool {
        true
    }

    /// What an awaited player does when their time is up.
    fn default_action(&self, seat: Seat, rng: &mut GameRng) -> Option<Self::Action>;

    /// Whether the default would now decide for other players too. A stand-in then leaves it to them.
    fn default_binds_others(&self) -> bool {
        false
    }

    /// Whether the awaited player has begun their turn and owes the rest, which a timeout plays too.
    fn mid_turn(&self) -> bool {
        false
    }

    /// How long the present turn lasts, if the rules limit it. No idle clock runs meanwhile.
    /// `clock` is the room's time for a move, unless that is off.
    fn phase_limit(&self, _clock: Option<Duration>) -> Option<Duration> {
        None
    }

    /// The phase limit has run out. This must raise the turn or end the match.
    fn end_phase(&mut self, rng: &mut GameRng, events: &mut Vec<Self::Event>) {
        let turn = self.turn();
        for seat in self.status().awaited().iter() {
            let is_owed = self.status().awaited().contains(seat) && self.owes_move(seat);
            if is_owed
                && self.turn() == turn
                && let Some(action) = self.default_action(seat, rng)
            {
                let _a_default_is_legal = self.apply(seat, action, rng, events);
            }
        }
    }

    /// Takes no `self`: a bot knows only what a player in its seat would. The expert plans as
    /// `greedy` does, which sets its pace and stands until [`Game::expert`] finds better.
    fn bot(
        _kind: BotKind,
        _seat: Seat,
        _view: &Self::View,
        _actions: &[Self::Action],
        _rng: &mut GameRng,
    ) -> Option<Plan<Self::Action>> {
        None
    }

    /// Searches for the best of an awaited player's choices.
    fn expert(
        _knowledge: &Knowledge<Self>,
        _budget: Budget,
        _rng: &mut GameRng,
    ) -> Option<Self::Action> {
        None
    }

    /// Those of an awaited player's `actions` that are worth a search.
    fn expert_choices(_view: &Self::View, actions: Vec<Self::Action>) -> Vec<Self::Action> {
        actions
    }

    fn readers(_event: &Self::Event) -> Readers {
        Readers::Everyone
    }

    /// Who hears `speaker` now, or `None` if they may not talk so. A speaker with no seat is a
    /// spectator or an excluded player. The readers are told who else heard it.
    fn talk(&self, _speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        (to == Listeners::All).then_some(Readers::Everyone)
    }

    /// The game's own reason why `speaker` may not talk now.
    fn refuse_talk(&self, _speaker: Seat) -> Option<Self::Refusal> {
        None
    }

    /// Read only once the match is over, so it may be a secret until then.
    fn team(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// The one loser of a finished match, in a game that is played to find one.
    fn fool(&self) -> Option<Seat> {
        None
    }

    /// Whether `seat` has its place already, while the others play on.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// The oldest turn at which `action` may have been chosen and still count.
    fn oldest_turn(&self, _seat: Seat, _action: &Self::Action) -> u64 {
        self.turn()
    }

    /// The game's own reason why `action`, chosen at `turn`, no longer counts.
    fn refuse_stale(&self, _action: &Self::Action, _turn: u64) -> Option<Self::Refusal> {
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
