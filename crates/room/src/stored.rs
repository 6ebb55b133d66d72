//! The bytes in which the store keeps a room, a match's log and its record.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use igroteka_games::{Seat, erase_text};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first byte of a stored value says what follows.
const JSON: u8 = b'1';
const JSON_IN_ZLIB: u8 = b'2';

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unwritable(String),
    /// Without the parser's own message, which can quote somebody's cards.
    #[error("a stored {0} is unreadable")]
    Unreadable(&'static str),
}

/// For what the next move replaces.
pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(4096);
    bytes.push(JSON);
    serde_json::to_writer(&mut bytes, value).map_err(unwritable)?;
    Ok(bytes)
}

/// For what is kept for ever.
pub fn compress(value: &impl Serialize) -> Result<Vec<u8>, Error> {
    let json = serde_json::to_vec(value).map_err(unwritable)?;
    let mut encoder = ZlibEncoder::new(vec![JSON_IN_ZLIB], Compression::default());
    encoder.write_all(&json).and_then(|()| encoder.finish()).map_err(unwritable)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let value = match bytes {
        [JSON, json @ ..] => serde_json::from_slice(json).ok(),
        [JSON_IN_ZLIB, zlib @ ..] => {
            let mut json = Vec::new();
            let read = ZlibDecoder::new(zlib).read_to_end(&mut json);
            read.ok().and_then(|_| serde_json::from_slice(&json).ok())
        }
        _ => None,
    };
    value.ok_or(Error::Unreadable(std::any::type_name::<T>()))
}

/// A log or a record without the text that `seat` wrote. `None` if it has none.
pub fn without_text(stored: &[u8], seat: u8) -> Option<Vec<u8>> {
    let mut value = decode(stored).ok()?;
    erase_text(&mut value, Seat(seat)).then(|| compress(&value).ok())?
}

fn unwritable(cause: impl ToString) -> Error {
    Error::Unwritable(cause.to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn both_formats_are_read() {
        let compressed = b"2\x78\x9c\x8b\x36\x8f\x05\x00\x01\xdf\x00\xf0";
        assert_eq!(decode::<Value>(b"1[7]").unwrap(), json!([7]));
        assert_eq!(decode::<Value>(compressed).unwrap(), json!([7]));
    }

    #[test]
    fn a_damaged_value_is_never_taken_for_another() {
        let value = json!(["ход", 7, { "card": "6♠" }]);
        let whole = compress(&value).unwrap();
        assert_eq!(decode::<Value>(&whole).unwrap(), value);
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            for damaged in [&changed, &whole[..at]] {
                assert!(decode::<Value>(damaged).ok().is_none_or(|read| read == value), "at {at}");
            }
        }
    }
}
