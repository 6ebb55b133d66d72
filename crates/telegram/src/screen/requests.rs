//! What waits for an answer besides a move: a pause, and a request to start or to stop.

use igroteka_protocol::Command;
use igroteka_text::message;

use super::Screen;
use crate::api::{Html, Keyboard};

impl Screen<'_> {
    pub(super) fn pause(&self) -> Option<Html> {
        let by = self.name(self.room.paused_by.as_ref()?);
        let paused = message("telegram-paused").arg("name", by).to(self.lang);
        let how = Html::text(self.say("telegram-paused-how"));
        Some(Html::lines([Html::text(format!("⏸ {paused}")).bold(), how]))
    }

    pub(super) fn stop_request(&self) -> Option<Html> {
        let awaited = self.room.stop_awaits.iter().filter_map(|&member| self.room.person(member));
        let names =
            awaited.map(|who| self.mention(who)).reduce(|all, one| all + Html::text(", ") + one)?;
        Some(Html::text(self.say("telegram-stop-awaits") + " ") + names)
    }

    /// For the host. A caption cannot count down, so it gives the whole time.
    pub(super) fn start_request(&self) -> Option<Html> {
        self.room.start_requested_by.filter(|_| self.may_host())?;
        let (host, clock) = self.room.person(self.room.host).zip(self.state.host_clock)?;
        let asked = message("telegram-asked-to-start").arg("seconds", clock.total_ms / 1000);
        Some(
            Html::text("🔔 ")
                + self.mention(host)
                + Html::text(format!(", {}", asked.to(self.lang))),
        )
    }

    pub(super) fn request_buttons(&self, keyboard: &mut Keyboard) {
        let may_resume = self.room.paused && (self.may_host() || self.me().is_some());
        keyboard.row(may_resume.then(|| self.command("resume", Command::Resume)));
        let awaited = &self.room.stop_awaits;
        let has_a_say = self.you.is_none_or(|you| awaited.contains(&you.member));
        if !awaited.is_empty() && (has_a_say || self.may_host()) {
            let agree = has_a_say.then(|| self.command("agree", Command::Stop));
            keyboard.row(agree.into_iter().chain([self.command("play-on", Command::DeclineStop)]));
        }
    }
}
