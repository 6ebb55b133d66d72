//! Moves that carry text, and that text once a match holds it.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::Seat;

/// A move that takes text. Put the text into that `field` of `action`, and `act`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TextInput {
    pub action: TextAction,
    pub field: Cow<'static, str>,
    /// In characters as a reader counts them.
    pub max: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TextAction {
    #[serde(rename = "type")]
    pub kind: Cow<'static, str>,
}

impl TextInput {
    pub const fn new(kind: &'static str, field: &'static str, max: u16) -> Self {
        Self { action: TextAction { kind: Cow::Borrowed(kind) }, field: Cow::Borrowed(field), max }
    }

    /// The move in its wire form.
    pub fn filled_with(&self, text: &str) -> Value {
        json!({ "type": self.action.kind, self.field.as_ref(): text })
    }
}

/// What a player wrote. A game keeps text in this type alone, so that [`erase_text`] finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PlayerText {
    pub author: Seat,
    /// Empty once the author has deleted their account.
    pub text: String,
}

/// Empties every [`PlayerText`] of `author` in a stored value. Returns whether there was any.
pub fn erase_text(stored: &mut Value, author: Seat) -> bool {
    let erase_in = |erased, inner: &mut Value| erase_text(inner, author) | erased;
    match stored {
        Value::Array(items) => items.iter_mut().fold(false, erase_in),
        Value::Object(fields) => {
            let is_theirs = fields.get("author").is_some_and(|seat| *seat == author.0);
            match fields.get_mut("text") {
                Some(Value::String(text)) if is_theirs => !std::mem::take(text).is_empty(),
                _ => fields.values_mut().fold(false, erase_in),
            }
        }
        _ => false,
    }
}
