//! From updates to commands. Handlers wait for the rooms and the store, never for a chat's queue.

mod admins;
mod anonymous;
mod approval;
mod calls;
mod commands;
mod freshness;
mod guide;
mod habits;
mod hands;
mod history;
mod language;
mod leaderboards;
mod lobby;
mod logins;
mod lookup;
mod moves;
mod names;
mod offers;
mod presses;
mod questions;
mod replacing;
mod room_commands;
mod rounds;
mod seating;
mod sign_of_life;
mod table_choice;
mod tables;
mod tournaments;
mod typed;
mod words;

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_accounts::{User, lang_of};
use igroteka_metrics::METRICS;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Lang, Refusal, RoomCode};
use igroteka_store::Place;
use igroteka_text::{self as text, message};

pub(crate) use guide::game_names;
pub(crate) use habits::Habits;
pub(crate) use lookup::RoomFinder;
pub(crate) use room_commands::attach_or_watch;
pub(crate) use rounds::Rounds;
pub(crate) use seating::Seating;
pub(crate) use tables::ChatTables;
pub(crate) use words::menu;

use commands::SlashCommands;
use names::Names;
use presses::Presses;
use table_choice::Aim;
use tables::Spot;

use crate::api::{Incoming, Note, Sender};
use crate::bot::Bot;
use crate::delivery::Outgoing;
use crate::table::Moment;

/// Why nothing was done.
pub(crate) enum No {
    Refused(Refusal),
    /// One of the bot's own messages.
    Because(&'static str),
    /// The place has these tables, and any of them may be meant.
    WhichTable(Vec<RoomPreview>),
}

impl No {
    const STALE: No = No::Because("telegram-stale");
    const PRIVATE_ONLY: No = No::Because("telegram-private-only");
    const GROUP_ONLY: No = No::Because("telegram-group-only");
    const NO_TABLE: No = No::Because("telegram-no-table");

    fn words(&self, lang: Lang) -> String {
        match *self {
            No::Refused(refusal) => text::refusal(lang, refusal),
            No::Because(id) => message(id).to(lang),
            No::WhichTable(_) => message("telegram-reply-to-table").to(lang),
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
#[derive(Clone)]
pub(crate) struct Caller {
    user: User,
    /// Their id in Telegram.
    sender: i64,
    lang: Lang,
    /// Of what a whole group reads. In a private chat it is their own.
    chat_lang: Lang,
    place: Place,
    /// The first message of the comments that they are in.
    thread: Option<i64>,
    /// The room whose board they have pressed or answered.
    table: Option<RoomCode>,
    /// Which of several tables they mean, if they have not shown it.
    aim: Aim,
    /// The same when Telegram delivers the update again, so that its command counts once.
    id: String,
    /// `None` unless they have written a message.
    written: Option<Moment>,
}

pub(crate) async fn handle(bot: &Arc<Bot>, incoming: Incoming) {
    let author = match &incoming {
        Incoming::Text(text) => text.sender.as_ref().map(|sender| (text.place, sender.id)),
        Incoming::Press(press) => press.place.map(|place| (place, press.sender.id)),
        _ => None,
    };
    match incoming {
        Incoming::Text(text) => SlashCommands::of(bot).handle_text(text).await,
        Incoming::Press(press) => Presses::of(bot).handle_press(press).await,
        Incoming::Added(chat, by) => drop(guide::greet(bot, chat, &by).await),
        Incoming::Left { chat, user } => {
            let _logged = bot.store.forget_group_member(chat, user).await.map_err(store_refusal);
        }
        Incoming::Banned(chat) => drop(ChatTables::of(bot).lose_chat(chat).await),
        Incoming::Moved { from, to } => drop(ChatTables::of(bot).follow_chat(from, to).await),
    }
    if let Some((place, sender)) = author {
        sign_of_life::note(bot, place, sender).await;
    }
}

impl Caller {
    /// Nobody registers: a Telegram account is a guest from its first word.
    async fn of(bot: &Bot, sender: &Sender, place: Place, id: String) -> Result<Caller, Refusal> {
        let (name, lang) = (name_of(sender), sender.lang().tag());
        let user =
            bot.accounts.telegram_user(sender.id, &name, lang).await.map_err(store_refusal)?;
        let user = Names::of(bot).follow(user, sender).await?;
        let caller = Caller { id, ..Caller::silent(user, sender.id, place) };
        Ok(Caller {
            chat_lang: language::chat_lang(&bot.store, place, caller.lang).await?,
            ..caller
        })
    }

    /// Someone for whom the bot acts, with no update of theirs.
    fn silent(user: User, sender: i64, place: Place) -> Caller {
        let (lang, (thread, table, aim, id, written)) = (lang_of(&user), Default::default());
        Caller { user, sender, lang, chat_lang: lang, place, thread, table, aim, id, written }
    }

    fn spot(&self) -> Spot {
        Spot { place: self.place, thread: self.thread, lang: self.chat_lang }
    }

    fn reply(&self, outgoing: &Arc<Outgoing>, note: Note) {
        outgoing.reply(self.place, Note { quotes: note.quotes.or(self.thread), ..note });
    }
}

pub(crate) fn name_of(sender: &Sender) -> String {
    let nameless = || message("telegram-nameless").to(sender.lang());
    sender.name().map_or_else(nameless, |name| name.to_string())
}
