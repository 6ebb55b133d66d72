//! Each game's look.

mod dice_board;
mod durak;
mod uno;

use igroteka_games::{GameId, GameView};

use crate::Scene;
use crate::canvas::{Canvas, Rect};

pub(crate) fn table(scene: &Scene<'_>, view: &GameView) -> Canvas {
    match view {
        GameView::DiceBoard(view) => dice_board::table(scene, view),
        GameView::Durak(view) => durak::table(scene, view),
        GameView::Uno(view) => uno::table(scene, view),
    }
}

/// What the game looks like, for those who have not played it yet.
pub(crate) fn cover(canvas: &mut Canvas, scene: &Scene<'_>, rect: Rect) {
    match scene.room.game {
        GameId::DiceBoard => dice_board::cover(canvas, rect),
        GameId::Durak => durak::cover(canvas, scene.lang, rect),
        GameId::Uno => uno::cover(canvas, rect),
    }
}
