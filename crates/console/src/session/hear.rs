//! Taking in what the server sends.

use std::sync::Arc;

use igroteka_games::GameAction;
use igroteka_protocol::{CloseReason, Command, ServerMessage, State};
use igroteka_text::message;
use tokio::time::Instant;

use super::Session;
use crate::frames::Frame;
use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line, STRONG, WARNING};
use crate::link::News;
use crate::screen::{self, Screen};

impl Session {
    pub(super) fn hear(&mut self, news: News) {
        let Some(visit) = &mut self.visit else { return };
        let is_awaited = |id: &str| visit.waiting.as_ref().is_some_and(|waiting| waiting.id == id);
        match news {
            News::Lost => {
                if visit.offline_since.is_none() {
                    visit.offline_since = Some(Instant::now());
                    self.print(&[Line::new(WARNING, message("console-lost").to(self.lang))]);
                }
            }
            News::Frame(Frame::Known(ServerMessage::State(state))) => self.take_in(state),
            News::Frame(Frame::Known(ServerMessage::Done { id, version }))
                if is_awaited(id.as_str()) =>
            {
                visit.waiting.iter_mut().for_each(|waiting| waiting.done_at = Some(version))
            }
            News::Frame(Frame::Known(ServerMessage::Refused { id, message, .. })) => {
                if id.is_none_or(|id| is_awaited(id.as_str())) {
                    visit.waiting = None;
                }
                self.complain(message);
            }
            News::Frame(Frame::Known(ServerMessage::Closed { reason })) => {
                self.forget_room();
                let closed = Line::new(STRONG, igroteka_text::closed(self.lang, reason));
                self.logged_out = reason == CloseReason::LoggedOut;
                self.print(&[closed]);
                if !self.logged_out && reason != CloseReason::Banned {
                    self.print(&[screen::way_in(self.lang)]);
                }
            }
            News::Frame(Frame::TooNew { version }) => {
                let is_first = visit.table.take().is_some() || visit.version.is_none();
                (visit.version, visit.offline_since) = (Some(version), None);
                if is_first {
                    self.complain(message("console-too_new").to(self.lang));
                }
            }
            News::Frame(_) => {}
        }
        self.settle();
    }

    /// What one's own departure does to the table is of no interest.
    pub(super) fn hear_while_leaving(&mut self, news: News) {
        if let News::Frame(Frame::Known(ServerMessage::Closed { reason })) = news {
            self.forget_room();
            self.print(&[Line::plain(igroteka_text::closed(self.lang, reason))]);
        }
    }

    fn take_in(&mut self, state: Arc<State>) {
        let Some(visit) = &mut self.visit else { return };
        visit.version = Some(state.version);
        let Some(mut table) = JoinedRoom::after(visit.table.as_ref(), state.clone()) else {
            return;
        };
        let screen = Screen { lang: self.lang, table: &table };

        let mut lines = Vec::new();
        if visit.offline_since.take().is_some() {
            lines.push(Line::new(FAINT, message("console-restored").to(self.lang)));
        }
        let news = visit.bookmark.advance(&state.events, state.gap);
        let mut shows_hand = true;
        match &visit.table {
            None => lines.extend(screen.everything(&visit.invite)),
            Some(before) => {
                if before.state.awaited
                    && before.state.turn != state.turn
                    && visit.waiting.is_none()
                {
                    visit.overtaken = Some((before.state.turn, Instant::now()));
                }
                lines.extend(screen.story(news));
                shows_hand = screen.is_worth_showing(before);
                lines.extend(screen.changes(before, shows_hand));
            }
        }
        if shows_hand {
            table.mark_shown();
        }
        visit.table = Some(table.clone());
        self.published.send_replace(Some(table));
        self.print(&lines);
    }

    /// Ends the wait once the command's effect is on screen. Every command gets some answer.
    fn settle(&mut self) {
        let Some(visit) = &mut self.visit else { return };
        let shown = visit.version;
        let Some(settled) = visit.waiting.take_if(|it| it.done_at.is_some() && it.done_at <= shown)
        else {
            return;
        };
        if !settled.answered {
            let game = visit.table.as_ref().map(|table| table.room.game);
            let may_be_in_vain = match (&settled.command, game) {
                (Command::Act { action, .. }, Some(game)) => {
                    game.if_in_vain(&GameAction::Unread(action.clone())).is_some()
                }
                _ => false,
            };
            self.remark(if may_be_in_vain { "console-no_effect" } else { "console-done" });
        }
        if !settled.then.is_empty() {
            self.act(settled.then);
        }
    }
}
