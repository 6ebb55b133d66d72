//! One socket. Only the state that awaits this player is parsed; the rest are just searched.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;

/// Enough for an answer and a state in one read. The library clears all of it before each read.
const READ_BUFFER: usize = 4096;

pub(crate) struct Player {
    socket: WebSocketStream<TcpStream>,
    /// Of the newest state.
    pub(crate) version: u64,
    /// The fields of a command that plays a random legal action, while the match awaits this player.
    pub(crate) next_move: Option<String>,
    pub(crate) bytes_read: usize,
}

#[derive(Deserialize)]
struct Decision<'frame> {
    turn: u64,
    #[serde(borrow)]
    actions: Vec<&'frame RawValue>,
}

impl Player {
    pub(crate) async fn connect(node: SocketAddr, code: &str, token: &str) -> Result<Self> {
        let mut request = format!("ws://{node}/api/rooms/{code}/ws").into_client_request()?;
        request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        let stream = TcpStream::connect(node).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let mut player = Self { socket, version: 0, next_move: None, bytes_read: 0 };
        player.read().await?;
        Ok(player)
    }

    /// Returns the version that shows the command's effect.
    pub(crate) async fn command(&mut self, id: u64, fields: &str) -> Result<u64> {
        self.socket.send(Message::text(format!(r#"{{"id":"{id}",{fields}}}"#))).await?;
        loop {
            if let Some(version) = self.read().await? {
                return Ok(version);
            }
        }
    }

    pub(crate) async fn reach(&mut self, version: u64) -> Result<()> {
        while self.version < version {
            self.read().await?;
        }
        Ok(())
    }

    /// Reads one frame, and returns its version if it is `done`.
    async fn read(&mut self) -> Result<Option<u64>> {
        let frame = match self.socket.next().await.ok_or("the server hung up")?? {
            Message::Text(frame) => frame,
            Message::Close(reason) => return Err(format!("the server hung up: {reason:?}").into()),
            _ => return Ok(None),
        };
        self.bytes_read += frame.len();
        let unexpected = || format!("unexpected frame: {frame}");
        let version = version_of(&frame).ok_or_else(unexpected)?;
        if frame.starts_with(r#"{"type":"done""#) {
            return Ok(Some(version));
        }
        if !frame.starts_with(r#"{"type":"state""#) {
            return Err(unexpected().into());
        }
        self.version = version;
        self.next_move = frame.contains(r#""awaited":true"#).then(|| choose(&frame)).transpose()?;
        Ok(None)
    }
}

fn version_of(frame: &str) -> Option<u64> {
    let (_, rest) = frame.split_once(r#""version":"#)?;
    rest.split([',', '}']).next()?.parse().ok()
}

fn choose(state: &str) -> Result<String> {
    let Decision { turn, actions } = serde_json::from_str(state)?;
    let action = actions.choose(&mut rand::rng()).ok_or("an awaited player has no action")?;
    Ok(format!(r#""type":"act","turn":{turn},"action":{action}"#))
}
