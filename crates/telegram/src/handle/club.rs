//! Tournaments, ratings and watching.

use super::questions::Questions;
use super::replacing::Replacing;
use super::seating::Seating;
use igroteka_accounts::Accounts;
use igroteka_live::Rooms;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_club::Reader;
use igroteka_games::GameId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, Format, MAX_ENTRANTS, Refusal, RoomCode};
use igroteka_protocol::{Settings, TournamentSettings};
use igroteka_text::{self as text, Herald, message};

use super::commands::{Outcome, say};
use super::{Caller, No};
use crate::api::{Button, Html, Note};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};
use crate::screen;

const LEADERS: u32 = 10;
/// The boards of all games together must fit into one message.
const LEADERS_IN_ALL: u32 = 40;

pub(super) struct ClubPages<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    replacing: Replacing<'a>,
    seating: Seating<'a>,
    questions: Questions<'a>,
}

impl<'a> ClubPages<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            accounts: &bot.accounts,
            replacing: Replacing::of(bot),
            seating: Seating::of(bot),
            questions: Questions::of(bot),
        }
    }

    pub(super) async fn organise(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        plan: TournamentSettings,
    ) -> Outcome {
        if let Some(loss) = self.replacing.loss(caller.place, Some(caller.user.id), None).await? {
            let why =
                if loss.in_play { "telegram-table-busy" } else { "telegram-clear-table-first" };
            return Err(No::Because(why));
        }
        let game = game.map(|game| game.name().to_owned());
        let settings = Settings { tournament: Some(plan), ..Settings::default() };
        Ok(self
            .seating
            .new_room(caller, NewRoom { game, name: None, settings })
            .await
            .map(|()| None)?)
    }

    pub(super) async fn standings(&self, caller: &Caller) -> Outcome {
        let hall = self.rooms.preview(self.hall_at(caller).await?, Some(caller.user.id)).await?;
        let (lang, tournament) = (caller.lang, &hall.tournament.ok_or(Refusal::NotATournament)?);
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

    /// Of the named game, or else of them all. A group is not shown whom the caller has played.
    pub(super) async fn ratings(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let (lang, user, is_private) = (caller.lang, caller.user.id, caller.place.is_private());
        let reader = if is_private { Reader::User(user) } else { Reader::UserInCompany(user) };
        let games = if named.is_some() { 1 } else { GameId::ALL.len() as u32 };
        let leaders = LEADERS.min(LEADERS_IN_ALL / games);
        let (mut boards, mut listed) = (Vec::new(), false);
        for &game in GameId::ALL.iter().filter(|&&game| named.is_none_or(|named| named == game)) {
            let board = self.rooms.club().leaderboard(game, reader).await?;
            listed = board.listed == Some(true);
            if !board.leaders.is_empty() {
                let mut lines = text::leaderboard(lang, &board, leaders).into_iter();
                let title = Html::text(lines.next().unwrap_or_default()).bold();
                boards.push(Html::lines([title].into_iter().chain(lines.map(Html::text))));
            }
        }
        if boards.is_empty() {
            boards.push(say(lang, "ratings-empty").text);
        }
        boards.push(match is_private {
            true => Html::text(text::listing(lang, listed)).italic(),
            false => say(lang, "ratings-in-group").text.italic(),
        });
        // Anyone in a group may press it, and it is then their own choice.
        let listed = !(listed && is_private);
        let label = message(if listed { "ratings-list-me" } else { "ratings-unlist-me" });
        let button = Button::Press(label.to(lang), Payload::Offer(Offer::Listed { listed }));
        Ok(Some(Note::from(Html::paragraphs(boards)).with([button])))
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
        let code = self.seating.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        Ok(self.rooms.preview(code, None).await?.hall().ok_or(Refusal::NotATournament)?)
    }
}
