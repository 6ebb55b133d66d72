//! Registering, logging in and out, and passwords.

use igroteka_protocol::Refusal;
use igroteka_store::EmailLogin;

use crate::{Accounts, Email, Error, Session, StoreError, Token, User, UserId, now};

impl Accounts {
    /// The guest stays the same user, so their seats and history stay too.
    pub async fn register(
        &self,
        guest: UserId,
        email: &Email,
        password: &str,
    ) -> Result<(), Error> {
        if self.store.email_login_of(guest).await?.is_some() {
            return Err(Refusal::AlreadyRegistered.into());
        }
        let hash = self.passwords.hash(password).await?;
        match self
            .store
            .insert_email_login(guest, email.as_str().to_owned(), email.key(), hash)
            .await
        {
            Err(StoreError::Conflict) => Err(Refusal::EmailTaken.into()),
            outcome => Ok(outcome?),
        }
    }

    pub async fn log_in(&self, email: &Email, password: &str) -> Result<(User, Token), Error> {
        let login = self.store.email_login(email.key()).await?;
        let matches = self
            .passwords
            .matches(password, login.as_ref().map(|login| &*login.password_hash))
            .await?;
        let login = login.filter(|_| matches).ok_or(Refusal::WrongCredentials)?;
        let (user, token) = (login.user.clone(), Token::random());
        match self.store.insert_token_for(login, token.hash(), now()).await {
            Err(StoreError::Conflict) => Err(Refusal::WrongCredentials.into()),
            outcome => Ok(outcome.map(|()| (user, token))?),
        }
    }

    /// `None` for a guest.
    pub async fn email_login(&self, user: UserId) -> Result<Option<EmailLogin>, StoreError> {
        self.store.email_login_of(user).await
    }

    /// Passes for a guest, who has no password.
    pub async fn confirm_password(&self, user: UserId, password: &str) -> Result<(), Error> {
        match self.store.email_login_of(user).await? {
            Some(login)
                if !self.passwords.matches(password, Some(&login.password_hash)).await? =>
            {
                Err(Refusal::WrongPassword.into())
            }
            _ => Ok(()),
        }
    }

    /// Ends every login but `kept`.
    pub async fn change_password(
        &self,
        user: UserId,
        kept: &Token,
        current: &str,
        new: &str,
    ) -> Result<(), Error> {
        self.store.email_login_of(user).await?.ok_or(Refusal::NotRegistered)?;
        self.confirm_password(user, current).await?;
        self.store.set_password(user, self.passwords.hash(new).await?, kept.hash()).await?;
        self.end_sessions(user, |token| token != kept.hash());
        Ok(())
    }

    pub async fn log_out(&self, user: UserId, token: &Token) -> Result<(), StoreError> {
        self.store.delete_token(token.hash()).await?;
        self.end_sessions(user, |other| other == token.hash());
        Ok(())
    }

    pub async fn log_out_everywhere(&self, user: UserId) -> Result<(), StoreError> {
        self.store.delete_tokens_of(user).await?;
        self.end_sessions(user, |_| true);
        Ok(())
    }

    /// For a connection that outlives its request, and has to end with its login.
    pub async fn open_session(
        &self,
        user: UserId,
        token: &Token,
        on_end: impl FnOnce() + Send + 'static,
    ) -> Result<Session, Error> {
        let session = self.sessions.open(user, token.hash(), Box::new(on_end));
        // A logout just before the session was opened could not tell it.
        self.authenticate(token).await?.ok_or(Refusal::Unauthorized)?;
        Ok(session)
    }
}
