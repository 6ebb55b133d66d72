//! Registering, logging in and out, and passwords.

use igroteka_protocol::{CloseReason, Refusal};
use igroteka_store::EmailLogin;

use crate::{Accounts, Email, Error, Proof, Session, StoreError, Token, User, UserId, now};

impl Accounts {
    /// The guest stays the same user, so their seats and history stay too.
    pub async fn register(
        &self,
        guest: UserId,
        token: &Token,
        email: &Email,
        password: &str,
    ) -> Result<(), Error> {
        if self.store.email_login_of(guest).await?.is_some() {
            return Err(Refusal::AlreadyRegistered.into());
        }
        let hash = self.passwords.hash(password).await?;
        let inserted = self.store.insert_email_login(guest, token.hash(), email.stored(), hash);
        inserted.await.map_err(Error::of_address)
    }

    /// If letters `can_confirm` the new address, a confirmed one stays until then.
    pub async fn change_email(
        &self,
        (user, token): (UserId, &Token),
        email: &Email,
        password: &str,
        can_confirm: bool,
    ) -> Result<(), Error> {
        self.store.email_login_of(user).await?.ok_or(Refusal::NotRegistered)?;
        self.confirm_password(user, password).await?;
        let changed = self.store.change_email(user, token.hash(), email.stored(), can_confirm);
        changed.await.map_err(Error::of_address)
    }

    pub async fn log_in(&self, email: &Email, password: &str) -> Result<(User, Token), Error> {
        let login = self.store.email_login(email.key()).await?;
        let matches = self
            .passwords
            .matches(password, login.as_ref().map(|login| &*login.password_hash))
            .await?;
        let login = login.filter(|_| matches).ok_or(Refusal::WrongCredentials)?;
        let (user, proof) = (login.user, Proof::PasswordHash(login.password_hash));
        let token = Token::random();
        match self.store.insert_token(user.id, proof, token.hash(), now()).await {
            Err(StoreError::LoginEnded) => Err(Refusal::WrongCredentials.into()),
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
        self.store.set_password(user, self.passwords.hash(new).await?, kept.hash(), now()).await?;
        self.end_sessions(user, |token| token != kept.hash());
        Ok(())
    }

    pub async fn log_out(&self, user: UserId, token: &Token) -> Result<(), StoreError> {
        self.store.delete_token(token.hash()).await?;
        self.end_sessions(user, |other| other == token.hash());
        Ok(())
    }

    pub async fn log_out_everywhere(&self, user: UserId) -> Result<(), StoreError> {
        self.store.end_logins(user, now()).await?;
        self.end_sessions(user, |_| true);
        Ok(())
    }

    /// For a connection that outlives its request, and has to end with its login.
    pub async fn open_session(
        &self,
        user: UserId,
        token: &Token,
        on_end: impl FnOnce(CloseReason) + Send + 'static,
    ) -> Result<Session, Error> {
        let session = self.sessions.open(user, token.hash(), Box::new(on_end));
        // A logout just before the session was opened could not tell it.
        self.authenticate(token).await?.ok_or(Refusal::Unauthorized)?;
        Ok(session)
    }
}
