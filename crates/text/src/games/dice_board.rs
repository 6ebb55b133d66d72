//! dice_board's events in words.

use igroteka_games::Seat;
use igroteka_games::dice_board::{Cell, Event};

use crate::{Message, Narrator, message};

pub(super) fn tell<'a>(narrator: &Narrator<'_>, event: &Event) -> Message<'a> {
    let by = |kind: &str, seat: Seat| {
        message(format!("dice_board-event-{kind}")).arg("name", narrator.seat(seat))
    };
    let at = |kind: &str, seat: Seat, cell: Cell| {
        by(kind, seat).arg("row", cell.row).arg("col", cell.col)
    };
    match *event {
        Event::Began { opener, .. } => by("began", opener),
        Event::Rolled { seat, dice: [first, second], .. } => {
            by("rolled", seat).arg("first", first).arg("second", second)
        }
        Event::Placed { seat, cell, captured: None } => at("placed", seat, cell),
        Event::Placed { seat, cell, captured: Some(other) } => {
            at("captured", seat, cell).arg("other", narrator.seat(other))
        }
        Event::Removed { seat, cell, captured } => {
            at("removed", seat, cell).arg("other", narrator.seat(captured))
        }
        Event::Passed { seat } => by("passed", seat),
        Event::RollsAgain { seat } => by("rolls_again", seat),
        Event::Won { seat, .. } => by("won", seat),
        Event::Cleared { seat, .. } => by("cleared", seat),
    }
}
