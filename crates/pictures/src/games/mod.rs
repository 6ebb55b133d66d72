//! Each game's look.

mod dice_board;

use igroteka_games::{GameId, GameView};

use crate::Scene;
use crate::canvas::{Canvas, Rect};

pub(crate) fn table(scene: &Scene<'_>, view: &GameView) -> Canvas {
    match view {
        GameView::DiceBoard(view) => dice_board::table(scene, view),
        GameView::Durak(_) | GameView::Uno(_) => crate::lobby::draw(scene),
    }
}

/// What the game looks like, for those who have not played it yet.
pub(crate) fn cover(canvas: &mut Canvas, game: GameId, rect: Rect) {
    match game {
        GameId::DiceBoard => dice_board::cover(canvas, rect),
        GameId::Durak | GameId::Uno => {}
    }
}
