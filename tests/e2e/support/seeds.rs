//! The seeds that make a run repeat: of a server's deals, and of the tests' own choices.

use rand::SeedableRng;
use rand::rngs::StdRng;

/// Only a debug build with the `seeded-deals` feature reads it, so the benchmarks' deals vary.
pub(crate) const SEED_VARIABLE: &str = "IGROTEKA_TEST_SEED";

/// For every test that chooses no other. Of two players, the guest opens the first match.
pub(crate) const USUAL_SEED: u64 = 0;

/// Each player has their own, so that the order in which they are served changes no choice.
pub(crate) fn choices() -> StdRng {
    StdRng::seed_from_u64(0)
}
