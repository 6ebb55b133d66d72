//! Opening, moving and losing tables, and keeping the rooms told of who can be reached.

use std::sync::Arc;

use igroteka_accounts::{UserId, store_refusal};
use igroteka_live::Rooms;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Lang, Phase, Refusal, RoomCode, Stage};
use igroteka_store::{NewTable, Place, Store, TableKey, TableRow, Tables as Which};

use super::No;
use crate::api::Api;
use crate::bot::Bot;
use crate::company::Company;
use crate::table::{Cleared, Nudge, TableTasks, Tables, code_of};

/// In one chat or topic, apart from a tournament's own. They share the group's 20 messages a minute.
const MAX_TABLES: usize = 4;
/// A board between matches that has not come down for this long gives way to a new table.
const IDLE_MS: i64 = 60 * 60 * 1000;

/// Where in a group a board goes, and in which language.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) place: Place,
    pub(super) thread: Option<i64>,
    pub(super) lang: Lang,
}

pub(crate) struct ChatTables<'a> {
    rooms: &'a Rooms,
    store: &'a Store,
    api: &'a Api,
    tables: &'a Tables,
    table_tasks: TableTasks<'a>,
}

impl<'a> ChatTables<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            store: &bot.store,
            api: &bot.api,
            tables: &bot.tables,
            table_tasks: TableTasks::of(bot),
        }
    }

    /// Shows a room at the bottom of a private chat, in place of whatever table is there.
    pub(super) async fn open_private(
        &self,
        chat: i64,
        code: RoomCode,
        user: UserId,
        lang: Lang,
    ) -> Result<(), Refusal> {
        let key = TableKey::private(chat);
        let old = self.table_tasks.table(key).await?;
        self.put(key, code, Some(user), Spot { place: key.place, thread: None, lang }).await?;
        match old.filter(|old| old.room != code.as_str() || old.user != Some(user)) {
            Some(old) => self.report_stranded(&old).await,
            None => Ok(()),
        }
    }

    /// Shows a room at the bottom of a group, beside its other tables.
    pub(super) async fn open_in_group(&self, spot: Spot, code: RoomCode) -> Result<(), Refusal> {
        let _numbering = self.tables.numbering.lock().await;
        let tables = self.table_tasks.tables_at(spot.place).await?;
        let is_free = |number: &u8| tables.iter().all(|table| table.key.number != *number);
        let own = tables.iter().find(|table| table.room == code.as_str());
        let number = own.map(|table| table.key.number).or_else(|| (1..=u8::MAX).find(is_free));
        let key = TableKey { place: spot.place, number: number.ok_or(Refusal::TooManyRooms)? };
        self.put(key, code, None, spot).await
    }

    /// Before a group gets the table `next`, or a new one. Takes away the tables that nobody would
    /// miss: those long idle, and any at which `asker` waits alone.
    pub(super) async fn make_room(
        &self,
        place: Place,
        asker: Option<UserId>,
        next: Option<RoomCode>,
    ) -> Result<(), No> {
        let tables = self.table_tasks.tables_at(place).await?;
        if next.is_some_and(|next| tables.iter().any(|table| table.room == next.as_str())) {
            return Ok(());
        }
        let mut kept = 0;
        for table in tables {
            let Ok(room) = self.rooms.preview(code_of(&table)?, asker).await else { continue };
            let is_idle = self.api.now_ms() - table.posted_at >= IDLE_MS;
            if is_in_play(&room) || !is_idle && has_others(&room) {
                kept += usize::from(room.fixture.is_none());
            } else {
                self.take_away(&table).await?;
            }
        }
        if kept < MAX_TABLES { Ok(()) } else { Err(No::Because("telegram-too-many-tables")) }
    }

    /// Its room lives on.
    pub(super) async fn take_away(&self, table: &TableRow) -> Result<(), Refusal> {
        self.table_tasks.nudge(
            table.key,
            Nudge { cleared: Some(Cleared { board: table.message }), ..Nudge::default() },
        );
        self.lose_table(table).await?;
        self.table_tasks.clear_away(table);
        Ok(())
    }

    pub(crate) async fn lose_table(&self, table: &TableRow) -> Result<(), Refusal> {
        self.store.close_telegram_table(table).await.map_err(store_refusal)?;
        self.table_tasks.nudge(table.key, Nudge::default());
        self.report_stranded(table).await
    }

    pub(super) async fn lose_chat(&self, chat: i64) -> Result<(), Refusal> {
        for table in self.store.telegram_tables(Which::InChat(chat)).await.map_err(store_refusal)? {
            self.lose_table(&table).await?;
        }
        Ok(())
    }

    /// Telegram announces a move twice and in errors too, so this may be repeated.
    pub(crate) async fn follow_chat(&self, from: i64, to: i64) -> Result<(), Refusal> {
        let tables =
            self.store.telegram_tables(Which::InChat(from)).await.map_err(store_refusal)?;
        self.store.move_telegram_chat(from, to).await.map_err(store_refusal)?;
        for TableRow { key, .. } in tables {
            self.table_tasks.nudge(key, Nudge::default());
            self.table_tasks.nudge(
                TableKey { place: Place { chat: to, ..key.place }, ..key },
                Nudge::default(),
            );
        }
        Ok(())
    }

    async fn put(
        &self,
        key: TableKey,
        code: RoomCode,
        user: Option<UserId>,
        spot: Spot,
    ) -> Result<(), Refusal> {
        let (lang, now) = (spot.lang.tag().to_owned(), self.api.now_ms());
        let table = NewTable { key, room: code.into(), user, lang, thread: spot.thread, now };
        self.store.open_telegram_table(table).await.map_err(store_refusal)?;
        self.table_tasks.nudge(key, Nudge::REPOST);
        self.table_tasks.nudge_room(code).await
    }

    /// Tells a room of those who played at a table that is gone, and have no other.
    async fn report_stranded(&self, gone: &TableRow) -> Result<(), Refusal> {
        let code = code_of(gone)?;
        let company = Company::of(self.store, code).await?;
        for seat in &company.seats {
            let was_there = seat.place == gone.key.place || Some(seat.user) == gone.user;
            if was_there && company.board(seat).is_none() {
                let _no_member_any_more = self.rooms.unreachable(code, seat.user).await;
            }
        }
        self.table_tasks.nudge_room(code).await
    }
}

/// A match or a tournament is on.
pub(super) fn is_in_play(room: &RoomPreview) -> bool {
    let stage = room.tournament.as_ref().map(|tournament| tournament.stage);
    room.phase == Phase::Playing || matches!(stage, Some(Stage::Round | Stage::Break))
}

/// People besides the one for whom it was previewed have seats, or wait for one.
pub(super) fn has_others(room: &RoomPreview) -> bool {
    let own = room.you.map(|you| you.member);
    room.waiting > 0 || room.members.iter().any(|it| it.bot.is_none() && Some(it.id) != own)
}
