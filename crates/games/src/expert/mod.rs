//! What the expert of every game is given: its knowledge, and a budget of work.

mod sampling;

use rand::SeedableRng;

pub(crate) use sampling::{Outcome, Sampler, best_by_sampling};

use crate::{Game, GameAction, GameEvent, GameRng, Seat};

/// Work, in moves imagined. It is never time, so that a search repeats on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

impl Budget {
    /// A few milliseconds.
    pub const FULL: Budget = Budget(20_000);
}

/// All that the player in `seat` could know.
pub struct Knowledge<G: Game> {
    pub seat: Seat,
    /// Those not excluded, in the order of their seats.
    pub players: Vec<Seat>,
    pub view: G::View,
    /// At least two.
    pub choices: Vec<G::Action>,
    /// The events that the seat could have watched, from the deal on.
    pub seen: Vec<G::Event>,
}

/// A decision for the expert. It holds nothing that is hidden from its seat, and may go to another thread.
pub struct Question(Box<dyn FnOnce(Vec<GameEvent>, Budget) -> Option<GameAction> + Send>);

impl Question {
    /// `None` when there is nothing to weigh.
    pub(crate) fn about<G: Game>(
        game: &G,
        seat: Seat,
        players: Vec<Seat>,
        rng: &mut GameRng,
    ) -> Option<Self> {
        let view = game.view(Some(seat));
        let choices = G::expert_choices(&view, game.actions(seat));
        if choices.len() < 2 {
            return None;
        }
        // The match's own seed would give every card away.
        let mut rng = GameRng::from_rng(rng);
        Some(Self(Box::new(move |log, budget| {
            let visible = log.into_iter().filter(|event| event.visible_to(Some(seat)));
            let seen = visible.filter_map(|event| event.try_into().ok()).collect();
            G::expert(&Knowledge { seat, players, view, choices, seen }, budget, &mut rng)
                .map(Into::into)
        })))
    }

    /// `log` is every event of the match so far. Other seats' secrets in it are left unread.
    pub fn answer(self, log: Vec<GameEvent>, budget: Budget) -> Option<GameAction> {
        self.0(log, budget)
    }
}
