//! Who may know of an event, or hear a remark.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Spectators and big screens too.
    Everyone,
    Only(Seats),
}

impl Readers {
    pub fn one(seat: Seat) -> Self {
        Self::Only(seat.into())
    }

    /// `None` is a spectator.
    pub fn include(self, viewer: Option<Seat>) -> bool {
        self.secret_to().is_none_or(|seats| viewer.is_some_and(|seat| seats.contains(seat)))
    }

    /// `None` unless it is a secret.
    pub fn secret_to(self) -> Option<Seats> {
        match self {
            Self::Everyone => None,
            Self::Only(seats) => Some(seats),
        }
    }
}

/// Whom a speaker means to talk to. The game says who then hears it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Listeners {
    #[default]
    All,
    Team,
}

impl Listeners {
    pub const BOTH: [Listeners; 2] = [Listeners::All, Listeners::Team];
}
