//! The catalog: every game is a folder here, and one line below.

mod any_match;
mod any_rules;
pub mod arena;
#[macro_use]
mod catalog;
mod question;

pub use any_match::{Match, MoveRefusal};
pub use catalog::{AnyViewpoint, Fit, GameInfo};
pub use igroteka_game::*;
pub use question::Question;

catalog! {
    DiceBoard in dice_board,
    Durak in durak,
    Uno in uno,
    LiarsDice in liars_dice,
    Mafia in mafia,
    Spy in spy,
    Clues in clues,
}

impl GameId {
    /// What a room plays unless its host says otherwise.
    pub const DEFAULT: GameId = GameId::DiceBoard;
    /// What a typed command means where it names no game.
    pub const TYPED_DEFAULT: GameId = GameId::Durak;

    /// [`GameId::ALL`], with those first that suit so many people best.
    pub fn by_fit(people: usize) -> Vec<GameId> {
        let mut games = Self::ALL.to_vec();
        games.sort_by_key(|game| game.info().fit(people));
        games
    }
}
