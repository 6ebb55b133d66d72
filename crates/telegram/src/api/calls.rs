//! One function for each call. None retries, and none lets the token into an error.

use std::collections::HashSet;
use std::error::Error;
use std::time::Duration;

use igroteka_protocol::Lang;
use igroteka_store::Place;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tgbot::api::{Client, ExecuteError, Method, Payload, PayloadError};
use tgbot::types::{self as tg, AllowedUpdate, ParseMode};

use super::html::clip;
use super::{Answer, Failure, Note, Photo, Sent, Update};
use crate::settings::{BotToken, Pace, Settings, SetupError};

const POLL: Duration = Duration::from_secs(25);
const PATIENCE: Duration = Duration::from_secs(15);
/// However quick the pace, a busy machine needs this long.
const LEAST_PATIENCE: Duration = Duration::from_secs(5);
const TOAST_LENGTH: usize = 200;

pub(crate) struct Api {
    client: Client,
    token: BotToken,
    patience: Duration,
}

/// Whose menu a list of commands is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Private,
    Groups,
}

impl Api {
    pub(crate) fn new(settings: &Settings) -> Result<Self, SetupError> {
        let client = Client::new(settings.token.reveal());
        let client = client.map_err(|error| SetupError::Tls(root_cause(&error)))?;
        Ok(Self {
            client: client.with_host(&settings.api_url).with_max_retries(0),
            token: settings.token.clone(),
            patience: Pace(settings.pace).of(PATIENCE).max(LEAST_PATIENCE),
        })
    }

    /// The bot's username, and whether it has a Mini App of its own.
    pub(crate) async fn identity(&self) -> Result<(String, bool), Failure> {
        let bot = self.call(tg::GetBot).await?;
        Ok((
            bot["username"].as_str().ok_or_else(not_the_bot_api)?.to_owned(),
            bot["has_main_web_app"] == true,
        ))
    }

    pub(crate) async fn set_commands(
        &self,
        audience: Audience,
        lang: Lang,
        commands: impl Iterator<Item = (&str, String)>,
    ) -> Result<(), Failure> {
        let commands = commands.filter_map(|(name, about)| tg::BotCommand::new(name, about).ok());
        let mut method = tg::SetBotCommands::new(commands).with_scope(match audience {
            Audience::Private => tg::BotCommandScope::AllPrivateChats,
            Audience::Groups => tg::BotCommandScope::AllGroupChats,
        });
        // The list with no language serves everyone whose own has none.
        if lang != Lang::default() {
            method = method.with_language_code(lang.tag());
        }
        self.call(method).await.map(drop)
    }

    pub(crate) async fn set_webhook(&self, url: &str, secret: &str) -> Result<(), Failure> {
        let method = tg::SetWebhook::new(url).with_secret_token(secret);
        self.call(method.with_allowed_updates(wanted_updates())).await.map(drop)
    }

    pub(crate) async fn delete_webhook(&self) -> Result<(), Failure> {
        self.call(tg::DeleteWebhook::default()).await.map(drop)
    }

    /// Acknowledges the updates before `offset`, and waits for more.
    pub(crate) async fn updates(&self, offset: i64) -> Result<Vec<Update>, Failure> {
        let method = tg::GetUpdates::default().with_offset(offset).with_timeout(POLL);
        let updates =
            self.call_within(POLL + self.patience, method.with_allowed_updates(wanted_updates()));
        Ok(updates.await?.into_iter().map(Update::from).collect())
    }

    pub(crate) async fn answer(&self, press: &str, answer: &Answer) -> Result<(), Failure> {
        let method = tg::AnswerCallbackQuery::new(press);
        let method = match answer {
            Answer::Silence => method,
            Answer::Toast(text) => method.with_text(clip(text, TOAST_LENGTH)),
            Answer::Open(url) => method.with_url(url),
        };
        self.call(method).await.map(drop)
    }

    /// Succeeds if the bot may write to `chat`, and leaves nothing there.
    pub(crate) async fn knock(&self, chat: i64) -> Result<(), Failure> {
        let method = tg::SendChatAction::new(chat, tg::ChatAction::UploadPhoto);
        self.call_within(LEAST_PATIENCE, method).await.map(drop)
    }

    pub(crate) async fn send_text(&self, place: Place, note: &Note) -> Result<Sent, Failure> {
        let mut method = tg::SendMessage::new(place.chat, (note.text.markup(), ParseMode::Html))
            .with_link_preview_options(tg::LinkPreviewOptions::disabled());
        if let Some(topic) = place.topic {
            method = method.with_message_thread_id(topic);
        }
        if let Some(quoted) = note.quotes {
            let reply = tg::ReplyParameters::new(quoted).with_allow_sending_without_reply(true);
            method = method.with_reply_parameters(reply);
        }
        if note.asks {
            method = method.with_reply_markup(tg::ForceReply::new(true).with_selective(true));
        } else if !note.keyboard.0.is_empty() {
            method = method.with_reply_markup(note.keyboard.markup());
        }
        self.call(method).await.and_then(sent)
    }

    pub(crate) async fn send_photo(
        &self,
        place: Place,
        photo: Photo,
        note: &Note,
    ) -> Result<Sent, Failure> {
        let mut method = tg::SendPhoto::new(place.chat, photo.file())
            .with_caption((note.text.markup(), ParseMode::Html))
            .with_reply_markup(note.keyboard.markup());
        if let Some(topic) = place.topic {
            method = method.with_message_thread_id(topic);
        }
        self.call(method).await.and_then(sent)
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

    pub(crate) async fn delete(&self, chat: i64, id: i64) -> Result<(), Failure> {
        self.call(tg::DeleteMessage::new(chat, id)).await.map(drop)
    }

    async fn call(&self, method: impl Method) -> Result<Value, Failure> {
        self.call_within(self.patience, Untyped(method)).await
    }

    async fn call_within<M>(&self, patience: Duration, method: M) -> Result<M::Response, Failure>
    where
        M: Method<Response: DeserializeOwned + Send + 'static>,
    {
        let failure = match tokio::time::timeout(patience, self.client.execute(method)).await {
            Ok(Ok(response)) => return Ok(response),
            Ok(Err(ExecuteError::Response(error))) => error.into(),
            Ok(Err(ExecuteError::Payload(error))) => Failure::Rejected(error.to_string()),
            Ok(Err(ExecuteError::Http(error))) if error.is_decode() => not_the_bot_api(),
            Ok(Err(ExecuteError::Http(error))) => Failure::Down(root_cause(&error.without_url())),
            Err(_) => Failure::Down("no answer in time".to_owned()),
        };
        // A proxy may quote the address, and the address holds the token.
        let redacted = |words: String| words.replace(self.token.reveal(), "TOKEN");
        Err(match failure {
            Failure::Down(words) => Failure::Down(redacted(words)),
            Failure::Rejected(words) => Failure::Rejected(redacted(words)),
            other => other,
        })
    }
}

fn wanted_updates() -> HashSet<AllowedUpdate> {
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::BotStatus].into()
}

fn sent(message: Value) -> Result<Sent, Failure> {
    Ok(Sent::read(message["message_id"].as_i64().ok_or_else(not_the_bot_api)?, &message))
}

fn not_the_bot_api() -> Failure {
    Failure::Down("the reply was not the Bot API's".to_owned())
}

/// A call whose result is left as JSON. The library's types insist on fields that are optional.
struct Untyped<M>(M);

impl<M: Method> Method for Untyped<M> {
    type Response = Value;

    fn into_payload(self) -> Result<Payload, PayloadError> {
        self.0.into_payload()
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
