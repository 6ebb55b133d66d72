//! dice_board hides nothing, so a group can play it at one shared table.

use igroteka_games::dice_board::{Action, Cell, Event, SIDE, View};
use igroteka_games::{GameAction, Seat};
use igroteka_text::message;

use super::SEAT_MARKS;
use crate::api::{Html, Keyboard};
use crate::screen::Screen;

/// As on the cells of the picture.
const OFFER_MARKS: [&str; 2] = ["❶", "❷"];

pub(super) fn mover(event: &Event) -> Option<Seat> {
    match *event {
        Event::Rolled { seat, .. } | Event::Placed { seat, .. } | Event::Removed { seat, .. } => {
            Some(seat)
        }
        _ => None,
    }
}

pub(super) fn shared_actions(view: &View) -> Vec<GameAction> {
    let places = view.offered.iter().map(|&cell| Action::Place(cell));
    places.chain(view.offered.is_empty().then_some(Action::Roll)).map(Into::into).collect()
}

pub(super) fn buttons(
    screen: &Screen<'_>,
    view: &View,
    actions: &[Action],
    keyboard: &mut Keyboard,
) {
    let label = |action: Action| match action {
        Action::Roll => screen.say("telegram-dice_board-roll"),
        Action::Place(cell) => {
            let place =
                message("telegram-dice_board-place").arg("row", cell.row).arg("col", cell.col);
            format!("{} {}", offer_mark(view, cell).unwrap_or_default(), place.to(screen.lang))
        }
    };
    keyboard.row(actions.iter().map(|&action| screen.play(label(action), action)));
}

pub(super) fn task(screen: &Screen<'_>, view: &View) -> String {
    let task = if view.offered.is_empty() { "roll" } else { "place" };
    screen.say(&format!("telegram-dice_board-task-{task}"))
}

pub(super) fn in_words(view: &View) -> Html {
    let mark = |cell: Cell| {
        let chip = view.board.chip(cell).and_then(|seat| SEAT_MARKS.get(seat.index()));
        format!(" {}", chip.unwrap_or(&'·'))
    };
    let row =
        |row| format!("{row}{}", (1..=SIDE).map(|col| mark(Cell { row, col })).collect::<String>());
    let ruler = format!(" {}", (1..=SIDE).map(|col| format!(" {col}")).collect::<String>());
    Html::code(&Vec::from_iter([ruler].into_iter().chain((1..=SIDE).map(row))).join("\n"))
}

fn offer_mark(view: &View, cell: Cell) -> Option<&'static str> {
    OFFER_MARKS.get(view.offered.iter().position(|&offered| offered == cell)?).copied()
}
