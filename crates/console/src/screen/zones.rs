//! Any game's table as rows of text. Brackets mark what can be picked, so colour is never needed.

use anstyle::{AnsiColor, Style};
use igroteka_games::Seat;
use igroteka_games::scene::{CardColour, Face, OpenHand, Phrase, Piece, Scene, Tone, Zone};
use igroteka_protocol::{Lang, SeatStatus};
use igroteka_text::{has_chips, message, reading_order};

use super::grid::chip;
use super::{LABEL_WIDTH, Screen};
use crate::line::{FAINT, Line, PLAIN, STRONG};

impl Screen<'_> {
    pub(super) fn zones(self, scene: &Scene) -> Vec<Line> {
        let mut lines: Vec<Line> = scene.zones.iter().flat_map(|zone| self.zone(zone)).collect();
        // Under a board, the players are its key.
        lines.insert(if has_chips(scene) { lines.len() } else { 0 }, self.players(scene));
        lines
    }

    /// Each seat's number, name and note. The awaited ones stand out, and arrows show the order.
    fn players(self, scene: &Scene) -> Line {
        let player = |seat: Seat| {
            let style = if self.table.state.awaiting_seats.contains(seat) { STRONG } else { PLAIN };
            let note = self.note(scene, seat);
            let colon = if note.is_empty() { "" } else { ": " };
            Line::new(style, format!("{}. {}{colon}{note}", seat.0 + 1, self.seat_name(seat)))
        };
        let order = scene.zones.iter().find_map(|zone| match zone {
            Zone::Order { clockwise: true, .. } => Some("scene-clockwise"),
            Zone::Order { clockwise: false, .. } => Some("scene-anticlockwise"),
            _ => None,
        });
        let order = order.map(|id| Line::plain(message(id).to(self.lang)));
        self.row("players", Seat::all(self.table.room.seats.len() as u8).map(player).chain(order))
    }

    fn note(self, scene: &Scene, seat: Seat) -> String {
        let (note, info) = (scene.seat(seat), self.table.room.seats.get(seat.index()));
        if info.is_some_and(|info| info.status == SeatStatus::Excluded) {
            return self.say("excluded");
        }
        if let Some(place) = note.place.filter(|_| note.out) {
            return message("console-out").arg("place", place).to(self.lang);
        }
        let score = note.score.map(|score| Phrase::new("scene-score").with("count", score));
        let facts =
            [note.holding.map(|it| it.phrase()), score, note.tag.clone()].into_iter().flatten();
        let mark = has_chips(scene).then(|| chip(seat).0.to_string());
        Vec::from_iter(mark.into_iter().chain(facts.map(|it| self.narrator().say(&it)))).join(", ")
    }

    fn zone(self, zone: &Zone) -> Vec<Line> {
        match zone {
            Zone::Grid { columns, rulers, cells, line, .. } => {
                self.grid(cells, usize::from(*columns).max(1), *rulers, line)
            }
            Zone::Row { label, pieces, .. } => {
                self.labelled(label, self.pieces_in_a_row(pieces).into_iter())
            }
            Zone::Hand { pieces } => {
                self.labelled(&"scene-hand".into(), pieces.iter().map(|it| self.piece(it)))
            }
            Zone::Spread { label, hands } => {
                self.labelled(label, hands.iter().map(|it| self.open_hand(it)))
            }
            Zone::Text { text } => {
                vec![Line::row(&" ".repeat(LABEL_WIDTH), [Line::plain(self.narrator().say(text))])]
            }
            Zone::Order { .. } => Vec::new(),
        }
    }

    /// Nothing, if there are no items.
    fn labelled(self, label: &Phrase, items: impl ExactSizeIterator<Item = Line>) -> Vec<Line> {
        let label = format!("{:width$} ", self.narrator().say(label), width = LABEL_WIDTH - 1);
        Vec::from_iter((items.len() > 0).then(|| Line::row(&label, items)))
    }

    /// A named colour stays with the card before it, as in `wild → blue`.
    fn pieces_in_a_row(self, pieces: &[Piece]) -> Vec<Line> {
        let mut items: Vec<Line> = Vec::new();
        for piece in reading_order(pieces) {
            let card = items.pop_if(|_| matches!(piece.face, Face::Colour { .. }));
            let start = card.map_or(Line::plain(""), |card| card.then(Line::plain(" ")));
            items.push(start.then(self.piece(piece)));
        }
        items
    }

    /// The pieces that count are in parentheses.
    fn open_hand(self, hand: &OpenHand) -> Line {
        let piece = |piece: &Piece| match piece.tone {
            Tone::Lit => Line::new(STRONG, format!(" ({})", self.narrator().face(&piece.face))),
            _ => Line::plain(" ").then(self.face(&piece.face)),
        };
        hand.pieces
            .iter()
            .map(piece)
            .fold(Line::plain(self.narrator().seat(hand.seat) + ":"), Line::then)
    }

    fn piece(self, piece: &Piece) -> Line {
        let face = match &piece.cover {
            Some(deck @ Face::Deck { .. }) => {
                self.face(&piece.face).then(Line::plain("   ")).then(self.face(deck))
            }
            Some(cover) => {
                self.face(&piece.face).then(Line::new(FAINT, " / ")).then(self.face(cover))
            }
            None if let Some(caption) = &piece.caption
                && !matches!(piece.face, Face::Colour { .. }) =>
            {
                Line::plain(self.narrator().say(caption))
            }
            None => self.face(&piece.face),
        };
        match (piece.number, piece.action) {
            (Some(number), Some(_)) => {
                Line::new(STRONG, format!("[{number}: ")).then(face).then(Line::new(STRONG, "]"))
            }
            (Some(number), None) => Line::new(FAINT, format!("{number}: ")).then(face),
            (None, _) => face,
        }
    }

    fn face(self, face: &Face) -> Line {
        let words = self.narrator().face(face);
        match *face {
            Face::PlayingCard { suit, .. } | Face::Suit { suit } if suit.is_red() => {
                Line::new(AnsiColor::Red.on_default(), words)
            }
            // In English a colour card is one word, as it is typed.
            Face::ColourCard { colour, .. } if self.lang == Lang::En => {
                Line::new(colour.map_or(STRONG, ink), words.replace(' ', "_"))
            }
            Face::ColourCard { colour, .. } => Line::new(colour.map_or(STRONG, ink), words),
            Face::Colour { colour } => Line::new(ink(colour), format!("→ {words}")),
            _ => Line::plain(words),
        }
    }
}

pub(super) fn ink(colour: CardColour) -> Style {
    let ansi = match colour {
        CardColour::Red => AnsiColor::Red,
        CardColour::Yellow => AnsiColor::Yellow,
        CardColour::Green => AnsiColor::Green,
        CardColour::Blue => AnsiColor::BrightBlue,
    };
    ansi.on_default()
}
