//! What the viewer holds, at the foot of the picture.

use igroteka_games::scene::{Piece, Tone};

use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, DARK_FELT, GOLD};
use crate::{Picture, faces};

const PER_ROW: usize = 12;
const RAISE: i32 = 18;
/// Under a row, for its numbers.
const FOOT: i32 = 44;

/// In rows, the playable pieces raised, each over the number that plays it when typed.
pub(crate) struct Hand<'a> {
    pub(crate) pieces: &'a [Piece],
    pub(crate) top: i32,
}

impl Hand<'_> {
    /// Of the whole picture.
    pub(crate) fn bottom(&self) -> i32 {
        let rows = |first| MARGIN + self.rows() as i32 * (RAISE + faces::size(first).1 + FOOT);
        self.top + self.pieces.first().map_or(0, rows)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, picture: &Picture<'_>) {
        let Some((width, height)) = self.pieces.first().map(faces::size) else { return };
        canvas.fill_below(self.top, DARK_FELT);
        let per_row = self.pieces.len().div_ceil(self.rows()) as i32;
        let step = ((WIDTH - 2 * MARGIN - width) / (per_row - 1).max(1)).min(width + 12);
        let left = (WIDTH - width - step * (per_row - 1)) / 2;
        for (piece, index) in self.pieces.iter().zip(0..) {
            let (x, y) = (
                left + index % per_row * step,
                self.top + MARGIN + RAISE + index / per_row * (RAISE + height + FOOT),
            );
            let (lift, tone, ink) = if piece.action.is_some() {
                (RAISE, Tone::Lit, GOLD)
            } else {
                (0, piece.tone, CHALK)
            };
            faces::piece(
                canvas,
                picture,
                Rect { x, y: y - lift, width, height },
                &piece.clone().toned(tone),
            );
            if let Some(number) = piece.number {
                canvas.label(
                    &number.to_string(),
                    24,
                    (x + step.min(width) / 2, y + height + 20),
                    ink,
                );
            }
        }
    }

    fn rows(&self) -> usize {
        self.pieces.len().div_ceil(PER_ROW)
    }
}
