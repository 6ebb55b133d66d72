//! A host who writes or presses anything in the table's chat is not ignoring a request to start.

use std::sync::Arc;

use igroteka_protocol::{Channel, Command, CommandId, Lang, State};
use igroteka_store::Place;

use crate::bot::Bot;
use crate::company::Company;

/// To be called once the update has been handled, since that may have answered the request.
pub(super) async fn note(bot: &Arc<Bot>, place: Place, sender: i64) {
    // From memory, since a bot that is a group's admin hears all its talk.
    for shown in bot.tables.shown(place) {
        answer_request(bot, &shown, sender).await;
    }
}

async fn answer_request(bot: &Bot, shown: &State, sender: i64) -> Option<()> {
    let room = shown.room.as_deref().filter(|room| room.start_requested_by.is_some())?;
    let company = Company::of(&bot.store, room.code).await.ok()?;
    let host = company.seat(room.host).filter(|seat| seat.telegram_id == sender)?;
    let id = CommandId::parse(&format!("tg:alive:{}", shown.version)).ok()?;
    let via = (Channel::Telegram, Lang::default());
    let command = bot.rooms.command(room.code, host.user, via, id, Command::Activate);
    command.await.ok().map(drop)
}
