//! The owner's routes. Each refuses everyone else before it reads any more of the request.

use axum::Json;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{Method, Uri};
use igroteka_accounts::{Owner, UserId};
use igroteka_protocol::owner::{
    Backups, FoundUsers, GroupChange, Overview, OwnerAction, OwnersUser, RESTART_MINUTES,
    RestartNotice, UserChange, UserSearch,
};
use igroteka_protocol::{Name, Refusal};
use igroteka_store::BackupState;
use serde_json::{Value, json};

use crate::auth::Caller;
use crate::body::Body;
use crate::lookup::Typed;
use crate::openapi::{Api, for_users};
use crate::request_prefs::query_value;
use crate::{Refused, Shared};

const LISTED_ROOMS: usize = 50;
const CHARTED_DAYS: u8 = 30;

type Reply<T> = Result<Json<T>, Refused>;

struct AsOwner(Owner);

/// The `{id}` of a path.
struct Id(i64);

impl FromRequestParts<Shared> for AsOwner {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Caller(user) = Caller::from_request_parts(parts, app).await?;
        Ok(Self(app.accounts.as_owner(user.id).await?))
    }
}

impl FromRequestParts<Shared> for Id {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Path(id) = Path::from_request_parts(parts, app).await.or(Err(Refusal::NotFound))?;
        Ok(Self(id))
    }
}

pub(crate) fn routes() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/owner",
            overview,
            for_users("getOverview", "For an owner: the state of the server")
                .query::<i64>("today")
                .gives::<Overview>(),
        )
        .route(
            Method::POST,
            "/api/owner/search",
            search,
            for_users("findUsers", "For an owner: find users")
                .takes::<UserSearch>()
                .gives::<FoundUsers>(),
        )
        .route(
            Method::PATCH,
            "/api/owner/users/{id}",
            change_user,
            for_users("changeUser", "For an owner: rename, ban or approve")
                .takes::<UserChange>()
                .gives::<OwnersUser>(),
        )
        .route(
            Method::PATCH,
            "/api/owner/groups/{id}",
            change_group,
            for_users("changeGroup", "For an owner: approve a Telegram group")
                .takes::<GroupChange>(),
        )
        .route(
            Method::DELETE,
            "/api/owner/rooms/{code}",
            close_room,
            for_users("closeRoom", "For an owner: close a room or a tournament"),
        )
        .route(
            Method::POST,
            "/api/owner/restart",
            announce_restart,
            for_users("announceRestart", "For an owner: warn every live room")
                .takes::<RestartNotice>(),
        )
}

async fn overview(State(app): State<Shared>, AsOwner(owner): AsOwner, uri: Uri) -> Reply<Overview> {
    let (live, mut rooms) = (app.rooms.live().await?, Vec::new());
    for &code in live.iter().take(LISTED_ROOMS) {
        rooms.extend(app.rooms.outline(code).await?);
    }
    let today = query_value(&uri, "today").and_then(|time| time.parse().ok());
    let backups = app.backups.as_ref().map(|backups| {
        let BackupState { days, most, failure } = backups.state();
        Backups { days, most: most as u32, failure }
    });
    Ok(Json(Overview {
        live_rooms: live.len() as u32,
        rooms,
        matches_by_day: app.rooms.matches_by_day(CHARTED_DAYS, today).await?,
        bot: app.telegram.as_ref().map(|bot| <&str>::from(bot.connection_state()).to_owned()),
        backups,
        approves_hosts: owner.approves_hosts(),
        users: owner.marked_users().await?,
        groups: owner.groups().await?,
        log: owner.log_entries().await?,
    }))
}

async fn search(AsOwner(owner): AsOwner, Body(search): Body<UserSearch>) -> Reply<FoundUsers> {
    Ok(Json(FoundUsers { users: owner.find_users(&search.text).await? }))
}

async fn change_user(
    State(app): State<Shared>,
    AsOwner(owner): AsOwner,
    Id(id): Id,
    Body(change): Body<UserChange>,
) -> Reply<OwnersUser> {
    let (user, name) = (UserId(id), change.name.as_deref().map(Name::parse).transpose()?);
    if let Some(is_banned) = change.banned {
        owner.set_banned(user, is_banned).await?;
    }
    if let Some(name) = name {
        owner.rename(user, &name).await?;
        app.rooms.renamed(user).await?;
    }
    if let Some(may_host) = change.may_host {
        owner.set_may_host(user, may_host).await?;
    }
    // After a renaming, so that the word of their leaving has the new name.
    if change.banned == Some(true) {
        app.rooms.show_out_everywhere(user).await?;
    }
    Ok(Json(owner.user(user).await?))
}

async fn change_group(
    AsOwner(owner): AsOwner,
    Id(chat): Id,
    Body(change): Body<GroupChange>,
) -> Reply<Value> {
    owner.set_group_may_host(chat, change.may_host).await?;
    Ok(Json(json!({})))
}

async fn close_room(
    State(app): State<Shared>,
    AsOwner(owner): AsOwner,
    typed: Typed,
) -> Reply<Value> {
    let code = typed.code()?;
    app.rooms.close(code, owner.id()).await?;
    owner.log(OwnerAction::CloseRoom, code).await?;
    Ok(Json(json!({})))
}

async fn announce_restart(
    State(app): State<Shared>,
    AsOwner(owner): AsOwner,
    Body(notice): Body<RestartNotice>,
) -> Reply<Value> {
    let minutes = u8::try_from(notice.minutes).ok().filter(|it| RESTART_MINUTES.contains(it));
    let minutes = minutes.ok_or(Refusal::BadMinutes)?;
    app.rooms.announce_restart(minutes).await?;
    owner.log(OwnerAction::AnnounceRestart, minutes).await?;
    Ok(Json(json!({})))
}
