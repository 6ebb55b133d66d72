//! A board of cells.

use igroteka_games::scene::{Face, Piece, Tone};

use crate::canvas::{Canvas, Point, Rect};
use crate::colour::{CHALK, GOLD, INK, OLD_PAPER, PALE_GOLD, PAPER};
use crate::shape::{Mark, Shape};
use crate::{Picture, faces};

/// Room for the numbers of the rows and columns.
pub(crate) const RULER: i32 = 46;
const TALLEST_CELL: i32 = 100;
const WORD_CELL: i32 = 84;

#[derive(Clone, Copy)]
pub(crate) struct Grid<'a> {
    pub(crate) corner: Point,
    pub(crate) width: i32,
    pub(crate) columns: i32,
    pub(crate) cells: &'a [Piece],
}

impl Grid<'_> {
    pub(crate) fn height(self) -> i32 {
        ((self.cells.len() as i32 - 1) / self.columns + 1) * self.step().1
    }

    /// `line` goes under the chips.
    pub(crate) fn draw(self, canvas: &mut Canvas, picture: &Picture<'_>, line: &[u8]) {
        let is_bare = |cell: &Piece| matches!(cell.face, Face::Empty | Face::Chip { .. });
        for (cell, rect) in self.placed().filter(|(cell, _)| is_bare(cell)) {
            match cell.tone {
                Tone::Lit => canvas.framed(rect.inset(-3), 14, (10, GOLD), PALE_GOLD),
                Tone::Dim => canvas.panel(rect, 12, OLD_PAPER),
                Tone::Plain | Tone::Marked => canvas.panel(rect, 12, PAPER),
            }
            if cell.tone == Tone::Marked {
                canvas.framed(rect.inset(4), 10, (5, INK), OLD_PAPER);
            }
        }
        self.strike_through(canvas, line);
        for (cell, rect) in self.placed().filter(|(cell, _)| cell.face != Face::Empty) {
            let rect = if is_bare(cell) { rect.inset(-3) } else { rect };
            faces::face(canvas, picture, rect, &cell.face, cell.tone);
        }
        for (cell, rect) in self.placed() {
            let Some(number) = cell.number else { continue };
            // It moves aside for whatever is in the cell.
            let (centre, radius) = match cell.face {
                Face::Empty => (rect.centre(), 28),
                _ => ((rect.right() - 14, rect.y + 14), 23),
            };
            canvas.mark(Mark::Circle, centre, radius, INK);
            canvas.label(&number.to_string(), radius * 3 / 2, centre, PAPER);
        }
    }

    /// The numbers of the lit cells stand out.
    pub(crate) fn draw_rulers(self, canvas: &mut Canvas) {
        let lit = || {
            self.placed().filter(|(cell, _)| cell.tone == Tone::Lit).map(|(_, rect)| rect.centre())
        };
        let colour = |is_named: bool| if is_named { GOLD } else { CHALK };
        for column in 0..self.columns {
            let x = self.rect(column).centre().0;
            let is_named = lit().any(|centre| centre.0 == x);
            canvas.label(
                &(column + 1).to_string(),
                34,
                (x, self.corner.1 - RULER / 2),
                colour(is_named),
            );
        }
        for row in 0..self.height() / self.step().1 {
            let y = self.rect(row * self.columns).centre().1;
            let is_named = lit().any(|centre| centre.1 == y);
            canvas.label(
                &(row + 1).to_string(),
                34,
                (self.corner.0 - RULER / 2, y),
                colour(is_named),
            );
        }
    }

    fn strike_through(self, canvas: &mut Canvas, line: &[u8]) {
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return };
        for &index in line {
            canvas.framed(self.rect(index.into()), 12, (7, GOLD), PALE_GOLD);
        }
        let (from, to) = (self.rect(first.into()).centre(), self.rect(last.into()).centre());
        canvas.paint(
            Shape::Bar { right: to.0 - from.0, down: to.1 - from.1, width: 16 },
            from,
            INK,
        );
    }

    fn placed(&self) -> impl Iterator<Item = (&Piece, Rect)> {
        self.cells.iter().zip(0..).map(|(cell, index)| (cell, self.rect(index)))
    }

    fn step(self) -> Point {
        let width = self.width / self.columns;
        let has_words = self.cells.iter().any(|cell| cell.face.is_word());
        (width, width.min(if has_words { WORD_CELL } else { TALLEST_CELL }))
    }

    fn rect(self, index: i32) -> Rect {
        let (width, height) = self.step();
        let (x, y) = (
            self.corner.0 + index % self.columns * width,
            self.corner.1 + index / self.columns * height,
        );
        Rect { x, y, width, height }.inset(3)
    }
}
