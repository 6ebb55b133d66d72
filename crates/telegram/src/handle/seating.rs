//! Creating and joining rooms, in a private chat or a group.

use std::sync::Arc;

use igroteka_accounts::UserId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Channel, Lang, Phase, Refusal, RoomCode};
use igroteka_rooms::unsaved;
use igroteka_store::Place;
use igroteka_text::{self as text, message};

use super::commands::{Outcome, say};
use super::{Caller, No};
use crate::api::{Answer, Button, Note};
use crate::bot::Bot;
use crate::company::Company;
use crate::payload::{Offer, Payload};

impl Bot {
    /// The room that this place shows. A private chat with none falls back on the user's latest.
    pub(super) async fn room_at(&self, caller: &Caller) -> Result<Option<RoomCode>, Refusal> {
        match self.room_shown(caller.place).await? {
            None if caller.place.is_private() => {
                Ok(self.rooms.rooms_of(caller.user.id).await?.first().copied())
            }
            shown => Ok(shown),
        }
    }

    pub(super) async fn offer_new_room(
        self: &Arc<Self>,
        caller: &Caller,
        wish: NewRoom,
    ) -> Outcome {
        let Some(loss) = self.loss(caller.place, Some(caller.user.id), None).await? else {
            return Ok(self.new_room(caller, wish).await.map(|()| None)?);
        };
        let offer = Offer::Replace { code: loss.room, game: wish.game };
        Ok(Some(loss.question(caller.lang, "telegram-button-new", offer)))
    }

    pub(super) async fn new_room(
        self: &Arc<Self>,
        caller: &Caller,
        wish: NewRoom,
    ) -> Result<(), Refusal> {
        if let Some(limit) = &self.new_rooms {
            limit.retain_recent();
            limit.check_key(&caller.user.id.0).map_err(|_| Refusal::RateLimited)?;
        }
        let code = self.rooms.create(&caller.user, Channel::Telegram, wish).await?;
        self.settle(caller, code).await?;
        self.open_hands(code, Some(caller.user.id)).await
    }

    /// Shows a room in a group, and seats nobody.
    pub(super) async fn offer_table(
        self: &Arc<Self>,
        place: Place,
        asker: Option<UserId>,
        lang: Lang,
        code: RoomCode,
    ) -> Outcome {
        if let Some(loss) = self.loss(place, asker, Some(code)).await? {
            return Ok(Some(loss.ask_to_show(lang, code)));
        }
        Ok(self.show_to_group(place, code, lang).await.map(|()| None)?)
    }

    pub(super) async fn join(self: &Arc<Self>, caller: &Caller, code: RoomCode) -> Outcome {
        let (lang, private) = (caller.lang, caller.place.is_private());
        if let Some(loss) = self.loss(caller.place, Some(caller.user.id), Some(code)).await? {
            return Ok(Some(loss.ask_to_show(lang, code)));
        }
        match self.enter(caller, code, false).await {
            Ok(()) if private => Ok(None),
            Ok(()) => {
                let link = self.lead_to_hand(caller, code).await?;
                Ok(link.map(|url| hand_invitation(lang, url)))
            }
            Err(Refusal::AlreadyEntered) => {
                self.enter(caller, code, true).await?;
                Err(Refusal::AlreadyEntered.into())
            }
            Err(refusal) if refusal.offers_watching() && private => {
                let label = message("telegram-button-watch").to(lang);
                let button = Button::Press(label, Payload::Offer(Offer::Watch { code }));
                Ok(Some(Note::plain(text::refusal(lang, refusal)).with([button])))
            }
            Err(refusal) if refusal.offers_watching() => {
                self.show_to_group(caller.place, code, lang).await?;
                Err(refusal.into())
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// The Join button, of a table that stays where it is.
    pub(super) async fn take_seat(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<Answer, No> {
        self.rooms.join(code, &caller.user, Channel::Telegram, false).await?;
        self.note_seat(caller, code).await?;
        let seated = || Answer::Toast(message("telegram-seated").to(caller.lang));
        Ok(self.lead_to_hand(caller, code).await?.map_or_else(seated, Answer::Open))
    }

    /// A member who enters as a spectator keeps whatever seat they have.
    pub(super) async fn enter(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
        spectator: bool,
    ) -> Result<(), Refusal> {
        self.rooms.join(code, &caller.user, Channel::Telegram, spectator).await?;
        self.settle(caller, code).await
    }

    /// Shows a running match again in a private chat that lost it, as blocking the bot does.
    pub(super) async fn restore_table(self: &Arc<Self>, caller: &Caller) -> Result<(), Refusal> {
        if caller.place.is_private()
            && self.table_at(caller.place).await?.is_none()
            && let Some(code) = self.room_at(caller).await?
            && self.rooms.preview(code, None).await?.phase == Phase::Playing
        {
            self.enter(caller, code, true).await?;
        }
        Ok(())
    }

    pub(super) async fn note_seat(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<(), Refusal> {
        let (user, place) = (caller.user.id, caller.place);
        // The caller's move may have ended the match and closed the room.
        let preview = self.rooms.preview(code, Some(user)).await.ok();
        let Some(member) = preview.and_then(|room| room.you).map(|you| you.member.0) else {
            return Ok(());
        };
        let seats = self.store.telegram_seats(code.into()).await.map_err(unsaved)?;
        if seats.iter().any(|seat| (seat.member, seat.place) == (member, place)) {
            return Ok(());
        }
        self.store.put_telegram_seat(code.into(), user, member, place).await.map_err(unsaved)?;
        self.nudge_room(code).await
    }

    async fn settle(self: &Arc<Self>, caller: &Caller, code: RoomCode) -> Result<(), Refusal> {
        self.note_seat(caller, code).await?;
        let viewer = caller.place.is_private().then_some(caller.user.id);
        self.open_table(caller.place, code, viewer, caller.lang).await
    }

    /// The link to the private chat, if the caller needs one and the bot cannot write there yet.
    async fn lead_to_hand(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<Option<String>, Refusal> {
        let room = self.rooms.preview(code, None).await?;
        if !room.game.info().has_hands && room.tournament.is_none() {
            return Ok(None);
        }
        self.open_hands(code, Some(caller.user.id)).await?;
        let opened = Company::of(&self.store, code).await?.private_table(caller.user.id);
        Ok(opened.is_none().then(|| self.links.in_private(code)))
    }
}

pub(super) fn hand_invitation(lang: Lang, url: String) -> Note {
    let button = Button::Link(message("telegram-button-hand").to(lang), url);
    say(lang, "telegram-open-private").with([button])
}
