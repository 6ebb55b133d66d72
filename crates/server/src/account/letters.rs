//! Writing and sending the letters that confirm an address or reset a password.

use igroteka_accounts::{Email, LetterState, Purpose, User, lang_of};
use igroteka_protocol::Refusal;
use igroteka_text::message;
use tokio::task::JoinHandle;

use crate::{App, Refused, Shared};

/// Asks `to` to confirm that it is the user's. The letter goes on a task of its own, which notes
/// for the profile how it went, so nobody has to wait for the mail server.
pub(super) async fn start_verification(
    app: &Shared,
    user: User,
    to: Email,
) -> Result<JoinHandle<Result<(), Refused>>, Refused> {
    app.mailer.as_ref().ok_or(Refusal::MailOff)?;
    app.limits.verifications.charge(&to.key())?;
    app.accounts.note_letter(user.id, &to, LetterState::Sending).await?;
    let sender = app.clone();
    Ok(app.tasks.spawn(async move {
        let outcome = send(&sender, &user, &to, Purpose::Verify).await;
        if outcome.is_err() {
            sender.limits.verifications.refund(&to.key());
        }
        let state = if outcome.is_ok() { LetterState::Sent } else { LetterState::Failed };
        sender.accounts.note_letter(user.id, &to, state).await?;
        outcome
    }))
}

/// For an address that has just been given, and that stays whatever becomes of the letter.
pub(super) async fn verify_new_address(app: &Shared, user: &User, to: Email) {
    if app.mailer.is_some() && start_verification(app, user.clone(), to.clone()).await.is_err() {
        let noted = app.accounts.note_letter(user.id, &to, LetterState::Failed).await;
        let _logged = noted.map_err(igroteka_accounts::store_refusal);
    }
}

/// An unknown address gets nothing. Every request counts and none waits, whatever becomes of its
/// letter, so that the answers tell nobody which addresses are known.
pub(super) fn start_reset(app: &Shared, email: Email) -> Result<(), Refusal> {
    app.mailer.as_ref().ok_or(Refusal::MailOff)?;
    app.limits.resets.charge(&email.key())?;
    let sender = app.clone();
    app.tasks.spawn(async move {
        let Some(login) = sender.accounts.find_email(&email).await? else { return Ok(()) };
        // To the address as it was registered.
        send(&sender, &login.user, &Email::parse(&login.email)?, Purpose::Reset).await
    });
    Ok(())
}

async fn send(app: &App, user: &User, to: &Email, purpose: Purpose) -> Result<(), Refused> {
    let mailer = app.mailer.as_ref().ok_or(Refusal::MailOff)?;
    // Never from the request's Host header, which anyone can forge.
    let url = app.accounts.mailed_link((user.id, to), purpose, &app.address.home()).await?;

    let (lang, part) = (lang_of(user), |part| message(format!("mail-{}-{part}", purpose.name())));
    let body = part("body").arg("url", url).arg("hours", purpose.life().as_secs() / 3600).to(lang);
    Ok(mailer.send(to, part("subject").to(lang), body).await?)
}
