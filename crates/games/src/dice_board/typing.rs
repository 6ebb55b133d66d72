//! A cell as people type it: the number of one on offer, or a row and a column.

use super::{Cell, View};
use crate::scene::Phrase;
use crate::typing::{BadMove, Reading, nth, number};

pub(super) fn cell(text: &str, view: &View) -> Reading<Cell> {
    let parts = text.split([' ', ',']).filter(|part| !part.is_empty());
    let line = |number| u8::try_from(number).unwrap_or(0);
    let not_offered = || {
        BadMove::Because(
            Phrase::new("dice_board-typed-no_such_choice").with("offered", view.offered.len()),
        )
    };
    Some(match parts.map(number).collect::<Option<Vec<i64>>>()?[..] {
        [row, col] => Ok(Cell { row: line(row), col: line(col) }),
        // No cell can be right before the roll, and the rules say why.
        [_] if view.offered.is_empty() => Ok(Cell { row: 0, col: 0 }),
        [choice] => nth(&view.offered, choice).copied().ok_or_else(not_offered),
        _ => return None,
    })
}
