//! How the bots pick a card.

use std::time::Duration;

use rand::seq::IteratorRandom;

use super::{Action, Suit};
use crate::{BotKind, GameRng, Pause};

/// Long enough to see one card land before the next.
pub(super) const PAUSE: Pause = Pause { length: Duration::from_secs(1), after_delivery: false };

/// No plan takes or ends while it has a card to play.
pub(super) fn choose(
    kind: BotKind,
    trump: Suit,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Action> {
    let plays = actions.iter().filter(|action| action.card().is_some());
    let play = match kind {
        BotKind::Random => plays.choose(rng),
        BotKind::Greedy | BotKind::Expert => {
            plays.min_by_key(|play| play.card().map(|card| card.worth(trump)))
        }
    };
    play.or(actions.first()).copied()
}
