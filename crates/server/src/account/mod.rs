//! The routes for accounts: logging in, mailed links, the profile, and history.

mod history;
mod logins;
mod mailed;
mod profile;
mod telegram_login;

use axum::http::{HeaderMap, HeaderName};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use igroteka_accounts::{Token, User};
use igroteka_protocol::http::Login;

use crate::auth::{self, LoggedIn};
use crate::users::shown;
use crate::{App, Refused, Shared, pages};

pub(crate) fn routes() -> Router<Shared> {
    let api = Router::new()
        .route("/api/accounts", post(logins::register))
        .route("/api/login", post(logins::log_in))
        .route("/api/login/telegram", get(telegram_login::begin))
        .route("/api/login/telegram/callback", get(telegram_login::finish))
        .route("/api/logout", post(logins::log_out))
        .route("/api/account", get(profile::show))
        .route("/api/account/password", post(logins::change_password))
        .route("/api/account/merge", post(profile::merge).delete(profile::decline_merge))
        .route(
            "/api/account/telegram",
            delete(profile::unlink_telegram).post(profile::link_telegram),
        )
        .route("/api/account/export", get(history::export))
        .route("/api/account/delete", post(profile::delete))
        .route("/api/verifications", post(mailed::send_verification))
        .route("/api/verifications/redeem", post(mailed::verify))
        .route("/api/password-resets", post(mailed::request_reset))
        .route("/api/password-resets/check", post(mailed::check_reset))
        .route("/api/password-resets/redeem", post(mailed::reset))
        .route("/api/me/matches", get(history::page))
        .route("/api/me/totals", get(history::totals))
        .route("/api/matches/{id}", get(history::replay));
    let pages = ["/account", "/verify", "/reset", "/history", "/m/{id}"];
    pages.into_iter().fold(api, |router, path| router.route(path, get(pages::index)))
}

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
    let login = Login { token: token.reveal().to_owned(), user: shown(user) };
    Ok(([auth::set_cookie(app, headers, token)], Json(login)))
}
