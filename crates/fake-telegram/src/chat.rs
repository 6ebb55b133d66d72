//! A chat, its messages and its transcript.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;
use serde_json::{Value, json};

use crate::clock::Clock;
use crate::error::Error;
use crate::keyboard::{self, Button};
use crate::limits::Meter;
use crate::world::bot_user;

/// A chat, or one topic of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub chat: i64,
    pub topic: Option<i64>,
}

/// One version of a message from the bot.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    pub id: i64,
    pub place: Place,
    /// The text or the caption, as a reader sees it.
    pub text: String,
    pub html: String,
    /// What Telegram has made tappable by itself.
    pub detected: Vec<String>,
    pub photo: Option<Bytes>,
    pub keyboard: Vec<Vec<Button>>,
    /// Whether it made a sound when it arrived.
    pub loud: bool,
    pub replies_to: Option<i64>,
    /// Who alone sees it, if it is ephemeral.
    pub only_for: Option<i64>,
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.keyboard.iter().flatten()
    }

    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons().find(|button| button.label.contains(label))
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let labels: Vec<&str> = self.buttons().map(|button| button.label.as_str()).collect();
        let kind = if self.photo.is_some() { "photo" } else { "text" };
        write!(formatter, "#{} {kind} {:?} {labels:?}", self.id, self.text)
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    Sent(Message),
    Edited(Message),
    Deleted(i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Open,
    /// The person has never written to the bot, or the bot was never added to the group.
    Stranger,
    /// Blocked by the person, or removed from the group.
    Banned,
    MovedTo(i64),
}

pub(crate) struct Chat {
    pub(crate) id: i64,
    pub(crate) access: Access,
    pub(crate) topics: BTreeSet<i64>,
    pub(crate) photos_allowed: bool,
    /// Privacy mode shows a bare `/command` only to the bot that posted last.
    pub(crate) bot_posted_last: bool,
    pub(crate) admins: BTreeSet<i64>,
    pub(crate) messages: Vec<Message>,
    /// As the server has them, which their readers may not. `None` once deleted.
    pub(crate) ephemerals: BTreeMap<i64, Option<Message>>,
    /// What people have written, by id.
    pub(crate) posts: BTreeMap<i64, Value>,
    pub(crate) transcript: Vec<Change>,
    pub(crate) meter: Meter,
    clock: Clock,
    last_id: i64,
}

impl Chat {
    pub(crate) fn new(id: i64, access: Access, clock: Clock) -> Self {
        Self {
            id,
            access,
            topics: BTreeSet::new(),
            photos_allowed: true,
            bot_posted_last: false,
            admins: BTreeSet::new(),
            messages: Vec::new(),
            ephemerals: BTreeMap::new(),
            posts: BTreeMap::new(),
            transcript: Vec::new(),
            meter: Meter::default(),
            clock,
            last_id: 0,
        }
    }

    pub(crate) fn is_private(&self) -> bool {
        self.id > 0
    }

    pub(crate) fn next_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn check_access(&self) -> Result<(), Error> {
        let kind = self.kind();
        Err(match (self.access, self.is_private()) {
            (Access::Open, _) => return Ok(()),
            (Access::MovedTo(id), _) => Error::migrated(id),
            (Access::Stranger, true) => {
                Error::forbidden("bot can't initiate conversation with a user")
            }
            (Access::Banned, true) => Error::forbidden("bot was blocked by the user"),
            (Access::Stranger, false) => {
                Error::forbidden(&format!("bot is not a member of the {kind} chat"))
            }
            (Access::Banned, false) => {
                Error::forbidden(&format!("bot was kicked from the {kind} chat"))
            }
        })
    }

    pub(crate) fn json(&self) -> Value {
        let name = if self.is_private() { "first_name" } else { "title" };
        json!({"id": self.id, "type": self.kind(), name: "Chat"})
    }

    /// What every message has, whoever sent it.
    pub(crate) fn envelope(&self, id: i64, topic: Option<i64>, from: Value) -> Value {
        let mut message =
            json!({"message_id": id, "date": self.clock.now(), "chat": self.json(), "from": from});
        if let Some(topic) = topic {
            message["message_thread_id"] = topic.into();
            message["is_topic_message"] = true.into();
        }
        message
    }

    pub(crate) fn message_json(&self, message: &Message) -> Value {
        let mut json = self.envelope(message.id, message.place.topic, bot_user());
        if let Some(receiver) = message.only_for {
            json["ephemeral_message_id"] = json["message_id"].take();
            json["message_id"] = 0.into();
            json["receiver_user"] =
                json!({"id": receiver, "is_bot": false, "first_name": "Member"});
        }
        if let Some(answered) = message.replies_to.and_then(|id| self.posts.get(&id)) {
            json["reply_to_message"] = answered.clone();
        }
        if !message.keyboard.is_empty() {
            json["reply_markup"] = keyboard::markup(&message.keyboard);
        }
        match &message.photo {
            None => json["text"] = message.text.as_str().into(),
            Some(png) => {
                let ((width, height), id) = (png_size(png).unwrap(), file_id(png));
                json["caption"] = message.text.as_str().into();
                json["photo"] = json!([
                    {"file_id": "thumbnail", "file_unique_id": "t", "width": 90, "height": 90},
                    {"file_id": id, "file_unique_id": "p", "width": width, "height": height},
                ]);
            }
        }
        json
    }

    fn kind(&self) -> &'static str {
        match self.id {
            1.. => "private",
            -999_999_999_999..=0 => "group",
            _ => "supergroup",
        }
    }
}

pub(crate) fn png_size(png: &[u8]) -> Option<(u32, u32)> {
    let header = png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")?;
    let number = |at: usize| Some(u32::from_be_bytes(header.get(at..at + 4)?.try_into().ok()?));
    Some((number(0)?, number(4)?))
}

pub(crate) fn file_id(png: &[u8]) -> String {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    format!("file-{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(png))
}
