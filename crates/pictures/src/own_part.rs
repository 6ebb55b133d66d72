//! What one player alone sees, without the table that everyone does.

use igroteka_games::scene::{Piece, Scene, Secret, Zone};

use crate::canvas::{Canvas, MARGIN, WIDTH};
use crate::colour::{DARK_FELT, GOLD};
use crate::font::Line;
use crate::grid::Grid;
use crate::hand::Hand;
use crate::{Picture, art};

const CARD_HEIGHT: i32 = 260;
const EMBLEM: i32 = 190;
/// The smaller is for a secret that takes more than three lines in the larger.
const TITLE_SIZES: [i32; 2] = [44, 30];
/// Telegram takes no picture that is over twenty times as wide as it is high.
const LEAST_HEIGHT: i32 = 160;

/// The secret with any grid that it is the key to, or else the hand.
pub(crate) fn draw(picture: &Picture<'_>, scene: &Scene) -> Canvas {
    if let Some(secret) = &scene.secret {
        return draw_secret(picture, scene, secret);
    }
    let hand = Hand { pieces: scene.hand(), top: 0 };
    let mut canvas = Canvas::new(hand.bottom().max(LEAST_HEIGHT), None);
    canvas.fill_below(0, DARK_FELT);
    hand.draw(&mut canvas, picture);
    canvas
}

/// Bare cloth, for a message whose picture is yet to come.
pub fn blank_png() -> Vec<u8> {
    let mut canvas = Canvas::new(LEAST_HEIGHT, None);
    canvas.fill_below(0, DARK_FELT);
    canvas.into_png()
}

fn draw_secret(picture: &Picture<'_>, scene: &Scene, secret: &Secret) -> Canvas {
    let grid = scene.zones.iter().find_map(|zone| match zone {
        Zone::Grid { columns, cells, .. } => Some(grid_below(*columns, cells)),
        _ => None,
    });
    let height = CARD_HEIGHT + grid.as_ref().map_or(0, |grid| grid.height() + MARGIN);
    let mut canvas = Canvas::new(height, scene.backdrop);
    art::draw(&mut canvas, secret.art, (2 * MARGIN + EMBLEM / 2, CARD_HEIGHT / 2), EMBLEM);
    let left = 4 * MARGIN + EMBLEM;
    let wrapped = |size| Line::wrapped(&picture.say(&secret.title), size, WIDTH - left - MARGIN);
    let size = TITLE_SIZES[usize::from(wrapped(TITLE_SIZES[0]).len() > 3)];
    let (lines, step) = (wrapped(size), size * 5 / 4);
    let top = (CARD_HEIGHT - (lines.len() as i32 - 1) * step) / 2;
    for (line, index) in lines.iter().zip(0..) {
        canvas.write(line, (left, top + index * step), GOLD);
    }
    grid.iter().for_each(|grid| grid.draw(&mut canvas, picture, &[]));
    canvas
}

fn grid_below(columns: u8, cells: &[Piece]) -> Grid<'_> {
    let columns = i32::from(columns).max(1);
    Grid { corner: (MARGIN, CARD_HEIGHT), width: WIDTH - 2 * MARGIN, columns, cells }
}
