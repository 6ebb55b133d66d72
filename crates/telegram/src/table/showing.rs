//! What a table's task does in its chat's turn: edit the board, or send it anew.

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_protocol::{CloseReason, Lang, MemberId, Phase, State};

use super::board::Posting;
use super::stage::{is_result, stage_of};
use super::task::TableTask;
use super::{Moment, RoomTurn, SeenState};
use crate::api::{Failure, Note};
use crate::company::Company;
use crate::delivery::Turn;
use crate::payload::Page;
use crate::screen::{self, Screen};

/// A group's board has gone up the screen after so many messages. Under privacy mode the bot hears
/// few of them, so it goes by the board's age as well.
const BURYING_MESSAGES: i64 = 8;
const BURYING_MS: i64 = 60_000;

impl TableTask {
    pub(super) async fn show(&mut self, turn: &mut Turn<'_>) -> Result<(), Failure> {
        let Some(seen) = &self.seen else { return Ok(()) };
        let company = Company::of(&self.bot.store, seen.room.code).await.unwrap_or_default();
        let here = |member| company.prompted_at(member, self.key.place);
        let attention =
            |user| self.bot.panels.attentive_until((self.key.place.chat, user), seen.room.code);
        let owed = Vec::from_iter(seen.owed_alerts().filter_map(here).map(attention));
        let is_called = self.asked_for
            || seen.has_new_phase
            || seen.owed_calls().any(|member| here(member).is_some())
            || seen.rings
                && seen.you.is_some_and(|you| {
                    seen.plays_in_telegram(you.member) && here(you.member).is_some()
                });
        let alerts = owed.iter().any(|attentive| attentive.is_none() || is_called);
        let posting = match alerts || is_called {
            true => Posting::Alert,
            false if self.has_news && self.page == Page::Main && self.is_buried() => {
                Posting::Resurface
            }
            false => Posting::Edit,
        };
        self.alert_due = owed.into_iter().flatten().min().filter(|_| !alerts);
        self.greets = if posting == Posting::Alert { self.asked_for } else { self.greets };

        let screen = self.screen(seen, &company);
        let (note, keepsake) = (screen.note(), screen.keepsake());
        let content = (self.picture(seen).await, self.in_thread(note));
        let (tables, key, api) = (&self.bot.tables, self.key, &self.bot.api);
        let shown = RoomTurn { room: seen.room.code, turn: seen.state.turn };
        let now = Moment { message: self.board.message.unwrap_or(0), date: api.now() };
        tables.set_shown(key, seen.whole_state());
        tables.with_turns(key, |turns| turns.begin(shown, now));
        let outcome = self.board.show(api, turn, content, posting).await;
        tables.with_turns(key, |turns| turns.end(self.board.message.filter(|_| outcome.is_ok())));
        if let Some(id) = outcome? {
            let (alerted_turn, now) = (alerts.then_some(seen.state.turn as i64), api.now_ms());
            let saved = self
                .bot
                .store
                .set_telegram_message(key, id, alerted_turn, stage_of(&seen.room), now)
                .await;
            let _logged = saved.map_err(store_refusal);
            self.row.iter_mut().for_each(|row| row.posted_at = now);
        }
        if let Some(client) = &self.client {
            let members = company.seats.iter().map(|seat| MemberId(seat.member));
            for member in members.filter(|&member| company.prompted_at(member, key.place).is_some())
            {
                client.delivered(member, seen.state.version);
            }
        }
        (self.asked_for, self.has_news, self.board.keepsake) = (false, false, keepsake);
        self.seen.iter_mut().for_each(|seen| seen.shown(alerts));
        Ok(())
    }

    pub(super) async fn show_closed(
        &mut self,
        turn: &mut Turn<'_>,
        reason: CloseReason,
    ) -> Result<(), Failure> {
        let (api, farewell) = (&self.bot.api, screen::farewell(self.lang(), reason));
        let finished = self.seen.as_ref().filter(|seen| seen.room.phase == Phase::Finished);
        let (picture, note, is_news) = match finished {
            _ if reason != CloseReason::RoomClosed => (None, farewell, true),
            Some(seen) => {
                let note = self.screen(seen, &Company::default()).last_note();
                let is_news = seen.has_new_phase || seen.rings && self.key.place.is_private();
                (self.picture(seen).await, note, is_news)
            }
            // A room may close a day after its last move, which is worth no notification.
            None => return self.board.inscribe(api, turn, &farewell).await,
        };
        let posting = if is_news { Posting::Alert } else { Posting::Edit };
        self.board.show(api, turn, (picture, self.in_thread(note)), posting).await.map(drop)
    }

    /// A result stays in a group when its room goes on to `next`. One that the board had no time to
    /// show is sent in words.
    pub(super) fn leave_result_behind(&mut self, next: &State) {
        let (Some(seen), Some(next)) = (&self.seen, &next.room) else { return };
        let Some(keepsake) = self.screen(seen, &Company::default()).keepsake() else { return };
        if stage_of(next) != stage_of(&seen.room) {
            match self.board.keepsake {
                Some(_) => self.board.move_on(),
                None => self.bot.outgoing.reply(self.key.place, self.in_thread(keepsake)),
            }
        }
    }

    /// For a group's board that is there already. The press that woke its room may have moved it on.
    pub(super) fn resume_board(&mut self) {
        let posted_at =
            self.row.as_ref().filter(|row| row.user.is_none()).and_then(|row| row.stage);
        let Some((seen, posted_at)) = self.seen.as_mut().zip(posted_at) else { return };
        if stage_of(&seen.room) != posted_at {
            (seen.has_new_phase, seen.summons) = (true, true);
            if is_result(posted_at) {
                self.board.leave_behind();
            }
        } else if let Some(seen) = &self.seen {
            self.board.keepsake = self.screen(seen, &Company::default()).keepsake();
        }
    }

    fn is_buried(&self) -> bool {
        let Some((row, message)) = self.row.as_ref().zip(self.board.message) else { return false };
        let is_old = self.bot.api.now_ms() - row.posted_at >= BURYING_MS;
        row.user.is_none()
            && (is_old || self.bot.tables.last_heard(self.key) - message >= BURYING_MESSAGES)
    }

    fn in_thread(&self, note: Note) -> Note {
        Note { quotes: self.row.as_ref().and_then(|row| row.thread), ..note }
    }

    fn lang(&self) -> Lang {
        self.row.as_ref().and_then(|row| Lang::from_tag(&row.lang)).unwrap_or_default()
    }

    fn screen<'a>(&'a self, seen: &'a SeenState, company: &'a Company) -> Screen<'a> {
        Screen {
            lang: self.lang(),
            place: self.key.place,
            room: &seen.room,
            state: &seen.state,
            you: seen.you,
            news: seen.news(),
            page: self.page,
            company,
            links: &self.bot.links,
            greets: self.greets,
            summons: seen.summons,
            text_only: self.board.text_only,
        }
    }

    async fn picture(&self, seen: &SeenState) -> Option<Arc<[u8]>> {
        if self.board.text_only {
            return None;
        }
        self.bot.tables.paint(self.lang(), seen, |picture| picture.png()).await
    }
}
