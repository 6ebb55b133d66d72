//! Reads an update's JSON, and of it only the fields that the bot needs.
//!
//! The client library's types refuse a whole message for one value that is newer than they are.

use igroteka_store::Place;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Incoming, Origin, Press, Quoted, Sender, Text, Update};
use crate::payload::Payload;

const QUOTING_ENTITIES: [&str; 4] = ["code", "pre", "blockquote", "expandable_blockquote"];

impl Update {
    /// An update with an id and nothing else readable is still one to acknowledge.
    pub(crate) fn parse(json: &[u8]) -> Option<Self> {
        let Head { update_id } = serde_json::from_slice(json).ok()?;
        Some(Self {
            id: update_id,
            incoming: serde_json::from_slice(json).ok().and_then(Body::read),
        })
    }
}

#[derive(Deserialize)]
struct Head {
    update_id: i64,
}

#[derive(Deserialize)]
struct Body {
    message: Option<Message>,
    callback_query: Option<CallbackQuery>,
    my_chat_member: Option<MemberChange>,
}

#[derive(Deserialize)]
struct Message {
    date: i64,
    #[serde(flatten)]
    location: Location,
    from: Option<User>,
    sender_chat: Option<IgnoredAny>,
    caption: Option<String>,
    left_chat_member: Option<User>,
    text: Option<String>,
    #[serde(default)]
    entities: Vec<Entity>,
    reply_to_message: Option<Answered>,
    forward_origin: Option<IgnoredAny>,
    via_bot: Option<IgnoredAny>,
    #[serde(default)]
    is_automatic_forward: bool,
    /// A scheduled message, or an automatic answer.
    #[serde(default)]
    is_from_offline: bool,
    migrate_to_chat_id: Option<i64>,
    migrate_from_chat_id: Option<i64>,
}

#[derive(Deserialize)]
struct Location {
    message_id: i64,
    chat: Chat,
    message_thread_id: Option<i64>,
    #[serde(default)]
    is_topic_message: bool,
}

#[derive(Deserialize)]
struct Chat {
    id: i64,
    #[serde(rename = "type", default)]
    kind: String,
}

#[derive(Deserialize)]
struct User {
    #[serde(default)]
    is_bot: bool,
    #[serde(flatten)]
    sender: Sender,
}

#[derive(Deserialize)]
struct Entity {
    #[serde(rename = "type")]
    kind: Option<String>,
    offset: Option<i64>,
}

#[derive(Deserialize)]
struct Answered {
    #[serde(default)]
    message_id: i64,
    from: Option<Author>,
    text: Option<String>,
    reply_markup: Option<Markup>,
}

#[derive(Deserialize)]
struct Markup {
    #[serde(default)]
    inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Deserialize)]
struct Key {
    callback_data: Option<String>,
}

#[derive(Deserialize)]
struct Pressed {
    #[serde(flatten)]
    location: Location,
    date: Option<i64>,
    reply_to_message: Option<Answered>,
}

#[derive(Deserialize)]
struct Author {
    username: Option<String>,
}

#[derive(Deserialize)]
struct CallbackQuery {
    id: String,
    from: Sender,
    message: Option<Pressed>,
    data: Option<String>,
}

#[derive(Deserialize)]
struct MemberChange {
    chat: Chat,
    from: Option<Sender>,
    old_chat_member: Option<Member>,
    new_chat_member: Member,
}

#[derive(Deserialize)]
struct Member {
    status: String,
}

impl Body {
    fn read(self) -> Option<Incoming> {
        match self {
            Body { callback_query: Some(query), .. } => Some(Incoming::Press(query.read())),
            Body { my_chat_member: Some(change), .. } => change.read(),
            Body { message, .. } => message?.read(),
        }
    }
}

impl CallbackQuery {
    fn read(self) -> Press {
        let location = self.message.as_ref().map(|it| &it.location);
        Press {
            id: self.id,
            sender: self.from,
            place: location.map(Location::place),
            message: location.map(|it| it.message_id),
            thread: location.and_then(Location::thread),
            is_gone: self.message.as_ref().is_some_and(|it| it.date == Some(0)),
            replies_to: self.message.and_then(|it| it.reply_to_message).map(Answered::read),
            data: self.data.unwrap_or_default(),
        }
    }
}

impl MemberChange {
    fn read(self) -> Option<Incoming> {
        let is_out = |member: &Member| matches!(&*member.status, "kicked" | "left");
        if is_out(&self.new_chat_member) {
            return Some(Incoming::Banned(self.chat.id));
        }
        let is_added = self.old_chat_member.as_ref().is_some_and(is_out)
            && matches!(&*self.chat.kind, "group" | "supergroup");
        self.from.filter(|_| is_added).map(|by| Incoming::Added(self.chat.id, by))
    }
}

impl Message {
    fn read(self) -> Option<Incoming> {
        let (place, origin) = (self.location.place(), self.origin());
        if let Some(to) = self.migrate_to_chat_id {
            return Some(Incoming::Moved { from: place.chat, to });
        }
        if let Some(from) = self.migrate_from_chat_id {
            return Some(Incoming::Moved { from, to: place.chat });
        }
        if let Some(user) = self.left_chat_member {
            return Some(Incoming::Left { chat: place.chat, user: user.sender.id });
        }
        // Nobody is there to read an answer, and a machine might answer it in turn.
        if self.is_automatic_forward || self.is_from_offline {
            return None;
        }
        let sender = match self.sender_chat {
            Some(_) => None,
            None => Some(self.from.filter(|user| !user.is_bot)?.sender),
        };
        let (replies_to, thread) =
            (self.reply_to_message.map(Answered::read), self.location.thread());
        // A board is a picture, and may be forwarded for its code.
        let text = self.text.or(self.caption.filter(|_| origin == Origin::Forwarded))?;
        let (id, date) = (self.location.message_id, self.date);
        Some(Incoming::Text(Text { place, id, date, sender, text, origin, replies_to, thread }))
    }

    fn origin(&self) -> Origin {
        let first = self.entities.iter().filter(|entity| entity.offset == Some(0));
        let mut kinds = first.filter_map(|entity| entity.kind.as_deref());
        if self.forward_origin.is_some() {
            Origin::Forwarded
        } else if self.via_bot.is_some() {
            Origin::InlineBot
        } else if kinds.any(|kind| QUOTING_ENTITIES.contains(&kind)) {
            Origin::Quoted
        } else {
            Origin::Typed
        }
    }
}

impl Answered {
    fn read(self) -> Quoted {
        let keys = self.reply_markup.into_iter().flat_map(|it| it.inline_keyboard).flatten();
        let table =
            keys.filter_map(|key| Payload::decode(&key.callback_data?)).find_map(|it| it.table());
        Quoted {
            id: self.message_id,
            author: self.from.and_then(|author| author.username),
            text: self.text,
            table,
        }
    }
}

impl Location {
    fn thread(&self) -> Option<i64> {
        self.message_thread_id.filter(|_| !self.is_topic_message)
    }

    fn place(&self) -> Place {
        // A plain chain of replies has a thread id too.
        Place {
            chat: self.chat.id,
            topic: self.message_thread_id.filter(|_| self.is_topic_message),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn unknown_fields_and_values_lose_no_message_and_no_press() {
        let novelty = json!({"type": "hologram"});
        let from = json!({"id": 7, "first_name": "Ann", "aura": novelty});
        let message = json!({"message_id": 1, "date": 1, "chat": {"id": 7, "type": "hive"},
            "from": from, "text": "/new", "entities": [novelty], "external_reply": novelty,
            "reply_to_message": {"forward_origin": novelty}});
        let press = json!({"id": "1", "from": from, "message": message, "data": "o:new"});
        for (kind, body) in [("message", message), ("callback_query", press)] {
            let update = json!({"update_id": 1, kind: body, "weather": novelty}).to_string();
            let incoming = Update::parse(update.as_bytes()).unwrap().incoming;
            assert_eq!(incoming.map(|incoming| incoming.chats()), Some(vec![7]), "{kind}");
        }
    }
}
