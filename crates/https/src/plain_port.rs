//! Port 80: it answers the authority's challenge, and sends everyone else to HTTPS.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

const BIND_PAUSE: Duration = Duration::from_secs(2);
/// Accepting fails when files or memory have run out, which trying again at once would not cure.
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);
/// Each connection carries one small request. More wait in the kernel's queue.
const AT_ONCE: usize = 128;
const PATIENCE: Duration = Duration::from_secs(5);
const MAX_HEAD_BYTES: usize = 32 * 1024;

pub struct PlainPort {
    /// `https://HOST`, with any port.
    origin: String,
    /// The token that the authority will ask for, and the answer.
    challenge: Mutex<Option<(String, String)>>,
    is_open: watch::Sender<bool>,
}

impl PlainPort {
    pub fn new(origin: String) -> Arc<Self> {
        Arc::new(Self { origin, challenge: Mutex::default(), is_open: watch::Sender::default() })
    }

    /// Never returns. `bind` is tried until it works, and its error is the line to log.
    pub async fn serve<Binding>(self: Arc<Self>, bind: impl Fn() -> Binding)
    where
        Binding: Future<Output = Result<TcpListener, String>>,
    {
        let mut has_told = false;
        let listener = loop {
            match bind().await {
                Ok(listener) => break listener,
                Err(line) if !std::mem::replace(&mut has_told, true) => {
                    tracing::error!(
                        "{line} Until then plain HTTP is not redirected, and no certificate is ordered."
                    );
                }
                Err(_) => {}
            }
            sleep(BIND_PAUSE).await;
        };
        if let Ok(address) = listener.local_addr() {
            tracing::info!(%address, "plain HTTP is redirected");
        }
        self.is_open.send_replace(true);
        let challenges = Router::new().route("/.well-known/acme-challenge/{token}", get(answer));
        accept(listener, challenges.fallback(redirect).with_state(self)).await;
    }

    pub(crate) async fn opened(&self) {
        let _holds_the_sender = self.is_open.subscribe().wait_for(|&is_open| is_open).await.is_ok();
    }

    pub(crate) fn expect(&self, token: &str, answer: &str) {
        *self.challenge.lock() = Some((token.to_owned(), answer.to_owned()));
    }
}

async fn accept(listener: TcpListener, router: Router) {
    let places = Arc::new(Semaphore::new(AT_ONCE));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(ACCEPT_PAUSE).await;
            continue;
        };
        let connection = http1::Builder::new()
            .keep_alive(false)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            let _its_own_trouble = timeout(PATIENCE, connection).await;
            drop(place);
        });
    }
}

async fn answer(
    State(port): State<Arc<PlainPort>>,
    Path(asked): Path<String>,
) -> Result<String, StatusCode> {
    let challenge = port.challenge.lock().clone().filter(|(token, _)| *token == asked);
    challenge.map(|(_, answer)| answer).ok_or(StatusCode::NOT_FOUND)
}

/// To our own origin, whichever host the request names.
async fn redirect(State(port): State<Arc<PlainPort>>, uri: Uri) -> Redirect {
    let target = uri.path_and_query().map(|it| it.as_str()).filter(|it| it.starts_with('/'));
    Redirect::permanent(&format!("{}{}", port.origin, target.unwrap_or("/")))
}
