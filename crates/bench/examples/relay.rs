//! The floor: one message in, and about 400 bytes of JSON out to each socket of its room.
//! It has no game and no disk.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

const BUFFER: usize = 512;
const PADDING: usize = 380;

#[derive(Default)]
struct Room {
    seq: u64,
    members: Vec<mpsc::Sender<Utf8Bytes>>,
}

struct Relay {
    rooms: Mutex<HashMap<u32, Arc<Mutex<Room>>>>,
    padding: String,
}

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let relay = Arc::new(Relay { rooms: Mutex::default(), padding: "x".repeat(PADDING) });
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("Listening on http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, Router::new().route("/room/{id}", get(upgrade)).with_state(relay)).await
}

async fn upgrade(
    Path(id): Path<u32>,
    State(relay): State<Arc<Relay>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let room = relay.rooms.lock().entry(id).or_default().clone();
    let (member, updates) = mpsc::channel(16);
    room.lock().members.push(member);
    let upgrade = upgrade.read_buffer_size(BUFFER).write_buffer_size(BUFFER);
    upgrade.on_upgrade(move |socket| converse(socket, updates, room, relay))
}

async fn converse(
    mut socket: WebSocket,
    mut updates: mpsc::Receiver<Utf8Bytes>,
    room: Arc<Mutex<Room>>,
    relay: Arc<Relay>,
) {
    loop {
        tokio::select! {
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(_))) => room.lock().broadcast(&relay.padding),
                Some(Ok(_)) => {}
                _ => return,
            },
            update = updates.recv() => {
                let Some(update) = update else { return };
                if socket.send(Message::Text(update)).await.is_err() {
                    return;
                }
            }
        }
    }
}

impl Room {
    fn broadcast(&mut self, padding: &str) {
        self.seq += 1;
        let update = Utf8Bytes::from(format!(r#"{{"seq":{},"pad":"{padding}"}}"#, self.seq));
        self.members.retain(|member| member.try_send(update.clone()).is_ok());
    }
}
