//! The bytes in which the store keeps a room, a match's log and its record.

use igroteka_games::{Seat, erase_text};
use igroteka_protocol::json;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first byte of every stored value; JSON follows.
const FORMAT: u8 = b'1';

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unwritable(String),
    /// Without the parser's own message, which can quote somebody's cards.
    #[error("a stored {0} is unreadable")]
    Unreadable(&'static str),
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(4096);
    bytes.push(FORMAT);
    json::write(&mut bytes, value).map_err(|error| Error::Unwritable(error.to_string()))?;
    Ok(bytes)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let value = bytes.strip_prefix(&[FORMAT]).and_then(|json| serde_json::from_slice(json).ok());
    value.ok_or(Error::Unreadable(std::any::type_name::<T>()))
}

/// `stored` without the text that `seat` wrote. `None` if it has none.
pub fn without_text(stored: &[u8], seat: u8) -> Option<Vec<u8>> {
    let mut value = decode(stored).ok()?;
    erase_text(&mut value, Seat(seat)).then(|| encode(&value).ok())?
}
