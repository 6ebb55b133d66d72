//! What a group's admins can do to its tables.

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_live::Rooms;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Command, Phase, Refusal, RoomCode};
use igroteka_store::Store;
use igroteka_text::{game_name, message};

use super::commands::Outcome;
use super::questions::{Questions, yes_or_no};
use super::room_commands::RoomCommands;
use super::table_choice::TableChoice;
use super::tables::{ChatTables, is_in_play};
use super::{Caller, No};
use crate::api::{Api, Note};
use crate::bot::Bot;
use crate::company::Company;
use crate::payload::Offer;
use crate::table::{TableTasks, code_of, stage_of};

pub(super) struct Admins<'a> {
    rooms: &'a Rooms,
    store: &'a Store,
    api: &'a Api,
    table_tasks: TableTasks<'a>,
    table_choice: TableChoice<'a>,
    chat_tables: ChatTables<'a>,
    room_commands: RoomCommands<'a>,
    questions: Questions<'a>,
}

/// What an admin's `/stop` or `/clear` comes to.
enum Measure {
    StopMatch,
    CloseRoom,
    TakeBoardAway,
}

/// Asked each time, since admins change.
pub(super) async fn is_admin(api: &Api, caller: &Caller) -> Result<bool, No> {
    match api.is_admin(caller.place.chat, caller.sender).await {
        Err(failure) if failure.is_passing() => Err(No::Because("telegram-admins-unknown")),
        is_admin => Ok(is_admin == Ok(true)),
    }
}

impl<'a> Admins<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            store: &bot.store,
            api: &bot.api,
            table_tasks: TableTasks::of(bot),
            table_choice: TableChoice::of(bot),
            chat_tables: ChatTables::of(bot),
            room_commands: RoomCommands::of(bot),
            questions: Questions::of(bot),
        }
    }

    /// `/stop` in a group. From anyone but an admin it is the room's own command, and so it is from
    /// an admin who answers the host's request.
    pub(super) async fn stop(&self, caller: &Caller) -> Outcome {
        let code = self.table_choice.require_room(caller).await?;
        let state = self.room_commands.glance(caller, code).await?;
        let room = state.room.as_deref().ok_or(No::STALE)?;
        // A tournament has no one match to stop, so it goes whole.
        if room.hall().is_some() {
            return self.ask_to_clear(caller, code).await;
        }
        let is_asked = state.you.is_some_and(|you| room.stop_awaits.contains(&you.member));
        if room.phase == Phase::Playing && !is_asked && is_admin(self.api, caller).await? {
            return self.ask(caller, code, false).await;
        }
        self.questions.command_or_ask(caller, code, Command::Stop).await
    }

    pub(super) async fn clear(&self, caller: &Caller) -> Outcome {
        if caller.place.is_private() {
            return Err(No::GROUP_ONLY);
        }
        self.ask_to_clear(caller, self.table_choice.require_room(caller).await?).await
    }

    /// A tournament's table stands for the whole tournament.
    async fn ask_to_clear(&self, caller: &Caller, code: RoomCode) -> Outcome {
        let code = self.rooms.preview(code, None).await?.hall().unwrap_or(code);
        self.require_say(caller, code, true).await?;
        self.ask(caller, code, true).await
    }

    /// A yes counts from any admin, while the same match is at stake.
    pub(super) async fn take_yes(
        &self,
        caller: &Caller,
        code: RoomCode,
        stage: u32,
        clear: bool,
    ) -> Outcome {
        let room = self.require_say(caller, code, clear).await?;
        if !clear && room.phase != Phase::Playing {
            return Err(Refusal::NoMatch.into());
        }
        if self.stage(caller, code).await? != stage {
            return self.ask(caller, code, clear).await;
        }
        let user = caller.user.id;
        let done = match self.measure(caller, &room, clear).await? {
            Measure::StopMatch => {
                self.rooms.stop_match(code, user).await.map(|()| "telegram-stopped")
            }
            Measure::CloseRoom => self.rooms.close(code, user).await.map(|()| "telegram-cleared"),
            Measure::TakeBoardAway => {
                self.take_off_the_screen(caller, code).await.map(|()| "telegram-taken-away")
            }
        };
        let done = match done {
            // As its host they can still ask the others.
            Err(Refusal::PlayingThere) if !clear && is_host(&room) => {
                return Ok(self
                    .room_commands
                    .command(caller, code, Command::Stop)
                    .await
                    .map(|()| None)?);
            }
            done => done?,
        };
        let done = message(done)
            .arg("name", &caller.user.name)
            .arg("game", game_name(caller.chat_lang, room.game));
        Ok(Some(Note::plain(done.to(caller.chat_lang))))
    }

    async fn ask(&self, caller: &Caller, code: RoomCode, clear: bool) -> Outcome {
        let (room, lang) = (self.rooms.preview(code, None).await?, caller.lang);
        let question = match self.measure(caller, &room, clear).await? {
            Measure::StopMatch => "telegram-ask-stop",
            Measure::CloseRoom if is_in_play(&room) => "telegram-ask-clear-match",
            Measure::CloseRoom => "telegram-ask-clear",
            Measure::TakeBoardAway => "telegram-ask-take-away",
        };
        let question =
            message(question).arg("game", game_name(lang, room.game)).arg("code", code.as_str());
        let yes = Offer::Overrule { code, stage: self.stage(caller, code).await?, clear };
        Ok(Some(yes_or_no(lang, question.to(lang), yes)))
    }

    /// Between matches its host may clear a table too. Returns the room, as the caller sees it.
    async fn require_say(
        &self,
        caller: &Caller,
        code: RoomCode,
        clear: bool,
    ) -> Result<RoomPreview, No> {
        let tables = self.table_tasks.tables_at(caller.place).await?;
        if caller.place.is_private() || tables.iter().all(|table| table.room != code.as_str()) {
            return Err(No::STALE);
        }
        let room = self.rooms.preview(code, Some(caller.user.id)).await?;
        let has_a_say =
            clear && is_host(&room) && !is_in_play(&room) || is_admin(self.api, caller).await?;
        if has_a_say { Ok(room) } else { Err(No::Because("telegram-admins-only")) }
    }

    async fn measure(
        &self,
        caller: &Caller,
        room: &RoomPreview,
        clear: bool,
    ) -> Result<Measure, No> {
        match (self.is_the_groups(caller, room).await?, clear) {
            (true, true) => Ok(Measure::CloseRoom),
            (true, false) => Ok(Measure::StopMatch),
            (false, true) => Ok(Measure::TakeBoardAway),
            (false, false) => Err(No::Because("telegram-not-the-groups")),
        }
    }

    /// Anyone can show any room to a group of their own, which must give them no power over it.
    async fn is_the_groups(&self, caller: &Caller, room: &RoomPreview) -> Result<bool, Refusal> {
        let company = Company::of(self.store, room.code).await?;
        match company.seat(room.host.id) {
            Some(host) if host.place.is_private() => self
                .store
                .is_group_player(caller.place.chat, host.user)
                .await
                .map_err(store_refusal),
            host => Ok(host.is_some_and(|host| host.place.chat == caller.place.chat)),
        }
    }

    async fn take_off_the_screen(&self, caller: &Caller, code: RoomCode) -> Result<(), Refusal> {
        for table in self.table_tasks.tables_at(caller.place).await? {
            let shown = code_of(&table)?;
            if shown == code
                || self.rooms.preview(shown, None).await.is_ok_and(|it| it.hall() == Some(code))
            {
                self.chat_tables.take_away(&table).await?;
            }
        }
        Ok(())
    }

    async fn stage(&self, caller: &Caller, code: RoomCode) -> Result<u32, No> {
        let state = self.room_commands.glance(caller, code).await?;
        state.room.as_deref().map(stage_of).ok_or(No::STALE)
    }
}

fn is_host(room: &RoomPreview) -> bool {
    room.you.is_some_and(|you| you.member == room.host.id)
}
