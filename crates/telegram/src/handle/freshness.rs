//! Only what a person has just written themselves is a command, or a move at the turn that they saw.

use std::sync::Arc;

use igroteka_accounts::lang_of;
use igroteka_protocol::{Lang, Refusal, RoomCode};
use igroteka_store::{Store, TableRow};

use super::commands::say;
use super::lookup::labelled_code;
use super::table_choice::TableChoice;
use super::words::{Verb, Words};
use super::{Caller, No};
use crate::api::{Api, Note, Origin, Text};
use crate::bot::Bot;
use crate::delivery::Outgoing;
use crate::table::{Moment, RoomTurn, Tables};

/// Telegram keeps a press for this long, and a message for a day.
const LATE_SECONDS: i64 = 150;
/// A message no older than this was written at the table as it is now.
const PROMPT_SECONDS: i64 = 5;

pub(super) struct Freshness<'a> {
    store: &'a Store,
    api: &'a Api,
    tables: &'a Tables,
    outgoing: &'a Arc<Outgoing>,
    table_choice: TableChoice<'a>,
}

impl<'a> Freshness<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            store: &bot.store,
            api: &bot.api,
            tables: &bot.tables,
            outgoing: &bot.outgoing,
            table_choice: TableChoice::of(bot),
        }
    }

    /// The words to obey. If there are none, the sender is told why.
    pub(super) async fn fresh_words<'w>(&self, text: &Text, words: Words<'w>) -> Option<Words<'w>> {
        let is_invite = text.place.is_private()
            && matches!(words, Words::Plain(it) if labelled_code(it).is_some() || it.contains("://") && RoomCode::parse(it).is_some());
        let why_not = match (text.origin, &words) {
            (Origin::Forwarded, _) if !is_invite => "telegram-forwarded",
            (Origin::InlineBot, _) => "telegram-via-bot",
            _ if self.api.age_of(text.date).await > LATE_SECONDS => "telegram-late",
            (Origin::Typed, _) => return Some(words),
            // A board shows the room's code as code, and pasting keeps the format.
            (_, &Words::Plain(code)) if is_invite || RoomCode::parse(code).is_some() => {
                return Some(Words::Command(Verb::Join, code));
            }
            _ => "telegram-quoted",
        };
        // In a group, anything but a typed command was most likely meant for the people there.
        let is_command = text.origin == Origin::Typed && !matches!(words, Words::Plain(_));
        if text.place.is_private() || is_command {
            let note = say(self.lang_of_sender(text).await, why_not);
            self.outgoing.reply(text.place, Note { quotes: Some(text.id), ..note });
        }
        None
    }

    /// The turn that the chat showed when the caller wrote. The room refuses a past one.
    pub(super) async fn turn_seen(&self, caller: &Caller, present: RoomTurn) -> Result<u64, No> {
        let Some(written) = caller.written else { return Ok(present.turn) };
        let table = self.table_choice.table(caller).await?;
        let remembered = |table: &TableRow| {
            self.tables.with_turns(table.key, |turns| (turns.seen_at(written), turns.oldest()))
        };
        let (seen, oldest) = table.as_ref().and_then(remembered).unwrap_or_default();
        // Nothing is remembered from before a restart, or from before the room slept.
        let seen = match seen {
            Some(seen) => Some(seen),
            None if self.api.age_of(written.date).await <= PROMPT_SECONDS => {
                oldest.or(Some(present))
            }
            None => table.and_then(|table| turn_announced_before(&table, written)),
        };
        seen.filter(|seen| seen.room == present.room)
            .map(|seen| seen.turn)
            .ok_or_else(|| Refusal::StaleTurn.into())
    }

    /// Makes no user of someone who is not one yet.
    async fn lang_of_sender(&self, text: &Text) -> Lang {
        let Some(sender) = &text.sender else { return Lang::default() };
        let user = self.store.user_by_telegram(sender.id).await.ok().flatten();
        user.map_or_else(|| sender.lang(), |user| lang_of(&user))
    }
}

fn turn_announced_before(table: &TableRow, written: Moment) -> Option<RoomTurn> {
    let turn = table.alerted_turn.filter(|_| table.message < Some(written.message))?;
    Some(RoomTurn { room: RoomCode::parse(&table.room)?, turn: turn.try_into().ok()? })
}
