//! From updates to commands. Handlers wait for the rooms and the store, never for a chat's queue.

mod club;
mod commands;
mod freshness;
mod guide;
mod history;
mod lobby;
mod logins;
mod lookup;
mod moves;
mod presses;
mod questions;
mod replacing;
mod seating;
mod tables;
mod typed;
mod words;

use std::sync::Arc;

use igroteka_accounts::{User, lang_of};
use igroteka_metrics::METRICS;
use igroteka_protocol::{Channel, Command, CommandId, Lang, Refusal, RoomCode};
use igroteka_rooms::unsaved;
use igroteka_store::Place;
use igroteka_text::{self as text, message};

pub(crate) use words::menu;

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

impl Bot {
    pub(crate) async fn handle(self: &Arc<Self>, incoming: Incoming) {
        match incoming {
            Incoming::Text(text) => self.handle_text(text).await,
            Incoming::Press(press) => self.handle_press(press).await,
            Incoming::Banned(chat) => drop(self.lose_chat(chat).await),
            Incoming::Moved { from, to } => drop(self.follow_chat(from, to).await),
        }
    }

    /// Nobody registers: a Telegram account is a guest from its first word.
    async fn caller(&self, sender: &Sender, place: Place, id: String) -> Result<Caller, Refusal> {
        let (name, lang) = (name_of(sender), sender.lang().tag());
        let user = self.accounts.telegram_user(sender.id, &name, lang).await.map_err(unsaved)?;
        Ok(Caller { lang: lang_of(&user), user, sender: sender.id, place, id, written: None })
    }

    /// Also makes the caller's place the one that their prompts go to.
    async fn command(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
        command: Command,
    ) -> Result<(), Refusal> {
        let leaves = command == Command::Leave;
        if leaves {
            self.lead_spectator_to_hall(caller, code).await;
        }
        self.command_as(&caller.id, &caller.user, code, command).await?;
        if leaves { Ok(()) } else { self.note_seat(caller, code).await }
    }

    async fn command_as(
        &self,
        id: &str,
        user: &User,
        code: RoomCode,
        command: Command,
    ) -> Result<(), Refusal> {
        let id = CommandId::parse(id)?;
        self.rooms.command(code, user.id, Channel::Telegram, id, command).await.map(drop)
    }
}

pub(crate) fn name_of(sender: &Sender) -> String {
    let nameless = || message("telegram-nameless").to(sender.lang());
    sender.name().map_or_else(nameless, |name| name.to_string())
}
