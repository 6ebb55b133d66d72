//! What an operator's tools ask: readiness and metrics. Also the log of requests.

use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use igroteka_metrics::METRICS;
use igroteka_protocol::Refusal;
use subtle::ConstantTimeEq;
use tokio::time::timeout;

use crate::peer::Peer;
use crate::{Refused, Shared, auth};

/// A database that takes longer over one row is as good as down.
const READINESS_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) async fn readiness(State(app): State<Shared>) -> Result<&'static str, Refused> {
    let is_ready = timeout(READINESS_TIMEOUT, app.rooms.is_ready()).await == Ok(true);
    if is_ready && !app.stop.is_cancelled() { Ok("ok\n") } else { Err(Refused(Refusal::NotReady)) }
}

/// A token guards it and not the caller's address, because behind a proxy everyone is local.
pub(crate) async fn metrics(
    State(app): State<Shared>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let token = app.metrics_token.as_deref().ok_or(Refusal::NotFound)?;
    let is_token = |presented: &&str| presented.as_bytes().ct_eq(token.as_bytes()).into();
    auth::bearers(&headers).find(is_token).ok_or(Refusal::Unauthorized)?;
    METRICS.rooms.set(app.rooms.awake().len() as i64);
    Ok(([(header::CONTENT_TYPE, igroteka_metrics::CONTENT_TYPE)], METRICS.to_text()))
}

/// Logs the route and never the path, which can hold a room's code or whatever a person typed.
pub(crate) async fn observe(peer: Peer, request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let refusal = response.extensions().get().map(|&Refused(refusal)| refusal.code());
    if let Some(code) = refusal {
        METRICS.count_refusal(code);
    }
    tracing::debug!(
        %peer,
        %method,
        route = route.as_ref().map(MatchedPath::as_str),
        status = response.status().as_u16(),
        refusal,
        micros = began.elapsed().as_micros() as u64,
        "request"
    );
    response
}
