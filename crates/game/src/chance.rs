//! A match's randomness: one stored seed, and a stream of its own for every use.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use serde::{Deserialize, Serialize};

use crate::Seat;

pub type GameRng = ChaCha12Rng;
pub type Seed = [u8; 32];

/// Streams per step: the first is the rules', the others are the bots'.
const STREAMS: u64 = 256;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    seed: Seed,
    step: u64,
}

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self { seed, step: 0 }
    }

    pub fn for_rules(&self) -> GameRng {
        self.stream(0)
    }

    /// Apart from the rules' stream, so a bot's whims tell nothing about the next roll or card.
    pub fn for_bot(&self, seat: Seat) -> GameRng {
        self.stream(1 + u64::from(seat.0))
    }

    pub fn advance(&mut self) {
        self.step += 1;
    }

    fn stream(&self, lane: u64) -> GameRng {
        let mut rng = GameRng::from_seed(self.seed);
        rng.set_stream(self.step * STREAMS + lane);
        rng
    }
}

/// Leaves the seed out, so that no log can hold it.
impl std::fmt::Debug for Chance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Chance").field("step", &self.step).finish_non_exhaustive()
    }
}
