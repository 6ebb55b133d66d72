//! The calls that concern one chat: messages, edits and answers to presses.

use igroteka_store::Place;
use serde_json::Value;
use tgbot::types::{self as tg, ParseMode};

use super::client::LEAST_PATIENCE;
use super::html::clip;
use super::{Answer, Api, Failure, Note, Photo, Sent};

const TOAST_LENGTH: usize = 200;

impl Api {
    pub(crate) async fn answer(&self, press: &str, answer: &Answer) -> Result<(), Failure> {
        let method = tg::AnswerCallbackQuery::new(press);
        let method = match answer {
            Answer::Silence => method,
            Answer::Toast(text) => method.with_text(clip(text, TOAST_LENGTH)),
            Answer::Alert(text) => method.with_text(clip(text, TOAST_LENGTH)).with_show_alert(true),
            Answer::Open(url) => method.with_url(url),
        };
        self.call(method).await.map(drop)
    }

    /// Succeeds if the bot may write to `chat`, and leaves nothing there.
    pub(crate) async fn knock(&self, chat: i64) -> Result<(), Failure> {
        let method = tg::SendChatAction::new(chat, tg::ChatAction::UploadPhoto);
        self.call_within::<Value>(LEAST_PATIENCE, method).await.map(drop)
    }

    pub(crate) async fn is_admin(&self, chat: i64, user: i64) -> Result<bool, Failure> {
        let member: Value =
            self.call_within(LEAST_PATIENCE, tg::GetChatMember::new(chat, user)).await?;
        Ok(matches!(member["status"].as_str(), Some("creator" | "administrator")))
    }

    pub(crate) async fn title_of(&self, chat: i64) -> Result<String, Failure> {
        let chat: Value = self.call_within(LEAST_PATIENCE, tg::GetChat::new(chat)).await?;
        Ok(chat["title"].as_str().unwrap_or_default().to_owned())
    }

    pub(crate) async fn send_text(&self, place: Place, note: &Note) -> Result<Sent, Failure> {
        self.send(text_message(place, note)).await
    }

    pub(crate) async fn send_photo(
        &self,
        place: Place,
        photo: Photo,
        note: &Note,
    ) -> Result<Sent, Failure> {
        self.send(photo_message(place, photo, note)).await
    }

    pub(crate) async fn edit_text(&self, chat: i64, id: i64, note: &Note) -> Result<Sent, Failure> {
        let text = (note.text.markup(), ParseMode::Html);
        let method = tg::EditMessageText::for_chat_message(chat, id, text)
            .with_link_preview_options(tg::LinkPreviewOptions::disabled())
            .with_reply_markup(note.keyboard.markup());
        self.call(method).await.map(|result| Sent::read(id, &result))
    }

    /// With no `photo`, the picture stays.
    pub(crate) async fn edit_photo(
        &self,
        chat: i64,
        id: i64,
        photo: Option<Photo>,
        note: &Note,
    ) -> Result<Sent, Failure> {
        let (caption, keyboard) = ((note.text.markup(), ParseMode::Html), note.keyboard.markup());
        let result = match photo {
            Some(photo) => {
                let media = tg::InputMediaPhoto::from(photo.file()).with_caption(caption);
                let method = tg::EditMessageMedia::for_chat_message(chat, id, media);
                self.call(method.with_reply_markup(keyboard)).await
            }
            None => {
                let method = tg::EditMessageCaption::for_chat_message(chat, id);
                self.call(method.with_caption(caption).with_reply_markup(keyboard)).await
            }
        };
        result.map(|result| Sent::read(id, &result))
    }

    pub(crate) async fn remove_buttons(&self, chat: i64, id: i64) -> Result<(), Failure> {
        self.call(tg::EditMessageReplyMarkup::for_chat_message(chat, id)).await.map(drop)
    }

    pub(crate) async fn delete(&self, chat: i64, id: i64) -> Result<(), Failure> {
        self.call(tg::DeleteMessage::new(chat, id)).await.map(drop)
    }
}

/// The library's two methods have these setters alike, and no trait for them.
macro_rules! addressed {
    ($method:expr, $place:expr, $note:expr) => {{
        let mut method = $method;
        if let Some(topic) = $place.topic {
            method = method.with_message_thread_id(topic);
        }
        if let Some(quoted) = $note.quotes {
            let reply = tg::ReplyParameters::new(quoted).with_allow_sending_without_reply(true);
            method = method.with_reply_parameters(reply);
        }
        if $note.quiet {
            method = method.with_disable_notification(true);
        }
        if $note.asks {
            method = method.with_reply_markup(tg::ForceReply::new(true).with_selective(true));
        } else if !$note.keyboard.0.is_empty() {
            method = method.with_reply_markup($note.keyboard.markup());
        }
        method
    }};
}

pub(super) fn text_message(place: Place, note: &Note) -> tg::SendMessage {
    let method = tg::SendMessage::new(place.chat, (note.text.markup(), ParseMode::Html));
    addressed!(method.with_link_preview_options(tg::LinkPreviewOptions::disabled()), place, note)
}

pub(super) fn photo_message(place: Place, photo: Photo, note: &Note) -> tg::SendPhoto {
    let method = tg::SendPhoto::new(place.chat, photo.file());
    addressed!(method.with_caption((note.text.markup(), ParseMode::Html)), place, note)
}
