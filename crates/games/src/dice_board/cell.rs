//! A square of the board.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const SIDE: u8 = 6;

/// Row and column, from 1 at the top left, as the dice name them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Cell> {
        (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |col| Cell { row, col }))
    }

    /// The cells that a roll names: two, or one for a double.
    pub fn named_by([first, second]: [u8; 2]) -> impl Iterator<Item = Cell> {
        let mirrored = (first != second).then_some(Cell { row: second, col: first });
        [Cell { row: first, col: second }].into_iter().chain(mirrored)
    }

    /// Row by row from 0; `None` off the board.
    pub(super) fn index(self) -> Option<usize> {
        let on_board = (1..=SIDE).contains(&self.row) && (1..=SIDE).contains(&self.col);
        on_board.then(|| usize::from((self.row - 1) * SIDE + self.col - 1))
    }

    /// The cells from here to the edge in one direction, this one left out.
    pub(super) fn ray(self, (down, right): (i8, i8)) -> impl Iterator<Item = Cell> {
        let step = move |cell: &Cell| {
            let next = Cell {
                row: cell.row.checked_add_signed(down)?,
                col: cell.col.checked_add_signed(right)?,
            };
            next.index().map(|_| next)
        };
        std::iter::successors(step(&self), step)
    }
}
