//! Which of a chat's tables someone means.

use std::sync::Arc;

use igroteka_live::Rooms;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Lang, Phase, RoomCode};
use igroteka_store::TableRow;
use igroteka_text::{game_name, message};

use super::commands::say;
use super::words::Verb;
use super::{Caller, No};
use crate::api::{Button, Note, clip};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};
use crate::table::{Nudge, TableTasks, code_of};

const HOST_NAME_LENGTH: usize = 16;

/// The table that a command is most likely for.
#[derive(Clone, Copy, Default)]
pub(super) enum Aim {
    /// The one that its sender plays at.
    #[default]
    Own,
    /// The one that they are not at yet.
    Other,
    Hosted,
    Any,
}

impl Aim {
    pub(super) fn of(verb: Verb) -> Self {
        match verb {
            Verb::Join => Aim::Other,
            Verb::Stop | Verb::Pause => Aim::Hosted,
            Verb::Clear => Aim::Any,
            _ => Aim::Own,
        }
    }

    /// The higher, the likelier.
    fn rank(self, room: &RoomPreview) -> u8 {
        let is_playing = room.phase == Phase::Playing;
        match (self, room.you) {
            (Aim::Own, Some(you)) => {
                1 + u8::from(!you.spectator) + u8::from(!you.spectator && is_playing)
            }
            (Aim::Other, you) => you.is_none_or(|you| you.spectator).into(),
            (Aim::Hosted, Some(you)) if you.member == room.host.id => 1 + u8::from(is_playing),
            _ => 0,
        }
    }
}

pub(super) struct TableChoice<'a> {
    rooms: &'a Rooms,
    table_tasks: TableTasks<'a>,
}

impl<'a> TableChoice<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, table_tasks: TableTasks::of(bot) }
    }

    pub(super) async fn table(&self, caller: &Caller) -> Result<Option<TableRow>, No> {
        let mut tables = self.table_tasks.tables_at(caller.place).await?;
        if let Some(code) = caller.table.filter(|_| !caller.place.is_private()) {
            tables.retain(|table| table.room == code.as_str());
        }
        if tables.len() <= 1 {
            return Ok(tables.pop());
        }
        let mut likely = self.rooms_shown(&tables, Some(caller)).await;
        let best = likely.iter().map(|room| caller.aim.rank(room)).max();
        likely.retain(|room| Some(caller.aim.rank(room)) == best);
        match &likely[..] {
            [] => Ok(None),
            [room] => Ok(tables.into_iter().find(|table| table.room == room.code.as_str())),
            _ => Err(No::WhichTable(likely)),
        }
    }

    /// A private chat with no table falls back on the user's latest room.
    pub(super) async fn room(&self, caller: &Caller) -> Result<Option<RoomCode>, No> {
        match self.table(caller).await? {
            None if caller.place.is_private() => {
                Ok(self.rooms.rooms_of(caller.user.id).await?.first().copied())
            }
            table => Ok(table.as_ref().map(code_of).transpose()?),
        }
    }

    pub(super) async fn require_room(&self, caller: &Caller) -> Result<RoomCode, No> {
        self.room(caller).await?.ok_or(No::NO_TABLE)
    }

    pub(super) async fn nudge(&self, caller: &Caller, nudge: Nudge) -> Result<(), No> {
        if let Some(table) = self.table(caller).await? {
            self.table_tasks.nudge(table.key, nudge);
        }
        Ok(())
    }

    /// A tournament stands for its tables, except to someone who is playing at one.
    pub(super) async fn rooms_shown(
        &self,
        tables: &[TableRow],
        caller: Option<&Caller>,
    ) -> Vec<RoomPreview> {
        let mut rooms = Vec::new();
        for code in tables.iter().flat_map(code_of) {
            rooms.extend(self.rooms.preview(code, caller.map(|it| it.user.id)).await);
        }
        let is_meant = |room: &RoomPreview| {
            room.fixture.is_none()
                || room.you.is_some() && caller.is_some_and(|it| matches!(it.aim, Aim::Own))
        };
        rooms.retain(is_meant);
        rooms
    }
}

/// A button for each of `rooms`, which gives the command `verb` there.
pub(super) fn ask_which(
    lang: Lang,
    question: &str,
    rooms: &[RoomPreview],
    verb: Verb,
    by: Option<i64>,
) -> Note {
    rooms.iter().fold(say(lang, question), |note, room| {
        let game = game_name(lang, room.game);
        let game = match room.hall() {
            Some(_) => message("tournament-title").arg("game", game).to(lang),
            None => game,
        };
        let label = format!("{game} · {} · {}", clip(&room.host.name, HOST_NAME_LENGTH), room.code);
        let offer = Offer::At { code: room.code, verb: <&str>::from(verb).to_owned(), by };
        note.with([Button::Press(label, Payload::Offer(offer))])
    })
}
