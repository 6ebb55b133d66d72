//! Rooms: a pure state machine (`machine`), and the tasks that store it and show it (`live`).
//!
//! A command travels one way: the room decides, the store commits, and only then views fan out.

mod live;
mod machine;
mod time;

pub use live::{Client, End, Frame, Rooms, unsaved};
pub use machine::Config;
pub use time::{Clock, Time};
