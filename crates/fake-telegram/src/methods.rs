//! The Bot API's methods.

use bytes::Bytes;
use serde_json::{Value, json};

use crate::chat::{self, Change, Chat, Message, Place};
use crate::error::Error;
use crate::html::Parsed;
use crate::http::Call;
use crate::keyboard::Button;
use crate::limits::Meter;
use crate::person::Answer;
use crate::world::{World, bot_user};
use crate::{BOT_NAME, entities, html, keyboard};

const NOT_MODIFIED: &str = "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message";
const QUERY_TOO_OLD: &str = "query is too old and response timeout expired or query ID is invalid";
/// It counts towards the limits, but a reader does not see it.
const WORD_JOINER: char = '\u{2060}';

pub(crate) type Outcome = Result<Value, Error>;

impl World {
    pub(crate) fn call(&mut self, call: &Call) -> Outcome {
        match call.method.as_str() {
            "getme" => Ok(self.get_me()),
            "setwebhook" => self.updates.set_webhook(&call.params),
            "deletewebhook" => {
                self.updates.webhook = None;
                Ok(true.into())
            }
            "getwebhookinfo" => Ok(self.updates.webhook_info()),
            "setmycommands" => self.set_commands(&call.params),
            "getmycommands" => {
                Ok(self.menus.get(&menu_key(&call.params)).cloned().unwrap_or(json!([])))
            }
            "sendchataction" => self.open_chat(call).map(|_| true.into()),
            "setmydescription" => self.set_description(&call.params, "description", 512),
            "setmyshortdescription" => self.set_description(&call.params, "short_description", 120),
            "getmydescription" => Ok(self.description(&call.params, "description")),
            "getmyshortdescription" => Ok(self.description(&call.params, "short_description")),
            "getchat" => self.chat_in_full(call),
            "getchatmember" => self.chat_member(call),
            "sendmessage" | "sendphoto"
                if call.params["ephemeral_message_parameters"].is_object() =>
            {
                self.send_ephemeral(call)
            }
            "sendmessage" | "sendphoto" => self.send(call),
            "editephemeralmessagetext"
            | "editephemeralmessagecaption"
            | "editephemeralmessagemedia" => self.edit_ephemeral(call),
            "deleteephemeralmessage" => self.delete_ephemeral(call),
            "editmessagetext"
            | "editmessagecaption"
            | "editmessagemedia"
            | "editmessagereplymarkup" => self.edit(call),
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

    pub(crate) fn open_chat(&mut self, call: &Call) -> Result<&mut Chat, Error> {
        let chat = call.params["chat_id"].as_i64().and_then(|id| self.chats.get_mut(&id));
        let chat = chat.ok_or(Error::bad_request("chat not found"))?;
        chat.check_access().map(|()| chat)
    }

    fn send(&mut self, call: &Call) -> Outcome {
        let chat = self.open_chat(call)?.id;
        self.admit(chat)?;
        self.post(call)
    }

    pub(crate) fn post(&mut self, call: &Call) -> Outcome {
        let message = self.compose(call)?;
        let chat = self.chat(message.place.chat);
        let message = Message { id: chat.next_id(), ..message };
        chat.bot_posted_last = true;
        chat.messages.push(message.clone());
        chat.transcript.push(Change::Sent(message.clone()));
        Ok(chat.message_json(&message))
    }

    /// A new message, with no id yet.
    pub(crate) fn compose(&mut self, call: &Call) -> Result<Message, Error> {
        let params = &call.params;
        let chat = self.open_chat(call)?;
        let place = Place { chat: chat.id, topic: params["message_thread_id"].as_i64() };
        if place.topic.is_some_and(|topic| !chat.topics.contains(&topic)) {
            return Err(Error::bad_request("message thread not found"));
        }
        let photo = (call.method == "sendphoto").then(|| self.photo(call, &params["photo"]));
        let photo = photo.transpose()?;
        let (text, html, detected) = words(params, photo.is_some())?;
        let keyboard = self.keyboard(place.chat, params)?;
        let loud = params["disable_notification"] != true;
        let replies_to = params["reply_parameters"]["message_id"].as_i64();
        Ok(Message {
            id: 0,
            place,
            text,
            html,
            detected,
            photo,
            keyboard,
            loud,
            replies_to,
            only_for: None,
        })
    }

    fn edit(&mut self, call: &Call) -> Outcome {
        let chat_id = self.open_chat(call)?.id;
        self.admit(chat_id)?;
        let chat = self.chat(chat_id);
        let index =
            position(chat, &call.params).ok_or(Error::bad_request("message to edit not found"))?;
        let old = chat.messages[index].clone();
        let new = self.rewrite(call, &old)?;
        if new == old {
            return Err(Error::bad_request(NOT_MODIFIED));
        }
        let chat = self.chat(chat_id);
        chat.messages[index] = new.clone();
        chat.transcript.push(Change::Edited(new.clone()));
        Ok(chat.message_json(&new))
    }

    /// What an edit of any kind makes of `old`.
    pub(crate) fn rewrite(&mut self, call: &Call, old: &Message) -> Result<Message, Error> {
        let (params, part) = (&call.params, call.method.rsplit("message").next());
        let keyboard = self.keyboard(old.place.chat, params)?;
        let (photo, content) = match (part.unwrap_or_default(), &old.photo) {
            ("replymarkup", _) => return Ok(Message { keyboard, ..old.clone() }),
            ("media", _) => (Some(self.photo(call, &params["media"]["media"])?), &params["media"]),
            ("text", Some(_)) => return Err(Error::bug("there is no text in the message to edit")),
            ("caption", None) => {
                return Err(Error::bug("there is no caption in the message to edit"));
            }
            _ => (old.photo.clone(), params),
        };
        let (text, html, detected) = words(content, photo.is_some())?;
        Ok(Message { text, html, detected, photo, keyboard, ..old.clone() })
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
        let answer = Answer {
            text: text("text").unwrap_or_default(),
            url: text("url"),
            is_alert: params["show_alert"] == true,
        };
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

    fn set_commands(&mut self, params: &Value) -> Outcome {
        let commands = &params["commands"];
        if !commands.as_array().is_some_and(|commands| commands.iter().all(is_valid_command)) {
            return Err(Error::bug("BOT_COMMAND_INVALID"));
        }
        self.menus.insert(menu_key(params), commands.clone());
        Ok(true.into())
    }

    fn set_description(&mut self, params: &Value, kind: &str, longest: usize) -> Outcome {
        let text = params[kind].as_str().unwrap_or_default();
        if text.chars().count() > longest {
            return Err(Error::bug("DESCRIPTION_INVALID"));
        }
        let language = params["language_code"].as_str().unwrap_or_default();
        self.descriptions.insert((kind.to_owned(), language.to_owned()), text.to_owned());
        Ok(true.into())
    }

    fn description(&self, params: &Value, kind: &str) -> Value {
        let of = |language: &str| self.descriptions.get(&(kind.to_owned(), language.to_owned()));
        let text = of(params["language_code"].as_str().unwrap_or_default()).or(of(""));
        json!({ kind: text.cloned().unwrap_or_default() })
    }

    fn chat_in_full(&mut self, call: &Call) -> Outcome {
        let mut chat = self.open_chat(call)?.json();
        (chat["accent_color_id"], chat["max_reaction_count"]) = (0.into(), 11.into());
        let gifts = [
            "unlimited_gifts",
            "limited_gifts",
            "unique_gifts",
            "premium_subscription",
            "gifts_from_channels",
        ];
        chat["accepted_gift_types"] = gifts.into_iter().map(|kind| (kind, false)).collect();
        Ok(chat)
    }

    fn chat_member(&mut self, call: &Call) -> Outcome {
        let id = call.params["user_id"].as_i64().unwrap_or_default();
        let user = json!({"id": id, "is_bot": false, "first_name": "Member"});
        Ok(match self.open_chat(call)?.admins.contains(&id) {
            true => json!({"status": "creator", "user": user, "is_anonymous": false}),
            false => json!({"status": "member", "user": user}),
        })
    }

    fn keyboard(&mut self, chat: i64, params: &Value) -> Result<Vec<Vec<Button>>, Error> {
        let rows = keyboard::parse(&params["reply_markup"], self.chat(chat).is_private())?;
        let mut urls = rows.iter().flatten().flat_map(|it| it.url.iter().chain(&it.web_app));
        if self.refused_url.as_ref().is_some_and(|refused| urls.any(|url| url.contains(refused))) {
            return Err(Error::bad_request("BUTTON_URL_INVALID"));
        }
        Ok(rows)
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
    chat.messages.iter().position(|it| it.only_for.is_none() && params["message_id"] == it.id)
}

/// The text or caption as it is read and as it was sent, and what Telegram detects in it.
fn words(content: &Value, is_caption: bool) -> Result<(String, String, Vec<String>), Error> {
    let sent = content[if is_caption { "caption" } else { "text" }].as_str().unwrap_or_default();
    let Parsed { text, prose } = match content["parse_mode"].as_str() {
        Some("HTML") => html::parse(sent)?,
        _ => Parsed { text: sent.to_owned(), prose: sent.to_owned() },
    };
    match (is_caption, text.trim().encode_utf16().count()) {
        (true, 1025..) => Err(Error::bug("message caption is too long")),
        (false, 0) => Err(Error::bug("message text is empty")),
        (false, 4097..) => Err(Error::bug("message is too long")),
        _ => Ok((text.replace(WORD_JOINER, ""), sent.to_owned(), entities::detect(&prose))),
    }
}

fn menu_key(params: &Value) -> String {
    format!("{} {}", params["scope"], params["language_code"])
}

fn is_valid_command(command: &Value) -> bool {
    let field = |name: &str| command[name].as_str().unwrap_or_default();
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    (1..=32).contains(&field("command").len())
        && field("command").chars().all(allowed)
        && (1..=256).contains(&field("description").chars().count())
}
