//! Rooms: a pure state machine (`machine`), and the tasks that store it and show it (`live`).
//!
//! A command travels one way: the room decides, the store commits, and only then views fan out.

mod allowance;
mod history;
mod live;
mod machine;
mod time;

pub use allowance::Allowance;
pub use history::History;
pub use igroteka_store::Reader;
pub use live::{Client, End, Frame, Rooms, declined, unsaved};
pub use machine::Config;
#[cfg(feature = "seeded-deals")]
pub use machine::seeds::chosen::seed_deals;
pub use time::{Clock, Time};
