//! The expert: it guesses the others' dice from their bids, and plays the round out on each guess.
//!
//! It has no rule for bluffing. It bids on dice that it lacks wherever that comes out best.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::bot::Odds;
use super::{Action, Bid, Claim, LiarsDice, Ones, View};
use crate::expert::{Outcome, Sampler, best_by_sampling};
use crate::{Budget, GameRng, Knowledge, Seat};

/// Imagined players stray from the odds once in this many moves, as real ones do.
const STRAYS_ONE_IN: u32 = 6;
/// How often a hand is rolled again because its bids do not fit it.
const TRIES: usize = 12;
/// What a bid's fit comes to if the bidder holds none of its face.
const BLUFF: f32 = 0.3;

/// The call, and the bids up to a little over the least or the expected count.
pub(super) fn plausible(view: &View, mut actions: Vec<Action>) -> Vec<Action> {
    let expected = view.dice_in_play() / if view.ones == Ones::Wild { 3 } else { 6 };
    let least = view.last_bid().map_or(1, |last| last.count);
    let counts = expected.saturating_sub(2)..=least.max(expected) + 1;
    actions.retain(|action| !matches!(action, Action::Bid(bid) if !counts.contains(&bid.count)));
    actions
}

pub(super) fn choose(
    knowledge: &Knowledge<LiarsDice>,
    budget: Budget,
    rng: &mut GameRng,
) -> Option<Action> {
    let Knowledge { seat, view, choices, .. } = knowledge;
    best_by_sampling(&Expert { seat: *seat, view, odds: Odds::new(view) }, choices, budget, rng)
}

struct Expert<'a> {
    seat: Seat,
    view: &'a View,
    odds: Odds,
}

impl Expert<'_> {
    fn guess_hand(&self, seat: Seat, rng: &mut GameRng) -> Vec<u8> {
        let mut hand = vec![0; self.view.dice_of(seat).into()];
        for _ in 0..TRIES {
            hand.fill_with(|| rng.random_range(1..=6));
            if rng.random::<f32>() < self.fit(seat, &hand) {
                break;
            }
        }
        hand
    }

    /// How well `hand` explains the last bid of `seat`, from 0 to 1: people bid on what they hold.
    fn fit(&self, seat: Seat, hand: &[u8]) -> f32 {
        let Some(claim) = self.view.bids.iter().rfind(|claim| claim.seat == seat) else {
            return 1.0;
        };
        let held = |face| f32::from(self.view.ones.count(hand, face));
        let most = self.view.ones.faces().map(held).fold(1.0, f32::max);
        BLUFF + (1.0 - BLUFF) * (held(claim.bid.face) / most).powi(2)
    }

    fn imagined_move(&self, hand: &[u8], last: Option<Bid>, rng: &mut GameRng) -> Action {
        if !rng.random_ratio(1, STRAYS_ONE_IN) {
            return self.odds.safest(hand, last);
        }
        let raises = self.odds.least_raises(last).map(Action::Bid);
        raises.chain([Action::Call]).choose(rng).unwrap_or(Action::Call)
    }
}

impl Sampler for Expert<'_> {
    type Action = Action;
    /// Everyone's dice, by seat.
    type World = Vec<Vec<u8>>;

    fn guess(&self, rng: &mut GameRng) -> Self::World {
        let hand = |(seat, _)| match &self.view.dice {
            Some(own) if seat == self.seat => own.clone(),
            _ => self.guess_hand(seat, rng),
        };
        self.view.seats().map(hand).collect()
    }

    fn play_out(&self, dice: Self::World, first: Action, rng: &mut GameRng) -> Outcome {
        let (mut seat, mut last, mut action, mut moves) =
            (self.seat, self.view.last_claim(), first, 1);
        while let Action::Bid(bid) = action {
            (last, seat) = (Some(Claim { seat, bid }), self.view.after(seat));
            action = self.imagined_move(&dice[seat.index()], Some(bid), rng);
            moves += 1;
        }
        let lie = last.filter(|claim| {
            self.view.ones.count(dice.iter().flatten(), claim.bid.face) < claim.bid.count
        });
        let loser = lie.map_or(seat, |claim| claim.seat);
        Outcome { worth: f32::from(loser != self.seat), moves }
    }
}
