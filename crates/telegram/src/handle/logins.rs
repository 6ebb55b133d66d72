//! Carrying a login between the bot and a browser, so that one person has one seat.

use super::seating::Seating;
use crate::links::Links;
use crate::table::TableTasks;
use igroteka_accounts::Accounts;
use igroteka_live::Rooms;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_accounts::{LINK_LIFE, LinkTo, Proof, Token, lang_of};
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_text::message;

use super::commands::Outcome;
use super::{Caller, No};
use crate::api::{Answer, Button, Html, Note};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};
use crate::table::Nudge;

pub(super) struct Logins<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    links: &'a Links,
    table_tasks: TableTasks<'a>,
    seating: Seating<'a>,
}

impl<'a> Logins<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            accounts: &bot.accounts,
            links: &bot.links,
            table_tasks: TableTasks::of(bot),
            seating: Seating::of(bot),
        }
    }

    pub(super) async fn web_login(&self, caller: &Caller) -> Outcome {
        if !caller.place.is_private() {
            return Err(No::PRIVATE_ONLY);
        }
        let room = self.seating.room_at(caller).await?.map(String::from);
        let secret = self
            .accounts
            .create_link((caller.user.id, Proof::Telegram(caller.sender)), LinkTo::Web, room)
            .await;
        let words = message("telegram-web-login")
            .arg("url", self.links.web_login(&secret.map_err(store_refusal)?))
            .arg("minutes", LINK_LIFE.as_secs() / 60);
        Ok(Some(Html::tappable(words.to(caller.lang)).into()))
    }

    /// Links get forwarded, so nothing happens until the caller has seen whose this one is.
    pub(super) async fn offer_login(&self, caller: &Caller, secret: &str) -> Outcome {
        if !caller.place.is_private() {
            return Err(No::PRIVATE_ONLY);
        }
        let link = self.accounts.link(&Token::presented(secret), LinkTo::Telegram).await;
        let link = link.map_err(store_refusal)?.ok_or(Refusal::LinkExpired)?;
        if link.user.id == caller.user.id {
            return self.log_in(caller, secret).await.map(|_| None);
        }
        let words = |id| message(id).arg("name", &link.user.name).to(caller.lang);
        let login = Payload::Offer(Offer::Login { key: secret.to_owned() });
        let button = Button::Press(words("telegram-button-login"), login);
        Ok(Some(Note::plain(words("telegram-confirm-login")).with([button])))
    }

    pub(super) async fn log_in(&self, caller: &Caller, secret: &str) -> Result<Answer, No> {
        if !caller.place.is_private() {
            return Err(No::PRIVATE_ONLY);
        }
        let secret = Token::presented(secret);
        let link = self
            .rooms
            .link_telegram(self.accounts, &secret, caller.user.id)
            .await
            .map_err(Refusal::from)?;
        self.table_tasks.nudge(caller.place, Nudge::default());
        let (lang, id) = (lang_of(&link.user), caller.id.clone());
        let caller = &Caller { user: link.user, lang, id, ..*caller };
        if let Some(code) = link.room.as_deref().and_then(RoomCode::parse) {
            self.seating.enter(caller, code, JoinFor::Watching).await?;
        }
        Ok(Answer::Toast(message("telegram-logged-in").arg("name", &caller.user.name).to(lang)))
    }
}
