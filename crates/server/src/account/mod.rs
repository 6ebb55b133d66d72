//! The routes for accounts: logging in, mailed links, the profile, and history.

mod export;
mod export_link;
mod history;
mod letters;
mod logins;
mod mailed;
mod profile;
mod routes;
mod telegram_login;

use axum::http::HeaderMap;
use axum::response::AppendHeaders;
use igroteka_accounts::{Token, Unlinked, User, UserId};

pub(crate) use routes::routes;

use crate::auth::{self, Cookie, CookieHolds, LoggedIn, Visitor};
use crate::{App, Refused};

/// The last step of every kind of login. If the client was a guest, it may merge that guest later.
pub(crate) async fn welcome(
    app: &App,
    headers: &HeaderMap,
    Visitor(before): Visitor,
    (user, token): (&User, &Token),
) -> Result<Cookie, Refused> {
    if let Some(before) = &before {
        app.accounts.offer_merge(token, before.user.id, user.id).await?;
    }
    let has_another_login = before.is_some_and(|it| it.cookie == CookieHolds::AnotherLogin);
    Ok(AppendHeaders((!has_another_login).then(|| auth::set_cookie(app, headers, token))))
}

/// Takes the user's table out of the chat that is no longer theirs.
async fn leave_telegram(app: &App, user: UserId, unlinked: Unlinked) {
    let Some(chat) = unlinked else { return };
    app.telegram.iter().for_each(|telegram| telegram.look_again(chat));
    // The unlinking stands even if this fails.
    for code in app.rooms.rooms_of(user).await.unwrap_or_default() {
        let _left_meanwhile = app.rooms.unreachable(code, user).await;
    }
}
