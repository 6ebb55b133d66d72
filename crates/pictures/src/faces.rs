//! Every face that a piece can have.

use igroteka_games::scene::{CardColour, CardSuit, CardSymbol, Face, Piece, Tone};
use igroteka_text::card_rank;

use crate::canvas::{Canvas, Point, Rect};
use crate::colour::{CHALK, Colour, DARK_FELT, GOLD, INK, OLD_PAPER, PAPER};
use crate::font::Line;
use crate::players::{Plate, chip};
use crate::shape::{Mark, Shape};
use crate::{Picture, art, word_tile};

pub(crate) const CARD: Point = (104, 142);
/// The strip at a card's left that no other card covers. It has to say which card this is.
const INDEX_WIDTH: i32 = 59;
pub(crate) const CARD_RADIUS: i32 = 12;
const BACK: Colour = Colour::hex(0x8C2B1C);
const RED: Colour = Colour::hex(0xC9300F);

/// The room that a piece takes, its cover included.
pub(crate) fn size(piece: &Piece) -> Point {
    let (width, height) = face_size(&piece.face);
    match piece.cover {
        _ if piece.main => (width * 3 / 2, height * 3 / 2),
        Some(_) => (width + INDEX_WIDTH, height),
        None => (width, height),
    }
}

fn face_size(face: &Face) -> Point {
    match face {
        Face::Die { .. } | Face::Chip { .. } => (100, 100),
        Face::Word { .. } | Face::OwnedWord { .. } => (360, 100),
        Face::Art { .. } => (120, 120),
        Face::Player { .. } => (236, 62),
        _ => CARD,
    }
}

/// `rect` has the piece's [`size`], or for one with no cover any multiple of that.
pub(crate) fn piece(canvas: &mut Canvas, picture: &Picture<'_>, rect: Rect, piece: &Piece) {
    let is_badge = matches!(piece.face, Face::Suit { .. });
    let own = if piece.cover.is_some() && !is_badge {
        Rect { width: rect.width - INDEX_WIDTH, ..rect }
    } else {
        rect
    };
    let is_card = matches!(piece.face, Face::PlayingCard { .. } | Face::ColourCard { .. });
    if is_card && piece.tone == Tone::Lit {
        canvas.panel(own.inset(-5), CARD_RADIUS + 5, GOLD);
    }
    let lift = if piece.caption.is_some() { 18 } else { 0 };
    face(canvas, picture, Rect { y: own.y - lift, ..own }, &piece.face, piece.tone);
    let (x, y) = (own.x + INDEX_WIDTH, own.y);
    match &piece.cover {
        // A deck counts the card under it.
        None | Some(Face::Empty | Face::Deck { count: 0 | 1 }) => {}
        Some(deck @ Face::Deck { .. }) => {
            face(canvas, picture, Rect { x, ..own }, deck, Tone::Plain)
        }
        Some(cover) => face(canvas, picture, Rect { x, y: y + 24, ..own }, cover, Tone::Plain),
    }
    if let Some(caption) = &piece.caption {
        let line = Line::fitted(&picture.say(caption), 32, rect.width.max(200));
        canvas.write_centred(&line, (rect.centre().0, rect.bottom() + 1), PAPER);
    }
}

pub(crate) fn face(
    canvas: &mut Canvas,
    picture: &Picture<'_>,
    rect: Rect,
    face: &Face,
    tone: Tone,
) {
    let centre = rect.centre();
    match *face {
        Face::Empty => canvas.panel(rect, CARD_RADIUS, DARK_FELT),
        Face::PlayingCard { rank, suit } => {
            playing_card(canvas, rect, &card_rank(picture.lang, rank), suit)
        }
        Face::Suit { suit } => {
            canvas.panel(Rect::around(centre, 116, 116), 58, PAPER);
            suit_sign(canvas, suit, 96, centre);
        }
        Face::ColourCard { colour, symbol } => colour_card(canvas, rect, colour, symbol),
        Face::Colour { colour } => {
            let Look { fill, ink, symbol } = look(colour);
            canvas.mark(Mark::Circle, centre, 62, PAPER);
            canvas.mark(Mark::Circle, centre, 57, fill);
            canvas.mark(symbol, centre, 34, ink);
        }
        Face::Deck { count } => {
            blank_card(canvas, rect);
            canvas.panel(rect.inset(7), 7, BACK);
            canvas.mark(Mark::Diamond, centre, rect.width * 3 / 8, GOLD);
            canvas.label(&count.to_string(), rect.width * 3 / 8, centre, INK);
        }
        Face::Die { pips } => die(canvas, rect, pips, tone),
        Face::Chip { seat } => chip(canvas, seat, centre, rect.height / 3),
        Face::Player { seat } => {
            let plate = Plate {
                score: None,
                seat,
                name: picture.short_name(seat),
                note: None,
                lit: tone == Tone::Lit,
                own: false,
                out: tone == Tone::Dim,
            };
            plate.draw(canvas, rect);
        }
        Face::Word { ref text } => word_tile::draw(canvas, rect, &picture.say(text), None, tone),
        Face::OwnedWord { ref text, owner } => {
            word_tile::draw(canvas, rect, &picture.say(text), Some(owner), tone)
        }
        Face::Art { art } => art::draw(canvas, art, centre, rect.height),
    }
}

/// The dark edge parts a card from the one beneath.
fn blank_card(canvas: &mut Canvas, rect: Rect) {
    canvas.framed(rect, CARD_RADIUS, (2, INK), PAPER);
}

fn playing_card(canvas: &mut Canvas, rect: Rect, rank: &str, suit: CardSuit) {
    blank_card(canvas, rect);
    let x = rect.x + INDEX_WIDTH / 2 + 1;
    canvas.write_centred(
        &Line::fitted(rank, 48, INDEX_WIDTH - 8),
        (x, rect.y + 31),
        suit_ink(suit),
    );
    suit_sign(canvas, suit, 52, (x, rect.y + 76));
    suit_sign(canvas, suit, 44, (rect.right() - 24, rect.bottom() - 28));
}

fn suit_sign(canvas: &mut Canvas, suit: CardSuit, size: i32, centre: Point) {
    canvas.label(&suit.symbol().to_string(), size, centre, suit_ink(suit));
}

fn suit_ink(suit: CardSuit) -> Colour {
    if suit.is_red() { RED } else { INK }
}

/// Each colour has a symbol, for eyes that need one.
#[derive(Clone, Copy)]
struct Look {
    fill: Colour,
    ink: Colour,
    symbol: Mark,
}

fn look(colour: CardColour) -> Look {
    let (fill, ink, symbol) = match colour {
        CardColour::Red => (Colour::hex(0xCF3A1A), PAPER, Mark::Heart),
        CardColour::Yellow => (GOLD, INK, Mark::Sun),
        CardColour::Green => (Colour::hex(0x13805A), PAPER, Mark::Leaf),
        CardColour::Blue => (Colour::hex(0x1F6FC4), PAPER, Mark::Drop),
    };
    Look { fill, ink, symbol }
}

/// At any size: every measure is scaled from that of a card in the hand.
fn colour_card(canvas: &mut Canvas, rect: Rect, colour: Option<CardColour>, symbol: CardSymbol) {
    let scaled = |measure: i32| measure * rect.width / CARD.0;
    let x = rect.x + scaled(INDEX_WIDTH / 2 + 3);
    let (first, second) = ((x, rect.y + scaled(34)), (x, rect.y + scaled(80)));
    let (fill, ink) = colour.map(look).map_or((INK, PAPER), |look| (look.fill, look.ink));
    blank_card(canvas, rect);
    canvas.panel(rect.inset(scaled(6)), 7, fill);
    if let Some(Look { symbol, .. }) = colour.map(look) {
        canvas.mark(symbol, second, scaled(17), ink);
        canvas.mark(
            symbol,
            (rect.right() - scaled(27), rect.bottom() - scaled(29)),
            scaled(13),
            ink,
        );
    } else {
        let (x, y) = if symbol == CardSymbol::Blank { first } else { second };
        for (&colour, (right, down)) in
            CardColour::ALL.iter().zip([(-1, -1), (1, -1), (-1, 1), (1, 1)])
        {
            let centre = (x + right * scaled(12), y + down * scaled(12));
            canvas.mark(look(colour).symbol, centre, scaled(10), look(colour).fill);
        }
    }
    let mut write = |text: String, size| {
        canvas.write_centred(&Line::fitted(&text, scaled(size), scaled(50)), first, ink)
    };
    match symbol {
        CardSymbol::Blank => {}
        CardSymbol::Number(number) => write(number.to_string(), 48),
        CardSymbol::Plus(number) => write(format!("+{number}"), 36),
        CardSymbol::Skip => {
            canvas.mark(Mark::Circle, first, scaled(20), ink);
            canvas.mark(Mark::Circle, first, scaled(14), fill);
            let bar = Shape::Bar { right: scaled(22), down: scaled(-22), width: scaled(6) };
            canvas.paint(bar, (first.0 - scaled(11), first.1 + scaled(11)), ink);
        }
        CardSymbol::Reverse => canvas.label("⇄", scaled(60), (first.0, first.1 - scaled(4)), ink),
    }
}

fn die(canvas: &mut Canvas, rect: Rect, pips: Option<u8>, tone: Tone) {
    let Some(face) = pips else {
        canvas.panel(rect, rect.width / 5, DARK_FELT);
        return canvas.label("?", rect.width * 13 / 25, rect.centre(), CHALK);
    };
    let (border, fill) = match tone {
        Tone::Lit | Tone::Marked => (GOLD, PAPER),
        Tone::Plain => (PAPER, PAPER),
        Tone::Dim => (OLD_PAPER, OLD_PAPER),
    };
    canvas.framed(rect, rect.width / 5, (5, border), fill);
    let pairs = [(2, (1, -1)), (4, (1, 1)), (6, (1, 0))].into_iter();
    let pips = pairs.filter(|&(least, _)| face >= least).flat_map(|(_, (x, y))| [(x, y), (-x, -y)]);
    let ((x, y), step) = (rect.centre(), rect.width / 4);
    for (right, down) in pips.chain((face % 2 == 1).then_some((0, 0))) {
        canvas.mark(Mark::Circle, (x + right * step, y + down * step), rect.width / 10, INK);
    }
}
