//! Creating and joining rooms, in a private chat or a group.

use std::sync::Arc;

use governor::DefaultKeyedRateLimiter;
use igroteka_accounts::{UserId, store_refusal};
use igroteka_live::Rooms;
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{Channel, Phase, Refusal, RoomCode};
use igroteka_store::{Place, Store};
use igroteka_text::{self as text};

use super::approval::require_may_host;
use super::commands::{Outcome, say};
use super::habits::Habits;
use super::names::Names;
use super::replacing::{Replacing, warn_of_loss};
use super::table_choice::TableChoice;
use super::tables::{ChatTables, Spot};
use super::{Caller, No};
use crate::api::Note;
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::offer_button;
use crate::table::{Nudge, TableTasks};

pub(crate) struct Seating<'a> {
    bot: &'a Bot,
    rooms: &'a Rooms,
    store: &'a Store,
    new_rooms: &'a Option<DefaultKeyedRateLimiter<i64>>,
    table_tasks: TableTasks<'a>,
    chat_tables: ChatTables<'a>,
    table_choice: TableChoice<'a>,
    replacing: Replacing<'a>,
    habits: Habits<'a>,
    names: Names<'a>,
}

impl<'a> Seating<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            bot,
            rooms: &bot.rooms,
            store: &bot.store,
            new_rooms: &bot.new_rooms,
            table_tasks: TableTasks::of(bot),
            chat_tables: ChatTables::of(bot),
            table_choice: TableChoice::of(bot),
            replacing: Replacing::of(bot),
            habits: Habits::of(bot),
            names: Names::of(bot),
        }
    }

    pub(super) async fn offer_new_room(&self, caller: &Caller, wish: NewRoom) -> Outcome {
        let Some(loss) = self.replacing.loss(caller, None).await? else {
            return self.new_room(caller, wish).await.map(|()| None);
        };
        let offer = Offer::Replace { code: loss.room, game: wish.game };
        Ok(Some(warn_of_loss(caller.lang, "telegram-button-new", offer)))
    }

    pub(super) async fn new_room(&self, caller: &Caller, mut wish: NewRoom) -> Result<(), No> {
        if let Some(limit) = &self.new_rooms {
            limit.retain_recent();
            limit.check_key(&caller.user.id.0).map_err(|_| Refusal::RateLimited)?;
        }
        require_may_host(self.bot, caller).await?;
        let mut usual = Vec::new();
        if !caller.place.is_private() {
            self.chat_tables.make_room(caller.place, Some(caller.user.id), None).await?;
            usual = self.habits.apply(caller.place.chat, &mut wish).await?;
        }
        let host = self.names.tell_apart(caller, None).await?;
        let code = self.rooms.create_as_usual(&host, Channel::Telegram, wish, &usual).await?;
        Ok(self.settle(caller, code).await?)
    }

    /// Shows a room to a whole group, which is a way of watching it, and seats nobody.
    pub(super) async fn show_to_group(
        &self,
        spot: Spot,
        asker: Option<UserId>,
        code: RoomCode,
    ) -> Result<(), No> {
        let tables = self.table_tasks.tables_at(spot.place).await?;
        let is_shown = tables.iter().any(|table| table.room == code.as_str());
        if !is_shown && !self.rooms.preview(code, None).await?.watching {
            return Err(Refusal::WatchingForbidden.into());
        }
        self.chat_tables.make_room(spot.place, asker, Some(code)).await?;
        Ok(self.chat_tables.open_in_group(spot, code).await?)
    }

    /// A group is one company, so there whoever finds no seat joins the queue without being asked.
    pub(super) async fn join(&self, caller: &Caller, code: RoomCode) -> Outcome {
        let wish = if caller.place.is_private() { JoinFor::Seat } else { JoinFor::SeatOrQueue };
        self.join_for(caller, code, wish).await
    }

    pub(super) async fn join_for(&self, caller: &Caller, code: RoomCode, wish: JoinFor) -> Outcome {
        let (lang, private) = (caller.lang, caller.place.is_private());
        if self.replacing.loss(caller, Some(code)).await?.is_some() {
            return Ok(Some(warn_of_loss(lang, "telegram-button-replace", Offer::Show { code })));
        }
        if !private {
            self.chat_tables.make_room(caller.place, Some(caller.user.id), Some(code)).await?;
        }
        match self.enter(caller, code, wish).await {
            Ok(()) => Ok(None),
            // A tournament's own way to its private chats leads here too.
            Err(Refusal::AlreadyEntered) => {
                let is_new_here = private
                    && self.table_tasks.room_in_private(caller.place.chat).await? != Some(code);
                self.enter(caller, code, JoinFor::Watching).await?;
                if is_new_here { Ok(None) } else { Err(Refusal::AlreadyEntered.into()) }
            }
            Err(refusal) if refusal.offers_watching() && private => {
                let wait = refusal
                    .offers_waiting()
                    .then(|| offer_button(lang, "telegram-button-queue", Offer::Wait { code }));
                let watch = offer_button(lang, "telegram-button-watch", Offer::Watch { code });
                Ok(Some(
                    Note::plain(text::refusal(lang, refusal)).with(wait.into_iter().chain([watch])),
                ))
            }
            Err(refusal) if refusal.offers_watching() => {
                self.show_to_group(caller.spot(), Some(caller.user.id), code).await?;
                Err(refusal.into())
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// Enters a room whose table stays where it is.
    pub(super) async fn enter_in_place(
        &self,
        caller: &Caller,
        code: RoomCode,
        wish: JoinFor,
    ) -> Result<(), Refusal> {
        self.come_in(caller, code, wish).await?;
        self.note_seat(caller, code).await
    }

    /// A member who enters as a spectator keeps whatever seat they have.
    pub(super) async fn enter(
        &self,
        caller: &Caller,
        code: RoomCode,
        wish: JoinFor,
    ) -> Result<(), Refusal> {
        self.come_in(caller, code, wish).await?;
        self.settle(caller, code).await
    }

    /// Shows a running match again in a private chat that lost it, as blocking the bot does.
    pub(super) async fn restore_table(&self, caller: &Caller) -> Result<(), No> {
        if caller.place.is_private()
            && self.table_tasks.room_in_private(caller.place.chat).await?.is_none()
            && let Some(code) = self.table_choice.room(caller).await?
            && self.rooms.preview(code, None).await?.phase == Phase::Playing
        {
            self.enter(caller, code, JoinFor::Watching).await?;
        }
        Ok(())
    }

    pub(super) async fn note_seat(&self, caller: &Caller, code: RoomCode) -> Result<(), Refusal> {
        let (user, place) = (caller.user.id, caller.place);
        // The caller's move may have ended the match and closed the room.
        let preview = self.rooms.preview(code, Some(user)).await.ok();
        let Some(member) = preview.and_then(|room| room.you).map(|you| you.member.0) else {
            return Ok(());
        };
        let seats = self.store.telegram_seats(code.into()).await.map_err(store_refusal)?;
        if seats.iter().any(|seat| (seat.member, seat.place) == (member, place)) {
            return Ok(());
        }
        self.store
            .put_telegram_seat(code.into(), user, member, place)
            .await
            .map_err(store_refusal)?;
        self.table_tasks.nudge_room(code).await
    }

    async fn come_in(&self, caller: &Caller, code: RoomCode, wish: JoinFor) -> Result<(), Refusal> {
        let user = self.names.tell_apart(caller, Some(code)).await?;
        self.rooms.join(code, &user, Channel::Telegram, wish).await
    }

    async fn settle(&self, caller: &Caller, code: RoomCode) -> Result<(), Refusal> {
        self.note_seat(caller, code).await?;
        match caller.place.is_private() {
            true => {
                self.chat_tables
                    .open_private(caller.place.chat, code, caller.user.id, caller.lang)
                    .await
            }
            false => self.chat_tables.open_in_group(caller.spot(), code).await,
        }
    }

    /// Takes a private chat to the room that a tournament sends its user to.
    pub(crate) async fn follow(&self, place: Place, to: RoomCode) -> Result<(), Refusal> {
        let user = self.store.user_by_telegram(place.chat).await.map_err(store_refusal)?;
        let caller = Caller::silent(user.ok_or(Refusal::Unauthorized)?, place.chat, place);
        self.enter(&caller, to, JoinFor::Watching).await
    }

    /// For someone about to leave `code`. Done first, so that the chat shows no farewell in between.
    pub(super) async fn lead_spectator_to_hall(&self, caller: &Caller, code: RoomCode) {
        if caller.place.is_private()
            && let Ok(room) = self.rooms.preview(code, Some(caller.user.id)).await
            && let Some(fixture) = room.fixture
            && room.you.is_some_and(|you| you.spectator)
        {
            let _they_leave_all_the_same =
                self.enter(caller, fixture.hall, JoinFor::Watching).await;
        }
    }

    /// A spectator goes from table to table freely, but a player is asked before leaving their own.
    pub(super) async fn watch(&self, caller: &Caller, code: RoomCode) -> Outcome {
        if caller.place.is_private() {
            if self.replacing.loss(caller, Some(code)).await?.is_some_and(|loss| loss.is_own) {
                return Ok(Some(warn_of_loss(
                    caller.lang,
                    "telegram-button-watch",
                    Offer::Watch { code },
                )));
            }
            self.enter(caller, code, JoinFor::Watching).await?;
        } else if self.rooms.preview(code, None).await?.fixture.is_some() {
            // Only a press can be answered with a message that nobody else sees.
            let watch = offer_button(caller.lang, "telegram-button-watch", Offer::Peek { code });
            return Ok(Some(say(caller.lang, "telegram-peek").with([watch])));
        } else {
            self.show_to_group(caller.spot(), Some(caller.user.id), code).await?;
        }
        Ok(None)
    }

    pub(super) async fn board(&self, caller: &Caller) -> Outcome {
        let code = self.table_choice.require_room(caller).await?;
        match caller.place.is_private() {
            true => self.enter(caller, code, JoinFor::Watching).await?,
            false => self.table_choice.nudge(caller, Nudge::REPOST).await?,
        }
        Ok(None)
    }
}
