//! A user's own matches, and nobody else's.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{Uri, header};
use axum::response::IntoResponse;
use igroteka_accounts::User;
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{History, Replay, Totals};
use igroteka_text::message;
use serde_json::json;

use crate::auth::Caller;
use crate::users::shown;
use crate::wishes::{lang_for, query_value};
use crate::{App, Refused, Shared};

const PAGE: u16 = 20;
const LARGEST_PAGE: u16 = 100;

/// The caller, and what their language calls a deleted user.
pub(super) struct Reader {
    user: User,
    deleted: String,
}

impl FromRequestParts<Shared> for Reader {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Caller(user) = Caller::from_request_parts(parts, app).await?;
        let lang = lang_for(&user, &parts.uri, &parts.headers);
        Ok(Self { user, deleted: message("history-deleted-user").to(lang) })
    }
}

impl Reader {
    fn history<'a>(&'a self, app: &'a App) -> igroteka_rooms::History<'a> {
        app.rooms.history(self.user.id, &self.deleted)
    }
}

pub(super) async fn page(
    State(app): State<Shared>,
    reader: Reader,
    uri: Uri,
) -> Result<Json<History>, Refused> {
    let game = query(&uri, "game", Refusal::UnknownGame)?;
    let before = query(&uri, "before", Refusal::BadFields)?;
    let limit: u32 = query(&uri, "limit", Refusal::BadFields)?.unwrap_or(PAGE.into());
    Ok(Json(
        reader.history(&app).page(game, before, limit.clamp(1, LARGEST_PAGE.into()) as u16).await?,
    ))
}

pub(super) async fn totals(
    State(app): State<Shared>,
    reader: Reader,
) -> Result<Json<Totals>, Refused> {
    Ok(Json(reader.history(&app).totals().await?))
}

pub(super) async fn replay(
    State(app): State<Shared>,
    reader: Reader,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<Replay>, Refused> {
    let Path(id) = id.map_err(|_| Refusal::MatchNotFound)?;
    Ok(Json(reader.history(&app).replay(id).await?))
}

/// All that is stored about the caller, except for secrets.
pub(super) async fn export(
    State(app): State<Shared>,
    reader: Reader,
) -> Result<impl IntoResponse, Refused> {
    let (id, history) = (reader.user.id, reader.history(&app));
    app.limits.exports.charge(&id)?;
    let mut page = history.page(None, None, LARGEST_PAGE).await?;
    let mut matches = page.matches;
    while page.next.is_some() {
        page = history.page(None, page.next, LARGEST_PAGE).await?;
        matches.append(&mut page.matches);
    }
    let email = app.accounts.email_login(id).await?;
    let export = json!({
        "user": shown(&reader.user),
        "email": email.map(|login| json!({ "address": login.email, "verified": login.verified })),
        "telegram_id": app.accounts.telegram_id(id).await?,
        "rooms": app.rooms.rooms_of(id).await?,
        "totals": history.totals().await?.games,
        "ratings": app.rooms.ratings_of(id).await?.games,
        "matches": matches,
    });
    Ok(([(header::CONTENT_DISPOSITION, r#"attachment; filename="igroteka.json""#)], Json(export)))
}

/// An empty value counts as none.
fn query<T: std::str::FromStr>(uri: &Uri, key: &str, bad: Refusal) -> Result<Option<T>, Refusal> {
    query_value(uri, key)
        .filter(|value| !value.is_empty())
        .map(|value| value.parse().map_err(|_| bad))
        .transpose()
}
