//! Confirming an address and resetting a password, by mailed links.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use igroteka_accounts::{Email, Token};
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Addressee, MailedSecret, Reset, ResetDone, ResetRequest};
use serde_json::{Value, json};

use super::{leave_telegram, letters, welcome};
use crate::auth::{Caller, Visitor};
use crate::body::Body;
use crate::peer::Peer;
use crate::users::login;
use crate::{Refused, Shared};

/// Waits for the mail server, so that the user learns if it fails.
pub(super) async fn send_verification(
    State(app): State<Shared>,
    peer: Peer,
    Caller(user): Caller,
) -> Result<Json<Value>, Refused> {
    let account = app.accounts.email_login(user.id).await?.ok_or(Refusal::NotRegistered)?;
    let to = Email::parse(&account.pending_email.unwrap_or(account.email))?;
    app.limits.logins.charge(peer)?;
    letters::start_verification(&app, user, to).await?.await.or(Err(Refusal::MailFailed))??;
    Ok(Json(json!({})))
}

pub(super) async fn verify(
    State(app): State<Shared>,
    peer: Peer,
    Body(link): Body<MailedSecret>,
) -> Result<Json<Addressee>, Refused> {
    app.limits.logins.charge(peer)?;
    Ok(Json(Addressee { email: app.accounts.verify(&Token::presented(&link.secret)).await?.email }))
}

/// The reply, and the time that it takes, are the same whether or not the address is known.
pub(super) async fn request_reset(
    State(app): State<Shared>,
    peer: Peer,
    Body(request): Body<ResetRequest>,
) -> Result<Json<Value>, Refused> {
    let email = Email::parse(&request.email)?;
    app.limits.logins.charge(peer)?;
    letters::start_reset(&app, email)?;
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
    before: Visitor,
    headers: HeaderMap,
    Body(reset): Body<Reset>,
) -> Result<impl IntoResponse, Refused> {
    app.limits.logins.charge(peer)?;
    let (user, token, unlinked) =
        app.accounts.reset_password(&Token::presented(&reset.secret), &reset.password).await?;
    leave_telegram(&app, user.id, unlinked).await;
    let cookie = welcome(&app, &headers, before, (&user, &token)).await?;
    let done = ResetDone { login: login(&user, &token), telegram_unlinked: unlinked.is_some() };
    Ok((cookie, Json(done)))
}
