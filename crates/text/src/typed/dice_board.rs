//! dice_board's moves: `roll`, the number of a cell on offer, or a row and a column.

use igroteka_games::dice_board::{Action, Cell, View};

use super::{Misread, Reading, Words, words};

pub(super) const MOVES: Words<Action> = Words(&[(Action::Roll, "roll r бросок бросить бросаю")]);

pub(super) fn read(text: &str, view: &View) -> Reading<Action> {
    if let Some(action) = MOVES.find(text) {
        return Some(Ok(action));
    }
    let parts = text.split([' ', ',']).filter(|part| !part.is_empty());
    let line = |number| u8::try_from(number).unwrap_or(0);
    let cell = match parts.map(words::number).collect::<Option<Vec<i64>>>()?[..] {
        [row, col] => Ok(Cell { row: line(row), col: line(col) }),
        // No cell can be right before the roll, and the room says why.
        [_] if view.offered.is_empty() => Ok(Cell { row: 0, col: 0 }),
        [choice] => words::nth(&view.offered, choice)
            .copied()
            .ok_or(Misread::NoSuchChoice { offered: view.offered.len() }),
        _ => return None,
    };
    Some(cell.map(Action::Place))
}
