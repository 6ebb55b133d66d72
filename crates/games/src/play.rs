//! A match of any game: the checks and the randomness that all games share.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalog::GameState;
use crate::chance::Chance;
use crate::{BotKind, Game, GameAction, GameEvent, GameId, GameRefusal, GameRng, GameView};
use crate::{Plan, Question, Seat, Seed, Setup, Status};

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

    /// Plays the default for the rest of the awaited player's turn.
    pub fn play_default(&mut self) -> Vec<GameEvent> {
        let mut events = Vec::new();
        let Some(seat) = self.status().awaited() else { return events };
        while let Some(action) =
            self.game.rules().default_action(seat, &mut self.chance.for_bot(seat))
            && let Ok(played) = self.apply(seat, self.turn(), action)
        {
            events.extend(played);
            if self.status() != Status::Awaiting(seat) || !self.game.rules().mid_turn() {
                break;
            }
        }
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

    /// What a bot in `seat` means to do. The answer stays the same until the match changes.
    pub fn bot_plan(&self, seat: Seat, kind: BotKind) -> Option<Plan<GameAction>> {
        self.may_act(seat).ok()?;
        self.game.rules().bot(kind, seat, &mut self.chance.for_bot(seat))
    }

    /// What an expert in `seat` has to think over, if anything. The answer replaces its plan's action.
    pub fn question(&self, seat: Seat) -> Option<Question> {
        self.status().awaited().filter(|&awaited| awaited == seat)?;
        let players = Seat::all(self.seats).filter(|&seat| self.takes_part(seat)).collect();
        self.game.rules().question(seat, players, &mut self.chance.for_bot(seat))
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

/// [`Game`] with its own types swapped for the catalog's, so that it can be a trait object.
pub(crate) trait Rules {
    fn status(&self) -> Status;
    fn turn(&self) -> u64;
    fn mid_turn(&self) -> bool;
    fn is_out(&self, seat: Seat) -> bool;
    fn view(&self, viewer: Option<Seat>) -> GameView;
    fn actions(&self, seat: Seat) -> Vec<GameAction>;
    fn read_action(&self, action: &Value) -> Result<GameAction, MoveRefusal>;
    fn spoken(&self, text: &str) -> Option<GameAction>;
    fn default_action(&self, seat: Seat, rng: &mut GameRng) -> Option<GameAction>;
    fn bot(&self, kind: BotKind, seat: Seat, rng: &mut GameRng) -> Option<Plan<GameAction>>;
    fn question(&self, seat: Seat, players: Vec<Seat>, rng: &mut GameRng) -> Option<Question>;
    fn remove(&mut self, seat: Seat, rng: &mut GameRng) -> Vec<GameEvent>;
    fn apply(
        &mut self,
        seat: Seat,
        turn: u64,
        action: GameAction,
        rng: &mut GameRng,
    ) -> Result<Vec<GameEvent>, MoveRefusal>;
}

impl<G: Game> Rules for G {
    fn status(&self) -> Status {
        Game::status(self)
    }

    fn turn(&self) -> u64 {
        Game::turn(self)
    }

    fn mid_turn(&self) -> bool {
        Game::mid_turn(self)
    }

    fn is_out(&self, seat: Seat) -> bool {
        Game::is_out(self, seat)
    }

    fn view(&self, viewer: Option<Seat>) -> GameView {
        Game::view(self, viewer).into()
    }

    fn actions(&self, seat: Seat) -> Vec<GameAction> {
        widen(Game::actions(self, seat))
    }

    fn read_action(&self, action: &Value) -> Result<GameAction, MoveRefusal> {
        G::Action::deserialize(action)
            .map(Into::into)
            .map_err(|_| G::refuse_unreadable(action).map_or(MoveRefusal::UnknownAction, by_rule))
    }

    fn spoken(&self, text: &str) -> Option<GameAction> {
        G::spoken(text).map(Into::into)
    }

    fn default_action(&self, seat: Seat, rng: &mut GameRng) -> Option<GameAction> {
        Game::default_action(self, seat, rng).map(Into::into)
    }

    fn bot(&self, kind: BotKind, seat: Seat, rng: &mut GameRng) -> Option<Plan<GameAction>> {
        let actions = Game::actions(self, seat);
        if actions.is_empty() {
            return None;
        }
        let Plan { action, pause } =
            G::bot(kind, seat, &Game::view(self, Some(seat)), &actions, rng)?;
        Some(Plan { action: action.into(), pause })
    }

    fn question(&self, seat: Seat, players: Vec<Seat>, rng: &mut GameRng) -> Option<Question> {
        Question::about(self, seat, players, rng)
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng) -> Vec<GameEvent> {
        let mut events = Vec::new();
        Game::remove(self, seat, rng, &mut events);
        widen(events)
    }

    fn apply(
        &mut self,
        seat: Seat,
        turn: u64,
        action: GameAction,
        rng: &mut GameRng,
    ) -> Result<Vec<GameEvent>, MoveRefusal> {
        let action = G::Action::try_from(action).map_err(|_| MoveRefusal::UnknownAction)?;
        if !(self.oldest_turn(seat, action)..=Game::turn(self)).contains(&turn) {
            return Err(self.refuse_stale(action, turn).map_or(MoveRefusal::StaleTurn, by_rule));
        }
        let mut events = Vec::new();
        Game::apply(self, seat, action, rng, &mut events).map_err(by_rule)?;
        Ok(widen(events))
    }
}

fn by_rule(refusal: impl Into<GameRefusal>) -> MoveRefusal {
    MoveRefusal::Rule(refusal.into())
}

fn widen<Narrow: Into<Wide>, Wide>(items: Vec<Narrow>) -> Vec<Wide> {
    items.into_iter().map(Into::into).collect()
}
