//! Two users becoming one, or one ceasing to be. `Rooms` calls these once its rooms are ready.

use igroteka_protocol::Refusal;
use igroteka_store::{ChangedRooms, Obstacle};

use crate::{Accounts, Error, StoreError, Token, Unlinked, User, UserId, now};

impl Accounts {
    /// After a login: lets the holder of `token` merge the guest that they were, if they want to.
    pub async fn offer_merge(
        &self,
        token: &Token,
        guest: UserId,
        into: UserId,
    ) -> Result<(), StoreError> {
        self.store.offer_merge(token.hash(), guest, into).await
    }

    /// The guest on offer, and how many matches they have played.
    pub async fn merge_offer(&self, token: &Token) -> Result<Option<(User, u32)>, StoreError> {
        self.store.merge_offer(token.hash()).await
    }

    pub async fn decline_merge(&self, token: &Token) -> Result<(), StoreError> {
        self.store.withdraw_merge_offer(token.hash()).await
    }

    /// `not_a_guest` is what to say if `guest` has an account of their own.
    pub async fn check_merge(
        &self,
        guest: UserId,
        into: UserId,
        not_a_guest: Refusal,
    ) -> Result<(), Error> {
        match self.store.merge_obstacle(guest, into).await? {
            None => Ok(()),
            Some(Obstacle::NotAGuest) => Err(not_a_guest.into()),
            Some(Obstacle::TwoTelegrams) => Err(Refusal::OtherTelegramLinked.into()),
        }
    }

    /// The guest's tokens go with them.
    pub async fn merge(
        &self,
        guest: UserId,
        into: UserId,
        token: &Token,
    ) -> Result<ChangedRooms, StoreError> {
        let rooms = self.store.merge_users(guest, into, token.proof()).await?;
        self.end_sessions(guest, |_| true);
        Ok(rooms)
    }

    pub async fn delete(&self, user: UserId, token: &Token) -> Result<ChangedRooms, StoreError> {
        let rooms = self.store.delete_user(user, token.proof()).await?;
        self.end_sessions(user, |_| true);
        Ok(rooms)
    }

    pub async fn telegram_id(&self, user: UserId) -> Result<Option<i64>, StoreError> {
        self.store.telegram_of(user).await
    }

    /// Also ends the logins that came through it. Refused if it is the user's only way to log in.
    pub async fn unlink_telegram(&self, user: UserId) -> Result<Unlinked, Error> {
        self.store.email_login_of(user).await?.ok_or(Refusal::LastLogin)?;
        let unlinked = self.store.unlink_telegram(user, now()).await?;
        let kept = self.store.token_hashes_of(user).await;
        // If they cannot be read, every connection has to show its login again.
        let kept = kept.unwrap_or_default();
        self.end_sessions(user, |token| kept.iter().all(|kept| *kept != token));
        Ok(unlinked)
    }
}
