//! Words that are not yet in any language.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Face, is_default};
use crate::{PlayerText, Seat, Seats};

/// The id of a Fluent message, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Phrase {
    pub id: &'static str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, as = "Option<BTreeMap<String, Arg>>")]
    pub args: BTreeMap<&'static str, Arg>,
}

/// The renderer puts each into words before it fills the message in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    /// Not translated: a key for a selector, or a word to type.
    Key(&'static str),
    /// Not translated: a word from a game's list.
    Word(String),
    /// That player's name.
    Seat {
        seat: Seat,
    },
    Face {
        face: Box<Face>,
    },
    Phrase {
        phrase: Phrase,
    },
    Written {
        written: PlayerText,
    },
    List {
        items: Vec<Arg>,
        gap: &'static str,
    },
}

impl Phrase {
    pub const fn new(id: &'static str) -> Self {
        Self { id, args: BTreeMap::new() }
    }

    /// A phrase that is nothing but `arg`.
    pub fn just(arg: impl Into<Arg>) -> Self {
        Self::new("scene-just").with("it", arg)
    }

    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.insert(name, arg.into());
        self
    }

    /// With `seat` as `$name`, which most events need.
    pub fn about(id: &'static str, seat: Seat) -> Self {
        Self::new(id).with("name", seat)
    }

    /// Whether it holds text that `author` wrote.
    pub fn quotes(&self, author: Seat) -> bool {
        self.args.values().any(|arg| arg.quotes(author))
    }

    pub fn told_as(self, kind: ToldAs) -> Told {
        Told { phrase: self, kind }
    }
}

impl Arg {
    pub fn list(items: impl IntoIterator<Item: Into<Arg>>, gap: &'static str) -> Self {
        Self::List { items: items.into_iter().map(Into::into).collect(), gap }
    }

    fn quotes(&self, author: Seat) -> bool {
        match self {
            Self::Written { written } => written.author == author,
            Self::Phrase { phrase } => phrase.quotes(author),
            Self::List { items, .. } => items.iter().any(|item| item.quotes(author)),
            _ => false,
        }
    }
}

macro_rules! args_from {
    ($($value:ident: $source:ty => $arg:expr,)+) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )+};
}

args_from! {
    number: u8 => Arg::Number(number.into()),
    number: u16 => Arg::Number(number.into()),
    number: usize => Arg::Number(number as i64),
    key: &'static str => Arg::Key(key),
    seat: Seat => Arg::Seat { seat },
    seats: Seats => Arg::list(seats.iter(), ", "),
    face: Face => Arg::Face { face: Box::new(face) },
    phrase: Phrase => Arg::Phrase { phrase },
    written: PlayerText => Arg::Written { written },
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl From<Face> for Phrase {
    fn from(face: Face) -> Self {
        Self::just(face)
    }
}

/// An event as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Told {
    pub phrase: Phrase,
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<ToldAs>")]
    pub kind: ToldAs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ToldAs {
    #[default]
    Plain,
    /// Lists the reader's whole new hand, so it is soon out of date.
    NewHand,
    /// Tells the reader exactly what the next event tells everyone vaguely, and replaces it.
    OwnDetail,
    /// The reason for the events after it, which must not scroll it away.
    Verdict,
    /// One of many alike in a phase, such as a vote. A slow channel may gather several.
    Progress,
}

impl From<Phrase> for Told {
    fn from(phrase: Phrase) -> Self {
        phrase.told_as(ToldAs::Plain)
    }
}
