//! A client of a room's WebSocket. It checks the contract's invariants on every frame.

use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{Guest, Server, choices, soon};

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// A WebSocket, with or without TLS under it.
pub(super) trait Wire:
    Stream<Item = Result<Message, Error>> + Sink<Message, Error = Error> + Send + Sync + Unpin
{
}

impl<T> Wire for T where
    T: Stream<Item = Result<Message, Error>> + Sink<Message, Error = Error> + Send + Sync + Unpin
{
}

pub(crate) struct Socket {
    pub(crate) guest: Guest,
    pub(crate) code: String,
    /// The newest state, with the newest `room` and `you` filled in.
    pub(crate) state: Value,
    /// Every frame received.
    pub(crate) frames: Vec<Value>,
    pub(crate) close_code: Option<u16>,
    stream: Box<dyn Wire>,
    choices: StdRng,
}

impl Socket {
    /// A refusal is its HTTP status.
    pub(crate) async fn open(
        server: &Server,
        guest: &Guest,
        code: &str,
        query: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        Self::open_route(server, guest, code, &format!("ws{query}"), headers).await
    }

    /// A big screen's socket.
    pub(crate) async fn screen(server: &Server, code: &str) -> Result<Self, u16> {
        Self::open_route(server, &Guest::anonymous(), code, "screen", &[]).await
    }

    async fn open_route(
        server: &Server,
        guest: &Guest,
        code: &str,
        route: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let url = format!("{}/api/rooms/{code}/{route}", server.url.replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(headers.iter().map(|&(name, value)| {
            (name.parse::<reqwest::header::HeaderName>().unwrap(), value.parse().unwrap())
        }));
        let stream = match soon("a handshake", connect_async_with_config(request, None, true)).await
        {
            Ok((stream, _)) => stream,
            Err(Error::Http(response)) => return Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        };
        Ok(Self::over(Box::new(stream), guest, code).await)
    }

    /// Returns once the first state has arrived.
    pub(super) async fn over(stream: Box<dyn Wire>, guest: &Guest, code: &str) -> Self {
        let (guest, code) = (guest.clone(), code.to_owned());
        let mut socket = Self {
            guest,
            code,
            state: Value::Null,
            frames: Vec::new(),
            close_code: None,
            stream,
            choices: choices(),
        };
        assert_eq!(socket.next().await.unwrap()["type"], "state");
        socket
    }

    /// A second connection of the same user.
    pub(crate) async fn again(&self, server: &Server) -> Self {
        self.guest.connect(server, &self.code).await
    }

    pub(crate) fn room(&self) -> &Value {
        &self.state["room"]
    }

    pub(crate) fn member(&self) -> Value {
        self.state["you"]["member"].clone()
    }

    pub(crate) fn version(&self) -> u64 {
        self.state["version"].as_u64().unwrap()
    }

    /// `None` once the connection has ended.
    pub(crate) async fn next(&mut self) -> Option<Value> {
        loop {
            match soon("a frame", self.stream.next()).await?.ok()? {
                Message::Text(text) => {
                    return Some(self.note(serde_json::from_str(&text).unwrap()));
                }
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    fn note(&mut self, frame: Value) -> Value {
        if frame["type"] == "state" {
            let older = std::mem::replace(&mut self.state, frame.clone());
            for rising in ["version", "turn"] {
                assert!(
                    frame[rising].as_u64() >= older[rising].as_u64(),
                    "{rising} fell: {older} then {frame}"
                );
            }
            for kept in ["room", "you"].into_iter().filter(|&field| frame.get(field).is_none()) {
                self.state[kept] = older[kept].clone();
            }
        }
        self.frames.push(frame.clone());
        frame
    }

    /// Whether it left; the server may be gone.
    pub(crate) async fn send(&mut self, message: impl Into<Message>) -> bool {
        self.stream.send(message.into()).await.is_ok()
    }

    /// The next frame that is not a state, or `None` if the connection ends first.
    pub(crate) async fn answer(&mut self) -> Option<Value> {
        loop {
            let frame = self.next().await?;
            if frame["type"] != "state" {
                return Some(frame);
            }
        }
    }

    /// Gives `command` a fresh id, unless it has one.
    pub(crate) fn with_id(mut command: Value) -> Value {
        if command.get("id").is_none() {
            command["id"] = NEXT_ID.fetch_add(1, Ordering::Relaxed).to_string().into();
        }
        command
    }

    pub(crate) async fn ask(&mut self, command: Value) -> Value {
        let command = Self::with_id(command);
        self.send(command.to_string()).await;
        let answer = self.answer().await.expect("the connection ended");
        assert_eq!(answer["id"], command["id"], "{answer}");
        answer
    }

    /// Returns the version, once `state` shows the command's effect.
    pub(crate) async fn done(&mut self, command: Value) -> u64 {
        let answer = self.ask(command.clone()).await;
        let version =
            answer["version"].as_u64().unwrap_or_else(|| panic!("{command} got {answer}"));
        self.reach(version).await;
        version
    }

    /// Returns the message.
    pub(crate) async fn refused(&mut self, command: Value, code: &str) -> String {
        let answer = self.ask(command.clone()).await;
        assert_eq!(
            (&answer["type"], &answer["code"]),
            (&json!("refused"), &json!(code)),
            "{command} got {answer}"
        );
        answer["message"].as_str().unwrap().to_owned()
    }

    pub(crate) async fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.state) {
            self.next().await.unwrap_or_else(|| panic!("the connection ended at {}", self.state));
        }
    }

    pub(crate) async fn reach(&mut self, version: u64) {
        self.until(|state| state["version"].as_u64() >= Some(version)).await;
    }

    /// Reads all that the server had for this socket when called.
    pub(crate) async fn catch_up(&mut self) {
        self.send(r#"{"type":"ping"}"#).await;
        assert_eq!(self.answer().await, Some(json!({ "type": "pong" })));
    }

    /// The command that plays the first listed action.
    pub(crate) fn first_move(&self) -> Value {
        json!({ "type": "act", "turn": self.state["turn"], "action": self.state["actions"][0] })
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Value> {
        self.frames.iter().filter_map(|frame| frame["events"].as_array()).flatten()
    }
}

/// Has whoever is awaited play a move, at a table with no bots. `false` if the match is over.
pub(crate) async fn play_one_move(sockets: &mut [Socket]) -> bool {
    let newest = sockets.iter().map(Socket::version).max().unwrap();
    for socket in sockets.iter_mut() {
        socket.reach(newest).await;
    }
    let Some(mover) = sockets.iter_mut().find(|socket| socket.state["awaited"] == true) else {
        return false;
    };
    // Always the first could go round in circles in a card game.
    let action = mover.state["actions"].as_array().unwrap().choose(&mut mover.choices).unwrap();
    let version =
        mover.done(json!({ "type": "act", "turn": mover.state["turn"], "action": action })).await;
    for socket in sockets {
        socket.reach(version).await;
    }
    true
}

pub(crate) async fn play_to_the_end(sockets: &mut [Socket]) {
    while play_one_move(sockets).await {}
    assert!(sockets.iter().all(|socket| socket.room()["phase"] == "finished"));
}
