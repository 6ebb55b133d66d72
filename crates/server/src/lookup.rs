//! The room that a request names, and the limits that keep codes from being guessed.

use std::time::Instant;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use igroteka_protocol::{Refusal, RoomCode};

use crate::auth::Visitor;
use crate::peer::Peer;
use crate::{Refused, Shared};

/// The `{code}` of a path, as it was typed. Each use counts against the caller's lookups.
pub(crate) struct Typed(pub(crate) String);

impl Typed {
    pub(crate) fn code(&self) -> Result<RoomCode, Refusal> {
        RoomCode::parse(&self.0).ok_or(Refusal::RoomNotFound)
    }

    async fn is_callers_own(&self, parts: &mut Parts, app: &Shared) -> Result<bool, Refused> {
        let Visitor(user) = Visitor::from_request_parts(parts, app).await?;
        let Some((user, code)) = user.zip(self.code().ok()) else { return Ok(false) };
        Ok(app.rooms.rooms_of(user.id).await?.contains(&code))
    }
}

impl FromRequestParts<Shared> for Typed {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let peer = Peer::from_request_parts(parts, app).await?;
        let typed = Path::from_request_parts(parts, app).await.map(|Path(typed)| Self(typed));
        let typed = typed.unwrap_or(Self(String::new()));
        // A right guess is refused too, or it would stand out. Members are not guessing, so one
        // prankster cannot keep a whole party from their tables.
        if app.limits.wrong_codes.as_ref().is_some_and(|it| it.are_spent(&peer, Instant::now()))
            && !typed.is_callers_own(parts, app).await?
        {
            return Err(Refused(Refusal::TooManyGuesses));
        }
        app.limits.lookups.charge(&peer)?;
        Ok(typed)
    }
}

pub(crate) async fn count_wrong_codes(
    State(app): State<Shared>,
    peer: Peer,
    response: Response,
) -> Response {
    if let Some(Refused(Refusal::RoomNotFound)) = response.extensions().get()
        && let Some(wrong_codes) = &app.limits.wrong_codes
    {
        wrong_codes.charge(peer, Instant::now());
    }
    response
}
