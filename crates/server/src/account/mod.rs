//! The routes for accounts: logging in, mailed links, the profile, and history.

mod history;
mod logins;
mod mailed;
mod profile;
mod routes;
mod telegram_login;

use axum::Json;
use axum::http::{HeaderMap, HeaderName};
use igroteka_accounts::{Token, User};
use igroteka_protocol::http::Login;

pub(crate) use routes::routes;

use crate::auth::{self, LoggedIn};
use crate::users::login;
use crate::{App, Refused};

pub(crate) type Welcome = ([(HeaderName, String); 1], Json<Login>);

/// Ends every kind of login. If the client was a guest, it may merge that guest afterwards.
pub(crate) async fn welcome(
    app: &App,
    headers: &HeaderMap,
    user: &User,
    token: &Token,
) -> Result<Welcome, Refused> {
    if let Some(earlier) = auth::token(headers)
        && let Some(guest) = app.accounts.authenticate(&earlier).await?
    {
        app.accounts.offer_merge(token, guest.id, user.id).await?;
    }
    Ok(([auth::set_cookie(app, headers, token)], login(user, token)))
}
