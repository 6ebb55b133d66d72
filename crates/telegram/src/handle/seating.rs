//! Creating and joining rooms, in a private chat or a group.

use super::replacing::Replacing;
use super::tables::ChatTables;
use crate::links::Links;
use crate::table::TableTasks;
use governor::DefaultKeyedRateLimiter;
use igroteka_live::Rooms;
use igroteka_store::Store;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_accounts::{UserId, lang_of};
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{Channel, Lang, Phase, Refusal, RoomCode};
use igroteka_store::Place;
use igroteka_text::{self as text, message};

use super::commands::{Outcome, say};
use super::{Caller, No};
use crate::api::{Button, Note};
use crate::bot::Bot;
use crate::company::Company;
use crate::payload::{Offer, Payload};
use crate::table::Nudge;

pub(crate) struct Seating<'a> {
    rooms: &'a Rooms,
    store: &'a Store,
    links: &'a Links,
    new_rooms: &'a Option<DefaultKeyedRateLimiter<i64>>,
    table_tasks: TableTasks<'a>,
    chat_tables: ChatTables<'a>,
    replacing: Replacing<'a>,
}

impl<'a> Seating<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            store: &bot.store,
            links: &bot.links,
            new_rooms: &bot.new_rooms,
            table_tasks: TableTasks::of(bot),
            chat_tables: ChatTables::of(bot),
            replacing: Replacing::of(bot),
        }
    }

    /// The room that this place shows. A private chat with none falls back on the user's latest.
    pub(super) async fn room_at(&self, caller: &Caller) -> Result<Option<RoomCode>, Refusal> {
        match self.table_tasks.room_shown(caller.place).await? {
            None if caller.place.is_private() => {
                Ok(self.rooms.rooms_of(caller.user.id).await?.first().copied())
            }
            shown => Ok(shown),
        }
    }

    pub(super) async fn offer_new_room(&self, caller: &Caller, wish: NewRoom) -> Outcome {
        let Some(loss) = self.replacing.loss(caller.place, Some(caller.user.id), None).await?
        else {
            return Ok(self.new_room(caller, wish).await.map(|()| None)?);
        };
        let offer = Offer::Replace { code: loss.room, game: wish.game };
        Ok(Some(loss.question(caller.lang, "telegram-button-new", offer)))
    }

    pub(super) async fn new_room(&self, caller: &Caller, wish: NewRoom) -> Result<(), Refusal> {
        if let Some(limit) = &self.new_rooms {
            limit.retain_recent();
            limit.check_key(&caller.user.id.0).map_err(|_| Refusal::RateLimited)?;
        }
        let code = self.rooms.create(&caller.user, Channel::Telegram, wish).await?;
        self.settle(caller, code).await?;
        self.chat_tables.open_hands(code, Some(caller.user.id)).await
    }

    /// Shows a room in a group, and seats nobody.
    pub(super) async fn offer_table(
        &self,
        place: Place,
        asker: Option<UserId>,
        lang: Lang,
        code: RoomCode,
    ) -> Outcome {
        if let Some(loss) = self.replacing.loss(place, asker, Some(code)).await? {
            return Ok(Some(loss.ask_to_show(lang, code)));
        }
        Ok(self.chat_tables.show_to_group(place, code, lang).await.map(|()| None)?)
    }

    /// A group is one company, so there whoever finds no seat joins the queue without being asked.
    pub(super) async fn join(&self, caller: &Caller, code: RoomCode) -> Outcome {
        let wish = if caller.place.is_private() { JoinFor::Seat } else { JoinFor::SeatOrQueue };
        self.join_for(caller, code, wish).await
    }

    pub(super) async fn join_for(&self, caller: &Caller, code: RoomCode, wish: JoinFor) -> Outcome {
        let (lang, private) = (caller.lang, caller.place.is_private());
        if let Some(loss) =
            self.replacing.loss(caller.place, Some(caller.user.id), Some(code)).await?
        {
            return Ok(Some(loss.ask_to_show(lang, code)));
        }
        match self.enter(caller, code, wish).await {
            Ok(()) if private => Ok(None),
            Ok(()) => {
                let link = self.lead_to_hand(caller, code).await?;
                Ok(link.map(|url| hand_invitation(lang, url)))
            }
            Err(Refusal::AlreadyEntered) => {
                self.enter(caller, code, JoinFor::Watching).await?;
                Err(Refusal::AlreadyEntered.into())
            }
            Err(refusal) if refusal.offers_watching() && private => {
                let button = |id, offer| Button::Press(message(id).to(lang), Payload::Offer(offer));
                let wait = refusal
                    .offers_waiting()
                    .then(|| button("telegram-button-queue", Offer::Wait { code }));
                let watch = button("telegram-button-watch", Offer::Watch { code });
                Ok(Some(
                    Note::plain(text::refusal(lang, refusal)).with(wait.into_iter().chain([watch])),
                ))
            }
            Err(refusal) if refusal.offers_watching() => {
                self.chat_tables.show_to_group(caller.place, code, lang).await?;
                Err(refusal.into())
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// The Join button, of a table that stays where it is. Returns the link that a hand needs.
    pub(super) async fn take_seat_or_wait(
        &self,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<Option<String>, Refusal> {
        self.rooms.join(code, &caller.user, Channel::Telegram, JoinFor::SeatOrQueue).await?;
        self.note_seat(caller, code).await?;
        self.lead_to_hand(caller, code).await
    }

    /// A member who enters as a spectator keeps whatever seat they have.
    pub(super) async fn enter(
        &self,
        caller: &Caller,
        code: RoomCode,
        wish: JoinFor,
    ) -> Result<(), Refusal> {
        self.rooms.join(code, &caller.user, Channel::Telegram, wish).await?;
        self.settle(caller, code).await
    }

    /// Shows a running match again in a private chat that lost it, as blocking the bot does.
    pub(super) async fn restore_table(&self, caller: &Caller) -> Result<(), Refusal> {
        if caller.place.is_private()
            && self.table_tasks.table_at(caller.place).await?.is_none()
            && let Some(code) = self.room_at(caller).await?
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

    async fn settle(&self, caller: &Caller, code: RoomCode) -> Result<(), Refusal> {
        self.note_seat(caller, code).await?;
        let viewer = caller.place.is_private().then_some(caller.user.id);
        self.chat_tables.open_table(caller.place, code, viewer, caller.lang).await
    }

    /// The link to the private chat, if the caller needs one and the bot cannot write there yet.
    async fn lead_to_hand(
        &self,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<Option<String>, Refusal> {
        let room = self.rooms.preview(code, None).await?;
        if !room.game.info().has_hands && room.tournament.is_none() {
            return Ok(None);
        }
        self.chat_tables.open_hands(code, Some(caller.user.id)).await?;
        let opened = Company::of(self.store, code).await?.private_table(caller.user.id);
        Ok(opened.is_none().then(|| self.links.in_private(code)))
    }

    /// Takes a private chat to the room that a tournament sends its user to.
    pub(crate) async fn follow(&self, place: Place, to: RoomCode) -> Result<(), Refusal> {
        let user = self.store.user_by_telegram(place.chat).await.map_err(store_refusal)?;
        let user = user.ok_or(Refusal::Unauthorized)?;
        let lang = lang_of(&user);
        let (sender, id) = (place.chat, String::new());
        self.enter(&Caller { user, sender, lang, place, id, written: None }, to, JoinFor::Watching)
            .await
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
        let asker = Some(caller.user.id);
        if !caller.place.is_private() {
            return self.offer_table(caller.place, asker, caller.lang, code).await;
        }
        match self.replacing.loss(caller.place, asker, Some(code)).await? {
            Some(loss) if loss.is_own => Ok(Some(loss.ask_to_watch(caller.lang, code))),
            _ => Ok(self.enter(caller, code, JoinFor::Watching).await.map(|()| None)?),
        }
    }

    pub(super) async fn board(&self, caller: &Caller) -> Outcome {
        let code = self.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        if caller.place.is_private() {
            self.enter(caller, code, JoinFor::Watching).await?;
        } else {
            self.table_tasks.nudge(caller.place, Nudge::REPOST);
        }
        Ok(None)
    }
}

pub(super) fn hand_invitation(lang: Lang, url: String) -> Note {
    let button = Button::Link(message("telegram-button-hand").to(lang), url);
    say(lang, "telegram-open-private").with([button])
}
