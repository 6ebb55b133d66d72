//! The rules, views and bots of every game. No I/O, no clock and no randomness from the OS.

pub mod arena;
pub mod dice_board;
pub mod durak;
pub mod uno;

mod bot;
mod cards;
mod catalog;
mod chance;
#[cfg(test)]
mod conformance;
mod expert;
mod game;
mod options;
mod play;
mod seat;
mod status;

pub use bot::{BotKind, Pause, Plan};
pub use catalog::{GameAction, GameEvent, GameId, GameRefusal, GameView};
pub use chance::{GameRng, Seed};
pub use expert::{Budget, Knowledge, Question};
pub use game::{Game, Replay, Setup};
pub use options::{OptionSpec, Options};
pub use play::{Match, MoveRefusal};
pub use seat::{MAX_SEATS, MIN_SEATS, Seat};
pub use status::{Placing, Status};
