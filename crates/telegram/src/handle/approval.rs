//! Opening a room on a server where hosts need the owner's approval.

use igroteka_accounts::store_refusal;
use igroteka_protocol::Refusal;

use super::Caller;
use crate::bot::Bot;

/// A group that is refused is put before the owners, under its title.
pub(super) async fn require_may_host(bot: &Bot, caller: &Caller) -> Result<(), Refusal> {
    let group = (!caller.place.is_private()).then_some(caller.place.chat);
    let outcome = bot.accounts.require_may_host(caller.user.id, group).await.map_err(Refusal::from);
    if let (Err(Refusal::HostingNotApproved), Some(chat)) = (outcome, group) {
        let title = bot.api.title_of(chat).await.unwrap_or_default();
        bot.store.note_group_asked(chat, title).await.map_err(store_refusal)?;
    }
    outcome
}
