//! The updates that the bot has a use for.

use igroteka_protocol::{Lang, Name};
use igroteka_store::Place;
use serde::Deserialize;
use tgbot::types::{self as tg, ChatMember, MaybeInaccessibleMessage, MessageData, UpdateType};

pub(crate) struct Update {
    pub(crate) id: i64,
    /// `None` for a kind that the bot does not know or need.
    pub(crate) incoming: Option<Incoming>,
}

pub(crate) enum Incoming {
    Text(Text),
    Press(Press),
    /// The bot was blocked in this chat, or removed from it.
    Banned(i64),
    Moved {
        from: i64,
        to: i64,
    },
}

pub(crate) struct Text {
    pub(crate) place: Place,
    pub(crate) id: i64,
    /// `None` for someone who posts as the group or as a channel.
    pub(crate) sender: Option<Sender>,
    pub(crate) text: String,
    /// The username of the one whose message it answers.
    pub(crate) replies_to: Option<String>,
}

pub(crate) struct Press {
    pub(crate) id: String,
    pub(crate) sender: Sender,
    /// Telegram may leave it out, and leaves out the topic of a deleted message.
    pub(crate) place: Option<Place>,
    pub(crate) data: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Sender {
    pub(crate) id: i64,
    first_name: String,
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

    pub(crate) fn lang(&self) -> Lang {
        self.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default()
    }
}

impl Incoming {
    /// Updates of one chat are handled in order.
    pub(crate) fn chat(&self) -> i64 {
        match self {
            Incoming::Text(text) => text.place.chat,
            Incoming::Press(press) => press.place.map_or(press.sender.id, |place| place.chat),
            Incoming::Banned(chat) | Incoming::Moved { from: chat, .. } => *chat,
        }
    }
}

impl Update {
    pub(crate) fn parse(json: &[u8]) -> Option<Self> {
        serde_json::from_slice::<tg::Update>(json).ok().map(Self::from)
    }
}

impl From<tg::Update> for Update {
    fn from(update: tg::Update) -> Self {
        let incoming = match update.update_type {
            UpdateType::Message(message) => read_message(*message),
            UpdateType::CallbackQuery(query) => Some(Incoming::Press(read_press(*query))),
            UpdateType::BotStatus(change) => {
                let banned =
                    matches!(change.new_chat_member, ChatMember::Kicked(_) | ChatMember::Left(_));
                banned.then(|| Incoming::Banned(change.chat.get_id().into()))
            }
            _ => None,
        };
        Self { id: update.id, incoming }
    }
}

impl From<tg::User> for Sender {
    fn from(user: tg::User) -> Self {
        let tg::User { id, first_name, username, language_code, .. } = user;
        Self { id: id.into(), first_name, username: username.map(String::from), language_code }
    }
}

fn place_of(message: &tg::Message) -> Place {
    // A plain chain of replies has a thread id too.
    let topic = message.message_thread_id.filter(|_| message.is_topic_message == Some(true));
    Place { chat: message.chat.get_id().into(), topic }
}

fn read_message(message: tg::Message) -> Option<Incoming> {
    let place = place_of(&message);
    let text = match message.data {
        MessageData::Text(text) => text.data,
        MessageData::MigrateToChatId(to) => return Some(Incoming::Moved { from: place.chat, to }),
        MessageData::MigrateFromChatId(from) => {
            return Some(Incoming::Moved { from, to: place.chat });
        }
        _ => return None,
    };
    let replies_to = match &message.reply_to {
        Some(tg::ReplyTo::Message(quoted)) => quoted.sender.get_user_username().cloned(),
        _ => None,
    };
    let sender = message.sender.get_user().filter(|user| !user.is_bot).cloned().map(Sender::from);
    let replies_to = replies_to.map(String::from);
    Some(Incoming::Text(Text { place, id: message.id, sender, text, replies_to }))
}

fn read_press(query: tg::CallbackQuery) -> Press {
    let place = query.message.map(|message| match message {
        MaybeInaccessibleMessage::Message(message) => place_of(&message),
        MaybeInaccessibleMessage::InaccessibleMessage(gone) => {
            Place { chat: gone.chat.get_id().into(), topic: None }
        }
    });
    Press { id: query.id, sender: query.from.into(), place, data: query.data.unwrap_or_default() }
}
