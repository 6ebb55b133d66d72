//! Players who speak the public protocol and spend as little as they can on a frame.

mod api;
mod load_room;
mod player;

use std::error::Error;
use std::net::SocketAddr;

pub use api::{Api, Socket};
pub use load_room::{LoadRoom, RoomPlan};

/// Any failure spoils the measurement, so none is told from another.
pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Reads a server's address, as it prints it. Load stays on this machine.
pub fn loopback(url: &str) -> std::result::Result<SocketAddr, &'static str> {
    let address = url.trim_start_matches("http://").trim_end_matches('/').parse().ok();
    let address = address.filter(|address: &SocketAddr| address.ip().is_loopback());
    address.ok_or("expected a loopback address, such as http://127.0.0.1:8080")
}
