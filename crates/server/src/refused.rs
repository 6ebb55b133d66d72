//! A refusal as an HTTP reply, in the caller's language.

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Json};
use igroteka_accounts::{StoreError, lang_of};
use igroteka_protocol::Refusal;
use igroteka_protocol::http::ErrorBody;

use crate::Shared;
use crate::auth::Offered;
use crate::body::HANGING_UP;
use crate::request_prefs::requested_lang;

/// Handlers say only why. [`put_into_words`] adds the body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Refused(pub(crate) Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<StoreError> for Refused {
    fn from(error: StoreError) -> Self {
        Self(igroteka_accounts::store_refusal(error))
    }
}

impl From<igroteka_accounts::Error> for Refused {
    fn from(error: igroteka_accounts::Error) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Refusal::Unauthorized | Refusal::WrongCredentials | Refusal::BadInitData => {
                StatusCode::UNAUTHORIZED
            }
            Refusal::ForeignOrigin
            | Refusal::WrongPassword
            | Refusal::WatchingForbidden
            | Refusal::RoomLocked
            | Refusal::NotAMember
            | Refusal::Banned
            | Refusal::NotOwner
            | Refusal::HostingNotApproved
            | Refusal::Kicked => StatusCode::FORBIDDEN,
            Refusal::NotFound | Refusal::MatchNotFound | Refusal::RoomNotFound => {
                StatusCode::NOT_FOUND
            }
            Refusal::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Refusal::RoomNameTaken
            | Refusal::EmailTaken
            | Refusal::AlreadyRegistered
            | Refusal::NotRegistered
            | Refusal::MailOff
            | Refusal::OtherTelegramLinked
            | Refusal::LastLogin
            | Refusal::NothingToMerge
            | Refusal::MergeDuringMatch
            | Refusal::RoomFull
            | Refusal::BanningAnOwner
            | Refusal::PlayingThere
            | Refusal::QueueFull
            | Refusal::TooManyRooms
            | Refusal::TooManyTournaments
            | Refusal::MatchInProgress
            | Refusal::AlreadyEntered
            | Refusal::TournamentFull
            | Refusal::TournamentStarted
            | Refusal::TournamentTable
            | Refusal::Excluded => StatusCode::CONFLICT,
            Refusal::LinkExpired | Refusal::MailedLinkExpired => StatusCode::GONE,
            Refusal::MailFailed => StatusCode::BAD_GATEWAY,
            Refusal::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::UpgradeRequired => StatusCode::UPGRADE_REQUIRED,
            Refusal::RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            Refusal::RateLimited
            | Refusal::RateLimitedFor(_)
            | Refusal::TooManyGuesses
            | Refusal::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
            Refusal::ServerFull
            | Refusal::NotReady
            | Refusal::Unavailable
            | Refusal::Unconfirmed
            | Refusal::TelegramOff => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Extension(self)).into_response()
    }
}

pub(crate) async fn put_into_words(
    State(app): State<Shared>,
    request: Request,
    next: Next,
) -> Response {
    let asked_for = requested_lang(request.uri(), request.headers());
    let offered = Offered::in_request(&app, request.headers());
    let response = next.run(request).await;
    let Some(&Refused(refusal)) = response.extensions().get() else { return response };

    let lang = match asked_for {
        None => offered.login(&app).await.ok().flatten().map(|login| lang_of(&login.user)),
        asked_for => asked_for,
    };
    let message = igroteka_text::refusal(lang.unwrap_or_default(), refusal);
    let is_unread = matches!(refusal, Refusal::BodyTooLarge | Refusal::RequestTimeout);
    let hanging_up = AppendHeaders(is_unread.then_some(HANGING_UP));
    let wait = AppendHeaders(match refusal {
        Refusal::RateLimitedFor(seconds) => Some((header::RETRY_AFTER, seconds)),
        _ => None,
    });
    let body = Json(ErrorBody { code: refusal.code().to_owned(), message });
    (response.status(), hanging_up, wait, body).into_response()
}
