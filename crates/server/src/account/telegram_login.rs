//! The two redirects of "Log in with Telegram". A failure lands on the account page, with its code.

use std::collections::HashMap;

use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use igroteka_accounts::Attempt;
use igroteka_protocol::{Name, Refusal};
use igroteka_text::message;

use super::welcome;
use crate::auth::{Cookie, Offered, Visitor};
use crate::peer::Peer;
use crate::request_prefs::requested_lang;
use crate::{App, Refused, Shared, auth};

const COOKIE: &str = "igroteka-attempt";
const ATTEMPT_SECONDS: u32 = 10 * 60;

pub(super) async fn begin(State(app): State<Shared>, headers: HeaderMap) -> Response {
    let Some(provider) = &app.telegram_login else {
        return failed(&app, Refusal::TelegramOff).into_response();
    };
    let attempt = Attempt::begin();
    let cookie = auth::cookie(
        &app,
        app.address.is_https(&headers),
        COOKIE,
        &attempt.to_cookie(),
        ATTEMPT_SECONDS,
    );
    ([cookie], Redirect::to(&provider.url(&attempt, &redirect_uri(&app)))).into_response()
}

pub(super) async fn finish(
    State(app): State<Shared>,
    peer: Peer,
    uri: Uri,
    headers: HeaderMap,
) -> impl IntoResponse {
    let spent = AppendHeaders([auth::cookie(&app, false, COOKIE, "", 0)]);
    match log_in(&app, peer, &uri, &headers).await {
        Ok(login) => (spent, login, Redirect::to(&format!("{}account", app.address.base_path()))),
        Err(Refused(refusal)) => (spent, AppendHeaders(None), failed(&app, refusal)),
    }
}

async fn log_in(app: &App, peer: Peer, uri: &Uri, headers: &HeaderMap) -> Result<Cookie, Refused> {
    let provider = app.telegram_login.as_ref().ok_or(Refusal::TelegramOff)?;
    app.limits.logins.charge(peer)?;
    let query: HashMap<_, _> =
        url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).collect();
    let (state, code) =
        query.get("state").zip(query.get("code")).ok_or(Refusal::TelegramLoginFailed)?;
    let attempt = auth::cookie_values(headers, COOKIE).find_map(Attempt::from_cookie);
    let attempt = attempt.ok_or(Refusal::TelegramLoginFailed)?;

    let identity =
        provider.finish(&attempt, state, code, &redirect_uri(app)).await.map_err(|error| {
            tracing::warn!(%error, "a login with Telegram failed");
            Refusal::TelegramLoginFailed
        })?;
    let lang = requested_lang(uri, headers).unwrap_or_default();
    let name = Name::shortened(&identity.name.unwrap_or_default());
    let name = name.map_or_else(|_| message("telegram-nameless").to(lang), |name| name.to_string());
    let before = Visitor(Offered::in_request(app, headers).login(app).await?);
    let (user, token) = app.accounts.log_in_by_telegram(identity.id, &name, lang.tag()).await?;
    welcome(app, headers, before, (&user, &token)).await
}

fn redirect_uri(app: &App) -> String {
    format!("{}api/login/telegram/callback", app.address.home())
}

fn failed(app: &App, refusal: Refusal) -> Redirect {
    Redirect::to(&format!("{}account?error={}", app.address.base_path(), refusal.code()))
}
