//! The HTTP and WebSocket adapter.

mod account;
mod address;
mod auth;
mod body;
mod invitation;
mod limits;
mod listener;
mod lookup;
mod monitoring;
mod openapi;
mod owner;
mod pages;
mod peer;
mod ratings;
mod refused;
mod request_prefs;
mod rooms;
mod routes;
mod socket;
mod telegram_links;
mod users;
mod websocket;
mod wire;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::{Accounts, Mailer, TelegramLogin};
use igroteka_live::Rooms;
use igroteka_store::DailyBackups;
use igroteka_telegram::Telegram;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use address::{Address, PublicUrl};
pub use limits::LimitSettings;
pub use pages::Files;
pub use peer::{Proxies, TrustedProxy};

use limits::Limits;
use listener::Listener;
use openapi::Document;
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
    pub limits: LimitSettings,
    pub proxies: Proxies,
    /// Without one, `/metrics` is not served.
    pub metrics_token: Option<String>,
    pub backups: Option<DailyBackups>,
    pub tls: Option<TlsAcceptor>,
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
    proxies: Proxies,
    metrics_token: Option<String>,
    backups: Option<DailyBackups>,
    openapi: Document,
    websocket_schema: Document,
    stop: CancellationToken,
    /// Connections, sockets, and letters on their way.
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
            limits,
            proxies,
            metrics_token,
            backups,
            tls,
        } = self;
        let app = Arc::new(App {
            accounts,
            rooms,
            telegram,
            telegram_login,
            mailer,
            address,
            files,
            limits: Limits::new(limits),
            proxies,
            metrics_token,
            backups,
            openapi: Document::default(),
            websocket_schema: Document::default(),
            stop: stop.clone(),
            tasks: TaskTracker::new(),
        });

        tracing::debug!(?limits, proxies = ?app.proxies, "serving");
        let serving = async {
            Listener { app: app.clone(), router: routes::router(app.clone()), tls }
                .accept(listener)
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
