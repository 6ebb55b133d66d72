//! What an account is tied to: its email, its Telegram, and a guest to merge.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use igroteka_accounts::LetterState;
use igroteka_protocol::Refusal;
use igroteka_protocol::account::{Account, Deletion, LetterStatus, LoginWays, MergeOffer};
use igroteka_protocol::http::TelegramLink;
use serde_json::json;

use super::{LoggedIn, leave_telegram};
use crate::auth::Visitor;
use crate::body::Body;
use crate::peer::Peer;
use crate::{App, Refused, Shared, auth, telegram_links};

type Shown = Result<Json<Account>, Refused>;

pub(super) async fn account(app: &App, login: Option<&LoggedIn>) -> Shown {
    let server = LoginWays {
        mail: app.mailer.is_some(),
        telegram_bot: app.telegram.as_ref().and_then(|telegram| telegram.url()),
        telegram_login: app.telegram_login.is_some(),
    };
    let Some(LoggedIn { user, token, .. }) = login else {
        return Ok(Json(Account {
            email: None,
            verified: false,
            pending_email: None,
            letter: None,
            telegram: false,
            owner: false,
            merge_offer: None,
            server,
        }));
    };
    let email = app.accounts.email_login(user.id).await?;
    let offer = app.accounts.merge_offer(token).await?;
    Ok(Json(Account {
        verified: email.as_ref().is_some_and(|login| login.verified),
        pending_email: email.as_ref().and_then(|login| login.pending_email.clone()),
        letter: email.as_ref().and_then(|login| login.letter).map(|state| match state {
            LetterState::Sending => LetterStatus::Sending,
            LetterState::Sent => LetterStatus::Sent,
            LetterState::Failed => LetterStatus::Failed,
        }),
        email: email.map(|login| login.email),
        telegram: app.accounts.telegram_id(user.id).await?.is_some(),
        owner: app.accounts.is_owner(user.id).await?,
        merge_offer: offer.map(|(guest, matches)| MergeOffer { name: guest.name, matches }),
        server,
    }))
}

pub(super) async fn show(State(app): State<Shared>, Visitor(login): Visitor) -> Shown {
    account(&app, login.as_ref()).await
}

pub(super) async fn merge(State(app): State<Shared>, login: LoggedIn) -> Shown {
    let (guest, _) =
        app.accounts.merge_offer(&login.token).await?.ok_or(Refusal::NothingToMerge)?;
    app.rooms.merge(&app.accounts, guest.id, (login.user.id, &login.token)).await?;
    account(&app, Some(&login)).await
}

pub(super) async fn decline_merge(State(app): State<Shared>, login: LoggedIn) -> Shown {
    app.limits.errands.charge(&login.user.id)?;
    app.accounts.decline_merge(&login.token).await?;
    account(&app, Some(&login)).await
}

pub(super) async fn link_telegram(
    State(app): State<Shared>,
    login: LoggedIn,
) -> Result<Json<TelegramLink>, Refused> {
    telegram_links::telegram_link(&app, &login, None).await
}

pub(super) async fn unlink_telegram(State(app): State<Shared>, login: LoggedIn) -> Shown {
    let user = login.user.id;
    app.limits.errands.charge(&user)?;
    leave_telegram(&app, user, app.accounts.unlink_telegram(user).await?).await;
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
    app.rooms.delete_user(&app.accounts, (login.user.id, &login.token)).await?;
    Ok((auth::clear_cookie(&app, &login), Json(json!({}))))
}
