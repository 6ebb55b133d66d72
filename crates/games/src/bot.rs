//! The kinds of bot, and what one means to do next.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

/// Every game has every kind, so bots survive a change of game.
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
