//! The ways to make a move.

use serde::Serialize;
use ts_rs::TS;

use super::{Phrase, is_default};
use crate::TextInput;

/// A position in the `actions` that the scene was made from, so no scene can offer another move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveIndex(u16);

impl MoveIndex {
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn of<Action>(self, actions: &[Action]) -> Option<&Action> {
        actions.get(usize::from(self.0))
    }
}

/// Controls that belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ControlGroup {
    /// At most this many go side by side on a phone.
    pub per_row: u8,
    pub controls: Vec<Control>,
}

/// `typed` says how to make the move by typing: "take (t)", "a number in brackets".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Control {
    Button(Button),
    /// A first press, after which its buttons are offered.
    Menu {
        label: Phrase,
        /// What to choose once it is open.
        prompt: Phrase,
        buttons: Vec<Button>,
        #[serde(skip)]
        typed: Option<Phrase>,
    },
    /// A field for a move that takes text. Whatever is typed goes into it.
    Input {
        label: Phrase,
        input: TextInput,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Button {
    pub label: Phrase,
    /// Without one the button is disabled, or left out where nothing would shift for that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub action: Option<MoveIndex>,
    /// It is not what a player usually wants.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub quiet: bool,
    /// An emoji, for where a button cannot be styled.
    #[serde(skip)]
    pub icon: Option<&'static str>,
    #[serde(skip)]
    pub typed: Option<Phrase>,
}

impl ControlGroup {
    pub fn new(per_row: u8, controls: impl IntoIterator<Item: Into<Control>>) -> Self {
        Self { per_row, controls: controls.into_iter().map(Into::into).collect() }
    }
}

impl Control {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Button(button) => std::slice::from_ref(button),
            Self::Menu { buttons, .. } => buttons,
            Self::Input { .. } => &[],
        }
    }

    /// How to type it; `None` if it is disabled or not worth a hint.
    pub fn typed(&self) -> Option<&Phrase> {
        match self {
            Self::Button(button) => button.action.and(button.typed.as_ref()),
            Self::Menu { typed, .. } => typed.as_ref(),
            Self::Input { label, .. } => Some(label),
        }
    }
}

impl Button {
    pub fn new(label: impl Into<Phrase>, action: impl Into<Option<MoveIndex>>) -> Self {
        Self { label: label.into(), action: action.into(), quiet: false, icon: None, typed: None }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn typed(self, typed: impl Into<Phrase>) -> Self {
        Self { typed: Some(typed.into()), ..self }
    }

    pub fn quiet_if(self, quiet: bool) -> Self {
        Self { quiet, ..self }
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
