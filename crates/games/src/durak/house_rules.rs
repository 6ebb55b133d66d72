//! The options, and the well-known ways to set them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumString;
use ts_rs::TS;

use super::{Card, Rank};
use crate::{OptionSpec, Options, Preset};

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: "throw_in", choices: &["off", "neighbours", "all"] },
    OptionSpec { key: "transfer", choices: &["off", "on"] },
    OptionSpec { key: "deck", choices: &["36", "24", "52"] },
    OptionSpec { key: "first", choices: &["host", "lowest_trump"] },
];

pub(super) const PRESETS: &[Preset] = &[
    Preset { id: "simple", changes: &[] },
    Preset { id: "throw_in", changes: &[("throw_in", "all"), ("first", "lowest_trump")] },
    Preset {
        id: "transfer",
        changes: &[("throw_in", "all"), ("transfer", "on"), ("first", "lowest_trump")],
    },
];

/// The options that still matter after the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "DurakHouseRules")]
#[schemars(rename = "DurakHouseRules")]
pub struct HouseRules {
    pub throw_in: ThrowIn,
    pub transfer: bool,
    pub deck: Deck,
}

/// Who may add cards besides the attacker.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "DurakThrowIn")]
#[schemars(rename = "DurakThrowIn")]
pub enum ThrowIn {
    #[default]
    Off,
    /// The player after the defender.
    Neighbours,
    All,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, EnumString,
)]
#[ts(rename = "DurakDeck")]
#[schemars(rename = "DurakDeck")]
pub enum Deck {
    #[serde(rename = "24")]
    #[strum(serialize = "24")]
    FromNine,
    #[default]
    #[serde(rename = "36")]
    #[strum(serialize = "36")]
    FromSix,
    #[serde(rename = "52")]
    #[strum(serialize = "52")]
    FromTwo,
}

impl HouseRules {
    pub(super) fn of(options: &Options) -> Self {
        Self {
            throw_in: options.read("throw_in"),
            transfer: options.is("transfer", "on"),
            deck: options.read("deck"),
        }
    }

    /// Whether several attacks can lie unbeaten. Then players also go out only when a bout ends.
    pub(super) fn has_open_attacks(self) -> bool {
        self.transfer || self.throw_in != ThrowIn::Off
    }
}

impl Deck {
    pub(super) fn has(self, card: Card) -> bool {
        card.rank
            >= match self {
                Deck::FromNine => Rank::Nine,
                Deck::FromSix => Rank::Six,
                Deck::FromTwo => Rank::Two,
            }
    }

    pub(super) fn cards(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&card| self.has(card))
    }
}
