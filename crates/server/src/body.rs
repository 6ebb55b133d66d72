//! Reading a JSON body, with a refusal of our own for each way that it can be wrong.

use axum::extract::{FromRequest, Request};
use axum::http::{HeaderName, header};
use bytes::Bytes;
use igroteka_protocol::{MAX_FRAME_BYTES, Refusal};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;

use crate::{App, Refused, Shared};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// For the reply to a body that was not read to its end. The connection is about to close, and a
/// client that was not told would send its next request into it.
pub(crate) const HANGING_UP: (HeaderName, &str) = (header::CONNECTION, "close");

/// Takes any `Content-Type`, and an empty body as `{}`.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, Refused> {
        let bytes = read(app, request.into_body(), MAX_FRAME_BYTES).await?;
        let fields = match bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii() {
            [] => Map::new(),
            json => serde_json::from_slice(json).map_err(|_| Refusal::MalformedJson)?,
        };
        Ok(Self(serde_json::from_value(Value::Object(fields)).map_err(|_| Refusal::BadFields)?))
    }
}

pub(crate) async fn read(
    app: &App,
    body: axum::body::Body,
    max_bytes: usize,
) -> Result<Bytes, Refusal> {
    let reading =
        timeout(app.limits.settings.client_timeout, axum::body::to_bytes(body, max_bytes));
    reading.await.or(Err(Refusal::RequestTimeout))?.or(Err(Refusal::BodyTooLarge))
}
