//! A player's position in a match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MIN_SEATS: u8 = 2;
pub const MAX_SEATS: u8 = 6;

/// Counted from 0, clockwise, and never renumbered within a match.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS,
)]
pub struct Seat(pub u8);

impl Seat {
    pub fn all(seats: u8) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats).map(Seat)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Every seat once, clockwise: first this seat's neighbour, last the seat itself.
    pub fn clockwise(self, seats: u8) -> impl Iterator<Item = Seat> + Clone {
        (1..=seats).map(move |step| Seat((self.0 + step) % seats))
    }
}
