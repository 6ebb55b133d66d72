//! Both piles, the colour in force, the order of play, and the viewer's hand.

use igroteka_games::uno::{self, Action, Card, Face, View};
use igroteka_games::{GameAction, Seat};
use igroteka_text::message;

use crate::Scene;
use crate::canvas::{Canvas, Point, Rect, WIDTH};
use crate::cards::{self, CARD_HEIGHT, CARD_WIDTH, Hand, INDEX_WIDTH, card_at};
use crate::colour::{CHALK, Colour, GOLD, INK, PAPER};
use crate::font::Line;
use crate::players::{Plates, chip};
use crate::shape::{Mark, Shape};

const ORDER_HEIGHT: i32 = 78;
/// The top card is drawn half as large again as the others.
const TOP: Point = (CARD_WIDTH * 3 / 2, CARD_HEIGHT * 3 / 2);

/// Each colour has a symbol, for eyes that need one.
#[derive(Clone, Copy)]
struct Look {
    fill: Colour,
    ink: Colour,
    symbol: Mark,
}

fn look(colour: uno::Colour) -> Look {
    let (fill, ink, symbol) = match colour {
        uno::Colour::Red => (Colour::hex(0xCF3A1A), PAPER, Mark::Heart),
        uno::Colour::Yellow => (GOLD, INK, Mark::Sun),
        uno::Colour::Green => (Colour::hex(0x13805A), PAPER, Mark::Leaf),
        uno::Colour::Blue => (Colour::hex(0x1F6FC4), PAPER, Mark::Drop),
    };
    Look { fill, ink, symbol }
}

pub(super) fn table(scene: &Scene<'_>, view: &View) -> Canvas {
    let plates = Plates::of_match(scene, true);
    let middle = plates.bottom() + ORDER_HEIGHT + TOP.1 / 2;
    let hand =
        Hand { cards: view.hand.as_deref().unwrap_or_default(), top: middle + TOP.1 / 2 + 24 };
    let mut canvas = Canvas::new(hand.bottom());
    plates.draw(&mut canvas, scene, |seat| {
        let player = view.players.get(seat.index())?;
        Some(match (player.place, player.points) {
            (Some(1), _) => message("picture-place").arg("place", 1).to(scene.lang),
            (_, Some(points)) => message("picture-points").arg("count", points).to(scene.lang),
            _ if view.called.contains(&seat) => {
                message("picture-called").arg("count", player.cards).to(scene.lang)
            }
            _ => cards::count(scene, player.cards),
        })
    });

    order(&mut canvas, view, plates.bottom() + ORDER_HEIGHT / 2);
    cards::deck(
        &mut canvas,
        Rect::around((WIDTH / 2 - 220, middle), CARD_WIDTH, CARD_HEIGHT),
        view.deck,
    );
    face(&mut canvas, Rect::around((WIDTH / 2, middle), TOP.0, TOP.1), view.top);
    if let Some(colour) = view.colour {
        let (look, centre) = (look(colour), (WIDTH / 2 + 220, middle - 18));
        canvas.mark(Mark::Circle, centre, 62, PAPER);
        canvas.mark(Mark::Circle, centre, 57, look.fill);
        canvas.mark(look.symbol, centre, 34, look.ink);
        let name = igroteka_text::uno::colour(scene.lang, colour);
        canvas.label(&name, 32, (centre.0, centre.1 + 90), PAPER);
    }

    let plays = |action: &GameAction, held| matches!(*action, GameAction::Uno(Action::Play { card, .. }) if card == held);
    hand.draw(
        &mut canvas,
        |card| scene.state.actions.iter().any(|action| plays(action, card)),
        face,
    );
    canvas
}

pub(super) fn cover(canvas: &mut Canvas, rect: Rect) {
    let faces = [Face::Number(7), Face::Skip, Face::DrawTwo, Face::Reverse];
    for ((&colour, shown), index) in uno::Colour::ALL.iter().zip(faces).zip(0..) {
        let at = card_at(rect.x + 10 + index * 72, rect.bottom() - CARD_HEIGHT - 10);
        face(canvas, at, Card::Coloured(colour, shown));
    }
    cards::deck(canvas, card_at(rect.x + 56, rect.y + 10), 80);
    face(canvas, card_at(rect.right() - CARD_WIDTH - 56, rect.y + 10), Card::WildFour);
}

/// The chips of those still in, with arrows the way that play goes.
fn order(canvas: &mut Canvas, view: &View, y: i32) {
    const STEP: i32 = 96;
    let seats = (0..).map(Seat).zip(&view.players).filter(|(_, player)| !player.excluded);
    let left = (WIDTH - (seats.clone().count() as i32 - 1) * STEP) / 2;
    for ((seat, _), index) in seats.zip(0..) {
        let x = left + index * STEP;
        chip(canvas, seat, (x, y), if seat == view.current { 23 } else { 16 });
        if index > 0 {
            let arrow = if view.clockwise { "→" } else { "←" };
            canvas.label(arrow, 44, (x - STEP / 2, y - 2), CHALK);
        }
    }
}

/// At any size: every measure is scaled from that of a card in the hand.
fn face(canvas: &mut Canvas, rect: Rect, card: Card) {
    let scaled = |measure: i32| measure * rect.width / CARD_WIDTH;
    let x = rect.x + scaled(INDEX_WIDTH / 2 + 3);
    let (first, second) = ((x, rect.y + scaled(34)), (x, rect.y + scaled(80)));
    let corner = (rect.right() - scaled(27), rect.bottom() - scaled(29));
    let write = |canvas: &mut Canvas, text: &str, ink| {
        canvas.write_centred(
            &Line::fitted(text, scaled(if text.len() > 1 { 36 } else { 48 }), scaled(50)),
            first,
            ink,
        );
    };
    cards::blank(canvas, rect);
    let Card::Coloured(colour, face) = card else {
        canvas.panel(rect.inset(scaled(6)), 7, INK);
        if card == Card::WildFour {
            write(canvas, "+4", PAPER);
        }
        let (x, y) = if card == Card::WildFour { second } else { first };
        for (&colour, (right, down)) in
            uno::Colour::ALL.iter().zip([(-1, -1), (1, -1), (-1, 1), (1, 1)])
        {
            let centre = (x + right * scaled(12), y + down * scaled(12));
            canvas.mark(look(colour).symbol, centre, scaled(10), look(colour).fill);
        }
        return;
    };
    let Look { fill, ink, symbol } = look(colour);
    canvas.panel(rect.inset(scaled(6)), 7, fill);
    canvas.mark(symbol, second, scaled(17), ink);
    canvas.mark(symbol, corner, scaled(13), ink);
    match face {
        Face::Number(_) | Face::DrawTwo => write(canvas, face.name(), ink),
        Face::Skip => {
            canvas.mark(Mark::Circle, first, scaled(20), ink);
            canvas.mark(Mark::Circle, first, scaled(14), fill);
            let bar = Shape::Bar { right: scaled(22), down: scaled(-22), width: scaled(6) };
            canvas.paint(bar, (first.0 - scaled(11), first.1 + scaled(11)), ink);
        }
        Face::Reverse => canvas.label("⇄", scaled(60), (first.0, first.1 - scaled(4)), ink),
    }
}
