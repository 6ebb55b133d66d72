//! The parts of a table, and the pieces in them.

use serde::Serialize;
use ts_rs::TS;

use super::{Art, Face, MoveIndex, Phrase, is_default};
use crate::{Seat, Seats};

/// A `label` names its zone in one word, for the console and for screen readers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Zone {
    Grid {
        label: Phrase,
        columns: u8,
        /// Whether the rows and columns are numbered.
        rulers: bool,
        /// Row by row.
        cells: Vec<Piece>,
        /// The indexes of cells that make a straight line, in order.
        line: Vec<u8>,
    },
    Row {
        label: Phrase,
        /// Written above it where it is drawn.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        title: Option<Phrase>,
        /// It goes in a narrow column beside the main zone.
        #[serde(skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<bool>")]
        aside: bool,
        pieces: Vec<Piece>,
    },
    /// What the viewer holds.
    Hand {
        pieces: Vec<Piece>,
    },
    /// Hands that have been shown to all.
    Spread {
        label: Phrase,
        hands: Vec<OpenHand>,
    },
    /// The way that play goes round.
    Order {
        seats: Seats,
        clockwise: bool,
    },
    Text {
        text: Phrase,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OpenHand {
    pub seat: Seat,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Piece {
    pub face: Face,
    /// Lies on the face and half hides it. A deck counts the card under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Face>,
    /// Under the face. Where there are only words, it stands for the face.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub caption: Option<Phrase>,
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<Tone>")]
    pub tone: Tone,
    /// The one that its row is about. It is drawn larger, in the middle.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub main: bool,
    /// Typing this picks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub number: Option<u8>,
    /// What picking it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub action: Option<MoveIndex>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    /// It matters now.
    Lit,
    /// It is used up, or does not count.
    Dim,
    /// The latest move was here.
    Marked,
}

impl Zone {
    pub fn row(label: impl Into<Phrase>, pieces: impl IntoIterator<Item: Into<Piece>>) -> Self {
        let pieces = pieces.into_iter().map(Into::into).collect();
        Self::Row { label: label.into(), title: None, aside: false, pieces }
    }

    /// A drawing by itself. Where there are only words, it is left out.
    pub fn emblem(art: Art) -> Self {
        let piece = Piece { main: true, ..Piece::new(Face::Art { art }) };
        Self::row(Phrase::just(""), [piece])
    }

    /// Cards numbered from 1, each with the move that plays it, if it can be played.
    pub fn hand_of_cards(cards: impl Iterator<Item = (Face, Option<MoveIndex>)>) -> Self {
        let card =
            |((face, action), number)| Piece { number: Some(number), action, ..Piece::new(face) };
        Self::Hand { pieces: cards.zip(1..=u8::MAX).map(card).collect() }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        let (own, hands): (&[Piece], &[OpenHand]) = match self {
            Self::Grid { cells: pieces, .. } | Self::Row { pieces, .. } | Self::Hand { pieces } => {
                (pieces, &[])
            }
            Self::Spread { hands, .. } => (&[], hands),
            Self::Order { .. } | Self::Text { .. } => (&[], &[]),
        };
        own.iter().chain(hands.iter().flat_map(|hand| &hand.pieces))
    }
}

impl Piece {
    pub fn new(face: Face) -> Self {
        Self {
            face,
            cover: None,
            caption: None,
            tone: Tone::Plain,
            main: false,
            number: None,
            action: None,
        }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn under(self, cover: Face) -> Self {
        Self { cover: Some(cover), ..self }
    }

    pub fn captioned(self, caption: impl Into<Phrase>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }
}

impl From<Face> for Piece {
    fn from(face: Face) -> Self {
        Self::new(face)
    }
}
