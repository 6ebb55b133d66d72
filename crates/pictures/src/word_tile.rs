//! A tile with a word on it, in its owner's colour and with their sign.

use igroteka_games::scene::{Owner, Tone};

use crate::canvas::{Canvas, Rect};
use crate::colour::{Colour, GOLD, INK, OLD_PAPER, PALE_GOLD, PAPER};
use crate::faces::CARD_RADIUS;
use crate::font::Line;

const SMALLEST: i32 = 16;

/// An owner that all can see fills the tile. One that only the viewer knows tints it.
pub(crate) fn draw(canvas: &mut Canvas, rect: Rect, word: &str, owner: Option<Owner>, tone: Tone) {
    let (border, fill, ink) = match (owner.map(colour), tone) {
        (Some(colour), Tone::Dim) => (colour, colour, PAPER),
        (Some(INK), _) => (INK, PAPER.mix(INK, 2, 5), INK),
        (Some(colour), Tone::Lit) => (GOLD, PAPER.mix(colour, 1, 5), INK),
        (Some(colour), _) => (colour, PAPER.mix(colour, 1, 5), INK),
        (None, Tone::Lit) => (GOLD, PALE_GOLD, INK),
        (None, Tone::Dim) => (OLD_PAPER, OLD_PAPER, INK),
        (None, _) => (PAPER, PAPER, INK),
    };
    canvas.framed(rect, CARD_RADIUS, (5, border), fill);
    let (x, y) = rect.centre();
    // A word that is cut short cannot be played, so it shrinks further than other text.
    let (width, largest) = (rect.width - 10, (rect.height / 3).max(28));
    let mut whole = (SMALLEST..=largest).rev().map(|size| Line::new(word, size));
    let line =
        whole.find(|it| it.width <= width).unwrap_or_else(|| Line::fitted(word, SMALLEST, width));
    canvas.write_centred(&line, (x, y + owner.map_or(0, |_| 9)), ink);
    if let Some(owner) = owner {
        let sign_ink = if tone == Tone::Dim { PAPER } else { colour(owner) };
        canvas.label(&owner.symbol().to_string(), 26, (x, rect.y + 20), sign_ink);
    }
}

fn colour(owner: Owner) -> Colour {
    match owner {
        Owner::Red => Colour::hex(0xCF3A1A),
        Owner::Blue => Colour::hex(0x1F6FC4),
        Owner::Nobody => Colour::hex(0x7D735C),
        Owner::Trap => INK,
    }
}
