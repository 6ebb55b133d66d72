//! Creating, finding and joining rooms.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::IntoResponse;
use igroteka_protocol::Refusal;
use igroteka_protocol::http::{Entered, Join, NewRoom, RoomPage};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::auth::{Caller, Visitor};
use crate::body::Body;
use crate::lookup::Typed;
use crate::peer::Peer;
use crate::request_prefs::channel;
use crate::{Refused, Shared};

pub(crate) async fn create(
    State(app): State<Shared>,
    peer: Peer,
    Caller(user): Caller,
    uri: Uri,
    Body(wish): Body<NewRoom>,
) -> Result<Json<Entered>, Refused> {
    app.limits.new_rooms.charge(peer)?;
    app.accounts.require_may_host(user.id, None).await?;
    Ok(Json(Entered { code: app.rooms.create(&user, channel(&uri), wish).await? }))
}

pub(crate) async fn join(
    State(app): State<Shared>,
    Caller(user): Caller,
    Typed(typed): Typed,
    uri: Uri,
    Body(join): Body<Join>,
) -> Result<Json<Entered>, Refused> {
    let code = app.rooms.join_typed(&typed, &user, channel(&uri), join.into()).await?;
    Ok(Json(Entered { code }))
}

pub(crate) async fn page(
    State(app): State<Shared>,
    peer: Peer,
    visitor: Visitor,
    typed: Typed,
    headers: HeaderMap,
) -> Result<Json<RoomPage>, Refused> {
    let user = visitor.id();
    let room = app.rooms.preview(typed.code()?, user).await?;
    let mut invite = app.address.invite(&headers, room.code);
    invite.telegram = app.telegram.as_ref().and_then(|telegram| telegram.invite(room.code));
    let socket_refusal = app.limits.socket_refusal(peer, user).map(|it| it.code().to_owned());
    Ok(Json(RoomPage { invite, room, socket_refusal }))
}

pub(crate) async fn qr(
    State(app): State<Shared>,
    typed: Typed,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let room = app.rooms.preview(typed.code()?, None).await?;
    let qr = qr_svg(&app.address.invite(&headers, room.code).url)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr))
}

pub(crate) fn qr_svg(url: &str) -> Result<String, Refusal> {
    Ok(QrCode::new(url).map_err(|_| Refusal::NotFound)?.render::<svg::Color<'_>>().build())
}
