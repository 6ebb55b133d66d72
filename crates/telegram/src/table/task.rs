//! One table's task: follow the room, wait for the chat's turn, and show whatever is newest then.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::store_refusal;
use igroteka_live::{Client, End, Frame};
use igroteka_protocol::{Channel, CloseReason, Refusal, RoomCode, RoomInfo};
use igroteka_store::{TableKey, TableRow};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use super::board::Board;
use super::seen_state::SeenState;
use super::{Cleared, Nudge, TableTasks, code_of};
use crate::bot::Bot;
use crate::company::Company;
use crate::delivery::Turn;
use crate::handle::{Habits, Rounds, Seating};
use crate::payload::Page;

/// How long a board that cannot be sent keeps its user from their next table.
const LONGEST_FAREWELL: Duration = Duration::from_secs(4);

/// A player's own board gathers the others' votes for this long, or each vote would cost a call to
/// every player. A group's board shows them as they come.
const PROGRESS_WAIT: Duration = Duration::from_secs(15);

pub(super) struct TableTask {
    pub(super) bot: Arc<Bot>,
    pub(super) key: TableKey,
    pub(super) board: Board,
    pub(super) row: Option<TableRow>,
    /// `None` while the room is out of memory.
    pub(super) client: Option<Client>,
    pub(super) seen: Option<SeenState>,
    pub(super) closed: Option<CloseReason>,
    pub(super) page: Page,
    /// Whether the board may differ from what it should show.
    pub(super) stale: bool,
    /// Something has happened that is worth bringing a buried board down for.
    pub(super) has_news: bool,
    /// When to show the progress that has gathered, unless other news comes first.
    pub(super) progress_due: Option<Instant>,
    /// When to mention those whose turn came while they were looking at their panel.
    pub(super) alert_due: Option<Instant>,
    /// Someone asked for the board, and may not know the game yet.
    pub(super) asked_for: bool,
    pub(super) greets: bool,
    /// As [`Nudge::cleared`], until the row is gone.
    cleared: Option<Cleared>,
    /// Where a tournament sends this chat's user.
    pub(super) go_to: Option<RoomCode>,
    /// When to go there even if the board could not be brought up to date.
    pub(super) go_by: Instant,
}

pub(super) async fn run(bot: Arc<Bot>, key: TableKey, bell: Arc<Notify>) {
    let mut table = TableTask::new(bot.clone(), key);
    loop {
        table.catch_up().await;
        if table.stale || table.board.has_litter() {
            let Some(mut turn) = table.wait_for_turn(&bot, &bell).await else { return };
            table.catch_up().await;
            // Boxed here and below, so that a table that waits does not hold the state of this work.
            Box::pin(table.take_turn(&mut turn)).await;
        } else if table.go_to.is_some() {
            // Only now, so that the result has been shown.
            table.follow().await;
        } else if let Some(client) = &table.client {
            let due = table.progress_due.into_iter().chain(table.alert_due).min();
            tokio::select! {
                news = client.next() => table.hear(news).await,
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => table.stale = true,
                () = bell.notified() => {}
                () = bot.stopping.cancelled() => return,
            }
        } else if bot.tables.retire(key) {
            return;
        }
    }
}

impl TableTask {
    fn new(bot: Arc<Bot>, key: TableKey) -> Self {
        let (row, client, seen, closed, page, stale, asked_for, greets) = Default::default();
        let board = Board::new(key.place);
        Self {
            bot,
            key,
            board,
            row,
            client,
            seen,
            closed,
            page,
            stale,
            asked_for,
            greets,
            has_news: false,
            progress_due: None,
            alert_due: None,
            cleared: None,
            go_to: None,
            go_by: Instant::now(),
        }
    }

    /// Goes on following the room meanwhile: a prompt may come, or a call to a tournament's table.
    async fn wait_for_turn<'b>(&mut self, bot: &'b Bot, bell: &Notify) -> Option<Turn<'b>> {
        let (chat, mut _hurry) = (self.key.place.chat, None);
        let mut turn = pin!(bot.outgoing.turn(chat));
        loop {
            let is_prompt = self.stale && self.seen.as_ref().is_some_and(SeenState::is_prompt);
            _hurry = (is_prompt || self.asked_for).then(|| bot.outgoing.lanes.hurry(chat));
            let news = async { Some(self.client.as_ref()?.next().await) };
            tokio::select! {
                biased;
                () = sleep_until(self.go_by), if self.go_to.is_some() => self.follow().await,
                turn = &mut turn => return turn,
                Some(news) = news => self.hear(news).await,
                () = bell.notified() => self.catch_up().await,
            }
        }
    }

    /// If it fails, the next news tries again.
    async fn follow(&mut self) {
        if let Some(code) = self.go_to.take() {
            let _logged = Box::pin(Seating::of(&self.bot).follow(self.key.place, code)).await;
        }
    }

    async fn catch_up(&mut self) {
        // The nudge first: it may be for a room whose earlier task has only just detached us.
        let nudge = self.bot.tables.take_nudge(self.key);
        self.hear_all().await;
        if let Some(nudge) = nudge {
            // The store has logged its failure, and the next nudge tries again.
            let _logged = Box::pin(self.reload(nudge)).await;
        }
    }

    async fn hear_all(&mut self) {
        while let Some(news) = self.client.as_ref().and_then(Client::try_next) {
            self.hear(news).await;
        }
    }

    async fn hear(&mut self, news: Result<Arc<Frame>, End>) {
        let state = match news {
            Ok(frame) => frame.state.clone(),
            Err(End::Detached) => return self.client = None,
            Err(End::Closed(reason)) => return self.close(reason).await,
        };
        if self.seen.as_ref().is_some_and(|seen| seen.is_repeated_by(&state)) {
            return;
        }
        let before = self.seen.as_ref().map(|seen| seen.room.clone());
        self.leave_result_behind(&state);
        self.has_news |= before.is_some() && !state.events.is_empty();
        if self.seen.as_ref().is_some_and(|seen| seen.closes(self.page, &state)) {
            self.page = Page::Main;
        }
        let was_watchable = self.seen.as_ref().is_some_and(|seen| seen.room.watching);
        let can_wait = self.seen.as_ref().is_some_and(|seen| seen.is_only_progress(&state));
        match &mut self.seen {
            Some(seen) => seen.advance(state),
            None => {
                self.seen =
                    SeenState::new(state, self.row.as_ref().and_then(|row| row.alerted_turn));
                self.resume_board();
            }
        }
        if can_wait {
            self.progress_due.get_or_insert(Instant::now() + PROGRESS_WAIT);
        } else {
            self.stale = true;
        }
        if self.go_to.is_none() {
            self.go_by = Instant::now() + LONGEST_FAREWELL;
        }
        self.go_to = self.seen.as_ref().and_then(|seen| seen.you?.go_to);
        if self.is_unwelcome(was_watchable).await {
            return self.close(CloseReason::WatchingForbidden).await;
        }
        let Some(room) = self.seen.as_ref().map(|seen| seen.room.clone()) else { return };
        let stage = |room: &RoomInfo| {
            (room.phase, room.game, room.tournament.as_ref().map(|it| (it.stage, it.rounds.len())))
        };
        if before.as_deref().map(stage) != Some(stage(&room)) {
            self.page = if before.is_some() { Page::Main } else { self.page };
            self.serve_group(room, self.seen.as_ref().is_some_and(|seen| seen.has_new_phase));
        }
    }

    /// Does what a group needs at a new stage of its room. The host may be on the web, where no
    /// button of ours is pressed.
    fn serve_group(&self, room: Arc<RoomInfo>, has_just_begun: bool) {
        let Some(row) = self.row.clone().filter(|row| row.user.is_none()) else { return };
        let bot = self.bot.clone();
        self.bot.tasks.spawn(async move {
            if has_just_begun {
                Habits::of(&bot).note_game(row.key.place.chat, &room).await?;
            }
            Rounds::of(&bot).open_tables(&row, &room).await
        });
    }

    async fn reload(&mut self, nudge: Nudge) -> Result<(), Refusal> {
        self.cleared = nudge.cleared.or(self.cleared);
        let Some(row) = TableTasks::of(&self.bot).table(self.key).await? else {
            // Whoever took the table away could not know of a board that was still on its way.
            let is_unknown = self.cleared.take().is_some_and(|it| it.board != self.board.message);
            if let Some(message) =
                self.board.message.filter(|_| is_unknown && self.board.keepsake.is_none())
            {
                self.bot.outgoing.retract(self.key.place.chat, message);
            }
            // A room that closes takes its rows with it, a moment before it says so.
            if self.closed.is_none() && self.room_lives_on().await {
                *self = Self::new(self.bot.clone(), self.key);
            }
            return Ok(());
        };
        let (code, user) = (code_of(&row)?, row.user);
        let same = self.row.as_ref().is_some_and(|old| (&old.room, old.user) == (&row.room, user));
        if !same {
            (self.client, self.page, self.cleared) = (None, Page::Main, None);
            self.board.move_on();
        }
        if self.row.is_none() {
            self.board.message = self.board.message.or(row.message);
        }
        self.board.text_only &= !nudge.repost;
        self.page = nudge.page.unwrap_or(self.page);
        self.asked_for |= nudge.repost;
        self.has_news |= nudge.has_news;
        // A change of company can wait with the progress, which it would otherwise show early.
        let can_wait = same && self.progress_due.is_some() && !nudge.repost && nudge.page.is_none();
        self.stale |= !can_wait || self.row.as_ref().is_some_and(|old| old.lang != row.lang);
        self.row = Some(row);
        if self.client.is_some() {
            return Ok(());
        }
        (self.seen, self.closed, self.go_to) = (None, None, None);
        let attached = match user {
            Some(user) => self.bot.rooms.attach(code, user, Channel::Telegram).await,
            None => self.bot.rooms.watch(code).await,
        };
        match attached {
            Ok(client) => self.client = Some(client),
            Err(Refusal::RoomNotFound) => self.close(CloseReason::RoomClosed).await,
            Err(Refusal::NotAMember) => self.close(CloseReason::Left).await,
            Err(Refusal::Kicked) => self.close(CloseReason::Kicked).await,
            Err(refusal) => return Err(refusal),
        }
        self.hear_all().await;
        Ok(())
    }

    /// Whether the host has just forbidden watching, and this is a group in which nobody plays.
    async fn is_unwelcome(&self, was_watchable: bool) -> bool {
        let Some(SeenState { room, you: None, .. }) = &self.seen else { return false };
        if room.watching || !was_watchable {
            return false;
        }
        let company = Company::of(&self.bot.store, room.code).await.unwrap_or_default();
        company.seats.iter().all(|seat| seat.place != self.key.place)
    }

    /// A tournament's table plays one match, and a group has no use for its board after the result.
    async fn end_with_the_round(&mut self) {
        let is_over = self.board.keepsake.is_some()
            && !self.stale
            && self.seen.as_ref().is_some_and(|seen| seen.room.fixture.is_some());
        if let Some(row) = self.row.take_if(|_| is_over) {
            let _logged = self.bot.store.close_telegram_table(&row).await.map_err(store_refusal);
            (self.client, self.seen, self.board.message, self.board.keepsake) = Default::default();
        }
    }

    async fn room_lives_on(&self) -> bool {
        let Some(seen) = &self.seen else { return true };
        self.bot.rooms.preview(seen.room.code, None).await != Err(Refusal::RoomNotFound)
    }

    async fn close(&mut self, reason: CloseReason) {
        (self.client, self.closed, self.stale) = (None, Some(reason), true);
        self.go_to = None;
        if let Some(row) = &self.row {
            let _logged = self.bot.store.close_telegram_table(row).await.map_err(store_refusal);
        }
    }

    async fn take_turn(&mut self, turn: &mut Turn<'_>) {
        let outcome = match self.closed {
            _ if !self.stale => Ok(()),
            Some(reason) => self.show_closed(turn, reason).await,
            None => self.show(turn).await,
        };
        self.alert_due.take_if(|due| *due <= Instant::now());
        if let Err(failure) = outcome
            && self.recover_from(failure).await
        {
            return;
        }
        if std::mem::take(&mut self.stale) {
            self.progress_due = None;
        }
        if self.closed.take().is_some() {
            (self.row, self.seen, self.board.message) = (None, None, None);
        }
        self.board.sweep(&self.bot.api, turn).await;
        self.end_with_the_round().await;
    }
}
