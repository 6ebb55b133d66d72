//! Guests and their profiles.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, IntoResponse};
use igroteka_accounts::{Token, User, lang_of};
use igroteka_protocol::http::{self, Login, Me, NewGuest, ProfileChange};
use igroteka_protocol::{Lang, Name};

use crate::auth::{self, Caller, CookieHolds, LoggedIn, Visitor};
use crate::body::Body;
use crate::peer::Peer;
use crate::request_prefs::requested_lang;
use crate::{App, Refused, Shared};

pub(crate) async fn create_guest(
    State(app): State<Shared>,
    peer: Peer,
    uri: Uri,
    headers: HeaderMap,
    Body(guest): Body<NewGuest>,
) -> Result<impl IntoResponse, Refused> {
    let name = Name::parse(&guest.name)?;
    app.limits.guests.charge(peer)?;
    let lang = guest.lang.or_else(|| requested_lang(&uri, &headers)).unwrap_or_default();
    let (user, token) = app.accounts.create_guest(name.as_str(), lang.tag()).await?;
    Ok(([auth::set_cookie(&app, &headers, &token)], Json(login(&user, &token))))
}

pub(crate) async fn me(
    State(app): State<Shared>,
    Visitor(login): Visitor,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let Some(LoggedIn { user, token, cookie }) = login else {
        return Ok((AppendHeaders(None), Json(Me { user: None, rooms: Vec::new() })));
    };
    let renewed =
        (cookie == CookieHolds::ThisLogin).then(|| auth::set_cookie(&app, &headers, &token));
    Ok((AppendHeaders(renewed), profile(&app, &user).await?))
}

pub(crate) async fn change_profile(
    State(app): State<Shared>,
    Caller(user): Caller,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Me>, Refused> {
    let name = change.name.as_deref().map(Name::parse).transpose()?;
    app.limits.errands.charge(&user.id)?;
    if let Some(listed) = change.listed {
        app.accounts.set_listed(user.id, listed).await?;
    }
    let user = app
        .accounts
        .update(&user, name.as_ref().map(Name::as_str), change.lang.map(Lang::tag))
        .await?;
    if name.is_some() {
        app.rooms.renamed(user.id).await?;
    }
    profile(&app, &user).await
}

async fn profile(app: &App, user: &User) -> Result<Json<Me>, Refused> {
    Ok(Json(Me { user: Some(shown(user)), rooms: app.rooms.rooms_of(user.id).await? }))
}

pub(crate) fn login(user: &User, token: &Token) -> Login {
    Login { token: token.reveal().to_owned(), user: shown(user) }
}

pub(crate) fn shown(user: &User) -> http::User {
    http::User { id: user.id.0, name: user.name.clone(), lang: lang_of(user) }
}
