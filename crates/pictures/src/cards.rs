//! What the card games share: the deck, and the viewer's hand.

use igroteka_text::message;

use crate::Scene;
use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, Colour, DARK_FELT, GOLD, INK, PAPER};
use crate::shape::Mark;

pub(crate) const CARD_WIDTH: i32 = 104;
pub(crate) const CARD_HEIGHT: i32 = 142;
/// The strip at a card's left that no other card covers. It has to say which card this is.
pub(crate) const INDEX_WIDTH: i32 = 59;
pub(crate) const CARD_RADIUS: i32 = 12;

const BACK: Colour = Colour::hex(0x8C2B1C);
const PER_ROW: usize = 12;
const RAISE: i32 = 18;
const ROW_HEIGHT: i32 = RAISE + CARD_HEIGHT + 44;

pub(crate) fn card_at(x: i32, y: i32) -> Rect {
    Rect { x, y, width: CARD_WIDTH, height: CARD_HEIGHT }
}

/// A card with nothing on it yet. The dark edge parts it from the one beneath.
pub(crate) fn blank(canvas: &mut Canvas, rect: Rect) {
    canvas.framed(rect, CARD_RADIUS, (2, INK), PAPER);
}

/// The back of the top card, with how many there are.
pub(crate) fn deck(canvas: &mut Canvas, rect: Rect, count: u8) {
    blank(canvas, rect);
    canvas.panel(rect.inset(7), 7, BACK);
    canvas.mark(Mark::Diamond, rect.centre(), rect.width * 3 / 8, GOLD);
    canvas.label(&count.to_string(), rect.width * 3 / 8, rect.centre(), INK);
}

pub(crate) fn count(scene: &Scene<'_>, cards: u8) -> String {
    message("picture-cards").arg("count", cards).to(scene.lang)
}

/// The viewer's cards in rows, the playable ones raised, each over the number that plays it when typed.
pub(crate) struct Hand<'a, Card> {
    pub(crate) cards: &'a [Card],
    pub(crate) top: i32,
}

impl<Card: Copy> Hand<'_, Card> {
    /// Of the whole picture.
    pub(crate) fn bottom(&self) -> i32 {
        self.top + if self.cards.is_empty() { 0 } else { MARGIN + self.rows() as i32 * ROW_HEIGHT }
    }

    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        is_playable: impl Fn(Card) -> bool,
        face: impl Fn(&mut Canvas, Rect, Card),
    ) {
        if self.cards.is_empty() {
            return;
        }
        canvas.fill_below(self.top, DARK_FELT);
        let per_row = self.cards.len().div_ceil(self.rows()) as i32;
        let spread = WIDTH - 2 * MARGIN - CARD_WIDTH;
        let step = (spread / (per_row - 1).max(1)).min(CARD_WIDTH + 12);
        let left = (WIDTH - CARD_WIDTH - step * (per_row - 1)) / 2;
        for (&card, index) in self.cards.iter().zip(0..) {
            let y = self.top + MARGIN + RAISE + index / per_row * ROW_HEIGHT;
            let playable = is_playable(card);
            let rect = card_at(left + index % per_row * step, if playable { y - RAISE } else { y });
            if playable {
                canvas.panel(rect.inset(-5), CARD_RADIUS + 5, GOLD);
            }
            face(canvas, rect, card);
            let under = (rect.x + step.min(CARD_WIDTH) / 2, y + CARD_HEIGHT + 20);
            canvas.label(&(index + 1).to_string(), 24, under, if playable { GOLD } else { CHALK });
        }
    }

    fn rows(&self) -> usize {
        self.cards.len().div_ceil(PER_ROW)
    }
}
