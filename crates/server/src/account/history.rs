//! A user's own matches, and nobody else's.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::Uri;
use axum::http::request::Parts;
use igroteka_accounts::User;
use igroteka_protocol::account::{History, Replay, Totals};
use igroteka_protocol::{Description, Lang, Refusal};

use crate::auth::Caller;
use crate::request_prefs::{Describing, lang_for, query_value};
use crate::{App, Refused, Shared};

const PAGE: u16 = 20;
pub(super) const LARGEST_PAGE: u16 = 100;

/// The caller, who is charged for the reading, and their language.
pub(super) struct Reader {
    pub(super) user: User,
    lang: Lang,
}

impl FromRequestParts<Shared> for Reader {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Caller(user) = Caller::from_request_parts(parts, app).await?;
        Self::charged(app, user, parts)
    }
}

impl Reader {
    pub(super) fn charged(app: &App, user: User, request: &Parts) -> Result<Self, Refused> {
        let lang = lang_for(&user, &request.uri, &request.headers);
        app.limits.errands.charge(&user.id)?;
        Ok(Self { user, lang })
    }

    pub(super) fn history<'a>(&self, app: &'a App) -> igroteka_club::History<'a> {
        app.rooms.club().history(self.user.id, self.lang)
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
    let limit = limit.clamp(1, LARGEST_PAGE.into()) as u16;
    let mut page = reader.history(&app).page(game, before, limit).await?;
    if let Some(describing) = Describing::requested(&uri) {
        for past in &mut page.matches {
            let detail = describing.detail(Some(past.game));
            past.described = Some(Description::of_past(&past.view, &[], past.seat, detail).into());
        }
    }
    Ok(Json(page))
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
    uri: Uri,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<Replay>, Refused> {
    let Path(id) = id.map_err(|_| Refusal::MatchNotFound)?;
    let mut replay = reader.history(&app).replay(id).await?;
    if let Some(describing) = Describing::requested(&uri) {
        let (seat, detail) = (replay.summary.seat, describing.detail(Some(replay.summary.game)));
        for step in &mut replay.steps {
            step.described =
                Some(Description::of_past(&step.view, &step.events, seat, detail).into());
        }
    }
    Ok(Json(replay))
}

/// An empty value counts as none.
fn query<T: std::str::FromStr>(uri: &Uri, key: &str, bad: Refusal) -> Result<Option<T>, Refusal> {
    query_value(uri, key)
        .filter(|value| !value.is_empty())
        .map(|value| value.parse().map_err(|_| bad))
        .transpose()
}
