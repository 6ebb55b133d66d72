//! The story of a finished match, in paragraphs under the table.

use igroteka_games::scene::Phrase;

use crate::Picture;
use crate::canvas::{Canvas, MARGIN, WIDTH};
use crate::colour::{DARK_FELT, PAPER};
use crate::font::Line;

const SIZE: i32 = 28;
const LINE_HEIGHT: i32 = 36;
const GAP: i32 = 14;

pub(crate) struct Story(Vec<Vec<Line>>);

impl Story {
    pub(crate) fn of(picture: &Picture<'_>, parts: &[Phrase]) -> Self {
        let wrap = |part| Line::wrapped(&picture.say(part), SIZE, WIDTH - 4 * MARGIN);
        Self(parts.iter().map(wrap).collect())
    }

    pub(crate) fn height(&self) -> i32 {
        let text: i32 = self.0.iter().map(|lines| lines.len() as i32 * LINE_HEIGHT + GAP).sum();
        if self.0.is_empty() { 0 } else { text + 2 * MARGIN }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, top: i32) {
        if self.0.is_empty() {
            return;
        }
        canvas.fill_below(top + GAP, DARK_FELT);
        let mut y = top + GAP + MARGIN + LINE_HEIGHT / 2;
        for lines in &self.0 {
            for line in lines {
                canvas.write(line, (2 * MARGIN, y), PAPER);
                y += LINE_HEIGHT;
            }
            y += GAP;
        }
    }
}
