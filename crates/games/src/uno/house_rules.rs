//! The options, and the well-known ways to set them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumString;
use ts_rs::TS;

use super::{Card, Face};
use crate::{OptionSpec, Options, Preset, is_default};

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: "seven_zero", choices: &["on", "off"] },
    OptionSpec { key: "jump_in", choices: &["on", "off"] },
    OptionSpec { key: "challenge", choices: &["on", "off"] },
    OptionSpec { key: "draw", choices: &["until_playable", "one", "free"] },
    OptionSpec { key: "stacking", choices: &["off", "same", "any"] },
    OptionSpec { key: "goal", choices: &["round", "places", "200", "500"] },
];

pub(super) const PRESETS: &[Preset] = &[
    Preset { id: "house", changes: &[] },
    Preset {
        id: "classic",
        changes: &[("seven_zero", "off"), ("jump_in", "off"), ("draw", "free"), ("goal", "500")],
    },
    Preset { id: "wild", changes: &[("stacking", "any")] },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "UnoHouseRules")]
#[schemars(rename = "UnoHouseRules")]
pub struct HouseRules {
    pub seven_zero: bool,
    pub jump_in: bool,
    pub challenge: bool,
    /// A turn draws one card at most.
    pub draw_one: bool,
    /// That card may be drawn by choice, and is then played or kept.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub draw_free: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Stacking>", optional)]
    pub stacking: Stacking,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Goal>", optional)]
    pub goal: Goal,
}

/// What may be laid on a penalty to pass it on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "UnoStacking")]
#[schemars(rename = "UnoStacking")]
pub enum Stacking {
    #[default]
    Off,
    /// A +2 on a +2, and a +4 on a +4.
    Same,
    /// Also a +4 on a +2.
    Any,
}

/// When the match ends.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "UnoGoal")]
#[schemars(rename = "UnoGoal")]
pub enum Goal {
    /// With the first empty hand.
    #[default]
    Round,
    /// When one player is left.
    Places,
    #[serde(rename = "200")]
    #[strum(serialize = "200")]
    TwoHundred,
    #[serde(rename = "500")]
    #[strum(serialize = "500")]
    FiveHundred,
}

impl HouseRules {
    pub(super) fn of(options: &Options) -> Self {
        let draw_free = options.is("draw", "free");
        Self {
            seven_zero: !options.is("seven_zero", "off"),
            jump_in: !options.is("jump_in", "off"),
            challenge: !options.is("challenge", "off"),
            draw_one: draw_free || options.is("draw", "one"),
            draw_free,
            stacking: options.read("stacking"),
            goal: options.read("goal"),
        }
    }
}

impl Stacking {
    pub(super) fn allows(self, card: Card, top: Card) -> bool {
        match card {
            Card::WildFour => self == Stacking::Any || top == Card::WildFour,
            _ => card.face() == Some(Face::DrawTwo) && top.face() == card.face(),
        }
    }
}

impl Goal {
    /// The score that wins, in a game to points.
    pub(super) fn points(self) -> Option<u16> {
        match self {
            Goal::Round | Goal::Places => None,
            Goal::TwoHundred => Some(200),
            Goal::FiveHundred => Some(500),
        }
    }
}
