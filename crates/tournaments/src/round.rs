//! A round's tables, and what each place at one is worth.

use igroteka_protocol::MemberId;
use serde::{Deserialize, Serialize};

/// For an unshared first place at a table of any size, and for a bye.
pub const WIN_POINTS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub tables: Vec<RoundTable>,
    /// The odd one out at tables for two.
    pub bye: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundTable {
    pub seats: Vec<MemberId>,
    /// By seat, once the table has finished. `None` is a forfeit.
    pub places: Option<Vec<Option<u8>>>,
    /// Who goes on in a knockout.
    pub through: Vec<MemberId>,
}

impl Round {
    pub fn table_of(&self, member: MemberId) -> Option<&RoundTable> {
        self.tables.iter().find(|table| table.seats.contains(&member))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.tables.iter().all(|table| table.places.is_some())
    }
}

impl RoundTable {
    pub fn place(&self, member: MemberId) -> Option<u8> {
        self.placed().find(|&(other, _)| other == member).map(|(_, place)| place)
    }

    pub(crate) fn is_draw(&self) -> bool {
        self.placed().count() > 1 && self.placed().all(|(_, place)| place == 1)
    }

    /// The share of the opponents beaten, a tie counting half, so that tables of every size pay alike.
    pub fn points(&self, member: MemberId) -> u32 {
        let Some(own) = self.place(member) else { return 0 };
        let opponents = self.seats.iter().filter(|&&other| other != member);
        let halves = opponents.map(|&other| match self.place(other) {
            Some(place) if place < own => 0,
            Some(place) if place == own => 1,
            _ => 2,
        });
        let (won, possible) = halves.fold((0, 0), |(won, all), halves| (won + halves, all + 2));
        (WIN_POINTS * won + possible / 2).checked_div(possible).unwrap_or(WIN_POINTS)
    }

    pub(crate) fn placed(&self) -> impl Iterator<Item = (MemberId, u8)> {
        let places = self.places.iter().flatten();
        self.seats.iter().zip(places).filter_map(|(&member, &place)| Some((member, place?)))
    }
}
