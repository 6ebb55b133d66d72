//! Tournaments, ratings and watching.

use std::sync::Arc;

use igroteka_accounts::lang_of;
use igroteka_games::GameId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, Format, Lang, MAX_ENTRANTS, Refusal, RoomCode};
use igroteka_protocol::{Settings, TournamentSettings};
use igroteka_rooms::{Reader, unsaved};
use igroteka_store::Place;
use igroteka_text::{self as text, Herald, message};

use super::commands::{Outcome, say};
use super::{Caller, No};
use crate::api::{Button, Html, Note};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};
use crate::screen;

/// Three games' boards must fit into one message.
const LEADERS: u32 = 10;

impl Bot {
    pub(super) async fn organise(
        self: &Arc<Self>,
        caller: &Caller,
        game: Option<GameId>,
        plan: TournamentSettings,
    ) -> Outcome {
        if let Some(loss) = self.loss(caller.place, Some(caller.user.id), None).await? {
            let why =
                if loss.in_play { "telegram-table-busy" } else { "telegram-clear-table-first" };
            return Err(No::Because(why));
        }
        let game = game.map(|game| game.name().to_owned());
        let settings = Settings { tournament: Some(plan), ..Settings::default() };
        Ok(self.new_room(caller, NewRoom { game, name: None, settings }).await.map(|()| None)?)
    }

    /// Takes a private chat to the room that a tournament sends its user to.
    pub(crate) async fn follow(
        self: &Arc<Self>,
        place: Place,
        to: RoomCode,
    ) -> Result<(), Refusal> {
        let user = self.store.user_by_telegram(place.chat).await.map_err(unsaved)?;
        let user = user.ok_or(Refusal::Unauthorized)?;
        let lang = lang_of(&user);
        let (sender, id) = (place.chat, String::new());
        self.enter(&Caller { user, sender, lang, place, id, written: None }, to, true).await
    }

    /// For someone about to leave `code`. Done first, so that the chat shows no farewell in between.
    pub(super) async fn lead_spectator_to_hall(self: &Arc<Self>, caller: &Caller, code: RoomCode) {
        if caller.place.is_private()
            && let Ok(room) = self.rooms.preview(code, Some(caller.user.id)).await
            && let Some(fixture) = room.fixture
            && room.you.is_some_and(|you| you.spectator)
        {
            let _they_leave_all_the_same = self.enter(caller, fixture.hall, true).await;
        }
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

    pub(super) async fn withdraw(self: &Arc<Self>, caller: &Caller) -> Outcome {
        let hall = self.hall_at(caller).await?;
        let you = self.rooms.preview(hall, Some(caller.user.id)).await?.you;
        let unseat = Command::Unseat { member: you.ok_or(Refusal::NotAMember)?.member };
        let question = self.command_or_ask(caller, hall, unseat).await?;
        Ok(Some(question.unwrap_or_else(|| say(caller.lang, "telegram-withdrawn"))))
    }

    /// Of the named game, or else of them all. A group is not shown whom the caller has played.
    pub(super) async fn ratings(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let (lang, user, is_private) = (caller.lang, caller.user.id, caller.place.is_private());
        let reader = if is_private { Reader::User(user) } else { Reader::UserInCompany(user) };
        let (mut boards, mut listed) = (Vec::new(), false);
        for &game in GameId::ALL.iter().filter(|&&game| named.is_none_or(|named| named == game)) {
            let board = self.rooms.leaderboard(game, reader).await?;
            listed = board.listed == Some(true);
            if !board.leaders.is_empty() {
                let mut lines = text::leaderboard(lang, &board, LEADERS).into_iter();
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
        self.accounts.set_listed(caller.user.id, listed).await.map_err(unsaved)?;
        Ok(text::listing(caller.lang, listed))
    }

    /// A spectator goes from table to table freely, but a player is asked before leaving their own.
    pub(super) async fn watch(self: &Arc<Self>, caller: &Caller, code: RoomCode) -> Outcome {
        let asker = Some(caller.user.id);
        if !caller.place.is_private() {
            return self.offer_table(caller.place, asker, caller.lang, code).await;
        }
        match self.loss(caller.place, asker, Some(code)).await? {
            Some(loss) if loss.is_own => Ok(Some(loss.ask_to_watch(caller.lang, code))),
            _ => Ok(self.enter(caller, code, true).await.map(|()| None)?),
        }
    }

    /// Shows a room to a whole group, which is a way of watching it.
    pub(super) async fn show_to_group(
        self: &Arc<Self>,
        place: Place,
        code: RoomCode,
        lang: Lang,
    ) -> Result<(), Refusal> {
        let is_shown = self.room_shown(place).await? == Some(code);
        if !is_shown && !self.rooms.preview(code, None).await?.watching {
            return Err(Refusal::WatchingForbidden);
        }
        self.open_table(place, code, None, lang).await
    }

    async fn hall_at(&self, caller: &Caller) -> Result<RoomCode, No> {
        let code = self.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        Ok(self.rooms.preview(code, None).await?.hall().ok_or(Refusal::NotATournament)?)
    }
}
