//! What the expert of every game is given: its knowledge, and a budget of work.

mod sampling;

pub use sampling::{Outcome, Sampler, best_by_sampling};

use crate::{Game, Seat};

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

impl<G: Game> Knowledge<G> {
    /// With no events seen yet. `None` when there is nothing to weigh.
    pub fn of(game: &G, seat: Seat, players: Vec<Seat>) -> Option<Self> {
        let view = game.view(Some(seat));
        let choices = G::expert_choices(&view, game.actions(seat));
        (choices.len() >= 2).then(|| Self { seat, players, view, choices, seen: Vec::new() })
    }

    /// Other seats' secrets in `log` are left unread.
    pub fn having_watched(mut self, log: impl IntoIterator<Item = G::Event>) -> Self {
        let seat = Some(self.seat);
        self.seen.extend(log.into_iter().filter(|event| G::readers(event).include(seat)));
        self
    }
}
