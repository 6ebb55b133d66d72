//! A room as a pure state machine: an input and the time go in, a change or a refusal comes out.
//!
//! Start at [`Room::decide`]. Nothing here waits, stores, sends or reads a clock.

mod attendance;
mod bots_only;
mod change;
mod clocks;
mod commands;
mod context;
mod countdown;
mod encoded;
mod evening;
mod expert;
mod hall;
mod hosting;
mod kind;
mod labels;
mod letters;
mod lobby;
mod membership;
mod merging;
mod organising;
mod overruling;
mod pause;
mod play;
mod presence;
mod queue;
mod receipts;
mod removal;
mod results;
mod resuming;
mod room;
mod roster;
mod saved;
mod seeds;
mod show;
mod stand_in;
mod stopping;
pub mod stored;
mod talk;
#[cfg(test)]
mod tests;
mod time;
mod timers;
mod tournament_table;
mod watching;

pub use attendance::{Attendance, Share};
pub use change::Change;
pub use context::{Config, Context};
pub use countdown::{Hearing, default_seconds};
pub use encoded::Encoded;
pub use expert::SearchRequest;
pub use labels::Label;
pub use letters::Letter;
pub use overruling::Overruling;
pub use results::place_of;
pub use room::{Input, Room, Visitor};
pub use roster::{Entry, Roster};
pub use saved::{Archive, Chair, Logged, Record, Saved, Step};
#[cfg(feature = "seeded-deals")]
pub use seeds::chosen::seed_deals;
pub use time::Time;
pub use timers::{Due, IDLE_LIMIT};
