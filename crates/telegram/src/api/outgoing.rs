//! What the bot sends.

use std::io::Cursor;
use std::sync::Arc;

use serde_json::Value;
use tgbot::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, InputFile, InputFileReader, WebAppInfo,
};

use super::Html;
use crate::payload::{PanelId, Payload};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Button {
    Press(String, Payload),
    Link(String, String),
    /// For private chats only.
    MiniApp(String, String),
}

/// Which buttons with an address to send. Telegram refuses a whole message for one of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LinkButtons {
    #[default]
    All,
    /// It alone has the operator's address, so it is the first suspect.
    AllButMiniApp,
    None,
}

impl LinkButtons {
    /// Gives up some more of them. `false` if none were left.
    pub(crate) fn reduce(&mut self) -> bool {
        let fewer = if *self == Self::All { Self::AllButMiniApp } else { Self::None };
        std::mem::replace(self, fewer) != fewer
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keyboard(pub(crate) Vec<Vec<Button>>);

impl Keyboard {
    /// An empty row is left out.
    pub(crate) fn row(&mut self, buttons: impl IntoIterator<Item = Button>) {
        self.0.extend(Some(Vec::from_iter(buttons)).filter(|row| !row.is_empty()));
    }

    /// In rows of at most `width`, as even as they can be.
    pub(crate) fn grid(&mut self, buttons: impl IntoIterator<Item = Button>, width: usize) {
        let buttons = Vec::from_iter(buttons);
        let rows = buttons.len().div_ceil(width).max(1);
        self.0.extend(buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(<[Button]>::to_vec));
    }

    pub(crate) fn keep(&mut self, links: LinkButtons) {
        for row in &mut self.0 {
            row.retain(|button| match button {
                Button::Press(..) => true,
                Button::Link(..) => links != LinkButtons::None,
                Button::MiniApp(..) => links == LinkButtons::All,
            });
        }
        self.0.retain(|row| !row.is_empty());
    }

    /// Makes each button say which panel it is on.
    pub(crate) fn put_on(&mut self, panel: PanelId) {
        for button in self.0.iter_mut().flatten() {
            if let Button::Press(_, payload) = button {
                *payload = Payload::OnPanel(panel, Box::new(payload.clone()));
            }
        }
    }

    pub(super) fn markup(&self) -> InlineKeyboardMarkup {
        let button = |button: &Button| match button {
            Button::Press(label, payload) => {
                InlineKeyboardButton::for_callback_data(label, payload.encode())
            }
            Button::Link(label, url) => InlineKeyboardButton::for_url(label, url),
            Button::MiniApp(label, url) => {
                InlineKeyboardButton::for_web_app(label, WebAppInfo { url: url.clone() })
            }
        };
        self.0.iter().map(|row| row.iter().map(button)).into()
    }
}

/// The words and buttons of a message.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Note {
    pub(crate) text: Html,
    pub(crate) keyboard: Keyboard,
    /// The message that it answers.
    pub(crate) quotes: Option<i64>,
    /// Opens the reply field, since privacy mode lets a reply through where plain text would be lost.
    pub(crate) asks: bool,
    /// It arrives without a sound.
    pub(crate) quiet: bool,
}

impl Note {
    pub(crate) fn plain(text: String) -> Self {
        Html::text(text).into()
    }

    pub(crate) fn with(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.keyboard.row(buttons);
        self
    }
}

impl From<Html> for Note {
    fn from(text: Html) -> Self {
        Self { text, ..Self::default() }
    }
}

/// What only the presser of a button is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Silence,
    Toast(String),
    /// It stays until the presser closes it, and nobody else sees it.
    Alert(String),
    /// Opens the private chat with the bot.
    Open(String),
}

#[derive(Clone)]
pub(crate) enum Photo {
    Png(Arc<[u8]>),
    /// The id of an earlier upload.
    Known(String),
}

impl Photo {
    pub(super) fn file(self) -> InputFile {
        match self {
            Photo::Png(png) => {
                InputFileReader::new(Cursor::new(png)).with_file_name("table.png").into()
            }
            Photo::Known(id) => InputFile::file_id(id),
        }
    }
}

pub(crate) struct Sent {
    pub(crate) id: i64,
    /// Of its picture, at full size.
    pub(crate) file: Option<String>,
}

impl Sent {
    /// `message` may be only `true`, as the answer to an edit.
    pub(super) fn read(id: i64, message: &Value) -> Self {
        let sizes = message["photo"].as_array().into_iter().flatten();
        let largest = sizes.max_by_key(|size| size["width"].as_u64());
        Self { id, file: largest.and_then(|size| size["file_id"].as_str()).map(str::to_owned) }
    }
}
