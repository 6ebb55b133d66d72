//! A match of any game: the checks and the randomness that all games share.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{BotKind, Chance, GameAction, GameEvent, GameId, GameRefusal, GameState, GameView};
use crate::{Drawn, erase_text};
use crate::{
    Listeners, Pause, Plan, Question, Readers, Seat, Seats, Seed, Setup, Status, TextInput,
};

/// Before a stand-in plays the default, in a game that has no bots.
const DEFAULT_PAUSE: Pause = Pause { length: Duration::from_secs(1), after_delivery: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRefusal {
    MatchOver,
    Excluded,
    UnknownAction,
    /// The action was chosen for a decision that has passed.
    StaleTurn,
    Rule(GameRefusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    game: GameState,
    chance: Chance,
    seats: u8,
    excluded: Vec<Seat>,
}

impl Match {
    pub fn deal(id: GameId, setup: Setup<'_>, seed: Seed) -> (Self, Vec<GameEvent>) {
        let mut chance = Chance::new(seed);
        let (game, events) = GameState::deal(id, setup, &mut chance.for_rules());
        chance.advance();
        (Self { game, chance, seats: setup.seats, excluded: Vec::new() }, events)
    }

    pub fn game(&self) -> GameId {
        self.game.id()
    }

    pub fn status(&self) -> Status {
        self.game.rules().status()
    }

    pub fn turn(&self) -> u64 {
        self.game.rules().turn()
    }

    /// The seats that everyone is shown as awaited. Empty once the match is over.
    pub fn awaited(&self) -> Seats {
        self.status().awaited()
    }

    /// Whether `seat` is awaited and has yet to act. It may be that seat's secret.
    pub fn owes_move(&self, seat: Seat) -> bool {
        self.awaited().contains(seat) && self.game.rules().owes_move(seat)
    }

    /// How long the present turn lasts, if the rules limit it. `clock` is the room's time for a move.
    pub fn phase_limit(&self, clock: Option<Duration>) -> Option<Duration> {
        self.game.rules().phase_limit(clock).filter(|_| !self.awaited().is_empty())
    }

    /// Who hears `speaker` now, or `None` if they may not talk so.
    pub fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        self.game.rules().talk(speaker.filter(|&seat| self.takes_part(seat)), to)
    }

    /// The game's own reason why `speaker` may not talk now.
    pub fn refuse_talk(&self, speaker: Seat) -> Option<GameRefusal> {
        self.takes_part(speaker).then(|| self.game.rules().refuse_talk(speaker))?
    }

    /// Adds what this match was dealt from its game's pools.
    pub fn note_draws(&self, drawn: &mut Drawn) {
        self.game.rules().note_draws(drawn);
    }

    /// `None` while the match runs, when it may be a secret.
    pub fn team(&self, seat: Seat) -> Option<u8> {
        self.awaited().is_empty().then(|| self.game.rules().team(seat))?
    }

    pub fn fool(&self) -> Option<Seat> {
        self.game.rules().fool()
    }

    pub fn is_excluded(&self, seat: Seat) -> bool {
        self.excluded.contains(&seat)
    }

    /// Whether `seat` is neither excluded nor out with its place.
    pub fn is_in_play(&self, seat: Seat) -> bool {
        self.takes_part(seat) && !self.game.rules().is_out(seat)
    }

    /// `None` is a spectator.
    pub fn view(&self, viewer: Option<Seat>) -> GameView {
        self.game.rules().view(viewer.filter(|&seat| self.takes_part(seat)))
    }

    pub fn actions(&self, seat: Seat) -> Vec<GameAction> {
        self.may_act(seat).map(|()| self.game.rules().actions(seat)).unwrap_or_default()
    }

    pub fn inputs(&self, seat: Seat) -> Vec<TextInput> {
        self.may_act(seat).map(|()| self.game.rules().inputs(seat)).unwrap_or_default()
    }

    /// Reads an action of this match's game from its wire form.
    pub fn read_action(&self, action: &Value) -> Result<GameAction, MoveRefusal> {
        self.game.rules().read_action(action)
    }

    /// The action that saying `text` at the table stands for.
    pub fn spoken(&self, text: &str) -> Option<GameAction> {
        self.game.rules().spoken(text)
    }

    /// Plays an action that was chosen while the table was at `turn`.
    pub fn apply(
        &mut self,
        seat: Seat,
        turn: u64,
        action: GameAction,
    ) -> Result<Vec<GameEvent>, MoveRefusal> {
        self.may_act(seat)?;
        let events =
            self.game.rules_mut().apply(seat, turn, action, &mut self.chance.for_rules())?;
        self.chance.advance();
        Ok(events)
    }

    /// Plays the default for the rest of the turn of `seat`, if it owes a move.
    pub fn play_default(&mut self, seat: Seat) -> Vec<GameEvent> {
        let mut events = Vec::new();
        while let Some(action) = self.default_action(seat)
            && let Ok(played) = self.apply(seat, self.turn(), action)
        {
            events.extend(played);
            if !self.game.rules().mid_turn() {
                break;
            }
        }
        events
    }

    /// Does nothing unless a phase limit runs.
    pub fn end_phase(&mut self) -> Vec<GameEvent> {
        if self.phase_limit(None).is_none() {
            return Vec::new();
        }
        let events = self.game.rules_mut().end_phase(&mut self.chance.for_rules());
        self.chance.advance();
        events
    }

    /// Does nothing to a seat that is no longer in play, or to a finished match.
    pub fn exclude(&mut self, seat: Seat) -> Vec<GameEvent> {
        if self.may_act(seat).is_err() || !self.is_in_play(seat) {
            return Vec::new();
        }
        self.excluded.push(seat);
        let events = self.game.rules_mut().remove(seat, &mut self.chance.for_rules());
        self.chance.advance();
        events
    }

    /// Empties all that `author` has written in this match.
    pub fn erase_text(&mut self, author: Seat) {
        if let Ok(mut stored) = serde_json::to_value(&*self)
            && erase_text(&mut stored, author)
            && let Ok(erased) = serde_json::from_value(stored)
        {
            *self = erased;
        }
    }

    /// What a bot in `seat` means to do, as the nearest kind that the game has, or else by the
    /// default. The answer stays the same until the match changes.
    pub fn bot_plan(&self, seat: Seat, kind: BotKind) -> Option<Plan<GameAction>> {
        self.may_act(seat).ok()?;
        match kind.nearest_in(self.game().info().bots) {
            Some(kind) => self.game.rules().bot(kind, seat, &mut self.chance.for_bot(seat)),
            None => {
                let waits = self.game.rules().default_binds_others();
                let pause = if waits { Pause::UNTIL_OTHERS_ACT } else { DEFAULT_PAUSE };
                Some(Plan { action: self.default_action(seat)?, pause })
            }
        }
    }

    /// What an expert in `seat` has to think over, if anything. The answer replaces its plan's action.
    pub fn question(&self, seat: Seat) -> Option<Question> {
        if !self.owes_move(seat) || !self.game().info().bots.contains(&BotKind::Expert) {
            return None;
        }
        let players = Seat::all(self.seats).filter(|&seat| self.takes_part(seat)).collect();
        self.game.rules().question(seat, players, &mut self.chance.for_bot(seat))
    }

    fn default_action(&self, seat: Seat) -> Option<GameAction> {
        let rng = &mut self.chance.for_bot(seat);
        self.owes_move(seat).then(|| self.game.rules().default_action(seat, rng))?
    }

    fn takes_part(&self, seat: Seat) -> bool {
        seat.0 < self.seats && !self.is_excluded(seat)
    }

    fn may_act(&self, seat: Seat) -> Result<(), MoveRefusal> {
        match self.status() {
            Status::Finished(_) => Err(MoveRefusal::MatchOver),
            Status::Awaiting(_) if self.takes_part(seat) => Ok(()),
            Status::Awaiting(_) => Err(MoveRefusal::Excluded),
        }
    }
}
