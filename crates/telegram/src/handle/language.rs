//! The language that the bot speaks to a person, and to a group.

use std::sync::Arc;

use igroteka_accounts::{Accounts, store_refusal};
use igroteka_protocol::{Lang, Refusal};
use igroteka_store::{Place, Store, Tables};
use igroteka_text::message;

use super::admins::is_admin;
use super::{Caller, No};
use crate::api::Api;
use crate::bot::Bot;
use crate::table::{Nudge, TableTasks};

/// A group keeps the language of whoever first brought the bot into it, which may be `own`.
pub(super) async fn chat_lang(store: &Store, place: Place, own: Lang) -> Result<Lang, Refusal> {
    if place.is_private() {
        return Ok(own);
    }
    let tag = store.group_lang(place.chat, own.tag()).await.map_err(store_refusal)?;
    Ok(Lang::from_tag(&tag).unwrap_or(own))
}

pub(super) struct Language<'a> {
    accounts: &'a Accounts,
    store: &'a Store,
    api: &'a Api,
    table_tasks: TableTasks<'a>,
}

impl<'a> Language<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            accounts: &bot.accounts,
            store: &bot.store,
            api: &bot.api,
            table_tasks: TableTasks::of(bot),
        }
    }

    /// From an admin it is the group's language too. Returns the confirmation.
    pub(super) async fn set_lang(&self, caller: &Caller, lang: Lang) -> Result<String, No> {
        let chat = caller.place.chat;
        let is_for_the_chat = caller.place.is_private()
            || lang == caller.chat_lang
            || is_admin(self.api, caller).await?;
        self.accounts.update(&caller.user, None, Some(lang.tag())).await.map_err(store_refusal)?;
        if !is_for_the_chat {
            return Ok(message("telegram-lang-own").to(lang));
        }
        self.store.set_telegram_lang(chat, lang.tag()).await.map_err(store_refusal)?;
        for table in
            self.store.telegram_tables(Tables::InChat(chat)).await.map_err(store_refusal)?
        {
            self.table_tasks.nudge(table.key, Nudge::default());
        }
        Ok(message("telegram-lang-set").to(lang))
    }
}
