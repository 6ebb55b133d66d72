//! Verifying an address and resetting a password, by mailed links.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use igroteka_accounts::{Email, Purpose, Token, lang_of};
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Addressee, MailedSecret, Reset, ResetRequest};
use igroteka_text::message;
use serde_json::{Value, json};

use super::{Welcome, welcome};
use crate::auth::Caller;
use crate::body::Body;
use crate::peer::Peer;
use crate::{App, Refused, Shared};

/// Waits for the mail server, so that the user learns if it fails.
pub(super) async fn send_verification(
    State(app): State<Shared>,
    peer: Peer,
    Caller(user): Caller,
) -> Result<Json<Value>, Refused> {
    let email = Email::parse(
        &app.accounts.email_login(user.id).await?.ok_or(Refusal::NotRegistered)?.email,
    )?;
    admit_letter(&app, peer, &email)?;
    send(&app, &email, Purpose::Verify).await?;
    Ok(Json(json!({})))
}

pub(super) async fn verify(
    State(app): State<Shared>,
    Body(link): Body<MailedSecret>,
) -> Result<Json<Addressee>, Refused> {
    Ok(Json(Addressee { email: app.accounts.verify(&Token::presented(&link.secret)).await?.email }))
}

/// The reply, and the time that it takes, are the same whether or not the address is known.
pub(super) async fn request_reset(
    State(app): State<Shared>,
    peer: Peer,
    Body(request): Body<ResetRequest>,
) -> Result<Json<Value>, Refused> {
    let email = Email::parse(&request.email)?;
    admit_letter(&app, peer, &email)?;
    send_later(&app, email, Purpose::Reset);
    Ok(Json(json!({})))
}

pub(super) async fn check_reset(
    State(app): State<Shared>,
    Body(link): Body<MailedSecret>,
) -> Result<Json<Addressee>, Refused> {
    Ok(Json(Addressee {
        email: app.accounts.check_reset(&Token::presented(&link.secret)).await?.email,
    }))
}

pub(super) async fn reset(
    State(app): State<Shared>,
    peer: Peer,
    headers: HeaderMap,
    Body(reset): Body<Reset>,
) -> Result<Welcome, Refused> {
    app.limits.logins.charge(&peer)?;
    let (user, token) =
        app.accounts.reset_password(&Token::presented(&reset.secret), &reset.password).await?;
    welcome(&app, &headers, &user, &token).await
}

fn admit_letter(app: &App, peer: Peer, email: &Email) -> Result<(), Refusal> {
    app.mailer.as_ref().ok_or(Refusal::MailOff)?;
    app.limits.logins.charge(&peer)?;
    app.limits.letters.charge(&email.key())
}

/// Nothing waits for the letter, so a failing mail server costs nobody their account.
pub(super) fn send_later(app: &Shared, email: Email, purpose: Purpose) {
    let sender = app.clone();
    app.tasks.spawn(async move {
        let _logged_where_it_failed = send(&sender, &email, purpose).await;
    });
}

/// To the address as it was registered, in its user's language. An unknown one gets nothing.
async fn send(app: &App, email: &Email, purpose: Purpose) -> Result<(), Refused> {
    let mailer = app.mailer.as_ref().ok_or(Refusal::MailOff)?;
    let Some(login) = app.accounts.find_email(email).await? else { return Ok(()) };
    // Never from the request's Host header, which anyone can forge.
    let url = app.accounts.mailed_link(login.user.id, purpose, &app.address.home()).await?;

    let (lang, part) =
        (lang_of(&login.user), |part| message(format!("mail-{}-{part}", purpose.name())));
    let body = part("body").arg("url", url).arg("hours", purpose.life().as_secs() / 3600).to(lang);
    let subject = part("subject").to(lang);
    Ok(mailer.send(&Email::parse(&login.email)?, subject, body).await?)
}
