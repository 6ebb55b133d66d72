//! Presses of buttons. Each gets an answer, and a refused one gets nothing else.

use std::sync::Arc;

use igroteka_games::GameAction;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, RoomCode};
use igroteka_rooms::unsaved;
use igroteka_store::{Place, Tables};

use super::moves::may_be_in_vain;
use super::{Caller, No};
use crate::api::{Answer, Press};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};

impl Bot {
    pub(super) async fn handle_press(self: &Arc<Self>, press: Press) {
        let place = press.place.unwrap_or(Place { chat: press.sender.id, topic: None });
        let (lang, outcome) =
            match self.caller(&press.sender, place, format!("tg:{}", press.id)).await {
                Ok(caller) => (caller.lang, self.press(caller, &press).await),
                Err(refusal) => (press.sender.lang(), Err(refusal.into())),
            };
        self.answer(press.id, outcome.unwrap_or_else(|no| Answer::Toast(no.words(lang))));
    }

    async fn press(self: &Arc<Self>, mut caller: Caller, press: &Press) -> Result<Answer, No> {
        match Payload::decode(&press.data).ok_or(No::STALE)? {
            Payload::Move { code, turn, action } => {
                caller.place = self.pressed_table(&caller, press, code).await?;
                let action = GameAction::Unread(action.into());
                if may_be_in_vain(&action) {
                    self.play_or_explain(&caller, code, turn, action).await?;
                } else {
                    self.command(&caller, code, Command::act(turn, action)).await?;
                }
                Ok(Answer::Silence)
            }
            Payload::Table { code, matches, intent } => {
                caller.place = self.pressed_table(&caller, press, code).await?;
                self.intend(&caller, code, matches, intent).await
            }
            Payload::Offer(offer) => self.take_offer(&caller, press, offer).await,
        }
    }

    /// The place of the table that was pressed, if it still shows that room and is the caller's to use.
    async fn pressed_table(
        &self,
        caller: &Caller,
        press: &Press,
        code: RoomCode,
    ) -> Result<Place, No> {
        let tables =
            self.store.telegram_tables(Tables::OfRoom(code.into())).await.map_err(unsaved)?;
        let usable = tables.iter().filter(|table| {
            table.user.is_none_or(|user| user == caller.user.id)
                && press.place.is_none_or(|place| place.chat == table.place.chat)
        });
        let nearest = usable.min_by_key(|table| table.place != caller.place);
        nearest.map(|table| table.place).ok_or(No::STALE)
    }

    async fn take_offer(
        self: &Arc<Self>,
        caller: &Caller,
        press: &Press,
        offer: Offer,
    ) -> Result<Answer, No> {
        // A button's data is the sender's word, like any text.
        if let Offer::Show { code } | Offer::Watch { code } | Offer::Sure { code, .. } = offer {
            self.require_room(caller.sender, code).await?;
        }
        match offer {
            Offer::Replace { code, game } if self.room_shown(caller.place).await? == Some(code) => {
                self.require_say_over_table(caller).await?;
                self.new_room(caller, NewRoom { game, ..NewRoom::default() }).await?
            }
            Offer::New { game } | Offer::Replace { game, .. } => {
                let wish = NewRoom { game, ..NewRoom::default() };
                if let Some(question) = self.offer_new_room(caller, wish).await? {
                    self.reply(caller.place, question);
                }
            }
            Offer::Show { code } if !caller.place.is_private() => {
                self.require_say_over_table(caller).await?;
                self.show_to_group(caller.place, code, caller.lang).await?;
            }
            Offer::Show { code } => self.enter(caller, code, false).await?,
            Offer::Watch { code } => self.enter(caller, code, true).await?,
            Offer::Lang { lang } => return Ok(Answer::Toast(self.set_lang(caller, lang).await?)),
            Offer::Listed { listed } => {
                return Ok(Answer::Toast(self.list_ratings(caller, listed).await?));
            }
            Offer::History { game, before } => {
                self.reply(caller.place, self.history(caller, game, Some(before)).await?)
            }
            Offer::Login { key } => return self.log_in(caller, &key).await,
            Offer::Sure { code, stage, by, step, who } => {
                let reply = self.take_yes(caller, (code, stage, by), (step, who)).await?;
                self.retract_pressed(press);
                reply.into_iter().for_each(|note| self.reply(caller.place, note));
            }
            Offer::Never => self.retract_pressed(press),
        }
        Ok(Answer::Silence)
    }

    fn retract_pressed(self: &Arc<Self>, press: &Press) {
        if let Some((place, message)) = press.place.zip(press.message) {
            self.retract(place.chat, message);
        }
    }
}
