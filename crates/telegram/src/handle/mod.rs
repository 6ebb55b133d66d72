//! From updates to commands. Handlers wait for the rooms and the store, never for a chat's queue.

mod club;
mod commands;
mod freshness;
mod guide;
mod history;
mod language;
mod lobby;
mod logins;
mod lookup;
mod presses;
mod private_answers;
mod questions;
mod replacing;
mod room_commands;
mod seating;
mod sign_of_life;
mod tables;
mod typed;
mod words;

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_accounts::{Accounts, User, lang_of};
use igroteka_metrics::METRICS;
use igroteka_protocol::{Lang, Refusal};
use igroteka_store::Place;
use igroteka_text::{self as text, message};

pub(crate) use lookup::RoomFinder;
pub(crate) use seating::Seating;
pub(crate) use tables::ChatTables;
pub(crate) use words::menu;

use commands::SlashCommands;
use presses::Presses;

use crate::api::{Incoming, Sender};
use crate::bot::Bot;
use crate::table::Moment;

/// Why nothing was done.
pub(crate) enum No {
    Refused(Refusal),
    /// One of the bot's own messages.
    Because(&'static str),
}

impl No {
    const STALE: No = No::Because("telegram-stale");
    const PRIVATE_ONLY: No = No::Because("telegram-private-only");
    const NO_TABLE: No = No::Because("telegram-no-table");

    fn words(&self, lang: Lang) -> String {
        match *self {
            No::Refused(refusal) => text::refusal(lang, refusal),
            No::Because(id) => message(id).to(lang),
        }
    }
}

impl From<Refusal> for No {
    fn from(refusal: Refusal) -> Self {
        METRICS.count_refusal(refusal.code());
        No::Refused(refusal)
    }
}

/// Someone who has just written or pressed something.
pub(crate) struct Caller {
    user: User,
    /// Their id in Telegram.
    sender: i64,
    lang: Lang,
    place: Place,
    /// The same when Telegram delivers the update again, so that its command counts once.
    id: String,
    /// `None` unless they have written a message.
    written: Option<Moment>,
}

pub(crate) async fn handle(bot: &Arc<Bot>, incoming: Incoming) {
    let author = match &incoming {
        Incoming::Text(text) => text.sender.as_ref().map(|sender| (text.place, sender.id)),
        Incoming::Press(press) => press.place.map(|place| (place, press.sender.id)),
        Incoming::Banned(_) | Incoming::Moved { .. } => None,
    };
    match incoming {
        Incoming::Text(text) => SlashCommands::of(bot).handle_text(text).await,
        Incoming::Press(press) => Presses::of(bot).handle_press(press).await,
        Incoming::Banned(chat) => drop(ChatTables::of(bot).lose_chat(chat).await),
        Incoming::Moved { from, to } => drop(ChatTables::of(bot).follow_chat(from, to).await),
    }
    if let Some((place, sender)) = author {
        sign_of_life::note(bot, place, sender).await;
    }
}

impl Caller {
    /// Nobody registers: a Telegram account is a guest from its first word.
    async fn of(
        accounts: &Accounts,
        sender: &Sender,
        place: Place,
        id: String,
    ) -> Result<Caller, Refusal> {
        let (name, lang) = (name_of(sender), sender.lang().tag());
        let user = accounts.telegram_user(sender.id, &name, lang).await.map_err(store_refusal)?;
        Ok(Caller { lang: lang_of(&user), user, sender: sender.id, place, id, written: None })
    }
}

pub(crate) fn name_of(sender: &Sender) -> String {
    let nameless = || message("telegram-nameless").to(sender.lang());
    sender.name().map_or_else(nameless, |name| name.to_string())
}
