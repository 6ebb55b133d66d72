//! The catalog: every game is a folder here, and one line below.

mod any_match;
mod any_rules;
pub mod arena;
#[macro_use]
mod catalog;
mod question;

pub use any_match::{Match, MoveRefusal};
pub use catalog::{AnyViewpoint, GameInfo};
pub use igroteka_game::*;
pub use question::Question;

catalog! {
    DiceBoard in dice_board,
    Durak in durak,
    Uno in uno,
    LiarsDice in liars_dice,
}

impl GameId {
    /// What a room plays unless its host says otherwise.
    pub const DEFAULT: GameId = GameId::DiceBoard;
    /// What a typed command means where it names no game.
    pub const TYPED_DEFAULT: GameId = GameId::Durak;
}
