//! The card games' names and stored piles read back as they were written.
#![cfg(test)]

use igroteka_games::cards::Pile;
use igroteka_games::{durak, uno};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_card_has_one_name(name in "(red_|wild_?|1?[0-9JQ])([0-9shdc]|\\+[24]|.)?|.{0,3}") {
        let (durak, uno) = (durak::Card::from_name(&name), uno::Card::from_name(&name));
        let names = [durak.map(|card| card.to_string()), uno.map(|card| card.to_string())];
        prop_assert!(names.into_iter().flatten().all(|written| written == name));
    }

    #[test]
    fn a_stored_pile_is_refused_or_reads_back(letters in "([0-9A-Za-z]|.){0,4}") {
        let stored = serde_json::Value::from(letters);
        if let Ok(pile) = Pile::<uno::Card>::deserialize(&stored) {
            prop_assert_eq!(serde_json::to_value(pile).unwrap(), stored);
        }
    }
}
