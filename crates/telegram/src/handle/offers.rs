//! The buttons under the bot's replies.

use std::sync::Arc;

use igroteka_protocol::Command;
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_text::message;

use super::admins::Admins;
use super::calls::Calls;
use super::commands::SlashCommands;
use super::history::HistoryPages;
use super::language::Language;
use super::leaderboards::Leaderboards;
use super::logins::Logins;
use super::names::Names;
use super::questions::Questions;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::words::Words;
use super::{Caller, No};
use crate::api::{Answer, Note, Press};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::table::TableTasks;

pub(super) struct Offers<'a> {
    bot: &'a Arc<Bot>,
}

impl<'a> Offers<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { bot }
    }

    pub(super) async fn take(
        &self,
        caller: &Caller,
        press: &Press,
        offer: Offer,
    ) -> Result<Answer, No> {
        let (bot, seating) = (self.bot, Seating::of(self.bot));
        // A button's data is the sender's word, like any text.
        if let Offer::Show { code }
        | Offer::Watch { code }
        | Offer::Wait { code }
        | Offer::Sure { code, .. }
        | Offer::Say { code } = offer
        {
            bot.finder.require_room(caller.sender, code).await?;
        }
        let enter = async |code, wish| match caller.place.is_private() {
            true => Ok(seating.enter(caller, code, wish).await.map(|()| None)?),
            false => seating
                .show_to_group(caller.spot(), Some(caller.user.id), code)
                .await
                .map(|()| None),
        };
        let reply = match offer {
            Offer::Replace { code, game }
                if TableTasks::of(bot).room_in_private(caller.place.chat).await? == Some(code) =>
            {
                seating
                    .new_room(caller, NewRoom { game, ..NewRoom::default() })
                    .await
                    .map(|()| None)?
            }
            Offer::New { game } | Offer::Replace { game, .. } => {
                seating.offer_new_room(caller, NewRoom { game, ..NewRoom::default() }).await?
            }
            Offer::Show { code } => enter(code, JoinFor::Seat).await?,
            Offer::Watch { code } => enter(code, JoinFor::Watching).await?,
            Offer::Wait { code } => enter(code, JoinFor::SeatOrQueue).await?,
            Offer::History { game, before } => {
                Some(HistoryPages::of(bot).history(caller, game, Some(before)).await?)
            }
            Offer::Lang { lang } => {
                return Language::of(bot).set_lang(caller, lang).await.map(Answer::Toast);
            }
            Offer::Listed { listed } => {
                return Ok(Answer::Toast(
                    Leaderboards::of(bot).list_ratings(caller, listed).await?,
                ));
            }
            Offer::Called { wanted } if !caller.place.is_private() => {
                return Ok(Answer::Toast(Calls::of(bot).set_wanted(caller, wanted).await?));
            }
            Offer::TelegramName => {
                return Ok(Answer::Toast(
                    Names::of(bot).follow_again(caller, &press.sender).await?,
                ));
            }
            Offer::Login { key } => return Logins::of(bot).log_in(caller, &key).await,
            question => self.take_answer(caller, press, question).await?,
        };
        reply.into_iter().for_each(|note| caller.reply(&bot.outgoing, note));
        Ok(match caller.place.is_private() {
            true => Answer::Silence,
            false => Answer::Toast(message("telegram-done").to(caller.lang)),
        })
    }

    /// A question goes once it has been answered.
    async fn take_answer(
        &self,
        caller: &Caller,
        press: &Press,
        answer: Offer,
    ) -> Result<Option<Note>, No> {
        let bot = self.bot;
        let reply = match answer {
            Offer::Sure { code, stage, by, step, who } => {
                Questions::of(bot).take_yes(caller, (code, stage, by), (step, who)).await?
            }
            Offer::Overrule { code, stage, clear } => {
                Admins::of(bot).take_yes(caller, code, stage, clear).await?
            }
            Offer::At { by: Some(by), .. } if by != caller.sender => {
                return Err(No::Because("telegram-not-your-question"));
            }
            Offer::At { code, verb, .. } => {
                let command = Words::Command(verb.parse().map_err(|_| No::STALE)?, "");
                SlashCommands::of(bot)
                    .obey(Caller { table: Some(code), ..caller.clone() }, command)
                    .await?
            }
            Offer::Say { code } if caller.place.is_private() => {
                let said = press.replies_to.as_ref().ok_or(No::STALE)?;
                // By the remark's own id, so that a double tap says it once.
                let speaker = Caller {
                    id: format!("tg:{}:{}", caller.place.chat, said.id),
                    ..caller.clone()
                };
                let remark = Command::say(said.text.clone().ok_or(No::STALE)?);
                RoomCommands::of(bot).command(&speaker, code, remark).await.map(|()| None)?
            }
            Offer::Never => None,
            _ => return Err(No::STALE),
        };
        if let Some((place, message)) = press.place.zip(press.message) {
            bot.outgoing.retract(place.chat, message);
        }
        Ok(reply)
    }
}
