//! A person's name follows the one that they have in Telegram, until they choose another.

use igroteka_accounts::{User, UserId, store_refusal};
use igroteka_live::Rooms;
use igroteka_protocol::{Name, Refusal, RoomCode};
use igroteka_store::{Store, TelegramNameRow};
use igroteka_text::message;

use super::commands::Outcome;
use super::{Caller, name_of};
use crate::api::{Html, Note, Sender};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::offer_button;

pub(super) struct Names<'a> {
    store: &'a Store,
    rooms: &'a Rooms,
}

impl<'a> Names<'a> {
    pub(super) fn of(bot: &'a Bot) -> Self {
        Self { store: &bot.store, rooms: &bot.rooms }
    }

    /// Returns `user` with the name that they have now.
    pub(super) async fn follow(&self, user: User, sender: &Sender) -> Result<User, Refusal> {
        let stored = self.store.telegram_name(user.id).await.map_err(store_refusal)?;
        let (short, long) = (name_of(sender), sender.long_name().map(|name| name.to_string()));
        let follows = stored.follows.unwrap_or(user.name == short);
        let name = match long.clone() {
            _ if !follows => user.name.clone(),
            Some(long) if stored.long.as_ref() == Some(&user.name) => long,
            _ => short,
        };
        let row = TelegramNameRow { follows: Some(follows), long };
        if row != stored || name != user.name {
            self.save(user.id, row, Some(name.clone()).filter(|name| *name != user.name)).await?;
        }
        Ok(User { name, ..user })
    }

    /// Before the caller enters a room or a group's call: they and any namesake there or in the
    /// group get the initial of their surname. Returns the caller as they are then called.
    pub(super) async fn tell_apart(
        &self,
        caller: &Caller,
        room: Option<RoomCode>,
    ) -> Result<User, Refusal> {
        let (mut user, room) = (caller.user.clone(), room.map(String::from).unwrap_or_default());
        let namesakes = self.store.namesakes(user.name.clone(), room, caller.place.chat).await;
        let mut namesakes = namesakes.map_err(store_refusal)?;
        namesakes.retain(|&other| other != user.id);
        if !namesakes.is_empty() {
            user.name = self.lengthen(user.id).await?.unwrap_or(user.name);
        }
        for other in namesakes {
            self.lengthen(other).await?;
        }
        Ok(user)
    }

    /// `/name`, with what follows it.
    pub(super) async fn choose(&self, caller: &Caller, typed: &str) -> Outcome {
        let stored = self.store.telegram_name(caller.user.id).await.map_err(store_refusal)?;
        let (said, name, follows) = match typed {
            "" => ("telegram-name-is", caller.user.name.clone(), stored.follows == Some(true)),
            _ => {
                let name = Name::parse(typed)?.to_string();
                self.save(
                    caller.user.id,
                    TelegramNameRow { follows: Some(false), ..stored },
                    Some(name.clone()),
                )
                .await?;
                ("telegram-name-set", name, false)
            }
        };
        let said = Html::text(message(said).arg("name", name).to(caller.lang));
        let how =
            typed.is_empty().then(|| Html::tappable(message("telegram-name-how").to(caller.lang)));
        let undo = offer_button(caller.lang, "telegram-button-own-name", Offer::TelegramName);
        Ok(Some(
            Note::from(Html::lines([said].into_iter().chain(how))).with((!follows).then_some(undo)),
        ))
    }

    /// Returns what to tell the caller.
    pub(super) async fn follow_again(
        &self,
        caller: &Caller,
        sender: &Sender,
    ) -> Result<String, Refusal> {
        self.save(caller.user.id, TelegramNameRow { follows: Some(true), long: None }, None)
            .await?;
        let user = self.follow(caller.user.clone(), sender).await?;
        Ok(message("telegram-name-set").arg("name", user.name).to(caller.lang))
    }

    /// `None` if they have no surname, or have chosen their name.
    async fn lengthen(&self, user: UserId) -> Result<Option<String>, Refusal> {
        let row = self.store.telegram_name(user).await.map_err(store_refusal)?;
        let long = row.long.clone().filter(|_| row.follows == Some(true));
        if long.is_some() {
            self.save(user, row, long.clone()).await?;
        }
        Ok(long)
    }

    async fn save(
        &self,
        user: UserId,
        row: TelegramNameRow,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let is_renamed = name.is_some();
        self.store.set_telegram_name(user, row, name).await.map_err(store_refusal)?;
        if is_renamed {
            self.rooms.renamed(user).await?;
        }
        Ok(())
    }
}
