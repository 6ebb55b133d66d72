//! A private chat shows one room, so another one hides it. When to ask first.

use std::sync::Arc;

use igroteka_live::Rooms;
use igroteka_protocol::{Lang, Phase, Refusal, RoomCode};

use super::Caller;
use super::commands::say;
use super::tables::is_in_play;
use crate::api::Note;
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::offer_button;
use crate::table::TableTasks;

/// A match or a tournament that would be hidden.
pub(super) struct Loss {
    pub(super) room: RoomCode,
    /// The asker plays there.
    pub(super) is_own: bool,
}

/// With one button, which goes ahead.
pub(super) fn warn_of_loss(lang: Lang, button: &str, offer: Offer) -> Note {
    let button = offer_button(lang, button, offer);
    say(lang, "telegram-table-busy").with([button])
}

pub(super) struct Replacing<'a> {
    rooms: &'a Rooms,
    table_tasks: TableTasks<'a>,
}

impl<'a> Replacing<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, table_tasks: TableTasks::of(bot) }
    }

    /// What the caller's chat would lose to the room `next`, or with `None` to a new one. A group
    /// loses nothing, since it has room for several.
    pub(super) async fn loss(
        &self,
        caller: &Caller,
        next: Option<RoomCode>,
    ) -> Result<Option<Loss>, Refusal> {
        if !caller.place.is_private() {
            return Ok(None);
        }
        let shown = self.table_tasks.room_in_private(caller.place.chat).await?;
        let Some(shown) = shown.filter(|&shown| Some(shown) != next) else { return Ok(None) };
        let Ok(room) = self.rooms.preview(shown, Some(caller.user.id)).await else {
            return Ok(None);
        };
        // An entrant's own tables, and other people's to watch, are part of the tournament.
        let leads_out = match next.zip(room.hall()) {
            Some((next, hall)) => {
                self.rooms.preview(next, None).await.ok().and_then(|next| next.hall()) != Some(hall)
            }
            None => true,
        };
        let is_missed = room.phase == Phase::Playing || leads_out && is_in_play(&room);
        Ok(is_missed
            .then_some(Loss { room: shown, is_own: room.you.is_some_and(|you| !you.spectator) }))
    }
}
