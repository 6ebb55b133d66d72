//! The single-use links that verify an address or reset a password.

use std::time::Duration;

use igroteka_protocol::Refusal;
use igroteka_store::{EmailLogin, LinkKey};

use crate::{
    Accounts, Email, Error, LetterState, Proof, StoreError, Token, Unlinked, User, UserId, now,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Verify,
    Reset,
}

impl Purpose {
    /// Also the page that the link opens.
    pub fn name(self) -> &'static str {
        if self == Purpose::Verify { "verify" } else { "reset" }
    }

    pub fn life(self) -> Duration {
        Duration::from_hours(if self == Purpose::Verify { 48 } else { 1 })
    }

    fn key(self, secret: &Token) -> LinkKey {
        LinkKey { hash: secret.hash(), channel: self.name(), now: now() }
    }
}

impl Accounts {
    pub async fn find_email(&self, email: &Email) -> Result<Option<EmailLogin>, StoreError> {
        self.store.email_login(email.key()).await
    }

    /// `home` ends with a slash. The secret goes in the fragment, which reaches no server's log.
    /// The link voids the user's last one for this purpose, and fails if `to` is no longer theirs.
    pub async fn mailed_link(
        &self,
        (user, to): (UserId, &Email),
        purpose: Purpose,
        home: &str,
    ) -> Result<String, StoreError> {
        let secret = Token::random();
        let key = purpose.key(&secret);
        let proof = match purpose {
            Purpose::Verify => Proof::EmailToConfirm(to.key()),
            Purpose::Reset => Proof::Email(to.key()),
        };
        let expires_at = key.now + purpose.life().as_millis() as i64;
        self.store.insert_link(key, (user, proof), None, expires_at).await?;
        Ok(format!("{home}{}#{}", purpose.name(), secret.reveal()))
    }

    /// Records, for the profile, what became of a letter that asks to confirm `to`.
    pub async fn note_letter(
        &self,
        user: UserId,
        to: &Email,
        state: LetterState,
    ) -> Result<(), StoreError> {
        self.store.note_letter(user, to.key(), state).await
    }

    pub async fn verify(&self, secret: &Token) -> Result<EmailLogin, Error> {
        let login = self.store.trade_link_for_verification(Purpose::Verify.key(secret)).await;
        Ok(login.map_err(Error::of_address)?.ok_or(Refusal::MailedLinkExpired)?)
    }

    /// Whose reset link this is. It stays good.
    pub async fn check_reset(&self, secret: &Token) -> Result<EmailLogin, Error> {
        let link =
            self.store.link(Purpose::Reset.key(secret)).await?.ok_or(Refusal::MailedLinkExpired)?;
        Ok(self.store.email_login_of(link.user.id).await?.ok_or(Refusal::MailedLinkExpired)?)
    }

    /// Logs in with the new password, confirms the address, and ends every other way in.
    pub async fn reset_password(
        &self,
        secret: &Token,
        password: &str,
    ) -> Result<(User, Token, Unlinked), Error> {
        // A forged link must not cost a hash.
        self.check_reset(secret).await?;
        let (hash, token) = (self.passwords.hash(password).await?, Token::random());
        let reset = self
            .store
            .trade_link_for_password(Purpose::Reset.key(secret), hash, token.hash())
            .await?;
        let (user, unlinked) = reset.ok_or(Refusal::MailedLinkExpired)?;
        self.end_sessions(user.id, |_| true);
        Ok((user, token, unlinked))
    }
}
