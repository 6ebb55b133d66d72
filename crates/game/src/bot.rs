//! The kinds of bot, and what one means to do next.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

/// From the weakest to the strongest. Each game lists the kinds that it has.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum BotKind {
    Random,
    #[strum(to_string = "greedy", serialize = "lowest")]
    Greedy,
    Expert,
}

impl BotKind {
    pub const ALL: &[BotKind] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The kind that this one plays as in a game that has only `kinds`. Of two as near, the weaker.
    pub fn nearest_in(self, kinds: &[BotKind]) -> Option<BotKind> {
        kinds.iter().copied().min_by_key(|&kind| ((kind as u8).abs_diff(self as u8), kind as u8))
    }
}

/// What a bot will do unless the table changes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan<A> {
    pub action: A,
    pub pause: Pause,
}

/// How long a bot holds back, so that people can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub length: Duration,
    /// Count from when slow channels were shown the table, so that they lose no race unseen.
    pub after_delivery: bool,
}

impl Pause {
    /// Longer than any phase, for a bot that lets the people decide when it ends.
    pub const UNTIL_OTHERS_ACT: Pause =
        Pause { length: Duration::from_secs(3600), after_delivery: false };
}

#[cfg(test)]
mod tests {
    use super::BotKind::{self, Expert, Greedy, Random};

    #[test]
    fn a_bot_plays_as_the_nearest_kind_or_not_at_all() {
        assert_eq!(Expert.nearest_in(BotKind::ALL), Some(Expert));
        assert_eq!(Expert.nearest_in(&[Random, Greedy]), Some(Greedy));
        assert_eq!(Greedy.nearest_in(&[Expert, Random]), Some(Random));
        assert_eq!(Greedy.nearest_in(&[]), None);
    }
}
