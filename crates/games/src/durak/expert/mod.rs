//! The expert: it solves an open endgame, and until then plays out guesses at the hidden cards.

pub(super) mod endgame;
pub(super) mod memory;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Action, Durak, Ending, Rank};
use crate::expert::{Outcome, Sampler, best_by_sampling};
use crate::{Budget, GameRng, Knowledge, Seat};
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
        let (mut events, mut next, mut moves) = (Vec::new(), Some((self.seat, first)), 0);
        while let Some((seat, action)) = next {
            game.make(seat, action, &mut events);
            events.clear();
            moves += 1;
            let goes_on = game.ending.is_none() && game.is_playing(self.seat);
            let mover = game.awaited().first().filter(|_| goes_on);
            next = mover.and_then(|seat| Some((seat, rule_of_thumb(&game, seat, rng)?)));
        }
        Outcome { worth: share_beaten(&game, self.seat), moves }
    }
}

/// The cheapest card, but while there is a deck no trump or ace is thrown in.
fn rule_of_thumb(game: &Durak, seat: Seat, rng: &mut GameRng) -> Option<Action> {
    let mut legal = game.legal(seat);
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

/// Of the other players, once `seat` is out or the match is over. A shared place beats half of one.
fn share_beaten(game: &Durak, seat: Seat) -> f32 {
    let others = (game.hands.len() - game.excluded.len() - 1) as f32;
    let ahead = match game.out.iter().position(|&out| out == seat) {
        Some(ahead) => ahead as f32,
        None if game.ending == Some(Ending::NoFool) => others - 0.5,
        None => others,
    };
    1.0 - ahead / others.max(1.0)
}
