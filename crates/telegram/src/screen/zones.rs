//! A table in words, for a group that forbids pictures.

use igroteka_games::scene::{Face, Phrase, Piece, Scene, Tone, Zone};
use igroteka_games::{MAX_SEATS, Seat};
use igroteka_text::reading_order;

use super::Screen;
use crate::api::Html;

/// The seats' shapes, as in the picture.
const SEAT_MARKS: [char; MAX_SEATS as usize] =
    ['●', '■', '▲', '◆', '★', '✖', '♥', '▼', '⬢', '✚', '○', '□', '△', '◇', '◗', '▽'];

impl Screen<'_> {
    pub(super) fn table_in_words(&self, scene: &Scene) -> Html {
        let seats = Seat::all(self.room.seats.len() as u8).zip(SEAT_MARKS).map(|(seat, mark)| {
            let held = scene.seat(seat).holding.map(|it| format!(": {}", it.count()));
            let score =
                scene.seat(seat).score.map(|it| Phrase::new("scene-score").with("count", it));
            let score = score.map(|score| format!(" · {}", self.narrator().say(&score)));
            Html::text(format!("{mark} "))
                + self.seat_name(seat)
                + Html::text(held.unwrap_or_default() + &score.unwrap_or_default())
        });
        Html::lines(seats.chain(scene.zones.iter().map(|zone| self.zone(zone))))
    }

    /// The selector asks for a suit's emoji, which is red or black where plain text is neither.
    pub(super) fn face(&self, face: &Face) -> String {
        let has_suit = matches!(face, Face::PlayingCard { .. } | Face::Suit { .. });
        self.narrator().face(face) + if has_suit { "\u{fe0f}" } else { "" }
    }

    fn zone(&self, zone: &Zone) -> Html {
        let narrator = self.narrator();
        let listing = |label: String, pieces: &[Piece], gap| {
            let pieces: Vec<_> =
                reading_order(pieces).into_iter().map(|it| self.piece(it)).collect();
            Html::text(if pieces.is_empty() {
                String::new()
            } else {
                format!("{label}: {}", pieces.join(gap))
            })
        };
        match zone {
            // Rows of words are too wide for a phone.
            Zone::Grid { label, cells, .. } if cells.iter().all(|it| it.face.is_word()) => {
                let is_unused = |cell: &&Piece| cell.tone != Tone::Dim;
                let unused = Vec::from_iter(cells.iter().filter(is_unused).cloned());
                listing(narrator.say(label), &unused, ", ")
            }
            Zone::Grid { columns, cells, .. } => self.grid(cells, usize::from(*columns).max(1)),
            Zone::Row { label, pieces, .. } => listing(narrator.say(label), pieces, ", "),
            Zone::Hand { pieces } => listing(self.say("scene-hand"), pieces, ", "),
            Zone::Spread { hands, .. } => {
                Html::lines(hands.iter().map(|it| listing(narrator.seat(it.seat), &it.pieces, " ")))
            }
            Zone::Text { text } => Html::text(narrator.say(text)),
            Zone::Order { .. } => Html::default(),
        }
    }

    fn piece(&self, piece: &Piece) -> String {
        let face = piece
            .caption
            .as_ref()
            .map_or_else(|| self.face(&piece.face), |it| self.narrator().say(it));
        match &piece.cover {
            Some(deck @ Face::Deck { .. }) => format!("{face}, {}", self.face(deck)),
            Some(Face::Empty) | None => face,
            Some(cover) => format!("{face}/{}", self.face(cover)),
        }
    }

    fn grid(&self, cells: &[Piece], columns: usize) -> Html {
        let cell = |cell: &Piece| match cell.face {
            Face::Empty => " ·".to_owned(),
            Face::Chip { seat } => format!(" {}", SEAT_MARKS[seat.index() % SEAT_MARKS.len()]),
            ref face => format!(" {}", self.face(face)),
        };
        let ruler = (1..=columns).fold(" ".to_owned(), |ruler, number| format!("{ruler} {number}"));
        let rows = cells.chunks(columns).zip(1..).map(|(cells, number): (_, u8)| {
            number.to_string() + &String::from_iter(cells.iter().map(cell))
        });
        Html::code(&Vec::from_iter([ruler].into_iter().chain(rows)).join("\n"))
    }
}
