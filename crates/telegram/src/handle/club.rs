//! Tournaments, ratings and a group's standings.

use std::sync::Arc;

use igroteka_accounts::{Accounts, store_refusal};
use igroteka_club::Reader;
use igroteka_games::GameId;
use igroteka_live::Rooms;
use igroteka_protocol::http::{NewRoom, RoomPreview};
use igroteka_protocol::{
    Command, Format, Lang, MAX_ENTRANTS, Refusal, RoomCode, Settings, TournamentSettings,
};
use igroteka_store::{Place, Store};
use igroteka_text::{self as text, Herald, message};

use super::commands::{Outcome, say};
use super::questions::Questions;
use super::replacing::Replacing;
use super::seating::Seating;
use super::table_choice::TableChoice;
use super::tables::{has_others, is_in_play};
use super::{Caller, No};
use crate::api::{Html, Note};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::{self, offer_button};
use crate::table::{Nudge, code_of};

const LEADERS: u32 = 10;
/// The boards of all games together must fit into one message.
const LEADERS_IN_ALL: u32 = 40;
/// The bot knows no time zone, so an evening is whatever ended this recently.
const EVENING_MS: i64 = 12 * 60 * 60 * 1000;

pub(super) struct ClubPages<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    replacing: Replacing<'a>,
    seating: Seating<'a>,
    store: &'a Store,
    table_choice: TableChoice<'a>,
    questions: Questions<'a>,
}

impl<'a> ClubPages<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            accounts: &bot.accounts,
            replacing: Replacing::of(bot),
            seating: Seating::of(bot),
            store: &bot.store,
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

    /// Of the named game, or else of them all. A group sees its own players.
    pub(super) async fn ratings(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let (lang, user, is_private) =
            (caller.chat_lang, caller.user.id, caller.place.is_private());
        let reader = if is_private { Reader::User(user) } else { Reader::Group(caller.place.chat) };
        let games = if named.is_some() { 1 } else { GameId::ALL.len() as u32 };
        let leaders = LEADERS.min(LEADERS_IN_ALL / games);
        let (mut boards, mut listed) = (Vec::new(), false);
        // One note explains the question marks of all the boards.
        let (provisional, mut has_provisional) = (message("ratings-provisional").to(lang), false);
        for &game in GameId::ALL.iter().filter(|&&game| named.is_none_or(|named| named == game)) {
            let board = self.rooms.club().leaderboard(game, reader).await?;
            listed = board.listed == Some(true);
            if !board.leaders.is_empty() {
                let mut lines = text::leaderboard(lang, &board, leaders);
                has_provisional |= lines.pop_if(|line| *line == provisional).is_some();
                let mut lines = lines.into_iter();
                let title = Html::text(lines.next().unwrap_or_default()).bold();
                boards.push(Html::lines([title].into_iter().chain(lines.map(Html::text))));
            }
        }
        boards.extend(has_provisional.then(|| Html::text(provisional)));
        if boards.is_empty() {
            boards.push(
                say(lang, if is_private { "ratings-empty" } else { "telegram-ratings-empty" }).text,
            );
        }
        if !is_private {
            return Ok(Some(Html::paragraphs(boards).into()));
        }
        boards.push(Html::text(text::listing(lang, listed)).italic());
        let listed = !listed;
        let label = if listed { "ratings-list-me" } else { "ratings-unlist-me" };
        let button = offer_button(lang, label, Offer::Listed { listed });
        Ok(Some(Note::from(Html::paragraphs(boards)).with([button])))
    }

    pub(super) async fn top(&self, place: Place, lang: Lang, named: Option<GameId>) -> Outcome {
        if place.is_private() {
            return Err(No::GROUP_ONLY);
        }
        let standings = async |since| {
            self.store.group_standings(place.chat, since).await.map_err(store_refusal)
        };
        let (evening, ever) =
            (standings(self.rooms.clock().now().0 - EVENING_MS).await?, standings(0).await?);
        Ok(Some(
            screen::top(lang, named, &evening, &ever)
                .map_or_else(|| say(lang, "telegram-top-empty"), Note::from),
        ))
    }

    /// Returns what to tell the caller.
    pub(super) async fn list_ratings(
        &self,
        caller: &Caller,
        listed: bool,
    ) -> Result<String, Refusal> {
        self.accounts.set_listed(caller.user.id, listed).await.map_err(store_refusal)?;
        Ok(text::listing(caller.lang, listed))
    }

    async fn hall_at(&self, caller: &Caller) -> Result<RoomCode, No> {
        let code = self.table_choice.require_room(caller).await?;
        Ok(self.rooms.preview(code, None).await?.hall().ok_or(Refusal::NotATournament)?)
    }
}
