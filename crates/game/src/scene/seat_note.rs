//! What a table shows beside a player's name.

use serde::Serialize;
use ts_rs::TS;

use super::{Phrase, is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct SeatNote {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub holding: Option<Holding>,
    /// Their points so far, in a game that is played to a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub score: Option<u16>,
    /// A word or two about now: "attacks".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tag: Option<Phrase>,
    /// The tag must not be missed.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub loud: bool,
    /// They have finished, and the others may be playing on.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub place: Option<u8>,
    /// Beside their name in the final ranking: "the fool".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub verdict: Option<Phrase>,
}

impl SeatNote {
    pub(super) const BLANK: SeatNote = SeatNote {
        holding: None,
        score: None,
        tag: None,
        loud: false,
        out: false,
        place: None,
        verdict: None,
    };
}

/// How many hidden things a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Holding {
    Cards(u8),
    Dice(u8),
}

impl Holding {
    pub fn count(self) -> u8 {
        let (Self::Cards(count) | Self::Dice(count)) = self;
        count
    }

    /// "6 cards"
    pub fn phrase(self) -> Phrase {
        let id = match self {
            Self::Cards(_) => "scene-cards",
            Self::Dice(_) => "scene-dice",
        };
        Phrase::new(id).with("count", self.count())
    }
}
