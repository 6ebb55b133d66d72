//! One socket. Only a state that is answered with a move is parsed; the rest are just searched.

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::{Result, Socket};

pub(crate) struct Player {
    socket: Socket,
    /// Of the newest state.
    version: u64,
    /// That state, while it awaits this player.
    decision: Option<Utf8Bytes>,
    pub(crate) bytes_read: usize,
}

#[derive(Deserialize)]
struct Decision<'frame> {
    turn: u64,
    #[serde(borrow)]
    actions: Vec<&'frame RawValue>,
}

impl Player {
    /// Returns once the first state has come.
    pub(crate) async fn greeted(socket: Socket) -> Result<Self> {
        let mut player = Self { socket, version: 0, decision: None, bytes_read: 0 };
        player.read().await?;
        Ok(player)
    }

    pub(crate) fn is_awaited(&self) -> bool {
        self.decision.is_some()
    }

    /// Plays a random legal action if awaited. Returns the version that shows the effect.
    pub(crate) async fn move_or_start(&mut self, id: u64) -> Result<u64> {
        let fields = match self.decision.take() {
            Some(state) => choose(&state)?,
            None => r#""type":"start""#.to_owned(),
        };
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
        self.decision = frame.contains(r#""awaited":true"#).then_some(frame);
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
