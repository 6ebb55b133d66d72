//! Where a room's deals and lots come from: the operating system, unless a test has chosen them.

use igroteka_games::Seed;

use crate::{Context, Saved};

#[derive(Clone, Copy)]
pub(crate) enum SeedFor {
    Match,
    Opener,
    TournamentDraw,
}

impl Saved {
    /// Not for room codes, which must differ between rooms that a test deals alike.
    #[cfg_attr(not(feature = "seeded-deals"), expect(unused_variables))]
    pub(crate) fn seed(&self, purpose: SeedFor, cx: Context<'_>) -> Seed {
        #[cfg(feature = "seeded-deals")]
        if let Some(seed) = chosen::seed(self, purpose) {
            return seed;
        }
        (cx.entropy)()
    }
}

#[cfg(feature = "seeded-deals")]
pub(crate) mod chosen {
    use std::sync::OnceLock;

    use sha2::{Digest, Sha256};

    use super::{Saved, Seed, SeedFor};

    static CHOSEN: OnceLock<Option<String>> = OnceLock::new();

    /// Stands for `IGROTEKA_TEST_SEED` where a test runs rooms in its own process.
    pub fn seed_deals(seed: u64) {
        let seed = Some(seed.to_string());
        assert_eq!(*CHOSEN.get_or_init(|| seed.clone()), seed, "a process has one seed");
    }

    /// It depends on nothing that a restart, another node or another room would change.
    pub(super) fn seed(room: &Saved, purpose: SeedFor) -> Option<Seed> {
        // `cargo bench` turns the feature on too, and leaves its binary in `target/release`.
        if !cfg!(debug_assertions) {
            return None;
        }
        let chosen = CHOSEN.get_or_init(|| std::env::var("IGROTEKA_TEST_SEED").ok()).as_ref()?;
        let table = room.tournament_table().map(|duty| (duty.fixture.round, duty.fixture.table));
        let (round, table) = table.unwrap_or_default();
        let deal = format!("{chosen} {} {} {round} {table}", purpose as u8, room.matches_begun);
        Some(Sha256::digest(deal).into())
    }
}
