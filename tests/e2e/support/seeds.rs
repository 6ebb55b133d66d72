//! The seeds that make a run repeat: of a server's deals, and of the tests' own choices.

use rand::SeedableRng;
use rand::rngs::StdRng;

/// Only a debug build with the `seeded-deals` feature reads it, so the benchmarks' deals vary.
pub(crate) const SEED_VARIABLE: &str = "IGROTEKA_TEST_SEED";

/// Of two or four players the host opens. In dice_board for two, both move in a room's first two
/// matches, which are short.
pub(crate) const USUAL_SEED: u64 = 0;

/// Each player has their own, so that the order in which they are served changes no choice.
pub(crate) fn choices() -> StdRng {
    StdRng::seed_from_u64(0)
}
