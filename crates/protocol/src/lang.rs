//! The languages that players can choose.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ru,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ru];

    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// Reads a language tag or a POSIX locale: `ru`, `en-GB`, `ru_RU.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let primary = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.tag()))
    }

    /// The language that an `Accept-Language` header likes best.
    pub fn negotiate(header: &str) -> Option<Lang> {
        let weighed = header.rsplit(',').filter_map(|range| {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Lang::from_tag(tag)?, weight)).filter(|_| weight > 0.0)
        });
        weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(lang, _)| lang)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_heaviest_known_language_wins_and_then_the_first() {
        assert_eq!(Lang::negotiate("de, en;q=0.5, ru-RU;q=0.8"), Some(Lang::Ru));
        assert_eq!(Lang::negotiate("RU,en"), Some(Lang::Ru));
        assert_eq!(Lang::negotiate("ru;q=0, *"), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_language_chosen_was_asked_for(header in "((ru|EN|de|.)(-.)?(;q=(0|0.5|NaN|inf|.))?,){0,4}") {
            if let Some(lang) = Lang::negotiate(&header) {
                prop_assert!(header.to_lowercase().contains(lang.tag()));
            }
        }
    }
}
