//! The rules of any game in the catalog, behind one trait object.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::{BotKind, Describe, Game, GameAction, GameEvent, GameRefusal, GameRng, GameView};
use crate::{Drawn, Listeners, MoveRefusal, Plan, Question, Readers, Seat, Status, TextInput};

/// A game whose types the catalog's enums can hold.
pub(crate) trait Listed:
    Describe<
        Action: Into<GameAction> + TryFrom<GameAction>,
        View: Into<GameView>,
        Event: Into<GameEvent> + TryFrom<GameEvent>,
        Refusal: Into<GameRefusal>,
    >
{
}

/// [`Game`] with its own types swapped for the catalog's, so that it can be a trait object.
pub(crate) trait Rules {
    fn status(&self) -> Status;
    fn turn(&self) -> u64;
    fn mid_turn(&self) -> bool;
    fn owes_move(&self, seat: Seat) -> bool;
    fn phase_limit(&self, clock: Option<Duration>) -> Option<Duration>;
    fn end_phase(&mut self, rng: &mut GameRng) -> Vec<GameEvent>;
    fn inputs(&self, seat: Seat) -> Vec<TextInput>;
    fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers>;
    fn refuse_talk(&self, speaker: Seat) -> Option<GameRefusal>;
    fn note_draws(&self, drawn: &mut Drawn);
    fn default_binds_others(&self) -> bool;
    fn team(&self, seat: Seat) -> Option<u8>;
    fn fool(&self) -> Option<Seat>;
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

impl<G: Listed> Rules for G {
    fn status(&self) -> Status {
        Game::status(self)
    }

    fn turn(&self) -> u64 {
        Game::turn(self)
    }

    fn mid_turn(&self) -> bool {
        Game::mid_turn(self)
    }

    fn owes_move(&self, seat: Seat) -> bool {
        Game::owes_move(self, seat)
    }

    fn phase_limit(&self, clock: Option<Duration>) -> Option<Duration> {
        Game::phase_limit(self, clock)
    }

    fn end_phase(&mut self, rng: &mut GameRng) -> Vec<GameEvent> {
        let mut events = Vec::new();
        Game::end_phase(self, rng, &mut events);
        widen(events)
    }

    fn inputs(&self, seat: Seat) -> Vec<TextInput> {
        Game::inputs(self, seat)
    }

    fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        Game::talk(self, speaker, to)
    }

    fn refuse_talk(&self, speaker: Seat) -> Option<GameRefusal> {
        Game::refuse_talk(self, speaker).map(Into::into)
    }

    fn note_draws(&self, drawn: &mut Drawn) {
        Game::note_draws(self, drawn);
    }

    fn default_binds_others(&self) -> bool {
        Game::default_binds_others(self)
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        Game::team(self, seat)
    }

    fn fool(&self) -> Option<Seat> {
        Game::fool(self)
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
        if !(self.oldest_turn(seat, &action)..=Game::turn(self)).contains(&turn) {
            return Err(self.refuse_stale(&action, turn).map_or(MoveRefusal::StaleTurn, by_rule));
        }
        let mut events = Vec::new();
        Game::apply(self, seat, action, rng, &mut events).map_err(by_rule)?;
        Ok(widen(events))
    }
}

fn by_rule(refusal: impl Into<GameRefusal>) -> MoveRefusal {
    MoveRefusal::Rule(refusal.into())
}

pub(crate) fn widen<Narrow: Into<Wide>, Wide>(items: Vec<Narrow>) -> Vec<Wide> {
    items.into_iter().map(Into::into).collect()
}
