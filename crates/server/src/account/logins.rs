//! Registering, logging in and out, and changing an address or a password.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use igroteka_accounts::Email;
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Account, Credentials, Logout, PasswordChange};
use serde_json::json;

use super::{LoggedIn, leave_telegram, letters, profile, welcome};
use crate::auth::Visitor;
use crate::body::Body;
use crate::peer::Peer;
use crate::users;
use crate::{Refused, Shared, auth};

pub(super) async fn register(
    State(app): State<Shared>,
    peer: Peer,
    login: LoggedIn,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Account>, Refused> {
    let email = Email::parse(&credentials.email)?;
    app.limits.charge_password(peer, login.user.id.0.to_string())?;
    app.accounts.register(login.user.id, &login.token, &email, &credentials.password).await?;
    letters::verify_new_address(&app, &login.user, email).await;
    profile::account(&app, Some(&login)).await
}

pub(super) async fn change_email(
    State(app): State<Shared>,
    peer: Peer,
    login: LoggedIn,
    Body(change): Body<Credentials>,
) -> Result<Json<Account>, Refused> {
    let (user, email) = (login.user.id, Email::parse(&change.email)?);
    app.limits.charge_password(peer, user.0.to_string())?;
    let can_confirm = app.mailer.is_some();
    app.accounts.change_email((user, &login.token), &email, &change.password, can_confirm).await?;
    // Going back to the confirmed address needs no letter.
    let account = app.accounts.email_login(user).await?;
    if account.is_some_and(|account| !account.verified || account.pending_email.is_some()) {
        letters::verify_new_address(&app, &login.user, email).await;
    }
    profile::account(&app, Some(&login)).await
}

pub(super) async fn log_in(
    State(app): State<Shared>,
    peer: Peer,
    before: Visitor,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Result<impl IntoResponse, Refused> {
    let email = Email::parse(&credentials.email).map_err(|_| Refusal::WrongCredentials)?;
    app.limits.charge_password(peer, email.key())?;
    let (user, token) = app.accounts.log_in(&email, &credentials.password).await?;
    let cookie = welcome(&app, &headers, before, (&user, &token)).await?;
    Ok((cookie, Json(users::login(&user, &token))))
}

pub(super) async fn log_out(
    State(app): State<Shared>,
    login: LoggedIn,
    Body(logout): Body<Logout>,
) -> Result<impl IntoResponse, Refused> {
    let user = login.user.id;
    if logout.unlink_telegram == Some(true) {
        leave_telegram(&app, user, app.accounts.unlink_telegram(user).await?).await;
    }
    match logout.everywhere {
        Some(true) => app.accounts.log_out_everywhere(user).await?,
        _ => app.accounts.log_out(user, &login.token).await?,
    }
    Ok((auth::clear_cookie(&app, &login), Json(json!({}))))
}

pub(super) async fn change_password(
    State(app): State<Shared>,
    peer: Peer,
    login: LoggedIn,
    Body(change): Body<PasswordChange>,
) -> Result<Json<Account>, Refused> {
    app.limits.charge_password(peer, login.user.id.0.to_string())?;
    app.accounts
        .change_password(login.user.id, &login.token, &change.current, &change.password)
        .await?;
    profile::account(&app, Some(&login)).await
}
