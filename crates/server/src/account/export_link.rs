//! The export for a Mini App. Telegram fetches the file itself, and sends no login with the request.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use igroteka_accounts::{LinkTo, Token};
use igroteka_protocol::Refusal;
use igroteka_protocol::http::LinkSecret;

use super::export;
use super::history::Reader;
use crate::auth::LoggedIn;
use crate::{Refused, Shared};

/// Telegram's web clients read the file from a page of their own.
const TELEGRAM_WEB: &str = "https://web.telegram.org";

pub(super) async fn create(
    State(app): State<Shared>,
    LoggedIn { user, token, .. }: LoggedIn,
) -> Result<Json<LinkSecret>, Refused> {
    app.limits.errands.charge(&user.id)?;
    let secret = app.accounts.create_link((user.id, token.proof()), LinkTo::Export, None).await?;
    Ok(Json(LinkSecret { secret: secret.reveal().to_owned() }))
}

/// The link is not used up, since a downloader may ask for the file's size first, or try again.
pub(super) async fn download(
    State(app): State<Shared>,
    secret: Result<Path<String>, PathRejection>,
    request: Parts,
) -> Result<impl IntoResponse, Refused> {
    let Path(secret) = secret.map_err(|_| Refusal::LinkExpired)?;
    let link = app.accounts.link(&Token::presented(&secret), LinkTo::Export).await?;
    let reader = Reader::charged(&app, link.ok_or(Refusal::LinkExpired)?.user, &request)?;
    let file = export::download(State(app), reader).await?;
    Ok(([(header::ACCESS_CONTROL_ALLOW_ORIGIN, TELEGRAM_WEB)], file))
}
