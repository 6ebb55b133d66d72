//! The HTTP and WebSocket adapter.

mod account;
mod address;
mod auth;
mod body;
mod crossing;
mod limits;
mod pages;
mod ratings;
mod refused;
mod rooms;
mod socket;
mod users;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use igroteka_accounts::{Accounts, Mailer, TelegramLogin};
use igroteka_protocol::Refusal;
use igroteka_protocol::http::Catalog;
use igroteka_rooms::Rooms;
use igroteka_telegram::{Telegram, WEBHOOK_PATH};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use address::{Address, PublicUrl};
pub use pages::Files;

use limits::Limits;
use refused::Refused;

/// How long a stopping server waits for its clients to hear of it.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct Server {
    pub accounts: Accounts,
    pub rooms: Rooms,
    pub telegram: Option<Telegram>,
    pub telegram_login: Option<TelegramLogin>,
    pub mailer: Option<Mailer>,
    pub address: Address,
    pub files: Files,
    pub rate_limits: bool,
}

/// What every handler can reach.
struct App {
    accounts: Accounts,
    rooms: Rooms,
    telegram: Option<Telegram>,
    telegram_login: Option<TelegramLogin>,
    mailer: Option<Mailer>,
    address: Address,
    files: Files,
    limits: Limits,
    /// Sockets, and letters on their way.
    tasks: TaskTracker,
}

type Shared = Arc<App>;

impl App {
    /// The bot goes first, so that the presses that it has taken still reach their rooms.
    async fn stop(&self) {
        if let Some(telegram) = &self.telegram {
            telegram.stop().await;
        }
        self.rooms.stop().await;
    }
}

impl Server {
    /// Serves until `stop` is cancelled, then lets the rooms finish their commits.
    pub async fn run(self, listener: TcpListener, stop: CancellationToken) -> io::Result<()> {
        let Server {
            accounts,
            rooms,
            telegram,
            telegram_login,
            mailer,
            address,
            files,
            rate_limits,
        } = self;
        let app = Arc::new(App {
            accounts,
            rooms,
            telegram,
            telegram_login,
            mailer,
            address,
            files,
            limits: Limits::new(rate_limits),
            tasks: TaskTracker::new(),
        });

        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let serving = async {
            axum::serve(listener, service)
                .with_graceful_shutdown(stop.clone().cancelled_owned())
                .await?;
            app.tasks.close();
            app.tasks.wait().await;
            Ok(())
        };
        let stopping = async {
            stop.cancelled().await;
            app.stop().await;
            tokio::time::sleep(FAREWELL).await;
            Ok(())
        };
        let outcome =
            tokio::select! { outcome = serving => outcome, outcome = stopping => outcome };
        app.stop().await;
        outcome
    }
}

fn router(app: Shared) -> Router {
    let routes = Router::new()
        .route("/api/guests", post(users::create_guest))
        .route("/api/me", get(users::me).patch(users::change_profile))
        .route("/api/games", get(async || Json(Catalog::current())))
        .route("/api/rooms", post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::page))
        .route("/api/rooms/{code}/join", post(rooms::join))
        .route("/api/rooms/{code}/qr.svg", get(rooms::qr))
        .route("/api/rooms/{code}/ws", get(socket::upgrade))
        .route("/api/rooms/{code}/telegram", post(crossing::continue_in_telegram))
        .route("/api/links/preview", post(crossing::preview_link))
        .route("/api/links/redeem", post(crossing::redeem_link))
        .route("/api/telegram/login", post(crossing::mini_app_login))
        .route(WEBHOOK_PATH, post(crossing::webhook))
        .route("/api/rooms/{code}/screen", get(socket::upgrade_screen))
        .route("/api/ratings/{game}", get(ratings::leaderboard))
        .route("/api/me/ratings", get(ratings::own))
        .route("/healthz", get("ok\n"))
        .route("/", get(pages::index))
        .route("/join", get(pages::index))
        .route("/join/", get(pages::index))
        .route("/r/{code}", get(pages::index))
        .route("/r/{code}/", get(pages::index))
        .route("/login", get(pages::index))
        .route("/telegram", get(pages::mini_app))
        .route("/tv/{code}", get(pages::index))
        .route("/ratings", get(pages::index))
        .merge(account::routes())
        .fallback(pages::file)
        .method_not_allowed_fallback(async || Refused(Refusal::MethodNotAllowed))
        .layer(middleware::from_fn_with_state(app.clone(), auth::check_origin))
        .layer(middleware::from_fn_with_state(app.clone(), refused::put_into_words))
        .layer(middleware::map_response(pages::guard))
        .with_state(app.clone());
    // A router of its own, because the path has to change before it is matched.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::map_request_with_state(app, address::strip_base_path))
}
