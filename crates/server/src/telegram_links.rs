//! Links between a browser and Telegram for the same user, the Mini App's login, and the webhook.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{AppendHeaders, IntoResponse};
use igroteka_accounts::{Link, LinkTo, Token};
use igroteka_protocol::http::{InitData, LinkOwner, LinkSecret, Login, TelegramLink};
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_telegram::Telegram;

use crate::account::welcome;
use crate::auth::{LoggedIn, Visitor};
use crate::body::{self, Body, HANGING_UP};
use crate::lookup::Typed;
use crate::peer::Peer;
use crate::rooms::qr_svg;
use crate::users::{login, shown};
use crate::{App, Refused, Shared};

const WEBHOOK_SECRET: &str = "x-telegram-bot-api-secret-token";
/// Several times the longest message with the longest message quoted in it.
const MAX_UPDATE_BYTES: usize = 256 * 1024;

pub(crate) async fn continue_in_telegram(
    State(app): State<Shared>,
    login: LoggedIn,
    typed: Typed,
) -> Result<Json<TelegramLink>, Refused> {
    let room = app.rooms.preview(typed.code()?, Some(login.user.id)).await?;
    room.you.ok_or(Refusal::NotAMember)?;
    telegram_link(&app, &login, Some(room.code)).await
}

pub(crate) async fn telegram_link(
    app: &App,
    LoggedIn { user, token, .. }: &LoggedIn,
    room: Option<RoomCode>,
) -> Result<Json<TelegramLink>, Refused> {
    app.limits.errands.charge(&user.id)?;
    let url = telegram(app)?.login_link((user.id, token.proof()), room).await?;
    let qr = format!("data:image/svg+xml,{}", qr_svg(&url)?.replace('#', "%23"));
    Ok(Json(TelegramLink { url, qr }))
}

pub(crate) async fn preview_link(
    State(app): State<Shared>,
    Body(LinkSecret { secret }): Body<LinkSecret>,
) -> Result<Json<LinkOwner>, Refused> {
    let link = app.accounts.link(&Token::presented(&secret), LinkTo::Web).await?;
    Ok(Json(owner(&link.ok_or(Refusal::LinkExpired)?)))
}

pub(crate) async fn redeem_link(
    State(app): State<Shared>,
    peer: Peer,
    before: Visitor,
    headers: HeaderMap,
    Body(LinkSecret { secret }): Body<LinkSecret>,
) -> Result<impl IntoResponse, Refused> {
    app.limits.logins.charge(peer)?;
    let redeemed = app.accounts.redeem_in_browser(&Token::presented(&secret)).await?;
    let (link, token) = redeemed.ok_or(Refusal::LinkExpired)?;
    if let (Some(before), Some(code)) = (before.id(), owner(&link).room) {
        app.rooms.drop_twin(code, before, link.user.id).await;
    }
    let cookie = welcome(&app, &headers, before, (&link.user, &token)).await?;
    Ok((cookie, Json(login(&link.user, &token))))
}

/// Sets no cookie: the Mini App's frame may have none, and a browser's own login stays as it is.
pub(crate) async fn mini_app_login(
    State(app): State<Shared>,
    peer: Peer,
    Body(InitData { init_data }): Body<InitData>,
) -> Result<Json<Login>, Refused> {
    app.limits.logins.charge(peer)?;
    let (user, token) = telegram(&app)?.log_in_by_launch(&init_data).await?;
    Ok(Json(login(&user, &token)))
}

pub(crate) async fn webhook(
    State(app): State<Shared>,
    headers: HeaderMap,
    body: axum::body::Body,
) -> Result<impl IntoResponse, Refused> {
    let secret = headers.get(WEBHOOK_SECRET).and_then(|secret| secret.to_str().ok());
    let telegram = app.telegram.as_ref().ok_or(Refusal::NotFound)?;
    let (body, hanging_up) = match body::read(&app, body, MAX_UPDATE_BYTES).await {
        // Skipped like any unreadable update: refused, it would come again ahead of all that follow.
        Err(Refusal::BodyTooLarge) => (Bytes::new(), Some(HANGING_UP)),
        body => (body?, None),
    };
    telegram.webhook(secret.unwrap_or_default(), &body).await?;
    Ok(AppendHeaders(hanging_up))
}

fn telegram(app: &App) -> Result<&Telegram, Refusal> {
    app.telegram.as_ref().ok_or(Refusal::TelegramOff)
}

fn owner(link: &Link) -> LinkOwner {
    LinkOwner { user: shown(&link.user), room: link.room.as_deref().and_then(RoomCode::parse) }
}
