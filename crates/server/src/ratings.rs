//! Leaderboards, and the caller's own ratings.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use igroteka_club::Reader;
use igroteka_protocol::{Leaderboard, OwnRatings, Refusal};

use crate::auth::{Caller, Visitor};
use crate::peer::Peer;
use crate::{Refused, Shared};

pub(crate) async fn leaderboard(
    State(app): State<Shared>,
    peer: Peer,
    visitor: Visitor,
    game: Result<Path<String>, PathRejection>,
) -> Result<Json<Leaderboard>, Refused> {
    let game = game.ok().and_then(|Path(game)| game.parse().ok()).ok_or(Refusal::UnknownGame)?;
    app.limits.boards.charge(peer)?;
    let reader = visitor.id().map_or(Reader::Stranger, Reader::User);
    Ok(Json(app.rooms.club().leaderboard(game, reader).await?))
}

pub(crate) async fn own(
    State(app): State<Shared>,
    Caller(user): Caller,
) -> Result<Json<OwnRatings>, Refused> {
    app.limits.errands.charge(&user.id)?;
    Ok(Json(app.rooms.club().ratings_of(user.id).await?))
}
