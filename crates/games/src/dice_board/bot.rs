//! How the bots pick a cell.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::board::{DIRECTIONS, WINNING_LENGTH};
use super::{Action, Board, Capture, Cell, View};
use crate::{BotKind, GameRng, Pause, Plan, Seat};

/// Long enough for the dice to settle on screen.
const PAUSE: Pause = Pause { length: Duration::from_millis(1100), after_delivery: false };

pub(super) fn plan(
    kind: BotKind,
    seat: Seat,
    view: &View,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Plan<Action>> {
    let action = match kind {
        BotKind::Random => actions.choose(rng),
        BotKind::Greedy | BotKind::Expert => actions.iter().max_by_key(|action| match action {
            Action::Place(cell) => merit(seat, view, *cell),
            Action::Roll => (false, 0),
        }),
    };
    action.map(|&action| Plan { action, pause: PAUSE })
}

/// Whether picking `cell` wins, then how much it adds to the bot's lines and takes from another's.
fn merit(seat: Seat, view: &View, cell: Cell) -> (bool, u32) {
    let captured = view.board.chip(cell);
    let harm = captured.map_or(0, |owner| promise(&view.board, owner, cell));
    if captured.is_some() && view.capture == Capture::Remove {
        return (false, harm);
    }
    (view.board.winning_line(seat, cell).is_some(), promise(&view.board, seat, cell) + harm)
}

/// Sums the possible lines through `cell`. One that has another chip of `seat` counts for much more.
fn promise(board: &Board, seat: Seat, cell: Cell) -> u32 {
    let along = |(down, right): (i8, i8)| {
        let reach = |direction| cell.ray(direction).take(WINNING_LENGTH - 1);
        let mut strip: Vec<Cell> =
            reach((-down, -right)).chain([cell]).chain(reach((down, right))).collect();
        strip.sort();
        let started = |line: &[Cell]| {
            line.iter().any(|&other| other != cell && board.chip(other) == Some(seat))
        };
        strip.windows(WINNING_LENGTH).map(|line| if started(line) { 10 } else { 1 }).sum::<u32>()
    };
    DIRECTIONS.into_iter().map(along).sum()
}
