//! How the others have treated the +4 in the earlier deals of a game to points.

use rand::RngExt;

use crate::uno::Event;
use crate::{GameRng, Seat};

/// A player who could have played safe seldom risks a +4, so only one guessed bluff in this many stands.
const BLUFFS_ONE_IN: u32 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    fair: u32,
    bluffs: u32,
    accepts: u32,
    challenges: u32,
}

impl Habits {
    pub(super) fn of_others(viewer: Seat, seen: &[Event]) -> Self {
        let this_deal = seen.iter().rposition(|event| matches!(event, Event::Redealt { .. }));
        let mut habits = Self::default();
        for event in &seen[..this_deal.unwrap_or(0)] {
            match *event {
                Event::Accepted { seat } => habits.accepts += u32::from(seat != viewer),
                Event::Challenged { seat, by, bluff } => {
                    habits.challenges += u32::from(seat != viewer);
                    habits.bluffs += u32::from(by != viewer && bluff);
                    habits.fair += u32::from(by != viewer && !bluff);
                }
                _ => {}
            }
        }
        habits
    }

    pub(super) fn would_bluff(self, rng: &mut GameRng) -> bool {
        rng.random_ratio(1 + self.bluffs, BLUFFS_ONE_IN * (1 + 2 * self.fair) + self.bluffs)
    }

    pub(super) fn would_challenge(self, rng: &mut GameRng) -> bool {
        match self.accepts + self.challenges {
            0 => rng.random(),
            answers => rng.random_ratio(1 + self.challenges, 2 + answers),
        }
    }
}
