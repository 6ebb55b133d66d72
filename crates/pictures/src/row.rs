//! Pieces side by side, in as many lines as they need.

use igroteka_games::scene::{Face, OpenHand, Piece};

use crate::canvas::{Canvas, Point, Rect};
use crate::colour::PAPER;
use crate::font::Line;
use crate::players::chip;
use crate::{Picture, faces};

const GAP: i32 = 25;
/// Under a line, for covers and captions.
const FOOT: i32 = 44;
/// Between the centres of a main piece and its neighbours.
const BESIDE_MAIN: i32 = 220;
const OPEN_HAND_HEIGHT: i32 = 118;
const OPEN_PIECE: i32 = 62;

/// `area` has no height of its own yet.
pub(crate) struct Row<'a> {
    pub(crate) area: Rect,
    pub(crate) pieces: &'a [Piece],
}

impl Row<'_> {
    /// An empty row keeps the room of a card, so that the table does not jump.
    pub(crate) fn height(&self) -> i32 {
        match self.main() {
            Some(_) => self.slot().1 + 24,
            None => ((self.pieces.len() as i32 - 1) / self.per_line() + 1) * (self.slot().1 + FOOT),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, picture: &Picture<'_>) {
        let ((width, height), per_line) = (self.slot(), self.per_line());
        let in_a_line = per_line.min(self.pieces.len() as i32);
        let left = self.area.x + (self.area.width + GAP - in_a_line * (width + GAP)) / 2;
        for (piece, index) in self.pieces.iter().zip(0..) {
            let (x, y) = match self.main() {
                Some(main) => (self.area.centre().0 + (index - main) * BESIDE_MAIN, self.area.y),
                None => (
                    left + index % per_line * (width + GAP) + width / 2,
                    self.area.y + index / per_line * (height + FOOT),
                ),
            };
            // A drawing has no margin of its own.
            let y = y + if matches!(piece.face, Face::Art { .. }) { 16 } else { 0 };
            let size = faces::size(piece);
            faces::piece(canvas, picture, Rect::around((x, y + height / 2), size.0, size.1), piece);
        }
    }

    fn main(&self) -> Option<i32> {
        self.pieces.iter().position(|piece| piece.main).map(|index| index as i32)
    }

    fn slot(&self) -> Point {
        let sizes = self.pieces.iter().map(faces::size);
        sizes.reduce(|most, size| (most.0.max(size.0), most.1.max(size.1))).unwrap_or(faces::CARD)
    }

    fn per_line(&self) -> i32 {
        ((self.area.width + GAP) / (self.slot().0 + GAP)).max(1)
    }
}

pub(crate) fn spread_height(hands: &[OpenHand]) -> i32 {
    hands.len().div_ceil(2) as i32 * OPEN_HAND_HEIGHT + 10
}

/// In two columns, each hand under its player's name.
pub(crate) fn spread(canvas: &mut Canvas, picture: &Picture<'_>, area: Rect, hands: &[OpenHand]) {
    let width = area.width / 2;
    for (hand, index) in hands.iter().zip(0..) {
        let (x, y) = (area.x + 14 + index % 2 * width, area.y + index / 2 * OPEN_HAND_HEIGHT);
        chip(canvas, hand.seat, (x + 14, y + 18), 13);
        canvas.write(
            &Line::fitted(&picture.short_name(hand.seat), 28, width - 60),
            (x + 38, y + 18),
            PAPER,
        );
        let step = ((width - 20) / (hand.pieces.len() as i32).max(1)).min(OPEN_PIECE + 8);
        for (piece, place) in hand.pieces.iter().zip(0..) {
            let rect =
                Rect { x: x + place * step, y: y + 42, width: OPEN_PIECE, height: OPEN_PIECE };
            faces::face(canvas, picture, rect, &piece.face, piece.tone);
        }
    }
}
