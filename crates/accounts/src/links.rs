//! One user on several channels: Telegram accounts, and the links that carry a login across.

use std::time::Duration;

use igroteka_store::{ChangedRooms, LinkKey};

use crate::{Accounts, Link, Proof, StoreError, Token, User, UserId, now};

pub const LINK_LIFE: Duration = Duration::from_secs(10 * 60);
/// Long enough to answer Telegram's question whether to download the file.
const EXPORT_LINK_LIFE: Duration = Duration::from_mins(2);

/// Where a link may be used. One that passes through Telegram's servers opens no browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkTo {
    Web,
    Telegram,
    /// Downloads the user's data, and logs nobody in.
    Export,
}

impl LinkTo {
    pub(crate) fn name(self) -> &'static str {
        match self {
            LinkTo::Web => "web",
            LinkTo::Telegram => "telegram",
            LinkTo::Export => "export",
        }
    }

    pub(crate) fn life(self) -> Duration {
        if self == LinkTo::Export { EXPORT_LINK_LIFE } else { LINK_LIFE }
    }

    fn key(self, secret: &Token) -> LinkKey {
        LinkKey { hash: secret.hash(), channel: self.name(), now: now() }
    }
}

impl Accounts {
    /// The user that a Telegram account stands for. A new one is a guest with this name and language.
    pub async fn telegram_user(&self, id: i64, name: &str, lang: &str) -> Result<User, StoreError> {
        match self.store.user_by_telegram(id).await? {
            Some(user) => self.store.require_unbanned(user.id).await.map(|()| user),
            None => self.store.insert_telegram_user(id, name.into(), lang.into(), now()).await,
        }
    }

    /// For someone who has proved that the Telegram account `id` is theirs.
    pub async fn log_in_by_telegram(
        &self,
        id: i64,
        name: &str,
        lang: &str,
    ) -> Result<(User, Token), StoreError> {
        let (user, token) = (self.telegram_user(id, name, lang).await?, Token::random());
        self.store.insert_token(user.id, Proof::Telegram(id), token.hash(), now()).await?;
        Ok((user, token))
    }

    /// The same by a Mini App's launch, unless it was signed before the user's logins were ended.
    pub async fn log_in_by_launch(
        &self,
        (id, signed_at): (i64, i64),
        name: &str,
        lang: &str,
    ) -> Result<(User, Token), StoreError> {
        let (newcomer, token) = ((name.to_owned(), lang.to_owned()), Token::random());
        let user =
            self.store.trade_launch_for_token((id, signed_at), newcomer, token.hash(), now());
        Ok((user.await?, token))
    }

    /// The secret of a link that works until it is redeemed or expires. It voids the user's last such link.
    pub async fn create_link(
        &self,
        (user, proof): (UserId, Proof),
        to: LinkTo,
        room: Option<String>,
    ) -> Result<Token, StoreError> {
        let secret = Token::random();
        let key = to.key(&secret);
        let expires_at = key.now + to.life().as_millis() as i64;
        self.store.insert_link(key, (user, proof), room, expires_at).await.map(|()| secret)
    }

    /// Whose link this is. It stays good.
    pub async fn link(&self, secret: &Token, to: LinkTo) -> Result<Option<Link>, StoreError> {
        self.store.link(to.key(secret)).await
    }

    pub async fn redeem_in_browser(
        &self,
        secret: &Token,
    ) -> Result<Option<(Link, Token)>, StoreError> {
        let token = Token::random();
        let link = self.store.trade_link_for_token(LinkTo::Web.key(secret), token.hash()).await?;
        Ok(link.map(|link| (link, token)))
    }

    /// Merges `guest`, whom a Telegram account stood for, into the link's user.
    pub async fn redeem_in_telegram(
        &self,
        secret: &Token,
        guest: UserId,
    ) -> Result<Option<(Link, ChangedRooms)>, StoreError> {
        let redeemed = self.store.trade_link_for_merge(LinkTo::Telegram.key(secret), guest).await?;
        if redeemed.as_ref().is_some_and(|(link, _)| link.user.id != guest) {
            self.end_sessions(guest, |_| true);
        }
        Ok(redeemed)
    }
}
