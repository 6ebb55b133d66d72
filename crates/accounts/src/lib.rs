//! Users and their logins.

mod email;
mod error;
mod hosts;
mod identities;
mod links;
mod logins;
mod mailed;
mod mailer;
mod oidc;
mod owner;
mod passwords;
mod sessions;
mod smtp_url;
mod token;
mod upkeep;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

pub use email::Email;
pub use error::{Error, store_refusal};
use igroteka_protocol::{Lang, Name};
use igroteka_store::Store;
pub use igroteka_store::{EmailLogin, LetterState, Proof, Unlinked};
pub use igroteka_store::{LinkRow as Link, StoreError, UserId, UserRow as User};
pub use links::{LINK_LIFE, LinkTo};
pub use mailed::Purpose;
pub use mailer::{MailSetupError, Mailer};
pub use oidc::{Attempt, TelegramLogin};
pub use owner::Owner;
pub use sessions::Session;
pub use token::Token;

pub fn lang_of(user: &User) -> Lang {
    Lang::from_tag(&user.lang).unwrap_or_default()
}

#[derive(Clone)]
pub struct Accounts {
    store: Store,
    passwords: Arc<passwords::Passwords>,
    sessions: Arc<sessions::Sessions>,
    approves_hosts: bool,
}

impl Accounts {
    pub fn new(store: Store) -> Self {
        Self { store, passwords: Arc::default(), sessions: Arc::default(), approves_hosts: false }
    }

    /// A user with no way to log in but the token, which is returned here and never again.
    pub async fn create_guest(&self, name: &str, lang: &str) -> Result<(User, Token), StoreError> {
        let token = Token::random();
        let user =
            self.store.insert_user(name.to_owned(), lang.to_owned(), token.hash(), now()).await?;
        Ok((user, token))
    }

    pub async fn authenticate(&self, token: &Token) -> Result<Option<User>, StoreError> {
        self.store.user_by_token(token.hash(), now()).await
    }

    /// What is `None` stays as it is.
    pub async fn update(
        &self,
        user: &User,
        name: Option<&str>,
        lang: Option<&str>,
    ) -> Result<User, StoreError> {
        let looks_new = name.is_some_and(|name| Name::key_of(name) != Name::key_of(&user.name));
        let (name, lang) = (name.map(str::to_owned), lang.map(str::to_owned));
        self.store.update_user(user.id, name, lang, looks_new).await
    }

    /// Whether strangers see the user on the leaderboards.
    pub async fn is_listed(&self, user: UserId) -> Result<bool, StoreError> {
        self.store.is_listed(user).await
    }

    pub async fn set_listed(&self, user: UserId, listed: bool) -> Result<(), StoreError> {
        self.store.set_listed(user, listed).await
    }
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
