//! A player's position in a match, and sets of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// No game seats more.
pub const MAX_SEATS: u8 = 16;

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

/// A set of seats, written as a list in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
#[ts(as = "Vec<Seat>")]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Seats = Seats(0);

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::from(seat).0 != 0
    }

    pub fn contains_all(self, others: Seats) -> bool {
        others.0 & !self.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The seat, if there is exactly one.
    pub fn only(self) -> Option<Seat> {
        self.first().filter(|_| self.len() == 1)
    }

    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::from(seat).0)
    }

    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !Seats::from(seat).0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&seat| self = self.without(seat)))
    }
}

/// Empty for a seat that no table has.
impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(1_u16.checked_shl(seat.0.into()).unwrap_or(0))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

impl std::fmt::Debug for Seats {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
