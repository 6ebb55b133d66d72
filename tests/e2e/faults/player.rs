//! A client as the protocol asks for: it pings, reconnects to any node, and resends until answered.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::evening::Orders;
use super::ledger::Ledger;
use crate::support::Socket;

/// Like the console, it gives a silent node up after 5 to 7.5 seconds.
const PING_INTERVAL: Duration = Duration::from_millis(2500);
const PATIENCE: u32 = 2;
const BACKOFF: Duration = Duration::from_millis(20);

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) struct Player {
    /// Player 0 is the host.
    pub(super) number: usize,
    pub(super) bot_seat: Option<usize>,
    /// Not in a game whose rules may forbid it.
    pub(super) talks: bool,
    pub(super) token: String,
    pub(super) code: String,
    pub(super) orders: watch::Receiver<Orders>,
    pub(super) ledger: watch::Sender<Ledger>,
    pub(super) rng: StdRng,
    pub(super) unanswered: Option<Value>,
}

impl Player {
    /// Plays until the evening's last match is over.
    pub(super) async fn play(mut self) {
        let mut node = String::new();
        loop {
            let others = self.orders.borrow().nodes.clone();
            // Any but the one that has just failed, if there is a choice.
            let mut others = others.iter().cycle().skip(self.number).take(others.len());
            node = others.find(|other| **other != node).cloned().unwrap_or(node);
            let told = self.ledger.borrow().told;
            if let Some(stream) = self.connect(&node).await {
                if self.converse(stream, told).await.is_some() {
                    return;
                }
                self.ledger.send_modify(|it| it.setbacks += u64::from(self.unanswered.is_some()));
            } else {
                self.ledger.send_modify(|ledger| ledger.hold_ups += 1);
            }
            sleep(BACKOFF).await;
        }
    }

    async fn connect(&self, node: &str) -> Option<Stream> {
        let url = format!("{}/api/rooms/{}/ws", node.replace("http", "ws"), self.code);
        let mut request = url.into_client_request().unwrap();
        let bearer = format!("Bearer {}", self.token).parse().unwrap();
        request.headers_mut().insert("authorization", bearer);
        let handshake = connect_async_with_config(request, None, true);
        Some(timeout(PING_INTERVAL, handshake).await.ok()?.ok()?.0)
    }

    /// `None` if the connection was lost. `told` is what had been promised before it was opened.
    async fn converse(&mut self, mut stream: Stream, told: u64) -> Option<()> {
        let (mut state, mut wanted_version, mut pongs_since_state) = (Value::Null, told, 0);
        let (mut pings, mut silence, mut is_sent) = (interval(PING_INTERVAL), 0, false);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let frame: Value = tokio::select! {
                biased;
                message = stream.next() => match message?.ok()? {
                    Message::Text(text) => serde_json::from_str(&text).unwrap(),
                    _ => continue,
                },
                _ = pings.tick() => {
                    silence += 1;
                    (silence <= PATIENCE).then_some(())?;
                    stream.send(r#"{"type":"ping"}"#.into()).await.ok()?;
                    continue;
                }
            };
            silence = 0;
            match frame["type"].as_str().unwrap() {
                "state" => {
                    assert!(frame["version"].as_u64() >= Some(told), "version {told} was lost");
                    self.note(&frame);
                    (state, pongs_since_state) = (frame, 0);
                }
                "pong" => {
                    pongs_since_state += 1;
                    if pongs_since_state > 1
                        && self.bot_seat.is_some_and(|seat| state["awaiting"] == seat)
                    {
                        self.ledger.send_modify(|ledger| ledger.hold_ups += 1);
                    }
                }
                _ => {
                    wanted_version = self.settle(&frame).await.unwrap_or(wanted_version);
                    is_sent = false;
                }
            }
            if self.unanswered.is_none() && state["version"].as_u64() >= Some(wanted_version) {
                self.unanswered = self.choose(&state).map(Socket::with_id);
            }
            match &self.unanswered {
                Some(command) if !is_sent => {
                    stream.send(command.to_string().into()).await.ok()?;
                    is_sent = true;
                }
                None if self.ledger.borrow().is_over => return Some(()),
                _ => {}
            }
        }
    }

    fn note(&self, state: &Value) {
        self.ledger.send_modify(|ledger| {
            ledger.shown(self.number, state);
            ledger.matches = ledger.matches.max(state["room"]["matches"].as_u64().unwrap_or(0));
        });
    }

    /// Returns the version that holds the command's effect, if it had one.
    async fn settle(&mut self, answer: &Value) -> Option<u64> {
        let command = self.unanswered.take().unwrap();
        assert_eq!(answer["id"], command["id"], "{answer}");
        if answer["code"] == "unavailable" {
            self.ledger.send_modify(|ledger| ledger.setbacks += 1);
            self.unanswered = Some(command);
            sleep(BACKOFF).await;
            return None;
        }
        // Only a move can come too late. Any other refusal means that a resend was not recognised.
        let version = answer["version"].as_u64();
        assert!(version.is_some() || command["type"] == "act", "{command} got {answer}");
        self.ledger
            .send_modify(|ledger| version.into_iter().for_each(|it| ledger.done(&command, it)));
        version
    }

    fn choose(&mut self, state: &Value) -> Option<Value> {
        if state["view"].is_null() || state["result"].is_array() {
            let is_late = self.orders.borrow().is_late;
            self.ledger.send_if_modified(|ledger| {
                ledger.is_over |= self.number == 0 && is_late;
                false
            });
            return (self.number == 0 && !is_late).then(|| json!({ "type": "start" }));
        }
        // Talk races the moves, and nothing but its id keeps it from counting twice.
        if self.talks && self.rng.random_ratio(1, 12) {
            return Some(json!({ "type": "say", "text": "hello" }));
        }
        let action = state["actions"].as_array()?.choose(&mut self.rng)?;
        (state["awaited"] == true)
            .then(|| json!({ "type": "act", "turn": state["turn"], "action": action }))
    }
}
