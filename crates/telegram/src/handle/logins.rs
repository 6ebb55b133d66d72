//! Carrying a login between the bot and a browser, so that one person has one seat.

use std::sync::Arc;

use igroteka_accounts::{Accounts, LINK_LIFE, LinkTo, Proof, Token, store_refusal};
use igroteka_live::Rooms;
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_store::TableKey;
use igroteka_text::message;

use super::commands::Outcome;
use super::seating::Seating;
use super::table_choice::TableChoice;
use super::{Caller, No};
use crate::api::{Answer, Button, Html, Note};
use crate::bot::Bot;
use crate::links::Links;
use crate::payload::{Offer, Payload};
use crate::table::{Nudge, TableTasks};

pub(super) struct Logins<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    links: &'a Links,
    table_tasks: TableTasks<'a>,
    seating: Seating<'a>,
    table_choice: TableChoice<'a>,
}

impl<'a> Logins<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            accounts: &bot.accounts,
            links: &bot.links,
            table_tasks: TableTasks::of(bot),
            seating: Seating::of(bot),
            table_choice: TableChoice::of(bot),
        }
    }

    pub(super) async fn web_login(&self, caller: &Caller) -> Outcome {
        if !caller.place.is_private() {
            return Err(No::PRIVATE_ONLY);
        }
        let room = self.table_choice.room(caller).await?.map(String::from);
        let secret = self
            .accounts
            .create_link((caller.user.id, Proof::Telegram(caller.sender)), LinkTo::Web, room)
            .await;
        let words = message("telegram-web-login")
            .arg("url", self.links.web_login(&secret.map_err(store_refusal)?))
            .arg("minutes", LINK_LIFE.as_secs() / 60);
        let reach = (!self.links.is_public)
            .then(|| Html::text(message("telegram-web-local").to(caller.lang)));
        Ok(Some(
            Html::paragraphs([Html::tappable(words.to(caller.lang))].into_iter().chain(reach))
                .into(),
        ))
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
        self.table_tasks.nudge(TableKey::private(caller.place.chat), Nudge::default());
        let caller = &Caller::silent(link.user, caller.sender, caller.place);
        if let Some(code) = link.room.as_deref().and_then(RoomCode::parse) {
            self.seating.enter(caller, code, JoinFor::Watching).await?;
        }
        Ok(Answer::Toast(
            message("telegram-logged-in").arg("name", &caller.user.name).to(caller.lang),
        ))
    }
}
