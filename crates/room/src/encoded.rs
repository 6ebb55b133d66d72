//! A part of a snapshot that many versions share and few read, and that is therefore kept as JSON.

use std::marker::PhantomData;
use std::sync::Arc;

use igroteka_games::{Seat, erase_text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// Stored exactly as `T` is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Encoded<T> {
    json: Arc<RawValue>,
    #[serde(skip)]
    kind: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Encoded<T> {
    pub(crate) fn new(value: &T) -> Self {
        Self { json: to_raw_value(value).unwrap_or_default().into(), kind: PhantomData }
    }

    pub(crate) fn erase_text(&mut self, author: Seat) {
        if let Ok(mut value) = serde_json::from_str(self.json.get())
            && erase_text(&mut value, author)
        {
            self.json = to_raw_value(&value).unwrap_or_default().into();
        }
    }

    /// `None` if what was stored is damaged.
    pub fn decode(&self) -> Option<T> {
        serde_json::from_str(self.json.get()).ok()
    }
}

impl<T> PartialEq for Encoded<T> {
    fn eq(&self, other: &Self) -> bool {
        self.json.get() == other.json.get()
    }
}
