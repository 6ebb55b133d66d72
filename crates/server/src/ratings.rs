//! Leaderboards, and the caller's own ratings.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use igroteka_protocol::{Leaderboard, OwnRatings, Refusal};

use crate::auth::{Caller, Visitor};
use crate::{Refused, Shared};

pub(crate) async fn leaderboard(
    State(app): State<Shared>,
    Visitor(user): Visitor,
    game: Result<Path<String>, PathRejection>,
) -> Result<Json<Leaderboard>, Refused> {
    let game = game.ok().and_then(|Path(game)| game.parse().ok()).ok_or(Refusal::UnknownGame)?;
    Ok(Json(app.rooms.leaderboard(game, user.map(|user| user.id)).await?))
}

pub(crate) async fn own(
    State(app): State<Shared>,
    Caller(user): Caller,
) -> Result<Json<OwnRatings>, Refused> {
    Ok(Json(app.rooms.ratings_of(user.id).await?))
}
