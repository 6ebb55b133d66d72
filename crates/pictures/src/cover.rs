//! A game's cover, at the left of a lobby and of an invitation.

use igroteka_games::scene::{Face, Piece, Zone};

use crate::canvas::{Canvas, MARGIN, Rect};
use crate::grid::Grid;
use crate::{Picture, art, faces};

pub(crate) const COVER: Rect = Rect { x: MARGIN + 10, y: 30, width: 340, height: 340 };
const DRAWING_SIZE: i32 = 310;

/// One drawing, a small grid, or rows whose pieces overlap if they must.
pub(crate) fn draw(canvas: &mut Canvas, picture: &Picture<'_>) {
    let zones = (picture.room.game.info().cover)();
    let pieces = Vec::from_iter(zones.iter().flat_map(Zone::pieces));
    if let [Piece { face: Face::Art { art }, .. }] = pieces[..] {
        return art::draw(canvas, *art, COVER.centre(), DRAWING_SIZE);
    }
    let (area, rows) = (COVER.inset(10), zones.len() as i32);
    for (zone, row) in zones.iter().zip(0..) {
        if let Zone::Grid { columns, cells, line, .. } = zone {
            let grid = Grid {
                corner: (COVER.x, COVER.y),
                width: COVER.width,
                columns: (*columns).into(),
                cells,
            };
            return grid.draw(canvas, picture, line);
        }
        let sizes: Vec<_> = zone.pieces().map(faces::size).collect();
        let spare = area.width - sizes.iter().map(|size| size.0).sum::<i32>();
        let gaps = (sizes.len() as i32 - 1).max(1);
        let gap = (spare / gaps).min(50);
        let mut x = area.x + (spare - gap * gaps) / 2;
        let middle = COVER.y + COVER.height * (2 * row + 1) / (2 * rows);
        for (piece, (width, height)) in zone.pieces().zip(sizes) {
            faces::piece(canvas, picture, Rect { x, y: middle - height / 2, width, height }, piece);
            x += width + gap;
        }
    }
}
