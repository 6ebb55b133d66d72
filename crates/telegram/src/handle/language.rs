//! Choosing the language that the bot speaks.

use crate::table::TableTasks;
use igroteka_accounts::Accounts;
use igroteka_accounts::store_refusal;
use igroteka_protocol::{Lang, Refusal};
use igroteka_store::Store;
use igroteka_text::message;
use std::sync::Arc;

use super::Caller;
use crate::bot::Bot;
use crate::table::Nudge;

pub(super) struct Language<'a> {
    accounts: &'a Accounts,
    store: &'a Store,
    table_tasks: TableTasks<'a>,
}

impl<'a> Language<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { accounts: &bot.accounts, store: &bot.store, table_tasks: TableTasks::of(bot) }
    }

    /// In a group it is the table's language too. Returns the confirmation.
    pub(super) async fn set_lang(&self, caller: &Caller, lang: Lang) -> Result<String, Refusal> {
        self.accounts.update(&caller.user, None, Some(lang.tag())).await.map_err(store_refusal)?;
        if let Some(table) = self.table_tasks.table_at(caller.place).await? {
            let (place, tag) = (table.place, lang.tag().to_owned());
            self.store
                .open_telegram_table(place, table.room, table.user, tag)
                .await
                .map_err(store_refusal)?;
            self.table_tasks.nudge(place, Nudge::default());
        }
        Ok(message("telegram-lang-set").to(lang))
    }
}
