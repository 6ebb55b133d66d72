//! Organising a tournament, reading its standings, and withdrawing from it.

use std::sync::Arc;

use igroteka_games::GameId;
use igroteka_live::Rooms;
use igroteka_protocol::http::{NewRoom, RoomPreview};
use igroteka_protocol::{
    Command, Format, MAX_ENTRANTS, Refusal, RoomCode, Settings, TournamentSettings,
};
use igroteka_text::Herald;

use super::commands::{Outcome, say};
use super::questions::Questions;
use super::replacing::Replacing;
use super::seating::Seating;
use super::table_choice::TableChoice;
use super::tables::{has_others, is_in_play};
use super::{Caller, No};
use crate::api::Html;
use crate::bot::Bot;
use crate::screen;
use crate::table::{Nudge, code_of};

pub(super) struct Tournaments<'a> {
    rooms: &'a Rooms,
    replacing: Replacing<'a>,
    seating: Seating<'a>,
    table_choice: TableChoice<'a>,
    questions: Questions<'a>,
}

impl<'a> Tournaments<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            replacing: Replacing::of(bot),
            seating: Seating::of(bot),
            table_choice: TableChoice::of(bot),
            questions: Questions::of(bot),
        }
    }

    /// In a room that the caller shares with others between matches, it is for the same people.
    pub(super) async fn organise(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        plan: TournamentSettings,
    ) -> Outcome {
        let here = match self.table_choice.table(caller).await {
            Ok(Some(table)) => {
                self.rooms.preview(code_of(&table)?, Some(caller.user.id)).await.ok()
            }
            _ => None,
        };
        let is_shared = |room: &RoomPreview| {
            room.you.is_some() && room.fixture.is_none() && has_others(room) && !is_in_play(room)
        };
        if let Some(room) = here.filter(is_shared) {
            self.rooms.organise(room.code, caller.user.id, game, plan).await?;
            return self.table_choice.nudge(caller, Nudge::REPOST).await.map(|()| None);
        }
        if self.replacing.loss(caller, None).await?.is_some() {
            return Err(No::Because("telegram-table-busy"));
        }
        let game = game.map(|game| game.name().to_owned());
        let settings = Settings { tournament: Some(plan), ..Settings::default() };
        self.seating.new_room(caller, NewRoom { game, name: None, settings }).await.map(|()| None)
    }

    pub(super) async fn standings(&self, caller: &Caller) -> Outcome {
        let hall = self.rooms.preview(self.hall_at(caller).await?, Some(caller.user.id)).await?;
        let (lang, tournament) =
            (caller.chat_lang, &hall.tournament.ok_or(Refusal::NotATournament)?);
        let own = hall.you.map(|you| you.member);
        let for_points = tournament.plan.format == Format::Points;
        let paragraphs = [
            Html::text(Herald { lang, tournament }.stage()).bold(),
            screen::standings(lang, tournament, own, MAX_ENTRANTS.into()),
        ];
        let tie_breaks = for_points.then(|| say(lang, "tournament-tie_breaks").text.italic());
        Ok(Some(Html::paragraphs(paragraphs.into_iter().chain(tie_breaks)).into()))
    }

    pub(super) async fn withdraw(&self, caller: &Caller) -> Outcome {
        let hall = self.hall_at(caller).await?;
        let you = self.rooms.preview(hall, Some(caller.user.id)).await?.you;
        let unseat = Command::Unseat { member: you.ok_or(Refusal::NotAMember)?.member };
        let question = self.questions.command_or_ask(caller, hall, unseat).await?;
        Ok(Some(question.unwrap_or_else(|| say(caller.lang, "telegram-withdrawn"))))
    }

    async fn hall_at(&self, caller: &Caller) -> Result<RoomCode, No> {
        let code = self.table_choice.require_room(caller).await?;
        Ok(self.rooms.preview(code, None).await?.hall().ok_or(Refusal::NotATournament)?)
    }
}
