//! The top of every table: whose move it is, and a plate for each player.

use igroteka_games::Seat;
use igroteka_protocol::SeatStatus;
use igroteka_text::message;

use crate::Scene;
use crate::canvas::{Canvas, MARGIN, Point, Rect, WIDTH};
use crate::colour::{CHALK, Colour, DARK_FELT, FELT, GOLD, INK, PAPER};
use crate::font::Line;
use crate::shape::Mark;

const LOOKS: [(Mark, Colour); 6] = [
    (Mark::Circle, Colour::hex(0xE4572E)),
    (Mark::Square, Colour::hex(0x2E86DE)),
    (Mark::Triangle, Colour::hex(0xF2B705)),
    (Mark::Diamond, Colour::hex(0x8E5BD9)),
    (Mark::Star, Colour::hex(0x1FA97A)),
    (Mark::Cross, Colour::hex(0xE85D9E)),
];

const HEADLINE_HEIGHT: i32 = 84;
const GAP: i32 = 10;

/// A seat's shape in its colour, with a dark edge that holds it together on paper.
pub(crate) fn chip(canvas: &mut Canvas, seat: Seat, centre: Point, radius: i32) {
    let (mark, colour) = LOOKS[seat.index() % LOOKS.len()];
    canvas.mark(mark, centre, radius, colour.mix(INK, 2, 5));
    canvas.mark(mark, centre, radius - (radius / 8).max(2), colour);
}

/// Where the plates go, in rows of two or three.
#[derive(Clone, Copy)]
pub(crate) struct Plates {
    pub(crate) top: i32,
    pub(crate) count: usize,
    pub(crate) height: i32,
}

impl Plates {
    /// Under the headline. A tall plate has a second line for the game's own note.
    pub(crate) fn of_match(scene: &Scene<'_>, tall: bool) -> Self {
        let height = if tall { 92 } else { 62 };
        Self { top: HEADLINE_HEIGHT, count: scene.room.seats.len(), height }
    }

    fn columns(self) -> i32 {
        if matches!(self.count, 2 | 4) { 2 } else { 3 }
    }

    pub(crate) fn rect(self, seat: Seat) -> Rect {
        let (columns, index) = (self.columns(), i32::from(seat.0));
        let width = (WIDTH - 2 * MARGIN - (columns - 1) * GAP) / columns;
        let x = MARGIN + index % columns * (width + GAP);
        Rect { x, y: self.top + index / columns * (self.height + GAP), width, height: self.height }
    }

    pub(crate) fn bottom(self) -> i32 {
        self.rect(Seat(self.count.saturating_sub(1) as u8)).bottom()
    }

    /// Draws the headline too.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        scene: &Scene<'_>,
        note: impl Fn(Seat) -> Option<String>,
    ) {
        headline(canvas, scene);
        for (info, seat) in scene.room.seats.iter().zip((0..).map(Seat)) {
            let place = scene.placings().iter().find(|placing| placing.seat == seat);
            let place = place.map(|placing| placing.place);
            let out = info.status == SeatStatus::Excluded;
            let plate = Plate {
                seat,
                name: scene.name(&info.person, seat),
                note: note(seat).map(|note| {
                    if out { message("picture-excluded").to(scene.lang) } else { note }
                }),
                lit: scene.state.awaiting == Some(seat) || place == Some(1),
                own: scene.viewer == Some(seat),
                out,
            };
            plate.draw(canvas, self.rect(seat));
        }
    }
}

pub(crate) struct Plate {
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) note: Option<String>,
    /// Awaited, or the winner.
    pub(crate) lit: bool,
    pub(crate) own: bool,
    pub(crate) out: bool,
}

impl Plate {
    pub(crate) fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (border, fill, ink, quiet) = match self {
            Plate { lit: true, .. } => (GOLD, PAPER, INK, INK),
            Plate { out: true, .. } => (DARK_FELT, FELT, CHALK, CHALK),
            Plate { own: true, .. } => (CHALK, DARK_FELT, PAPER, CHALK),
            Plate { .. } => (DARK_FELT, DARK_FELT, PAPER, CHALK),
        };
        canvas.framed(rect, 16, (if self.lit { 5 } else { 3 }, border), fill);
        let middle = rect.centre().1;
        if !self.out {
            chip(canvas, self.seat, (rect.x + 34, middle), 18);
        }
        let (left, width) = (rect.x + 64, rect.width - 74);
        let name_at = if self.note.is_some() { middle - 18 } else { middle };
        canvas.write(&Line::fitted(&self.name, 30, width), (left, name_at), ink);
        if let Some(note) = &self.note {
            canvas.write(&Line::fitted(note, 28, width), (left, middle + 19), quiet);
        }
    }
}

fn headline(canvas: &mut Canvas, scene: &Scene<'_>) {
    let winner = scene.placings().first().map(|placing| placing.seat);
    let Some(seat) = winner.or(scene.state.awaiting) else { return };
    let own = scene.viewer == Some(seat);
    let id = match (winner, own) {
        (Some(_), true) => "picture-you-win",
        (Some(_), false) => "picture-wins",
        (None, true) => "picture-your-move",
        (None, false) => "picture-moves",
    };
    let words = message(id).arg("name", scene.short_name(seat)).to(scene.lang);
    let line = Line::fitted(&words, 46, WIDTH - 2 * MARGIN);
    let colour = if own || winner.is_some() { GOLD } else { PAPER };
    canvas.write_centred(&line, (WIDTH / 2, HEADLINE_HEIGHT / 2 + 2), colour);
}
