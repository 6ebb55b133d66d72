//! Registering, logging in and out, and changing a password.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use igroteka_accounts::{Email, Purpose};
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Account, Credentials, Logout, PasswordChange};
use serde_json::json;

use super::{LoggedIn, Welcome, mailed, profile, welcome};
use crate::body::Body;
use crate::peer::Peer;
use crate::{Refused, Shared, auth};

pub(super) async fn register(
    State(app): State<Shared>,
    peer: Peer,
    login: LoggedIn,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Account>, Refused> {
    let email = Email::parse(&credentials.email)?;
    app.limits.charge_password(peer, login.user.id.0.to_string())?;
    app.accounts.register(login.user.id, &email, &credentials.password).await?;
    if app.limits.letters.charge(&email.key()).is_ok() {
        mailed::send_later(&app, email, Purpose::Verify);
    }
    profile::account(&app, Some(&login)).await
}

pub(super) async fn log_in(
    State(app): State<Shared>,
    peer: Peer,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Result<Welcome, Refused> {
    let email = Email::parse(&credentials.email).map_err(|_| Refusal::WrongCredentials)?;
    app.limits.charge_password(peer, email.key())?;
    let (user, token) = app.accounts.log_in(&email, &credentials.password).await?;
    welcome(&app, &headers, &user, &token).await
}

pub(super) async fn log_out(
    State(app): State<Shared>,
    LoggedIn { user, token }: LoggedIn,
    Body(logout): Body<Logout>,
) -> Result<impl IntoResponse, Refused> {
    match logout.everywhere {
        Some(true) => app.accounts.log_out_everywhere(user.id).await?,
        _ => app.accounts.log_out(user.id, &token).await?,
    }
    Ok(([auth::clear_cookie(&app)], Json(json!({}))))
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
