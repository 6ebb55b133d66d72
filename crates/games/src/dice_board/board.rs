//! The chips, and the lines that they make.

use serde::{Deserialize, Serialize};

use super::MAX_PLAYERS;
use super::cell::{Cell, SIDE};
use crate::Seat;

pub(super) const WINNING_LENGTH: usize = 3;
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
const CELLS: usize = (SIDE * SIDE) as usize;

/// Written as 36 characters, row by row: a seat's digit, or `.` for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board([Option<Seat>; CELLS]);

impl Board {
    pub const EMPTY: Board = Board([None; CELLS]);

    pub fn chip(&self, cell: Cell) -> Option<Seat> {
        self.0[cell.index()?]
    }

    pub(super) fn set(&mut self, cell: Cell, chip: Option<Seat>) {
        if let Some(index) = cell.index() {
            self.0[index] = chip;
        }
    }

    pub(super) fn clear(&mut self, seat: Seat) {
        self.0 = self.0.map(|chip| chip.filter(|&owner| owner != seat));
    }

    /// The unbroken run that a chip of `seat` at `cell` would be part of, in board order.
    pub(super) fn run(&self, seat: Seat, cell: Cell, (down, right): (i8, i8)) -> Vec<Cell> {
        let side =
            |direction| cell.ray(direction).take_while(|&next| self.chip(next) == Some(seat));
        let mut run: Vec<Cell> =
            side((-down, -right)).chain([cell]).chain(side((down, right))).collect();
        run.sort();
        run
    }

    /// The line that a chip of `seat` at `cell` would win with.
    pub(super) fn winning_line(&self, seat: Seat, cell: Cell) -> Option<Vec<Cell>> {
        let runs = DIRECTIONS.into_iter().map(|direction| self.run(seat, cell, direction));
        runs.filter(|run| run.len() >= WINNING_LENGTH).max_by_key(Vec::len)
    }
}

impl From<Board> for String {
    fn from(board: Board) -> String {
        let text = board.0.map(|chip| chip.map_or(b'.', |seat| b'0' + seat.0));
        String::from_utf8(text.into()).unwrap_or_default()
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let chip = |byte: u8| match byte.wrapping_sub(b'0') {
            _ if byte == b'.' => Ok(None),
            digit if digit < MAX_PLAYERS => Ok(Some(Seat(digit))),
            _ => Err("a cell is a seat's digit or a dot"),
        };
        let chips = text.bytes().map(chip).collect::<Result<Vec<_>, _>>()?;
        chips.try_into().map(Board).map_err(|_| "a board has 36 cells")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_stored_board_is_refused_or_reads_back(text in "[.0-5]{34,36}([.0-9]|.)?") {
            if let Ok(board) = Board::try_from(text.clone()) {
                prop_assert_eq!(String::from(board), text);
            }
        }
    }
}
