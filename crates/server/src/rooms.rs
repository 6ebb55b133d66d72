//! Creating, finding and joining rooms.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use axum::response::IntoResponse;
use igroteka_protocol::http::{Entered, Join, NewRoom, RoomPage};
use igroteka_protocol::{Channel, Refusal, RoomCode};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::auth::{Caller, Visitor};
use crate::body::Body;
use crate::refused::query_value;
use crate::{Refused, Shared};

/// The `{code}` of a path, as it was typed. Each use counts against the caller's lookups.
pub(crate) struct Typed(String);

impl Typed {
    pub(crate) fn code(&self) -> Result<RoomCode, Refusal> {
        RoomCode::parse(&self.0).ok_or(Refusal::RoomNotFound)
    }
}

impl FromRequestParts<Shared> for Typed {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        if let Some(&ConnectInfo(peer)) = parts.extensions.get::<ConnectInfo<SocketAddr>>() {
            app.limits.lookups.charge(&peer.ip())?;
        }
        let Path(typed) =
            Path::from_request_parts(parts, app).await.map_err(|_| Refusal::RoomNotFound)?;
        Ok(Self(typed))
    }
}

/// Only the bot can speak for Telegram.
pub(crate) fn channel(uri: &Uri) -> Channel {
    if query_value(uri, "channel") == Some("console") { Channel::Console } else { Channel::Web }
}

pub(crate) async fn create(
    State(app): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Caller(user): Caller,
    uri: Uri,
    Body(wish): Body<NewRoom>,
) -> Result<Json<Entered>, Refused> {
    app.limits.new_rooms.charge(&peer.ip())?;
    Ok(Json(Entered { code: app.rooms.create(&user, channel(&uri), wish).await? }))
}

pub(crate) async fn join(
    State(app): State<Shared>,
    Caller(user): Caller,
    Typed(typed): Typed,
    uri: Uri,
    Body(join): Body<Join>,
) -> Result<Json<Entered>, Refused> {
    let code =
        app.rooms.join_typed(&typed, &user, channel(&uri), join.spectator.unwrap_or(false)).await?;
    Ok(Json(Entered { code }))
}

pub(crate) async fn page(
    State(app): State<Shared>,
    Visitor(user): Visitor,
    typed: Typed,
    headers: HeaderMap,
) -> Result<Json<RoomPage>, Refused> {
    let room = app.rooms.preview(typed.code()?, user.map(|user| user.id)).await?;
    let mut invite = app.address.invite(&headers, room.code);
    invite.telegram = app.telegram.as_ref().and_then(|telegram| telegram.invite(room.code));
    Ok(Json(RoomPage { invite, room }))
}

pub(crate) async fn qr(
    State(app): State<Shared>,
    typed: Typed,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let room = app.rooms.preview(typed.code()?, None).await?;
    let qr =
        QrCode::new(app.address.invite(&headers, room.code).url).map_err(|_| Refusal::NotFound)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr.render::<svg::Color<'_>>().build()))
}
