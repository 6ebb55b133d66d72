//! A chat shows one room, so another one hides it. When to ask first, and who may say yes.

use crate::table::TableTasks;
use igroteka_accounts::UserId;
use igroteka_live::Rooms;
use igroteka_protocol::{Lang, Phase, Refusal, RoomCode, Stage};
use igroteka_store::Place;
use igroteka_text::message;
use std::sync::Arc;

use super::commands::say;
use super::{Caller, No};
use crate::api::{Button, Note};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};

/// A room that someone would miss.
pub(super) struct Loss {
    pub(super) room: RoomCode,
    /// A match or a tournament is on. Otherwise other people have seats at a group's table.
    pub(super) in_play: bool,
    /// The asker plays there.
    pub(super) is_own: bool,
}

impl Loss {
    pub(super) fn question(&self, lang: Lang, button: &str, offer: Offer) -> Note {
        let warning = if self.in_play { "telegram-table-busy" } else { "telegram-table-taken" };
        say(lang, warning).with([Button::Press(message(button).to(lang), Payload::Offer(offer))])
    }

    pub(super) fn ask_to_show(&self, lang: Lang, code: RoomCode) -> Note {
        self.question(lang, "telegram-button-replace", Offer::Show { code })
    }

    pub(super) fn ask_to_watch(&self, lang: Lang, code: RoomCode) -> Note {
        self.question(lang, "telegram-button-watch", Offer::Watch { code })
    }
}

pub(super) struct Replacing<'a> {
    rooms: &'a Rooms,
    table_tasks: TableTasks<'a>,
}

impl<'a> Replacing<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, table_tasks: TableTasks::of(bot) }
    }

    /// What `place` would lose if `asker` put the room `next` there, or with `None` a new one.
    pub(super) async fn loss(
        &self,
        place: Place,
        asker: Option<UserId>,
        next: Option<RoomCode>,
    ) -> Result<Option<Loss>, Refusal> {
        let shown = self.table_tasks.room_shown(place).await?.filter(|&shown| Some(shown) != next);
        let Some(shown) = shown else { return Ok(None) };
        let Ok(room) = self.rooms.preview(shown, asker).await else { return Ok(None) };
        // An entrant's own tables, and other people's to watch, are part of the tournament.
        let leads_out = match next.zip(room.hall()) {
            Some((next, hall)) => {
                self.rooms.preview(next, None).await.ok().and_then(|next| next.hall()) != Some(hall)
            }
            None => true,
        };
        let stage = room.tournament.as_ref().map(|tournament| tournament.stage);
        let in_play = room.phase == Phase::Playing
            || leads_out && matches!(stage, Some(Stage::Round | Stage::Break));

        let own = room.you.map(|you| you.member);
        let has_others = room.members.iter().any(|it| it.bot.is_none() && Some(it.id) != own);
        let is_missed = in_play || leads_out && has_others && !place.is_private();
        let is_own = room.you.is_some_and(|you| !you.spectator);
        Ok(is_missed.then_some(Loss { room: shown, in_play, is_own }))
    }

    /// Only those in its room may take a running match off a group's screen.
    pub(super) async fn require_say_over_table(&self, caller: &Caller) -> Result<(), No> {
        let Some(shown) = self.table_tasks.room_shown(caller.place).await? else { return Ok(()) };
        match self.rooms.preview(shown, Some(caller.user.id)).await {
            Ok(room) if room.phase == Phase::Playing && room.you.is_none() => {
                Err(No::Because("telegram-not-your-table"))
            }
            _ => Ok(()),
        }
    }
}
