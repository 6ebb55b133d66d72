//! The board, its chips and the dice.

use igroteka_games::Seat;
use igroteka_games::dice_board::{Cell, SIDE, View};

use crate::Scene;
use crate::canvas::{Canvas, MARGIN, Point, Rect, WIDTH};
use crate::colour::{CHALK, DARK_FELT, GOLD, INK, OLD_PAPER, PALE_GOLD, PAPER};
use crate::players::{Plates, chip};
use crate::shape::{Mark, Shape};

const STEP: i32 = 100;
/// Room for the numbers of the rows and columns.
const RULER: i32 = 46;
const DIE: i32 = 100;

/// Cells of `step` pixels, from a top left corner.
#[derive(Clone, Copy)]
struct Grid {
    corner: Point,
    step: i32,
}

impl Grid {
    fn rect(self, cell: Cell) -> Rect {
        let at = |start: i32, number: u8| start + (i32::from(number) - 1) * self.step;
        let (x, y) = (at(self.corner.0, cell.col), at(self.corner.1, cell.row));
        Rect { x, y, width: self.step, height: self.step }.inset(3)
    }

    fn chip(self, canvas: &mut Canvas, cell: Cell, seat: Seat) {
        chip(canvas, seat, self.rect(cell).centre(), self.step / 3);
    }

    /// Goes under the chips.
    fn winning_line(self, canvas: &mut Canvas, line: &[Cell]) {
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return };
        for &cell in line {
            canvas.framed(self.rect(cell), 12, (7, GOLD), PALE_GOLD);
        }
        let (from, to) = (self.rect(first).centre(), self.rect(last).centre());
        canvas.paint(
            Shape::Bar { right: to.0 - from.0, down: to.1 - from.1, width: 16 },
            from,
            INK,
        );
    }
}

pub(super) fn table(scene: &Scene<'_>, view: &View) -> Canvas {
    let plates = Plates::of_match(scene, false);
    let grid = Grid { corner: (RULER + 6, plates.bottom() + RULER + 10), step: STEP };
    let side = i32::from(SIDE) * STEP;
    let mut canvas = Canvas::new(grid.corner.1 + side + MARGIN);
    plates.draw(&mut canvas, scene, |_| None);

    rulers(&mut canvas, grid, &view.offered);
    for cell in Cell::all() {
        let rect = grid.rect(cell);
        if view.offered.contains(&cell) {
            canvas.framed(rect.inset(-3), 14, (10, GOLD), PALE_GOLD);
        } else {
            canvas.panel(rect, 12, PAPER);
        }
        if view.last == Some(cell) && !view.offered.contains(&cell) {
            canvas.framed(rect.inset(4), 10, (5, INK), OLD_PAPER);
        }
    }
    grid.winning_line(&mut canvas, &view.line);
    for (cell, seat) in Cell::all().filter_map(|cell| Some((cell, view.board.chip(cell)?))) {
        grid.chip(&mut canvas, cell, seat);
    }
    for (&cell, number) in view.offered.iter().zip(1..) {
        offer(&mut canvas, grid.rect(cell), number, view.board.chip(cell).is_some());
    }

    let (x, y) = ((grid.corner.0 + side + WIDTH) / 2, grid.corner.1 + side / 2);
    for (index, shift) in [-1, 1].into_iter().enumerate() {
        let rect = Rect::around((x, y + shift * (DIE / 2 + 12)), DIE, DIE);
        die(&mut canvas, rect, view.dice.map(|dice| dice[index]), !view.offered.is_empty());
    }
    canvas
}

pub(super) fn cover(canvas: &mut Canvas, rect: Rect) {
    let grid = Grid { corner: (rect.x, rect.y), step: rect.width / 4 };
    let cell = |row, col| Cell { row, col };
    for shown in Cell::all().filter(|cell| cell.row <= 4 && cell.col <= 4) {
        if shown.row < 4 || shown.col < 3 {
            canvas.panel(grid.rect(shown), 12, PAPER);
        }
    }
    let line = [cell(1, 3), cell(2, 2), cell(3, 1)];
    grid.winning_line(canvas, &line);
    let others = [(cell(1, 1), 1), (cell(2, 3), 1), (cell(2, 4), 4), (cell(4, 2), 3)];
    for (cell, seat) in line.map(|cell| (cell, 0)).into_iter().chain(others) {
        grid.chip(canvas, cell, Seat(seat));
    }
    die(canvas, grid.rect(cell(4, 3)).inset(5), Some(3), true);
    die(canvas, grid.rect(cell(4, 4)).inset(5), Some(1), true);
}

fn rulers(canvas: &mut Canvas, grid: Grid, offered: &[Cell]) {
    for number in 1..=SIDE {
        let (x, y) = grid.rect(Cell { row: number, col: number }).centre();
        let colour = |named: bool| if named { GOLD } else { CHALK };
        let in_row = offered.iter().any(|cell| cell.row == number);
        let in_column = offered.iter().any(|cell| cell.col == number);
        let digit = number.to_string();
        canvas.label(&digit, 34, (grid.corner.0 - RULER / 2, y), colour(in_row));
        canvas.label(&digit, 34, (x, grid.corner.1 - RULER / 2), colour(in_column));
    }
}

/// The number that the cell's button has. It moves aside for a chip.
fn offer(canvas: &mut Canvas, rect: Rect, number: u8, taken: bool) {
    let (centre, radius) =
        if taken { ((rect.right() - 14, rect.y + 14), 23) } else { (rect.centre(), 28) };
    canvas.mark(Mark::Circle, centre, radius, INK);
    canvas.label(&number.to_string(), radius * 3 / 2, centre, PAPER);
}

/// A die that has been played is paler than one that waits for a choice.
fn die(canvas: &mut Canvas, rect: Rect, face: Option<u8>, fresh: bool) {
    let Some(face) = face else {
        canvas.panel(rect, 20, DARK_FELT);
        return canvas.label("?", 52, rect.centre(), CHALK);
    };
    let (border, fill) = if fresh { (GOLD, PAPER) } else { (OLD_PAPER, OLD_PAPER) };
    canvas.framed(rect, rect.width / 5, (5, border), fill);
    let pairs = [(2, (1, -1)), (4, (1, 1)), (6, (1, 0))].into_iter();
    let pips = pairs.filter(|&(least, _)| face >= least).flat_map(|(_, (x, y))| [(x, y), (-x, -y)]);
    let ((x, y), step) = (rect.centre(), rect.width / 4);
    for (right, down) in pips.chain((face % 2 == 1).then_some((0, 0))) {
        canvas.mark(Mark::Circle, (x + right * step, y + down * step), rect.width / 10, INK);
    }
}
