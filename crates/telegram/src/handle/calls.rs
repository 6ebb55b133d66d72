//! `/call`: mentions those in a group who have asked to be called to its games.

use igroteka_accounts::store_refusal;
use igroteka_live::Rooms;
use igroteka_protocol::Refusal;
use igroteka_store::Store;
use igroteka_text::message;
use igroteka_text::typed::switch_named;

use super::commands::{Outcome, say};
use super::names::Names;
use super::{Caller, No};
use crate::api::{Html, Note};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::offer_button;

const MINUTE_MS: i64 = 60_000;
const INTERVAL_MS: i64 = 10 * MINUTE_MS;
/// Telegram notifies no more from one message.
const MOST_MENTIONS: usize = 50;
const NAME_LENGTH: usize = 32;

pub(super) struct Calls<'a> {
    store: &'a Store,
    rooms: &'a Rooms,
    names: Names<'a>,
}

impl<'a> Calls<'a> {
    pub(super) fn of(bot: &'a Bot) -> Self {
        Self { store: &bot.store, rooms: &bot.rooms, names: Names::of(bot) }
    }

    /// `typed` is `on`, `off`, or words that people add to their call.
    pub(super) async fn call(&self, caller: &Caller, typed: &str) -> Outcome {
        if caller.place.is_private() {
            return Err(No::GROUP_ONLY);
        }
        if let Some(wanted) = switch_named(typed) {
            return Ok(Some(Note::plain(self.set_wanted(caller, wanted).await?)));
        }
        let (chat, lang, now) = (caller.place.chat, caller.chat_lang, self.rooms.clock().now().0);
        let button = |id, wanted| offer_button(lang, id, Offer::Called { wanted });
        let buttons =
            [button("telegram-button-call-me", true), button("telegram-button-no-calls", false)];
        let user = self.names.tell_apart(caller, None).await?;
        let mut called = self.store.group_calls(chat).await.map_err(store_refusal)?;
        called.retain(|&(id, _)| id != caller.sender);
        if called.is_empty() {
            return Ok(Some(say(lang, "telegram-call-nobody").with(buttons)));
        }
        if let Some(last) =
            self.store.note_group_call(chat, INTERVAL_MS, now).await.map_err(store_refusal)?
        {
            let minutes = (last + INTERVAL_MS - now + MINUTE_MS - 1) / MINUTE_MS;
            return Ok(Some(Note::plain(
                message("telegram-call-wait").arg("count", minutes).to(caller.lang),
            )));
        }
        let mentions = called
            .iter()
            .take(MOST_MENTIONS)
            .map(|(id, name)| Html::clipped(name, NAME_LENGTH).mentioning(*id));
        let mentions = mentions.reduce(|all, one| all + Html::text(", ") + one).unwrap_or_default();
        let who = Html::text(message("telegram-call").arg("name", &user.name).to(lang));
        Ok(Some(Note::from(Html::lines([who.bold(), mentions])).with(buttons)))
    }

    /// Returns what to tell the caller.
    pub(super) async fn set_wanted(
        &self,
        caller: &Caller,
        wanted: bool,
    ) -> Result<String, Refusal> {
        if wanted {
            self.names.tell_apart(caller, None).await?;
        }
        self.store
            .set_group_call(caller.place.chat, caller.user.id, wanted)
            .await
            .map_err(store_refusal)?;
        Ok(message(if wanted { "telegram-call-on" } else { "telegram-call-off" }).to(caller.lang))
    }
}
