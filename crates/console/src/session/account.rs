//! Logging in and out, and merging the guest that the console was.

use igroteka_protocol::account::{Credentials, MergeOffer};
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_text::message;
use igroteka_text::typed::AccountCommand;

use super::Session;
use crate::api::ApiError;
use crate::joined_room::JoinedRoom;
use crate::line::{Line, PROMPT, STRONG};
use crate::{Failure, screen};

type Outcome = Result<(), ApiError>;

impl Session {
    pub(super) async fn manage_account(&mut self, command: AccountCommand) {
        let outcome = match command {
            AccountCommand::History(game) => self.history(game).await,
            AccountCommand::Older => self.older_history().await,
            AccountCommand::LogIn { email } => return self.ask_password(email),
            AccountCommand::Merge { agreed } => self.answer_merge(agreed).await,
            AccountCommand::LogOut { sure } => self.log_out(sure).await,
        };
        outcome.unwrap_or_else(|error| self.report(&error));
    }

    /// The line editor has a prompt of its own.
    fn ask_password(&mut self, email: String) {
        self.logging_in = Some(email);
        if !self.terminal.has_editor() {
            self.remark("console-password");
        }
    }

    pub(super) async fn log_in(&mut self, credentials: Credentials) {
        let login = match self.api.log_in(&credentials).await {
            Ok(login) => login,
            Err(error) => {
                self.report(&error);
                if error.is(Refusal::WrongCredentials) {
                    let hint = message("console-login-help");
                    let url = self.api.server().url(&["account"]).to_string();
                    self.print(&[Line::plain(hint.arg("url", url).to(self.lang))]);
                }
                return;
            }
        };
        self.older = None;
        let welcome = message("console-logged_in").arg("name", login.user.name);
        self.print(&[Line::new(STRONG, welcome.to(self.lang))]);
        if let Err(failure) = self.identity.keep(&self.api, login.token) {
            self.complain(failure.to_string());
        }
        let outcome = match self.api.account().await.map(|account| account.merge_offer) {
            // Until the answer, the guest keeps their seat and can play on.
            Ok(Some(offer)) => return self.offer_merge(&offer),
            Ok(None) => self.change_seats().await,
            Err(error) => Err(error),
        };
        outcome.unwrap_or_else(|error| self.report(&error));
    }

    pub(super) fn offer_merge(&mut self, offer: &MergeOffer) {
        let offer =
            message("console-merge-offer").arg("name", &offer.name).arg("matches", offer.matches);
        let question = message("console-merge-question").to(self.lang);
        self.print(&[Line::plain(offer.to(self.lang)), Line::new(PROMPT, question)]);
    }

    async fn answer_merge(&mut self, agreed: bool) -> Outcome {
        if self.api.account().await?.merge_offer.is_none() {
            self.complain(igroteka_text::refusal(self.lang, Refusal::NothingToMerge));
        } else if agreed {
            self.api.answer_merge(true).await?;
            self.remark("console-merged");
            self.change_seats().await?;
        } else if self.table().is_some_and(JoinedRoom::is_playing) {
            self.refuse("console-leave_first");
        } else {
            self.api.answer_merge(false).await?;
            self.leave().await;
            self.remark("console-not_merged");
            self.change_seats().await?;
        }
        Ok(())
    }

    /// Hangs up as the earlier user, and returns to the same room if the account has a place there.
    async fn change_seats(&mut self) -> Outcome {
        let was_in = self.visit.as_ref().map(|visit| visit.code);
        self.forget_room();
        let rooms = self.api.me().await?.rooms;
        match was_in.filter(|code| rooms.contains(code)) {
            Some(code) => self.enter(code, "console-returned").await,
            None => self.list_rooms(&rooms),
        }
        Ok(())
    }

    /// An account's rooms are not entered unasked: `quit` would give up a seat played elsewhere.
    pub(super) fn list_rooms(&mut self, rooms: &[RoomCode]) {
        let hint = |code: &RoomCode| message("console-your_room").arg("room", code.to_string());
        let lines: Vec<_> =
            rooms.iter().map(|code| Line::plain(hint(code).to(self.lang))).collect();
        self.print(&lines);
    }

    async fn log_out(&mut self, sure: bool) -> Outcome {
        let account = self.api.account().await?;
        if account.email.is_none() && !account.telegram {
            if !sure {
                self.refuse("console-guest_logout");
                return Ok(());
            }
            self.leave().await;
        }
        self.api.log_out().await?;
        self.remark("console-logged_out");
        self.logged_out = true;
        Ok(())
    }

    /// Once a login has ended, a new guest takes its place, so that there is always a way to play.
    pub(super) async fn start_over(&mut self) -> Result<(), Failure> {
        self.forget_room();
        self.older = None;
        let me = self.identity.become_guest(&mut self.api).await?;
        let name = me.user.map(|user| user.name).unwrap_or_default();
        let guest = Line::plain(message("console-new_guest").arg("name", name).to(self.lang));
        self.print(&[guest, screen::way_in(self.lang)]);
        Ok(())
    }
}
