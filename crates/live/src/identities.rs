//! Renaming, merging and deleting users who may be sitting in rooms.

use igroteka_accounts::{Accounts, Error, Link, LinkTo, Token, UserId};
use igroteka_games::GameId;
use igroteka_protocol::{Channel, Command, CommandId, Lang, MemberId, Refusal, RoomCode};
use igroteka_room::{Input, stored};
use igroteka_store::{ChangedRooms, Hint};

use crate::hub::parse_all;
use crate::request::Request;
use crate::{Rooms, rows};

impl Rooms {
    /// Shows a user's new name, already stored, in the rooms that are in memory.
    pub async fn renamed(&self, user: UserId) -> Result<(), Error> {
        self.reload(self.0.store.rooms_of(user).await?).await;
        Ok(())
    }

    /// The guest's history and seats pass to `into` in one transaction.
    pub async fn merge(
        &self,
        accounts: &Accounts,
        guest: UserId,
        (into, token): (UserId, &Token),
    ) -> Result<(), Error> {
        accounts.check_merge(guest, into, Refusal::NothingToMerge).await?;
        self.part_twins(guest, into).await?;
        self.reload(accounts.merge(guest, into, token).await?).await;
        Ok(())
    }

    /// Uses a link up, and merges the user that a Telegram account stood for into the link's.
    pub async fn link_telegram(
        &self,
        accounts: &Accounts,
        secret: &Token,
        guest: UserId,
    ) -> Result<Link, Error> {
        let into =
            accounts.link(secret, LinkTo::Telegram).await?.ok_or(Refusal::LinkExpired)?.user.id;
        if guest != into {
            accounts.check_merge(guest, into, Refusal::TelegramTaken).await?;
            self.part_twins(guest, into).await?;
        }
        let (link, changed) =
            accounts.redeem_in_telegram(secret, guest).await?.ok_or(Refusal::LinkExpired)?;
        self.reload(changed).await;
        Ok(link)
    }

    /// The user leaves every room first, as if by their own hand. Their words go with them.
    pub async fn delete_user(
        &self,
        accounts: &Accounts,
        (user, token): (UserId, &Token),
    ) -> Result<(), Error> {
        self.show_out_everywhere(user).await?;
        self.erase_text_of(user).await?;
        self.reload(accounts.delete(user, token).await?).await;
        Ok(())
    }

    /// The names that they have given to rooms go too.
    pub async fn show_out_everywhere(&self, user: UserId) -> Result<(), Error> {
        for code in parse_all(self.0.store.rooms_named_by(user).await?) {
            match self.decide(code, Input::Unname).await {
                Ok(_) | Err(Refusal::RoomNotFound) => {}
                Err(refusal) => return Err(refusal.into()),
            }
        }
        for code in self.rooms_of(user).await? {
            self.show_out(code, user).await?;
        }
        Ok(())
    }

    /// Rooms come first, or a match that ended in between would carry the text into the history.
    async fn erase_text_of(&self, user: UserId) -> Result<(), Error> {
        for (code, member) in self.0.store.memberships_of(user).await? {
            let Some(code) = RoomCode::parse(&code) else { continue };
            match self.decide(code, Input::EraseText(MemberId(member))).await {
                Ok(_) | Err(Refusal::RoomNotFound) => {}
                Err(refusal) => return Err(refusal.into()),
            }
        }
        for game in GameId::BUILT_IN.iter().filter(|game| !game.info().inputs.is_empty()) {
            self.0.store.erase_text_of(user, game.name(), stored::without_text).await?;
        }
        Ok(())
    }

    /// One person has turned from the user `before` into `after`, and must not hold both seats.
    pub async fn drop_twin(&self, code: RoomCode, before: UserId, after: UserId) {
        let kept = self.preview(code, Some(after)).await.ok().and_then(|room| room.you);
        if before != after && kept.is_some_and(|you| !you.spectator) {
            let _logged_if_unsaved = self.show_out(code, before).await;
        }
    }

    /// Leaves one of the two in each room that they share. Nobody leaves unless every room agrees.
    async fn part_twins(&self, guest: UserId, into: UserId) -> Result<(), Error> {
        let mut leavers = Vec::new();
        for code in self.0.store.rooms_of_both(guest, into).await? {
            if let Some((code, row)) = RoomCode::parse(&code).zip(self.0.store.room(code).await?) {
                leavers.extend(
                    rows::load(code, row)?.redundant_twin(guest, into)?.map(|user| (code, user)),
                );
            }
        }
        for (code, user) in leavers {
            self.show_out(code, user).await?;
        }
        Ok(())
    }

    async fn show_out(&self, code: RoomCode, user: UserId) -> Result<(), Refusal> {
        let id = CommandId::parse(&format!("{:x}", rand::random::<u128>()))?;
        match self.command(code, user, (Channel::Web, Lang::default()), id, Command::Leave).await {
            Ok(_) | Err(Refusal::RoomNotFound | Refusal::NotAMember | Refusal::Kicked) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }

    async fn reload(&self, rooms: ChangedRooms) {
        for code in rooms.iter().filter_map(|code| RoomCode::parse(code)) {
            self.tell_if_awake(code, Request::Reload).await;
            self.0.store.hint(Hint::Room(code.into()));
        }
    }
}
