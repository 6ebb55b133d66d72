//! The public contract: wire messages and refusal codes. No type here can hold a match's secrets.

pub mod account;
pub mod http;
pub mod owner;

mod code;
mod command;
mod description;
mod event;
mod frame;
mod lang;
mod patch;
mod rating;
mod refusal;
mod room;
mod tournament;
mod user_text;

pub use code::RoomCode;
pub use command::{CLOCK_SECONDS, Command, CommandId, Incoming, MAX_FRAME_BYTES, Settings};
pub use description::{Description, Detail};
pub use event::{Event, ExclusionReason, RoomEvent};
pub use frame::{ClockInfo, CloseReason, ServerMessage, State, You};
pub use lang::Lang;
pub use patch::Patch;
pub use rating::{Leader, Leaderboard, OwnRating, OwnRatings, RatingChange, RatingStep};
pub use rating::{PROVISIONAL_MATCHES, Unrated, UnratedSeat};
pub use refusal::Refusal;
pub use room::{AfterMatch, Bot, Channel, ClockKind, Member, MemberId, Person, Phase, RoomInfo};
pub use room::{SeatInfo, SeatStatus, Spectators, Tally};
pub use tournament::{Entrant, EntrantStatus, Fixture, Format, Plan, RoundInfo, Stage, TableInfo};
pub use tournament::{MAX_ENTRANTS, MAX_ROUNDS, MIN_ENTRANTS, TABLE_SIZES};
pub use tournament::{TableSeat, TournamentInfo, TournamentSettings};
pub use user_text::{Likeness, Name, Remark, tidy_move_text};
