//! Messages in a group that one member sees.
//!
//! A server that does not know them posts them to everyone. So none is sent with a secret in it:
//! that goes in afterwards, by methods which such a server does not have, and which need an
//! [`Ephemeral`]. Only Telegram's own word that a message is ephemeral makes one.

use igroteka_protocol::Lang;
use igroteka_store::Place;
use igroteka_text::message;
use serde_json::Value;
use tgbot::types::{self as tg, ParseMode};

use super::chat_calls::{photo_message, text_message};
use super::{Api, Button, Failure, Note, Photo};
use crate::payload::Payload;

/// Someone who has just pressed a button in a group, and so may be sent such a message.
#[derive(Clone)]
pub(crate) struct Presser {
    pub(crate) place: Place,
    pub(crate) thread: Option<i64>,
    pub(crate) user: i64,
    pub(crate) press: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Ephemeral {
    chat: i64,
    receiver: i64,
    id: i64,
    pub(crate) has_photo: bool,
}

pub(crate) enum Landed {
    Privately(Ephemeral),
    /// As an ordinary message, with this id.
    Publicly(i64),
}

impl Presser {
    fn parameters(&self) -> tg::EphemeralMessageParameters {
        tg::EphemeralMessageParameters::from(self.user).with_callback_query_id(&self.press)
    }

    fn read_landing(&self, sent: &Value, has_photo: bool) -> Landed {
        match sent["ephemeral_message_id"].as_i64() {
            Some(id) => Landed::Privately(Ephemeral {
                chat: self.place.chat,
                receiver: self.user,
                id,
                has_photo,
            }),
            None => Landed::Publicly(sent["message_id"].as_i64().unwrap_or_default()),
        }
    }
}

impl Ephemeral {
    fn identity(self) -> (i64, i64, i64) {
        (self.chat, self.receiver, self.id)
    }
}

impl Api {
    /// `retry` is its button, for when the edit that should follow is lost.
    pub(crate) async fn send_placeholder(
        &self,
        to: &Presser,
        lang: Lang,
        retry: Payload,
        has_photo: bool,
    ) -> Result<Landed, Failure> {
        let retry = Button::Press(message("telegram-button-show").to(lang), retry);
        let note = Note::plain(message("telegram-placeholder").to(lang)).with([retry]);
        let note = Note { quiet: true, ..note };
        if !has_photo {
            return self.send_aside(to, &note).await;
        }
        let blank = Photo::Png(igroteka_pictures::blank_png().into());
        let method = photo_message(to.place, blank, &Note { quotes: to.thread, ..note });
        let sent = self.call(method.with_ephemeral_message_parameters(to.parameters())).await?;
        Ok(to.read_landing(&sent, true))
    }

    /// For words that anyone may read, and only the presser needs.
    pub(crate) async fn send_aside(&self, to: &Presser, note: &Note) -> Result<Landed, Failure> {
        let method = text_message(to.place, &Note { quotes: to.thread, ..note.clone() });
        let sent = self.call(method.with_ephemeral_message_parameters(to.parameters())).await?;
        Ok(to.read_landing(&sent, false))
    }

    /// With no `photo`, any picture stays.
    pub(crate) async fn edit_ephemeral(
        &self,
        message: Ephemeral,
        photo: Option<Photo>,
        note: &Note,
    ) -> Result<(), Failure> {
        let (words, keyboard) = ((note.text.markup(), ParseMode::Html), note.keyboard.markup());
        let edited = match photo {
            Some(photo) => {
                let media = tg::InputMediaPhoto::from(photo.file()).with_caption(words);
                let method = tg::EditEphemeralMessageMedia::new(message.identity(), media);
                self.call(method.with_reply_markup(keyboard)).await
            }
            None if message.has_photo => {
                let method = tg::EditEphemeralMessageCaption::from(message.identity());
                self.call(method.with_caption(words).with_reply_markup(keyboard)).await
            }
            None => {
                let method = tg::EditEphemeralMessageText::text(message.identity(), words)
                    .with_link_preview_options(tg::LinkPreviewOptions::disabled());
                self.call(method.with_reply_markup(keyboard)).await
            }
        };
        edited.map(drop)
    }

    pub(crate) async fn delete_ephemeral(&self, message: Ephemeral) -> Result<(), Failure> {
        self.call(tg::DeleteEphemeralMessage::from(message.identity())).await.map(drop)
    }
}
