//! The room that a request names, and the limits that keep codes from being guessed.

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use igroteka_accounts::UserId;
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

    /// The caller, if they are a member of this room.
    async fn member(&self, parts: &mut Parts, app: &Shared) -> Result<Option<UserId>, Refused> {
        let user = Visitor::from_request_parts(parts, app).await?.id();
        let Some((user, code)) = user.zip(self.code().ok()) else { return Ok(None) };
        Ok(app.rooms.is_member(code, user).await?.then_some(user))
    }
}

impl FromRequestParts<Shared> for Typed {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let peer = Peer::from_request_parts(parts, app).await?;
        let typed = Path::from_request_parts(parts, app).await.map(|Path(typed)| Self(typed));
        let typed = typed.unwrap_or(Self(String::new()));
        let limits = &app.limits;
        if !limits.settings.rate_limits {
            return Ok(typed);
        }
        match typed.member(parts, app).await? {
            // Members are not guessing, so nobody at their address can keep them from their table.
            Some(user) => limits.own_lookups.charge(&user)?,
            // A right guess is refused too, or it would stand out.
            None if limits.wrong_codes.is_spent(peer) => return Err(Refusal::TooManyGuesses.into()),
            None => limits.lookups.charge(peer)?,
        }
        Ok(typed)
    }
}

pub(crate) async fn count_wrong_codes(
    State(app): State<Shared>,
    peer: Peer,
    response: Response,
) -> Response {
    if let Some(Refused(Refusal::RoomNotFound)) = response.extensions().get() {
        app.limits.wrong_codes.overdraw(peer);
    }
    response
}
