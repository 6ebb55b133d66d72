//! Messages in a group that one member sees, and the ways in which a server may get them wrong.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::chat::{Change, Message};
use crate::error::Error;
use crate::http::Call;
use crate::methods::Outcome;
use crate::world::World;

/// Far from the ids of ordinary messages, so that a bot which mixes them up is found out.
const FIRST_ID: i64 = 1_000_000;
const AFTER_A_PRESS: Duration = Duration::from_secs(15);
/// Reported for `editEphemeralMessageText`, against its documentation.
const LONGEST_EDIT: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ephemerals {
    #[default]
    Work,
    Refused,
    /// An older server: it posts them to everyone, and has no methods to edit them.
    Ignored,
    /// Two in seven of the messages and edits for each person are accepted, and never arrive.
    Dropped,
}

impl World {
    pub(crate) fn send_ephemeral(&mut self, call: &Call) -> Outcome {
        let (chat, wish) = (self.open_chat(call)?.id, &call.params["ephemeral_message_parameters"]);
        let receiver = wish["receiver_user_id"].as_i64().unwrap_or_default();
        let press = self.pressers.get(wish["callback_query_id"].as_str().unwrap_or_default());
        let is_theirs =
            |&&(user, at, _): &&(i64, i64, Instant)| (user, at) == (receiver, chat) && chat < 0;
        let &(.., pressed_at) = press.filter(is_theirs).ok_or(Error::bug("QUERY_ID_INVALID"))?;
        match self.ephemerals {
            // Not counted against the group's limit, since no bot could have foreseen it.
            Ephemerals::Ignored => return self.post(call),
            Ephemerals::Refused => {
                return Err(Error::bad_request("EPHEMERAL_MESSAGES_UNAVAILABLE"));
            }
            _ if pressed_at.elapsed() > AFTER_A_PRESS => {
                return Err(Error::bad_request("query is too old"));
            }
            _ => self.admit(receiver)?,
        }
        let (message, arrives) = (self.compose(call)?, self.arrives(receiver));
        let chat = self.chat(chat);
        let id = FIRST_ID + chat.ephemerals.len() as i64;
        let message = Message { id, only_for: Some(receiver), ..message };
        chat.ephemerals.insert(id, Some(message.clone()));
        if arrives {
            chat.messages.push(message.clone());
            chat.transcript.push(Change::Sent(message.clone()));
        }
        Ok(chat.message_json(&message))
    }

    pub(crate) fn edit_ephemeral(&mut self, call: &Call) -> Outcome {
        let old = self.ephemeral(call)?;
        let receiver = old.only_for.unwrap();
        self.admit(receiver)?;
        let new = self.rewrite(call, &old)?;
        if new.text.encode_utf16().count() > LONGEST_EDIT {
            return Err(Error::bug("MEDIA_CAPTION_TOO_LONG"));
        }
        let (arrives, chat) = (self.arrives(receiver), self.chat(old.place.chat));
        chat.ephemerals.insert(new.id, Some(new.clone()));
        if let Some(shown) = chat.messages.iter_mut().find(|it| it.id == new.id && arrives) {
            *shown = new.clone();
            chat.transcript.push(Change::Edited(new));
        }
        Ok(true.into())
    }

    pub(crate) fn delete_ephemeral(&mut self, call: &Call) -> Outcome {
        let Message { id, place, .. } = self.ephemeral(call)?;
        let chat = self.chat(place.chat);
        chat.ephemerals.insert(id, None);
        chat.messages.retain(|message| message.id != id);
        chat.transcript.push(Change::Deleted(id));
        Ok(true.into())
    }

    fn ephemeral(&mut self, call: &Call) -> Result<Message, Error> {
        if self.ephemerals == Ephemerals::Ignored {
            return Err(Error::new(404, "Not Found: method not found").blamed());
        }
        let id = call.params["ephemeral_message_id"].as_i64().unwrap_or_default();
        let known = self.open_chat(call)?.ephemerals.get(&id).cloned();
        let message = known
            .ok_or(Error::bug("MESSAGE_ID_INVALID"))?
            .ok_or(Error::bad_request("message to edit not found"))?;
        let is_theirs = Value::from(message.only_for) == call.params["receiver_user_id"];
        if is_theirs { Ok(message) } else { Err(Error::bug("USER_ID_INVALID")) }
    }

    fn arrives(&mut self, receiver: i64) -> bool {
        let count = self.sent_to.entry(receiver).or_default();
        *count += 1;
        self.ephemerals != Ephemerals::Dropped || ![2, 5].contains(&(*count % 7))
    }
}
