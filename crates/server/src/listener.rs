//! Accepting connections, and bounding what each can cost before it has asked for anything.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use igroteka_protocol::Refusal;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use crate::wire::Wire;
use crate::{Refused, Shared};

/// A request's line and headers, with room for other sites' cookies on a shared domain.
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// Left alone, the kernel would keep megabytes for a client that does not read.
const SEND_BUFFER_BYTES: usize = 64 * 1024;
/// So many connections past a limit are told why at once. Any more are closed unanswered.
const TURNED_AWAY_AT_ONCE: usize = 64;
const TURNING_AWAY: Duration = Duration::from_secs(5);
/// Accepting fails when files or memory have run out, which trying again at once would not cure.
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);

/// Marks the request of a connection that is past a limit.
#[derive(Clone, Copy)]
struct TurnedAway(Refusal);

#[derive(Clone)]
pub(crate) struct Listener {
    pub(crate) app: Shared,
    pub(crate) router: Router,
    pub(crate) tls: Option<TlsAcceptor>,
}

impl Listener {
    /// Returns when told to stop. The connections are among the app's tasks.
    pub(crate) async fn accept(self, listener: TcpListener) -> io::Result<()> {
        // Every connection inherits it.
        SockRef::from(&listener).set_send_buffer_size(SEND_BUFFER_BYTES)?;
        let refusal_slots = Arc::new(Semaphore::new(TURNED_AWAY_AT_ONCE));
        while let Some(accepted) = self.app.stop.run_until_cancelled(listener.accept()).await {
            match accepted {
                Ok((stream, remote)) => self.receive(stream, remote.ip(), &refusal_slots),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::error!(%error, "cannot accept a connection");
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
        Ok(())
    }

    fn receive(&self, stream: TcpStream, remote: IpAddr, refusal_slots: &Arc<Semaphore>) {
        let app = &self.app;
        let patience = app.limits.settings.client_timeout;
        match app.limits.admit_connection((!app.proxies.include(remote)).then(|| remote.into())) {
            Ok(place) => {
                let wire = Wire::new(stream, Some(place), patience);
                app.tasks.spawn(self.clone().serve(wire, remote, None));
            }
            Err(refusal) => {
                let Ok(permit) = refusal_slots.clone().try_acquire_owned() else { return };
                let wire = Wire::new(stream, None, patience);
                let telling = self.clone().serve(wire, remote, Some(TurnedAway(refusal)));
                app.tasks.spawn(async move {
                    let _too_slow = timeout(TURNING_AWAY, telling).await;
                    drop(permit);
                });
            }
        }
    }

    async fn serve(self, wire: Wire, remote: IpAddr, turned_away: Option<TurnedAway>) {
        let Self { app, router, tls } = self;
        let wire = match tls {
            Some(tls) => match app.stop.run_until_cancelled(Box::pin(wire.secured(&tls))).await {
                Some(Ok(wire)) => wire,
                Some(Err(error)) => return tracing::debug!(%remote, %error, "handshake failed"),
                None => return,
            },
            None => wire,
        };
        let router = TowerToHyperService::new(router);
        let service = service_fn(|mut request: Request<Incoming>| {
            let peer = app.proxies.identify(remote, request.headers_mut());
            request.extensions_mut().insert(peer);
            request.extensions_mut().insert(turned_away);
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            // It also runs between requests, and so ends an idle connection.
            .header_read_timeout(app.limits.settings.client_timeout)
            .max_header_size(MAX_HEAD_BYTES)
            .max_buf_size(2 * MAX_HEAD_BYTES)
            .keep_alive(turned_away.is_none())
            .serve_connection(TokioIo::new(wire), service);
        let mut connection = pin!(connection.with_upgrades());
        let outcome = match app.stop.run_until_cancelled(connection.as_mut()).await {
            Some(outcome) => outcome,
            None => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        if let Err(error) = outcome {
            tracing::debug!(%remote, %error, "connection dropped");
        }
    }
}

pub(crate) async fn refuse_the_turned_away(request: Request) -> Result<Request, Refused> {
    match request.extensions().get() {
        Some(&Some(TurnedAway(refusal))) => Err(Refused(refusal)),
        _ => Ok(request),
    }
}
