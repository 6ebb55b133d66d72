//! The deck over its trump, the bout, and the viewer's hand.

use igroteka_games::GameAction;
use igroteka_games::durak::{Card, Ending, Rank, Suit, View};
use igroteka_protocol::Lang;
use igroteka_text::{durak, message};

use crate::Scene;
use crate::canvas::{Canvas, MARGIN, Point, Rect, WIDTH};
use crate::cards::{self, CARD_HEIGHT, CARD_WIDTH, Hand, INDEX_WIDTH, card_at};
use crate::colour::{CHALK, Colour, GOLD, INK, PAPER};
use crate::font::Line;
use crate::players::Plates;

const RED: Colour = Colour::hex(0xC9300F);
/// The deck has the space to the left of this.
const BOUT_LEFT: i32 = 220;
const PAIRS_IN_A_ROW: i32 = 3;
const PAIR: Point = (188, CARD_HEIGHT + 44);
const TITLE_HEIGHT: i32 = 74;

pub(super) fn table(scene: &Scene<'_>, view: &View) -> Canvas {
    let plates = Plates::of_match(scene, true);
    let top = plates.bottom() + TITLE_HEIGHT;
    let rows = (view.table.len() as i32 - 1) / PAIRS_IN_A_ROW + 1;
    let hand = Hand { cards: view.hand.as_deref().unwrap_or_default(), top: top + rows * PAIR.1 };
    let mut canvas = Canvas::new(hand.bottom());
    plates.draw(&mut canvas, scene, |seat| {
        let player = view.players.get(seat.index())?;
        Some(match player.place {
            _ if view.ending == Some(Ending::Fool { seat }) => {
                message("picture-fool").to(scene.lang)
            }
            Some(place) => message("picture-place").arg("place", place).to(scene.lang),
            None => cards::count(scene, player.cards),
        })
    });

    deck(&mut canvas, scene.lang, view, top);
    if view.ending.is_none() {
        let sides =
            format!("{}  →  {}", scene.short_name(view.attacker), scene.short_name(view.defender));
        let line = Line::fitted(&sides, 32, WIDTH - BOUT_LEFT - MARGIN);
        canvas.write_centred(
            &line,
            ((BOUT_LEFT + WIDTH - MARGIN) / 2, top - TITLE_HEIGHT / 2),
            PAPER,
        );
    }
    let in_a_row = (view.table.len() as i32).min(PAIRS_IN_A_ROW);
    let left = BOUT_LEFT + 10 + (PAIRS_IN_A_ROW - in_a_row) * PAIR.0 / 2;
    for (pair, index) in view.table.iter().zip(0..) {
        let (x, y) =
            (left + index % PAIRS_IN_A_ROW * PAIR.0, top + index / PAIRS_IN_A_ROW * PAIR.1);
        if pair.defence.is_none() {
            canvas.panel(card_at(x, y).inset(-5), 17, GOLD);
        }
        face(&mut canvas, scene.lang, card_at(x, y), pair.attack);
        if let Some(defence) = pair.defence {
            face(&mut canvas, scene.lang, card_at(x + INDEX_WIDTH, y + 24), defence);
        }
    }

    let plays = |action: &GameAction, card| matches!(action, GameAction::Durak(action) if action.card() == Some(card));
    hand.draw(
        &mut canvas,
        |card| scene.state.actions.iter().any(|action| plays(action, card)),
        |canvas, rect, card| face(canvas, scene.lang, rect, card),
    );
    canvas
}

pub(super) fn cover(canvas: &mut Canvas, lang: Lang, rect: Rect) {
    let card = |rank, suit| Card { rank, suit };
    let fan = [
        (Rank::Six, Suit::Clubs),
        (Rank::Ten, Suit::Diamonds),
        (Rank::Queen, Suit::Spades),
        (Rank::Ace, Suit::Hearts),
    ];
    for ((rank, suit), index) in fan.into_iter().zip(0..) {
        face(
            canvas,
            lang,
            card_at(rect.x + 10 + index * 72, rect.bottom() - CARD_HEIGHT - 10),
            card(rank, suit),
        );
    }
    face(canvas, lang, card_at(rect.x + 10, rect.y + 10), card(Rank::Seven, Suit::Hearts));
    cards::deck(canvas, card_at(rect.x + 10 + INDEX_WIDTH, rect.y + 10), 24);
    face(
        canvas,
        lang,
        card_at(rect.right() - CARD_WIDTH - 10, rect.y + 10),
        card(Rank::King, Suit::Spades),
    );
}

/// With the deck gone, the trump's suit is still shown.
fn deck(canvas: &mut Canvas, lang: Lang, view: &View, top: i32) {
    let centre = MARGIN + (CARD_WIDTH + INDEX_WIDTH) / 2;
    canvas.label(&message("picture-trump").to(lang), 28, (centre, top - TITLE_HEIGHT / 2), CHALK);
    if view.deck == 0 {
        let badge = Rect::around((centre, top + CARD_HEIGHT / 2), 116, 116);
        canvas.panel(badge, 58, PAPER);
        return suit(canvas, view.trump.suit, 96, badge.centre());
    }
    face(canvas, lang, card_at(MARGIN, top), view.trump);
    if view.deck > 1 {
        cards::deck(canvas, card_at(MARGIN + INDEX_WIDTH, top), view.deck);
    }
}

fn face(canvas: &mut Canvas, lang: Lang, rect: Rect, card: Card) {
    cards::blank(canvas, rect);
    let x = rect.x + INDEX_WIDTH / 2 + 1;
    let rank = Line::fitted(&durak::rank(lang, card.rank), 48, INDEX_WIDTH - 8);
    canvas.write_centred(&rank, (x, rect.y + 31), ink(card.suit));
    suit(canvas, card.suit, 52, (x, rect.y + 76));
    suit(canvas, card.suit, 44, (rect.right() - 24, rect.bottom() - 28));
}

fn suit(canvas: &mut Canvas, suit: Suit, size: i32, centre: Point) {
    canvas.label(&suit.symbol().to_string(), size, centre, ink(suit));
}

fn ink(suit: Suit) -> Colour {
    if suit.is_red() { RED } else { INK }
}
