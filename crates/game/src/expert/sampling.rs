//! The search for games with secrets: guess what is hidden, try each choice, drop the worst.

use super::Budget;
use crate::GameRng;

/// What guessing and copying a world costs, in moves.
const SETTING_UP: u32 = 4;

/// A game as its expert imagines it.
pub trait Sampler {
    type Action: Copy;
    type World: Clone;

    /// A whole match that agrees with all that the expert has seen.
    fn guess(&self, rng: &mut GameRng) -> Self::World;

    /// Makes `first`, and plays on for everybody by rules of thumb.
    fn play_out(&self, world: Self::World, first: Self::Action, rng: &mut GameRng) -> Outcome;
}

pub struct Outcome {
    /// From 0 for a loss to 1 for a win.
    pub worth: f32,
    pub moves: u32,
}

/// Successive halving: each round has an equal share of the budget, and only the better half of
/// the choices goes on to the next. They all meet the same guesses, so that the luck of the deal
/// cancels out. A tie goes to the earlier choice.
pub fn best_by_sampling<S: Sampler>(
    sampler: &S,
    choices: &[S::Action],
    budget: Budget,
    rng: &mut GameRng,
) -> Option<S::Action> {
    let share = budget.0 / choices.len().next_power_of_two().ilog2().max(1);
    let mut totals: Vec<(S::Action, f32)> = choices.iter().map(|&choice| (choice, 0.0)).collect();
    while totals.len() > 1 {
        let mut work = 0;
        while work <= share {
            let world = sampler.guess(rng);
            for (choice, total) in &mut totals {
                let Outcome { worth, moves } = sampler.play_out(world.clone(), *choice, rng);
                *total += worth;
                work += moves + SETTING_UP;
            }
        }
        totals.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        totals.truncate(totals.len().div_ceil(2));
    }
    totals.first().map(|&(best, _)| best)
}
