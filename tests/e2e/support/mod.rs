//! A server to start and players to seat at it. They speak raw JSON, as an outside program would.

mod certificates;
mod console;
mod crowds;
mod database;
mod disk;
mod friends;
mod guest;
mod log;
mod nginx;
mod pebble;
mod pgbouncer;
mod ports;
mod relay;
mod seeds;
mod server;
mod site;
mod smtp;
mod socket;
mod telegram;

use std::time::Duration;

pub(crate) use certificates::Certificates;
pub(crate) use console::Console;
pub(crate) use database::{Database, contents};
pub(crate) use disk::SmallDisk;
pub(crate) use friends::Friends;
pub(crate) use guest::{Guest, Reply};
pub(crate) use log::Log;
pub(crate) use nginx::Nginx;
pub(crate) use pebble::Pebble;
pub(crate) use pgbouncer::PgBouncer;
pub(crate) use ports::own_address;
pub(crate) use relay::{Network, Relay};
pub(crate) use seeds::{SEED_VARIABLE, USUAL_SEED, choices};
pub(crate) use server::{Server, clock_off_by, igroteka, refusal, serve, serve_with_hosts};
pub(crate) use site::Site;
pub(crate) use smtp::Smtp;
pub(crate) use socket::{Socket, play_one_move, play_to_the_end};
pub(crate) use telegram::{Bot, TELEGRAM_PACE, code_on, is_board_of, mentions, moves, stamp};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Turns a hang into a failure.
pub(crate) async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}
