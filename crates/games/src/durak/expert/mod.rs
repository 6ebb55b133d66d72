//! The expert: it solves an open endgame, and until then plays out guesses at the hidden cards.

pub(super) mod endgame;
pub(super) mod memory;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Action, Durak, Rank};
use crate::expert::{Outcome, Sampler, best_by_sampling};
use crate::{Budget, Game, GameRng, Knowledge, Seat};
use memory::Memory;

/// Imagined players stray from the rules of thumb once in this many moves, as real ones do.
const STRAYS_ONE_IN: u32 = 16;

pub(super) fn choose(
    knowledge: &Knowledge<Durak>,
    budget: Budget,
    rng: &mut GameRng,
) -> Option<Action> {
    let Knowledge { seat, view, choices, seen, .. } = knowledge;
    let memory = Memory::of(*seat, view, seen);
    // In a lost endgame the playouts still find the move that invites a mistake.
    let solved = memory.is_complete().then(|| endgame::winning_move(&memory.guess(rng), budget));
    solved
        .flatten()
        .or_else(|| best_by_sampling(&Expert { seat: *seat, memory }, choices, budget, rng))
}

struct Expert {
    seat: Seat,
    memory: Memory,
}

impl Sampler for Expert {
    type Action = Action;
    type World = Durak;

    fn guess(&self, rng: &mut GameRng) -> Durak {
        self.memory.guess(rng)
    }

    fn play_out(&self, mut game: Durak, first: Action, rng: &mut GameRng) -> Outcome {
        let (mut events, mut next, mut moves) = (Vec::new(), Some(first), 0);
        while let Some(action) = next
            && game.apply(game.awaited(), action, rng, &mut events).is_ok()
        {
            events.clear();
            moves += 1;
            let goes_on = game.ending.is_none() && game.is_playing(self.seat);
            next = goes_on.then(|| rule_of_thumb(&game, rng)).flatten();
        }
        Outcome { worth: share_beaten(&game, self.seat), moves }
    }
}

/// The cheapest card, but while there is a deck no trump or ace is thrown in.
fn rule_of_thumb(game: &Durak, rng: &mut GameRng) -> Option<Action> {
    let mut legal = game.legal(game.awaited());
    if rng.random_ratio(1, STRAYS_ONE_IN) {
        return legal.take(2).choose(rng);
    }
    let saving = !game.deck.is_empty() && !game.table.is_empty();
    legal.next().map(|cheapest| match cheapest {
        Action::Attack { card }
            if saving && (card.suit == game.trump.suit || card.rank == Rank::Ace) =>
        {
            Action::End
        }
        _ => cheapest,
    })
}

/// Of the other players, once `seat` is out or the match is over.
fn share_beaten(game: &Durak, seat: Seat) -> f32 {
    let others = game.hands.len() - game.excluded.len() - 1;
    let ahead = game.out.iter().position(|&out| out == seat).unwrap_or(others);
    1.0 - ahead as f32 / others.max(1) as f32
}
