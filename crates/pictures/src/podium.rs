//! The end of a tournament: its first three, each on a step.

use igroteka_games::Seat;
use igroteka_protocol::TournamentInfo;
use igroteka_text::{game_name, message};

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, Colour, GOLD, INK, PAPER};
use crate::font::Line;
use crate::shape::Mark;

const HEIGHT: i32 = 560;
const STEP_WIDTH: i32 = 240;
/// By place: how far from the middle, how high, and of what metal.
const STEPS: [(i32, i32, Colour); 3] =
    [(0, 260, GOLD), (-250, 190, Colour::hex(0xC9D1D6)), (250, 130, Colour::hex(0xD39A62))];

pub(crate) fn draw(picture: &Picture<'_>, tournament: &TournamentInfo) -> Canvas {
    let mut canvas = Canvas::new(HEIGHT, None);
    let title = message("tournament-title").arg("game", game_name(picture.lang, picture.room.game));
    let title = Line::fitted(&title.to(picture.lang), 46, WIDTH - 2 * MARGIN);
    canvas.write_centred(&title, (WIDTH / 2, 56), CHALK);
    for ((entrant, (offset, height, metal)), index) in
        tournament.standings.iter().zip(STEPS).zip(0..)
    {
        let (x, top) = (WIDTH / 2 + offset, HEIGHT - MARGIN - height);
        let step = Rect { x: x - STEP_WIDTH / 2, y: top, width: STEP_WIDTH, height };
        canvas.panel(step, 16, metal);
        canvas.label(&(index + 1).to_string(), 80, step.centre(), INK);
        let name = Line::fitted(&picture.name(&entrant.person, Seat(index)), 40, STEP_WIDTH);
        canvas.write_centred(&name, (x, top - 36), PAPER);
        if index == 0 {
            canvas.mark(Mark::Star, (x, top - 116), 44, GOLD);
        }
    }
    canvas
}
