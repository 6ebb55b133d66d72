//! The updates that the bot has a use for.

use igroteka_protocol::{Lang, Name, RoomCode};
use igroteka_store::Place;
use serde::Deserialize;

pub(crate) struct Update {
    pub(crate) id: i64,
    /// `None` for a kind that the bot does not know or need.
    pub(crate) incoming: Option<Incoming>,
}

pub(crate) enum Incoming {
    Text(Text),
    Press(Press),
    /// Someone has added the bot to this group.
    Added(i64, Sender),
    /// A person is no longer in a group.
    Left {
        chat: i64,
        user: i64,
    },
    /// The bot was blocked in this chat, or removed from it.
    Banned(i64),
    Moved {
        from: i64,
        to: i64,
    },
}

/// A message that a person has sent by hand.
pub(crate) struct Text {
    pub(crate) place: Place,
    pub(crate) id: i64,
    /// By Telegram's clock, in Unix seconds.
    pub(crate) date: i64,
    /// `None` for someone who posts as the group or as a channel.
    pub(crate) sender: Option<Sender>,
    pub(crate) text: String,
    pub(crate) origin: Origin,
    pub(crate) replies_to: Option<Quoted>,
    /// The first message of the replies or the comments that it is among.
    pub(crate) thread: Option<i64>,
}

/// A message that another answers.
pub(crate) struct Quoted {
    pub(crate) id: i64,
    /// The username of its author.
    pub(crate) author: Option<String>,
    pub(crate) text: Option<String>,
    /// The room whose board it is, by its buttons.
    pub(crate) table: Option<RoomCode>,
}

/// Where a message's words come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Typed,
    /// It begins with a quotation or with code.
    Quoted,
    Forwarded,
    InlineBot,
}

pub(crate) struct Press {
    pub(crate) id: String,
    pub(crate) sender: Sender,
    /// Telegram may leave it out, and leaves out the topic of a deleted message.
    pub(crate) place: Option<Place>,
    /// The id of the message that has the button.
    pub(crate) message: Option<i64>,
    /// That message has been deleted, or has expired.
    pub(crate) is_gone: bool,
    pub(crate) replies_to: Option<Quoted>,
    pub(crate) thread: Option<i64>,
    pub(crate) data: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Sender {
    pub(crate) id: i64,
    first_name: String,
    last_name: Option<String>,
    username: Option<String>,
    language_code: Option<String>,
}

impl Sender {
    /// Telegram allows longer names than a room does, and names that show nothing.
    pub(crate) fn name(&self) -> Option<Name> {
        [&self.first_name]
            .into_iter()
            .chain(&self.username)
            .find_map(|name| Name::shortened(name).ok())
    }

    /// "Sasha K", to tell them from another Sasha. A full stop would double at a sentence's end.
    pub(crate) fn long_name(&self) -> Option<Name> {
        let initial = self.last_name.as_ref()?.chars().find(|c| c.is_alphabetic())?;
        Name::parse(&format!("{} {}", self.name()?, initial.to_uppercase())).ok()
    }

    pub(crate) fn lang(&self) -> Lang {
        self.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default()
    }
}

impl Incoming {
    /// Updates that share a chat are handled in order.
    pub(crate) fn chats(&self) -> Vec<i64> {
        match self {
            Incoming::Text(text) => vec![text.place.chat],
            Incoming::Press(press) => vec![press.place.map_or(press.sender.id, |place| place.chat)],
            Incoming::Added(chat, _) | Incoming::Left { chat, .. } | Incoming::Banned(chat) => {
                vec![*chat]
            }
            // A supergroup's first command must find what its group kept.
            Incoming::Moved { from, to } => vec![*from, *to],
        }
    }
}
