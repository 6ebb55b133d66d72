//! Events in words.

use super::{Cell, Event};
use crate::scene::Phrase;

pub(super) fn event(event: &Event) -> Phrase {
    let by = Phrase::about;
    match *event {
        Event::Began { opener, .. } => by("dice_board-event-began", opener),
        Event::Rolled { seat, dice: [first, second], .. } => {
            by("dice_board-event-rolled", seat).with("first", first).with("second", second)
        }
        Event::Placed { seat, cell, captured: None } => {
            at(cell, by("dice_board-event-placed", seat))
        }
        Event::Placed { seat, cell, captured: Some(other) } => {
            at(cell, by("dice_board-event-captured", seat)).with("other", other)
        }
        Event::Removed { seat, cell, captured } => {
            at(cell, by("dice_board-event-removed", seat)).with("other", captured)
        }
        Event::Passed { seat } => by("dice_board-event-passed", seat),
        Event::RollsAgain { seat } => by("dice_board-event-rolls_again", seat),
        Event::Won { seat, .. } => by("dice_board-event-won", seat),
        Event::Cleared { seat, .. } => by("dice_board-event-cleared", seat),
    }
}

pub(super) fn at(cell: Cell, phrase: Phrase) -> Phrase {
    phrase.with("row", cell.row).with("col", cell.col)
}
