//! The top of every table: whose move it is, and a plate for each player.

use igroteka_games::scene::{Scene, SeatNote};
use igroteka_games::{MAX_SEATS, Seat};
use igroteka_protocol::SeatStatus;
use igroteka_text::message;

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, Point, Rect, WIDTH};
use crate::colour::{CHALK, Colour, DARK_FELT, FELT, GOLD, INK, PAPER};
use crate::font::Line;
use crate::shape::Mark;

const MARKS: [Mark; MAX_SEATS as usize] = {
    use Mark::*;
    [
        Circle, Square, Triangle, Diamond, Star, Cross, Heart, Wedge, Hexagon, Plus, Circle,
        Square, Triangle, Diamond, HalfDisc, Wedge,
    ]
};
const COLOURS: [u32; 10] = [
    0xE4572E, 0x2E86DE, 0xF2B705, 0x8E5BD9, 0x1FA97A, 0xE85D9E, 0x17B0C4, 0xF08A24, 0x8DB82E,
    0xB0805A,
];
const HEADLINE_HEIGHT: i32 = 84;
const TALL: i32 = 92;
const GAP: i32 = 10;
const SCORE_WIDTH: i32 = 66;

/// A seat's shape in its colour, with a dark edge that holds it together on paper.
pub(crate) fn chip(canvas: &mut Canvas, seat: Seat, centre: Point, radius: i32) {
    let index = seat.index() % MARKS.len();
    // The second ten are one colour on, so that a hollow mark differs from its twin in that too.
    let (mark, colour) = (MARKS[index], Colour::hex(COLOURS[(index + index / 10) % COLOURS.len()]));
    canvas.mark(mark, centre, radius, colour.mix(INK, 2, 5));
    canvas.mark(mark, centre, radius - (radius / 8).max(2), colour);
    if MARKS[..index].contains(&mark) {
        canvas.mark(mark, centre, radius * 9 / 20, DARK_FELT);
    }
}

/// Where the plates go, in rows of two to four.
#[derive(Clone, Copy)]
pub(crate) struct Plates {
    pub(crate) top: i32,
    pub(crate) count: usize,
    pub(crate) height: i32,
}

impl Plates {
    /// Under the headline. A tall plate has a second line for the game's own note.
    pub(crate) fn of_match(picture: &Picture<'_>, scene: &Scene) -> Self {
        let has_notes = scene.seats.iter().any(|note| *note != SeatNote::default());
        Self {
            top: HEADLINE_HEIGHT,
            count: picture.room.seats.len(),
            height: if has_notes { TALL } else { 62 },
        }
    }

    fn columns(self) -> i32 {
        match self.count {
            2 | 4 => 2,
            // A quarter of the width has room for a name, but not for a note.
            13.. if self.height != TALL => 4,
            _ => 3,
        }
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
    pub(crate) fn draw(self, canvas: &mut Canvas, picture: &Picture<'_>, scene: &Scene) {
        draw_headline(canvas, picture, scene);
        let awaited = picture.state.awaiting_seats;
        // A whole table that is lit would show nothing.
        let in_play = Seat::all(self.count as u8).filter(|&seat| !scene.seat(seat).out);
        let is_everyone = scene.title.is_some() && awaited.len() >= in_play.count();
        let is_awaited = |seat| awaited.contains(seat) && !picture.room.paused && !is_everyone;
        for (info, seat) in picture.room.seats.iter().zip((0..).map(Seat)) {
            let has_won = winners(picture).any(|winner| winner == seat);
            let out = info.status == SeatStatus::Excluded;
            let note = match out {
                true => (self.height == TALL).then(|| message("picture-excluded").to(picture.lang)),
                false => note_of(picture, scene.seat(seat)),
            };
            let plate = Plate {
                seat,
                name: picture.name(&info.person, seat),
                note,
                score: scene.seat(seat).score.filter(|_| !out),
                lit: is_awaited(seat) || has_won,
                own: picture.viewer == Some(seat),
                out: out || scene.seat(seat).out && scene.seat(seat).place.is_none(),
            };
            plate.draw(canvas, self.rect(seat));
        }
    }
}

/// The one thing that matters most. A quiet tag gives way to a count, as a plate has room for one.
fn note_of(picture: &Picture<'_>, note: &SeatNote) -> Option<String> {
    let tag = note.tag.as_ref().map(|tag| picture.say(tag));
    Some(match (&note.verdict, note.place, note.holding) {
        (Some(verdict), ..) => picture.say(verdict),
        (_, Some(place), _) => message("picture-place").arg("place", place).to(picture.lang),
        (.., Some(holding)) if note.loud => format!("{} · {}", holding.count(), tag?),
        (.., Some(holding)) => picture.say(&holding.phrase()),
        (.., None) => tag?,
    })
}

fn winners(picture: &Picture<'_>) -> impl Iterator<Item = Seat> {
    picture.placings().iter().filter(|it| it.place == 1 && !picture.state.draw).map(|it| it.seat)
}

pub(crate) struct Plate {
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) note: Option<String>,
    /// In the corner, after the note.
    pub(crate) score: Option<u16>,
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
        let indent = if self.out { 18 } else { 64 };
        let (left, width) = (rect.x + indent, rect.width - indent - 10);
        let name_at = if self.note.is_some() { middle - 18 } else { middle };
        canvas.write(&Line::fitted(&self.name, 30, width), (left, name_at), ink);
        if let Some(note) = &self.note {
            let width = width - self.score.map_or(0, |_| SCORE_WIDTH);
            canvas.write(&Line::fitted(note, 28, width), (left, middle + 19), quiet);
        }
        if let Some(score) = self.score {
            let badge = Rect {
                x: rect.right() - SCORE_WIDTH - 2,
                y: middle + 4,
                width: SCORE_WIDTH - 6,
                height: 32,
            };
            canvas.framed(badge, 10, (2, GOLD), GOLD);
            canvas.label(&score.to_string(), 24, badge.centre(), INK);
        }
    }
}

fn draw_headline(canvas: &mut Canvas, picture: &Picture<'_>, scene: &Scene) {
    let (state, lang) = (picture.state, picture.lang);
    let names: Vec<String> = winners(picture).map(|seat| picture.short_name(seat)).collect();
    let words = match (&names[..], state.awaiting_seats.only(), &scene.headline) {
        _ if let Some(by) = &picture.room.paused_by => {
            message("picture-paused").arg("name", picture.name(by, Seat(0))).to(lang)
        }
        _ if let Some(title) = scene.title.as_ref().or(scene.outcome.as_ref()) => {
            picture.say(title)
        }
        _ if state.draw => message("picture-draw").to(lang),
        _ if winners(picture).any(|seat| Some(seat) == picture.viewer) => {
            message("picture-you-win").to(lang)
        }
        ([name], ..) => message("picture-wins").arg("name", name).to(lang),
        ([_, ..], ..) => message("picture-several-win").arg("names", names.join(", ")).to(lang),
        _ if state.awaited => message("picture-your-move").to(lang),
        (.., Some(headline)) => picture.say(headline),
        (_, Some(seat), None) => {
            message("picture-moves").arg("name", picture.short_name(seat)).to(lang)
        }
        (_, None, None) => return,
    };
    let line = Line::fitted(&words, 46, WIDTH - 2 * MARGIN);
    let colour = if state.awaited || state.result.is_some() { GOLD } else { PAPER };
    canvas.write_centred(&line, (WIDTH / 2, HEADLINE_HEIGHT / 2 + 2), colour);
}
