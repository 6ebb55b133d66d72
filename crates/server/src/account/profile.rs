//! What an account is tied to: its email, its Telegram, and a guest to merge.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Account, Deletion, LoginWays, MergeOffer};
use igroteka_protocol::http::TelegramLink;
use serde_json::json;

use super::LoggedIn;
use crate::auth::Caller;
use crate::body::Body;
use crate::peer::Peer;
use crate::{App, Refused, Shared, auth, crossing};

type Shown = Result<Json<Account>, Refused>;

pub(super) async fn account(app: &App, login: Option<&LoggedIn>) -> Shown {
    let server = LoginWays {
        mail: app.mailer.is_some(),
        telegram_bot: app.telegram.as_ref().and_then(|telegram| telegram.url()),
        telegram_login: app.telegram_login.is_some(),
    };
    let Some(LoggedIn { user, token }) = login else {
        return Ok(Json(Account {
            email: None,
            verified: false,
            telegram: false,
            merge_offer: None,
            server,
        }));
    };
    let email = app.accounts.email_login(user.id).await?;
    let offer = app.accounts.merge_offer(token).await?;
    Ok(Json(Account {
        verified: email.as_ref().is_some_and(|login| login.verified),
        email: email.map(|login| login.email),
        telegram: app.accounts.telegram_id(user.id).await?.is_some(),
        merge_offer: offer.map(|(guest, matches)| MergeOffer { name: guest.name, matches }),
        server,
    }))
}

pub(super) async fn show(State(app): State<Shared>, login: Result<LoggedIn, Refused>) -> Shown {
    match login {
        Err(Refused(Refusal::Unauthorized)) => account(&app, None).await,
        login => account(&app, Some(&login?)).await,
    }
}

pub(super) async fn merge(State(app): State<Shared>, login: LoggedIn) -> Shown {
    let (guest, _) =
        app.accounts.merge_offer(&login.token).await?.ok_or(Refusal::NothingToMerge)?;
    app.rooms.merge(&app.accounts, guest.id, login.user.id).await?;
    account(&app, Some(&login)).await
}

pub(super) async fn decline_merge(State(app): State<Shared>, login: LoggedIn) -> Shown {
    app.accounts.decline_merge(&login.token).await?;
    account(&app, Some(&login)).await
}

pub(super) async fn link_telegram(
    State(app): State<Shared>,
    Caller(user): Caller,
) -> Result<Json<TelegramLink>, Refused> {
    crossing::telegram_link(&app, user.id, None).await
}

pub(super) async fn unlink_telegram(State(app): State<Shared>, login: LoggedIn) -> Shown {
    let chat = app.accounts.telegram_id(login.user.id).await?;
    app.accounts.unlink_telegram(login.user.id).await?;
    if let Some((telegram, chat)) = app.telegram.as_ref().zip(chat) {
        telegram.look_again(chat);
    }
    for code in app.rooms.rooms_of(login.user.id).await? {
        let _left_meanwhile = app.rooms.unreachable(code, login.user.id).await;
    }
    account(&app, Some(&login)).await
}

pub(super) async fn delete(
    State(app): State<Shared>,
    peer: Peer,
    login: LoggedIn,
    Body(deletion): Body<Deletion>,
) -> Result<impl IntoResponse, Refused> {
    app.limits.charge_password(peer, login.user.id.0.to_string())?;
    app.accounts.confirm_password(login.user.id, &deletion.password.unwrap_or_default()).await?;
    app.rooms.delete_user(&app.accounts, login.user.id).await?;
    Ok(([auth::clear_cookie(&app)], Json(json!({}))))
}
