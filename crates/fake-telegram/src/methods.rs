//! The Bot API's methods.

use bytes::Bytes;
use serde_json::Value;

use crate::chat::{self, Change, Chat, Message, Place};
use crate::error::Error;
use crate::http::Call;
use crate::limits::Meter;
use crate::person::Answer;
use crate::world::{World, bot_user};
use crate::{BOT_NAME, html, keyboard};

const NOT_MODIFIED: &str = "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message";
const QUERY_TOO_OLD: &str = "query is too old and response timeout expired or query ID is invalid";

type Outcome = Result<Value, Error>;

impl World {
    pub(crate) fn call(&mut self, call: &Call) -> Outcome {
        match call.method.as_str() {
            "getme" => Ok(self.get_me()),
            "setwebhook" => self.updates.set_webhook(&call.params),
            "deletewebhook" => {
                self.updates.webhook = None;
                Ok(true.into())
            }
            "setmycommands" => set_commands(&call.params),
            "sendchataction" => self.open_chat(call).map(|_| true.into()),
            "sendmessage" | "sendphoto" => self.send(call),
            "editmessagetext" | "editmessagecaption" | "editmessagemedia" => self.edit(call),
            "deletemessage" => self.delete(call),
            "answercallbackquery" => self.answer(&call.params),
            _ => Err(Error::new(404, "Not Found: method not found").blamed()),
        }
    }

    fn get_me(&mut self) -> Value {
        // A bot asks this as it starts, when it cannot know what it sent before.
        self.chats.values_mut().for_each(|chat| chat.meter = Meter::default());
        // With none of the abilities, which are all optional.
        bot_user()
    }

    fn open_chat(&mut self, call: &Call) -> Result<&mut Chat, Error> {
        let chat = call.params["chat_id"].as_i64().and_then(|id| self.chats.get_mut(&id));
        let chat = chat.ok_or(Error::bad_request("chat not found"))?;
        chat.check_access().map(|()| chat)
    }

    fn send(&mut self, call: &Call) -> Outcome {
        let params = &call.params;
        let chat = self.open_chat(call)?;
        let place = Place { chat: chat.id, topic: params["message_thread_id"].as_i64() };
        if place.topic.is_some_and(|topic| !chat.topics.contains(&topic)) {
            return Err(Error::bad_request("message thread not found"));
        }
        self.admit(place.chat)?;
        let photo = (call.method == "sendphoto").then(|| self.photo(call, &params["photo"]));
        let photo = photo.transpose()?;
        let (text, html) = words(params, photo.is_some())?;
        let chat = self.chat(place.chat);
        let keyboard = keyboard::parse(&params["reply_markup"], chat.is_private())?;
        let loud = params["disable_notification"] != true;
        let message = Message { id: chat.next_id(), place, text, html, photo, keyboard, loud };
        chat.bot_posted_last = true;
        chat.messages.push(message.clone());
        chat.transcript.push(Change::Sent(message.clone()));
        Ok(chat.message_json(&message))
    }

    fn edit(&mut self, call: &Call) -> Outcome {
        let params = &call.params;
        let chat_id = self.open_chat(call)?.id;
        self.admit(chat_id)?;
        let chat = self.chat(chat_id);
        let index =
            position(chat, params).ok_or(Error::bad_request("message to edit not found"))?;
        let old = chat.messages[index].clone();
        let (photo, content) = match (call.method.as_str(), &old.photo) {
            ("editmessagemedia", _) => {
                (Some(self.photo(call, &params["media"]["media"])?), &params["media"])
            }
            ("editmessagetext", Some(_)) => {
                return Err(Error::bug("there is no text in the message to edit"));
            }
            ("editmessagecaption", None) => {
                return Err(Error::bug("there is no caption in the message to edit"));
            }
            _ => (old.photo.clone(), params),
        };
        let (text, html) = words(content, photo.is_some())?;
        let chat = self.chat(chat_id);
        let keyboard = keyboard::parse(&params["reply_markup"], chat.is_private())?;
        let new = Message { text, html, photo, keyboard, ..old.clone() };
        if new == old {
            return Err(Error::bad_request(NOT_MODIFIED));
        }
        chat.messages[index] = new.clone();
        chat.transcript.push(Change::Edited(new.clone()));
        Ok(chat.message_json(&new))
    }

    fn delete(&mut self, call: &Call) -> Outcome {
        let chat = self.open_chat(call)?;
        let index = position(chat, &call.params);
        let index = index.ok_or(Error::bad_request("message to delete not found"))?;
        let id = chat.messages.remove(index).id;
        chat.transcript.push(Change::Deleted(id));
        Ok(true.into())
    }

    fn answer(&mut self, params: &Value) -> Outcome {
        let text = |name: &str| params[name].as_str().map(str::to_owned);
        let answer = Answer { text: text("text").unwrap_or_default(), url: text("url") };
        if answer.text.encode_utf16().count() > 200 {
            return Err(Error::bug("MESSAGE_TOO_LONG"));
        }
        let own_link = format!("https://t.me/{BOT_NAME}?start=");
        if answer.url.as_ref().is_some_and(|url| !url.starts_with(&own_link)) {
            return Err(Error::bug("URL_INVALID"));
        }
        let press = self.presses.get_mut(&text("callback_query_id").unwrap_or_default());
        *press.filter(|answer| answer.is_none()).ok_or(Error::bad_request(QUERY_TOO_OLD))? =
            Some(answer);
        Ok(true.into())
    }

    fn photo(&mut self, call: &Call, source: &Value) -> Result<Bytes, Error> {
        if !self.open_chat(call)?.photos_allowed {
            return Err(Error::bad_request("not enough rights to send photos to the chat"));
        }
        let source = source.as_str().unwrap_or_default();
        let Some(part) = source.strip_prefix("attach://") else {
            let unknown = Error::bad_request("wrong file identifier/HTTP URL specified");
            return self.files.get(source).cloned().ok_or(unknown);
        };
        let png = call.uploads.get(part).ok_or(Error::bug("there is no photo in the request"))?;
        let (width, height) = chat::png_size(png).ok_or(Error::bug("IMAGE_PROCESS_FAILED"))?;
        if width + height > 10_000 || width.max(height) > 20 * width.min(height) {
            return Err(Error::bug("PHOTO_INVALID_DIMENSIONS"));
        }
        self.files.insert(chat::file_id(png), png.clone());
        Ok(png.clone())
    }
}

fn position(chat: &Chat, params: &Value) -> Option<usize> {
    chat.messages.iter().position(|message| params["message_id"] == message.id)
}

/// The text or caption as it is read, and as it was sent.
fn words(content: &Value, is_caption: bool) -> Result<(String, String), Error> {
    let sent = content[if is_caption { "caption" } else { "text" }].as_str().unwrap_or_default();
    let text = if content["parse_mode"] == "HTML" { html::parse(sent)? } else { sent.to_owned() };
    match (is_caption, text.trim().encode_utf16().count()) {
        (true, 1025..) => Err(Error::bug("message caption is too long")),
        (false, 0) => Err(Error::bug("message text is empty")),
        (false, 4097..) => Err(Error::bug("message is too long")),
        _ => Ok((text, sent.to_owned())),
    }
}

fn set_commands(params: &Value) -> Outcome {
    let valid = |command: &Value| {
        let field = |name: &str| command[name].as_str().unwrap_or_default();
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        (1..=32).contains(&field("command").len())
            && field("command").chars().all(allowed)
            && (1..=256).contains(&field("description").chars().count())
    };
    let valid = params["commands"].as_array().is_some_and(|commands| commands.iter().all(valid));
    if valid { Ok(true.into()) } else { Err(Error::bug("BOT_COMMAND_INVALID")) }
}
