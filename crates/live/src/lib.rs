//! Rooms at work: one task for each that is in use, and the way to reach it.
//!
//! A command travels one way: the room decides, the store commits, and only then views fan out.

mod actor;
mod api;
mod audience;
mod client;
mod clock;
mod experts;
mod frame;
mod hub;
mod identities;
mod outbox;
mod oversight;
mod peers;
mod publish;
mod quota;
mod replica;
mod request;
mod rows;
mod stalls;
mod sweep;

pub use client::{Client, End};
pub use clock::Clock;
pub use frame::Frame;
pub use hub::Rooms;
pub use igroteka_room::{Config, Time};
