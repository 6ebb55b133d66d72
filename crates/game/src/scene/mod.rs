//! A table in terms that know no channel. The console, Telegram, the pictures and the web each
//! have one renderer of it.

mod art;
mod control;
mod face;
mod phrase;
mod seat_note;
mod zone;

use serde::Serialize;
use ts_rs::TS;

use crate::is_default;

pub use art::Art;
pub use control::{Button, Control, ControlGroup, MoveIndex};
pub use face::{CardColour, CardSuit, CardSymbol, Face, Owner};
pub use phrase::{Arg, Phrase, Told, ToldAs};
pub use seat_note::{Holding, SeatNote};
pub use zone::{OpenHand, Piece, Tone, Zone};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Scene {
    /// In a game of phases, the present one: "Night 2". At the end, the outcome: "The town wins".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Phrase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<Backdrop>,
    /// What is going on, for everyone: "Ann is defending". `None` once nobody is awaited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headline: Option<Phrase>,
    /// For a chat, the end in a line, where that is more than who won: "Ann is the fool".
    #[serde(skip)]
    pub outcome: Option<Phrase>,
    /// What the viewer can do now, in a short sentence: "Beat 7♣, or take."
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<Phrase>,
    /// More about the prompt, where there is room for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Phrase>,
    /// Something urgent for the viewer, whoever's turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Phrase>,
    /// Nothing else in the scene, and no event's words, may give it away to a neighbour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Secret>,
    /// How a finished match went, a sentence or two to each part of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Phrase>>")]
    pub story: Vec<Phrase>,
    /// By seat. It may be empty where there is nothing to note.
    pub seats: Vec<SeatNote>,
    /// From the top of the table down.
    pub zones: Vec<Zone>,
    /// Every listed action and input has one.
    pub controls: Vec<ControlGroup>,
}

/// What is on the table, and what can be pressed: the two fields of a [`Scene`] with these names.
pub struct Layout {
    pub zones: Vec<Zone>,
    pub controls: Vec<ControlGroup>,
}

/// What lies behind the table, in place of the cloth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Backdrop {
    Night,
    Day,
}

/// What the viewer is, or alone knows. It is shown on request, and can be hidden again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Secret {
    pub art: Art,
    /// "You are the doctor."
    pub title: Phrase,
    /// The most needed first, since not every channel has room for all.
    pub lines: Vec<Phrase>,
}

impl Scene {
    pub fn seat(&self, seat: crate::Seat) -> &SeatNote {
        self.seats.get(seat.index()).unwrap_or(&SeatNote::BLANK)
    }

    /// Empty if the viewer has none.
    pub fn hand(&self) -> &[Piece] {
        let hand = self.zones.iter().find_map(|zone| match zone {
            Zone::Hand { pieces } => Some(&pieces[..]),
            _ => None,
        });
        hand.unwrap_or_default()
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.zones.iter().flat_map(Zone::pieces)
    }

    pub fn all_controls(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().flat_map(|group| &group.controls)
    }

    /// Those inside menus too.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.all_controls().flat_map(Control::buttons)
    }
}
