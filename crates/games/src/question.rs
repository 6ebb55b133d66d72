//! A decision that an expert bot has to think over, in any game.

use rand::SeedableRng;

use crate::any_rules::Listed;
use crate::{Budget, GameAction, GameEvent, GameRng, Knowledge, Seat};

/// It holds nothing that is hidden from its seat, and may go to another thread.
pub struct Question(Box<dyn FnOnce(Vec<GameEvent>, Budget) -> Option<GameAction> + Send>);

impl Question {
    /// `None` when there is nothing to weigh.
    pub(crate) fn about<G: Listed>(
        game: &G,
        seat: Seat,
        players: Vec<Seat>,
        rng: &mut GameRng,
    ) -> Option<Self> {
        let knowledge = Knowledge::of(game, seat, players)?;
        // The match's own seed would give every card away.
        let mut rng = GameRng::from_rng(rng);
        Some(Self(Box::new(move |log, budget| {
            let log = log.into_iter().filter_map(|event| event.try_into().ok());
            G::expert(&knowledge.having_watched(log), budget, &mut rng).map(Into::into)
        })))
    }

    /// `log` is every event of the match so far. Other seats' secrets in it are left unread.
    pub fn answer(self, log: Vec<GameEvent>, budget: Budget) -> Option<GameAction> {
        self.0(log, budget)
    }
}
