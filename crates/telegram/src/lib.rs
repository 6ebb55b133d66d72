//! The Telegram bot: one more adapter over the rooms' commands and views.
//!
//! Updates come in through `delivery`, and `handle` turns them into commands. Each chat that shows a
//! room has a `table`, which draws the newest state as a `screen` whenever its chat's budget allows.
//! In a group, each player's hand is a `panel` that only they see.

mod api;
mod bot;
mod check;
mod company;
mod connection;
mod delivery;
mod handle;
mod init_data;
mod links;
mod panel;
mod panics;
mod payload;
mod recent_lines;
mod screen;
mod settings;
mod table;
mod telegram;

pub use check::check;
pub use connection::ConnectionState;
pub use settings::{BotToken, Settings, SetupError};
pub use telegram::{Telegram, WEBHOOK_PATH};
