//! Writing the JSON that every move needs: its snapshot, its log and its frames.
//!
//! The bytes are those of `serde_json`, which spends most of its time here searching field names for
//! characters to escape. This writer copies the names, and leaves it all that is hard.

#[cfg(test)]
mod tests;
mod writer;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::Result;
use serde_json::value::RawValue;

use writer::{RAW, Writer};

/// Most frames fit.
const USUAL_BYTES: usize = 512;

/// Appends `value` to `out`. A debug build checks the result, and so every test does.
pub fn write(out: &mut Vec<u8>, value: &impl Serialize) -> Result<()> {
    let start = out.len();
    value.serialize(Writer(out))?;
    debug_assert_eq!(serde_json::to_vec(value).ok().as_deref(), out.get(start..));
    Ok(())
}

pub fn to_vec(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut out = Vec::with_capacity(USUAL_BYTES);
    write(&mut out, value).map(|()| out)
}

pub fn to_raw(value: &impl Serialize) -> Result<Box<RawValue>> {
    RawValue::from_string(String::from_utf8(to_vec(value)?).map_err(Error::custom)?)
}

/// For `#[serde(serialize_with)]`. A `RawValue` that is given to [`write`] needs it.
pub fn raw<S: Serializer>(json: &RawValue, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(RAW, json)
}
