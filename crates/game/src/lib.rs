//! What a game implements: its rules ([`Game`]) and its description ([`Describe`]).
//! No I/O, no clock and no randomness from the OS.

pub mod cards;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod expert;
pub mod scene;
pub mod typing;

mod bot;
mod chance;
mod describe;
mod drawn;
mod options;
mod player_text;
mod readers;
mod rules;
mod seat;
mod status;

pub use bot::{BotKind, Pause, Plan};
pub use chance::{Chance, GameRng, Seed};
pub use describe::{Describe, Genre, Viewpoint};
pub use drawn::{Drawn, Pool};
pub use expert::{Budget, Knowledge};
pub use options::{OptionSpec, Options, Preset};
pub use player_text::{PlayerText, TextInput, erase_text};
pub use readers::{Listeners, Readers};
pub use rules::{Game, Replay, Setup};
pub use seat::{MAX_SEATS, Seat, Seats};
pub use status::{Placing, Status, rank};

/// For `skip_serializing_if`: what is left at its default adds nothing to a frame or a snapshot.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
