//! Every route, and what a request passes through on its way to one.

use axum::extract::State;
use axum::http::Method;
use axum::routing::get;
use axum::{Json, Router, middleware};
use igroteka_protocol::http::{Catalog, Entered, InitData, Join, LinkOwner, LinkSecret, Login, Me};
use igroteka_protocol::http::{NewGuest, NewRoom, ProfileChange, RoomPage, TelegramLink};
use igroteka_protocol::{Channel, Leaderboard, OwnRatings, Refusal};
use igroteka_telegram::WEBHOOK_PATH;
use serde_json::Value;

use crate::openapi::{self, Api, for_users, public};
use crate::{
    Refused, Shared, account, address, auth, listener, lookup, monitoring, pages, telegram_links,
};
use crate::{invitation, owner, ratings, refused, rooms, socket, users};

/// The web app shows each of these.
const PAGES: [&str; 12] = [
    "/",
    "/join",
    "/join/",
    "/owner",
    "/tv/{code}",
    "/ratings",
    "/login",
    "/account",
    "/verify",
    "/reset",
    "/history",
    "/m/{id}",
];
const INVITATIONS: [&str; 2] = ["/r/{code}", "/r/{code}/"];
const MINI_APP: &str = "/telegram";
const FRAMES: &str = "A WebSocket, whose messages /api/websocket.json describes";

/// The last layer is the first that a request meets.
pub(crate) fn router(app: Shared) -> Router {
    let routes = routes()
        .method_not_allowed_fallback(async || Refused(Refusal::MethodNotAllowed))
        .layer(middleware::map_response_with_state(app.clone(), lookup::count_wrong_codes))
        .layer(middleware::from_fn_with_state(app.clone(), auth::check_origin))
        .layer(middleware::from_fn(monitoring::observe))
        .layer(middleware::from_fn_with_state(app.clone(), refused::put_into_words))
        .layer(middleware::map_response(pages::guard))
        .with_state(app.clone());
    // A router of its own, because the path has to change before it is matched.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::map_request_with_state(app, address::strip_base_path))
}

fn routes() -> Router<Shared> {
    let add_page = |router: Router<Shared>, path| router.route(path, get(pages::index));
    let add_invitation = |router: Router<Shared>, path| router.route(path, get(invitation::page));
    let router = INVITATIONS.into_iter().fold(api().router, add_invitation);
    // A server that is full is still alive, and its metrics are wanted most just then.
    vital_signs().router.merge(
        PAGES
            .into_iter()
            .fold(router, add_page)
            .route(MINI_APP, get(pages::mini_app))
            .fallback(pages::file)
            .layer(middleware::map_request(listener::refuse_the_turned_away)),
    )
}

fn document(base_path: &str) -> Value {
    api().merge(vital_signs()).document(base_path)
}

fn api() -> Api {
    players()
        .merge(tables())
        .merge(telegram())
        .merge(account::routes())
        .merge(owner::routes())
        .merge(about())
}

fn players() -> Api {
    Api::default()
        .route(
            Method::POST,
            "/api/guests",
            users::create_guest,
            public("createGuest", "Become a guest").takes::<NewGuest>().gives::<Login>(),
        )
        .route(
            Method::GET,
            "/api/me",
            users::me,
            public("getMe", "The caller and their rooms").gives::<Me>(),
        )
        .route(
            Method::PATCH,
            "/api/me",
            users::change_profile,
            for_users("changeMe", "Change name or language").takes::<ProfileChange>().gives::<Me>(),
        )
        .route(
            Method::GET,
            "/api/me/ratings",
            ratings::own,
            for_users("getMyRatings", "The caller's ratings").gives::<OwnRatings>(),
        )
        .route(
            Method::GET,
            "/api/ratings/{game}",
            ratings::leaderboard,
            public("getLeaderboard", "A game's best players").gives::<Leaderboard>(),
        )
}

fn tables() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/games",
            async || Json(Catalog::current()),
            public("getGames", "The games, their options and the bots").gives::<Catalog>(),
        )
        .route(
            Method::POST,
            "/api/rooms",
            rooms::create,
            for_users("createRoom", "Open a room as its host")
                .query::<Channel>("channel")
                .takes::<NewRoom>()
                .gives::<Entered>(),
        )
        .route(
            Method::GET,
            "/api/rooms/{code}",
            rooms::page,
            public("getRoom", "What the invite page shows").gives::<RoomPage>(),
        )
        .route(
            Method::POST,
            "/api/rooms/{code}/join",
            rooms::join,
            for_users("joinRoom", "Join by code or by name")
                .query::<Channel>("channel")
                .takes::<Join>()
                .gives::<Entered>(),
        )
        .route(
            Method::GET,
            "/api/rooms/{code}/qr.svg",
            rooms::qr,
            public("getInviteQr", "The invite as a QR code").gives_text("image/svg+xml"),
        )
        .route(
            Method::GET,
            "/api/rooms/{code}/invite.png",
            invitation::picture,
            public("getInvitePicture", "The picture under an invite link").gives_text("image/png"),
        )
        .route(
            Method::GET,
            "/api/rooms/{code}/ws",
            socket::upgrade,
            for_users("openSocket", "Play or watch as a member")
                .query::<Channel>("channel")
                .answers(101, FRAMES),
        )
        .route(
            Method::GET,
            "/api/rooms/{code}/screen",
            socket::upgrade_screen,
            public("openScreen", "Show the table on a big screen").answers(101, FRAMES),
        )
}

fn telegram() -> Api {
    Api::default()
        .route(
            Method::POST,
            "/api/rooms/{code}/telegram",
            telegram_links::continue_in_telegram,
            for_users("continueInTelegram", "A link that opens this room in the bot")
                .gives::<TelegramLink>(),
        )
        .route(
            Method::POST,
            "/api/links/preview",
            telegram_links::preview_link,
            public("previewLink", "Whose login link this is")
                .takes::<LinkSecret>()
                .gives::<LinkOwner>(),
        )
        .route(
            Method::POST,
            "/api/links/redeem",
            telegram_links::redeem_link,
            public("redeemLink", "Log in by a link from the bot")
                .takes::<LinkSecret>()
                .gives::<Login>(),
        )
        .route(
            Method::POST,
            "/api/telegram/login",
            telegram_links::mini_app_login,
            public("logInToMiniApp", "Log in from the Mini App")
                .takes::<InitData>()
                .gives::<Login>(),
        )
        .route(
            Method::POST,
            WEBHOOK_PATH,
            telegram_links::webhook,
            public("takeUpdate", "For Telegram alone").answers(200, "The update is handled"),
        )
}

fn about() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/openapi.json",
            async |State(app): State<Shared>| {
                app.openapi.serve(|| document(app.address.base_path()))
            },
            public("getOpenApi", "This document"),
        )
        .route(
            Method::GET,
            "/api/websocket.json",
            async |State(app): State<Shared>| app.websocket_schema.serve(openapi::websocket_schema),
            public("getWebSocketSchema", "The JSON Schema of the WebSocket messages"),
        )
        .route(
            Method::GET,
            "/api/ping",
            socket::ping,
            public("openPing", "One pong, to show that WebSockets get through")
                .answers(101, FRAMES),
        )
        .route(
            Method::GET,
            "/readyz",
            monitoring::readiness,
            public("getReadiness", "Whether to send players here").gives_text("text/plain"),
        )
}

fn vital_signs() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/healthz",
            "ok\n",
            public("getHealth", "Whether the process is alive").gives_text("text/plain"),
        )
        .route(
            Method::GET,
            "/metrics",
            monitoring::metrics,
            public("getMetrics", "For Prometheus")
                .with_metrics_token()
                .gives_text("application/openmetrics-text"),
        )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_route_but_the_pages_is_in_the_document() {
        // A router tells its paths in no other way.
        let router = format!("{:?}", routes());
        let is_api = |text: &&str| {
            text.starts_with('/')
                && !PAGES.contains(text)
                && !INVITATIONS.contains(text)
                && *text != MINI_APP
                && !text.contains("fallback")
        };
        let routed: BTreeSet<&str> = router.split('"').filter(is_api).collect();
        let document = document("/");
        let described = document["paths"].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(routed, described.collect());
    }
}
