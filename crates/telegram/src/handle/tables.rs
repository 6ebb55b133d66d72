//! Opening, moving and losing tables, and keeping the rooms told of who can be reached.

use super::replacing::Replacing;
use crate::api::Api;
use crate::table::TableTasks;
use igroteka_live::Rooms;
use igroteka_store::Store;
use std::sync::Arc;

use futures_util::future::join_all;
use igroteka_accounts::store_refusal;
use igroteka_accounts::{UserId, lang_of};
use igroteka_protocol::{Lang, Refusal, RoomCode};
use igroteka_store::{Place, TableRow, Tables};

use crate::bot::Bot;
use crate::company::Company;
use crate::table::{Nudge, code_of};

pub(crate) struct ChatTables<'a> {
    rooms: &'a Rooms,
    store: &'a Store,
    api: &'a Api,
    table_tasks: TableTasks<'a>,
    replacing: Replacing<'a>,
}

impl<'a> ChatTables<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            store: &bot.store,
            api: &bot.api,
            table_tasks: TableTasks::of(bot),
            replacing: Replacing::of(bot),
        }
    }

    /// Shows a room at the bottom of a chat, in place of whatever table is there.
    pub(super) async fn open_table(
        &self,
        place: Place,
        code: RoomCode,
        user: Option<UserId>,
        lang: Lang,
    ) -> Result<(), Refusal> {
        let old = self.table_tasks.table_at(place).await?;
        let same = |old: &TableRow| old.room == code.as_str() && old.user == user;
        // A group keeps the language that it has.
        let kept = old.as_ref().filter(|old| same(old) && user.is_none());
        let lang = kept.map_or(lang.tag(), |old| &old.lang).to_owned();
        self.store
            .open_telegram_table(place, code.into(), user, lang)
            .await
            .map_err(store_refusal)?;
        self.table_tasks.nudge(place, Nudge::REPOST);
        if let Some(old) = old.filter(|old| !same(old)) {
            self.report_stranded(&old).await?;
        }
        self.table_tasks.nudge_room(code).await
    }

    /// Opens the private tables that a game with hands needs, where the bot may write.
    pub(crate) async fn open_hands(
        &self,
        code: RoomCode,
        only: Option<UserId>,
    ) -> Result<(), Refusal> {
        let room = self.rooms.preview(code, None).await?;
        let company = Company::of(self.store, code).await?;
        let mut openings = Vec::new();
        for &seat in company.seats.iter().filter(|seat| only.is_none_or(|only| only == seat.user)) {
            // One who has just joined the queue is shown the table too, to be ready for their seat.
            let is_playing =
                only.is_some() || room.members.iter().any(|person| person.id.0 == seat.member);
            let in_group = company.tables.iter().any(|table| table.place == seat.place);
            if (room.game.info().has_hands || room.tournament.is_some())
                && is_playing
                && in_group
                && company.private_table(seat.user).is_none()
            {
                openings.push(self.open_hand(code, seat.telegram_id));
            }
        }
        join_all(openings).await.into_iter().collect()
    }

    pub(crate) async fn lose_table(&self, table: &TableRow) -> Result<(), Refusal> {
        self.store.close_telegram_table(table).await.map_err(store_refusal)?;
        self.table_tasks.nudge(table.place, Nudge::default());
        self.report_stranded(table).await
    }

    pub(super) async fn lose_chat(&self, chat: i64) -> Result<(), Refusal> {
        for table in
            self.store.telegram_tables(Tables::InChat(chat)).await.map_err(store_refusal)?
        {
            self.lose_table(&table).await?;
        }
        Ok(())
    }

    /// Telegram announces a move twice and in errors too, so this may be repeated.
    pub(crate) async fn follow_chat(&self, from: i64, to: i64) -> Result<(), Refusal> {
        let tables =
            self.store.telegram_tables(Tables::InChat(from)).await.map_err(store_refusal)?;
        self.store.move_telegram_chat(from, to).await.map_err(store_refusal)?;
        for table in tables {
            self.table_tasks.nudge(table.place, Nudge::default());
            self.table_tasks.nudge(Place { chat: to, ..table.place }, Nudge::default());
        }
        Ok(())
    }

    async fn open_hand(&self, code: RoomCode, telegram_id: i64) -> Result<(), Refusal> {
        let place = Place { chat: telegram_id, topic: None };
        if self.replacing.loss(place, None, Some(code)).await?.is_some()
            || self.api.knock(telegram_id).await.is_err()
        {
            return Ok(());
        }
        match self.store.user_by_telegram(telegram_id).await.map_err(store_refusal)? {
            Some(user) => self.open_table(place, code, Some(user.id), lang_of(&user)).await,
            None => Ok(()),
        }
    }

    /// Tells a room of those who played at a table that is gone, and have no other.
    async fn report_stranded(&self, gone: &TableRow) -> Result<(), Refusal> {
        let code = code_of(gone)?;
        let Ok(room) = self.rooms.preview(code, None).await else { return Ok(()) };
        let company = Company::of(self.store, code).await?;
        for seat in &company.seats {
            let was_there = seat.place == gone.place || Some(seat.user) == gone.user;
            if was_there && company.board(seat, room.game).is_none() {
                let _no_member_any_more = self.rooms.unreachable(code, seat.user).await;
            }
        }
        self.table_tasks.nudge_room(code).await
    }

    /// Shows a room to a whole group, which is a way of watching it.
    pub(super) async fn show_to_group(
        &self,
        place: Place,
        code: RoomCode,
        lang: Lang,
    ) -> Result<(), Refusal> {
        let is_shown = self.table_tasks.room_shown(place).await? == Some(code);
        if !is_shown && !self.rooms.preview(code, None).await?.watching {
            return Err(Refusal::WatchingForbidden);
        }
        self.open_table(place, code, None, lang).await
    }
}
