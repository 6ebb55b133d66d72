//! The WebSocket protocol on a client's wire.
//!
//! The library reads, and writes the control frames. Text is written past it, because its write
//! buffer would stay as large as the largest message, for as long as the connection lasts.

use std::io;
use std::time::Duration;

use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use igroteka_protocol::Refusal;
use tokio::io::AsyncWriteExt;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Message, Result};

use crate::Refused;
use crate::auth::{SUBPROTOCOL, items};
use crate::wire::Wire;

/// The library's default costs 128 KiB a connection.
const READ_BUFFER: usize = 512;
/// Up to here an oversized frame is read and refused. Past it the connection ends too.
const MAX_READ_BYTES: usize = 256 * 1024;
const MAX_HEADER_BYTES: usize = 10;
/// Closing with unread input resets the connection, which could destroy our last words.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A request to become a WebSocket.
pub(crate) struct Handshake {
    agreement: Response,
    upgrade: OnUpgrade,
}

impl<S: Sync> FromRequestParts<S> for Handshake {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        let upgrade = parts.extensions.remove().ok_or(Refusal::UpgradeRequired)?;
        let request = Request::from_parts(parts.clone(), ());
        let mut agreement = create_response_with_body(&request, Body::empty)
            .map_err(|_| Refusal::UpgradeRequired)?;
        let offers = header::SEC_WEBSOCKET_PROTOCOL;
        if items(&parts.headers, offers.clone(), ',').any(|offer| offer == SUBPROTOCOL) {
            agreement.headers_mut().insert(offers, HeaderValue::from_static(SUBPROTOCOL));
        }
        Ok(Self { agreement, upgrade })
    }
}

impl Handshake {
    /// Once the client has the response, `talk` runs in a task of its own.
    pub(crate) fn accept<F: Future<Output = ()> + Send + 'static>(
        self,
        talk: impl FnOnce(WebSocket) -> F + Send + 'static,
    ) -> Response {
        let Self { agreement, upgrade } = self;
        // Two tasks, so that the one that stays keeps no room for the opening.
        tokio::spawn(async move { WebSocket::open(upgrade).await.map(talk).map(tokio::spawn) });
        agreement
    }
}

pub(crate) struct WebSocket(WebSocketStream<Wire>);

impl WebSocket {
    async fn open(upgrade: OnUpgrade) -> Option<Self> {
        let upgraded = upgrade.await.ok()?.downcast::<TokioIo<Wire>>().ok()?;
        let (wire, early) = (upgraded.io.into_inner(), upgraded.read_buf.to_vec());
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_READ_BYTES))
            .max_message_size(Some(MAX_READ_BYTES));
        let stream = WebSocketStream::from_partially_read(wire, early, Role::Server, Some(config));
        Some(Self(stream.await))
    }

    /// Cancel-safe. After a ping or a goodbye, call [`WebSocket::answer`] before sending anything.
    pub(crate) async fn receive(&mut self) -> Option<Result<Message>> {
        self.0.next().await
    }

    /// Sends the pong or the goodbye that the library has queued.
    pub(crate) async fn answer(&mut self) -> Result<()> {
        self.0.flush().await
    }

    pub(crate) async fn ping(&mut self) -> Result<()> {
        self.0.send(Message::Ping(Bytes::new())).await
    }

    /// Sends messages of UTF-8, all in one write.
    pub(crate) async fn send(&mut self, texts: [Option<Bytes>; 2]) -> io::Result<()> {
        let size = texts.iter().flatten().map(|text| MAX_HEADER_BYTES + text.len()).sum();
        let mut frames = Vec::with_capacity(size);
        for text in texts.into_iter().flatten() {
            let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() };
            header.format(text.len() as u64, &mut frames).map_err(io::Error::other)?;
            frames.extend_from_slice(&text);
        }
        let wire = self.0.get_mut();
        wire.write_all(&frames).await?;
        wire.flush().await
    }

    pub(crate) async fn close(mut self, code: CloseCode) {
        let goodbyes = async {
            let _already_gone = self.0.close(Some(CloseFrame { code, reason: "".into() })).await;
            while self.0.next().await.is_some() {}
            // Nothing more can be read after a bad frame, the client's goodbye included.
            if matches!(code, CloseCode::Size | CloseCode::Invalid | CloseCode::Protocol) {
                sleep(CLOSE_TIMEOUT).await;
            }
        };
        let _too_slow = timeout(CLOSE_TIMEOUT, goodbyes).await;
    }
}
