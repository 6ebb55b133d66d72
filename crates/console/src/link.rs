//! A connection to one room that mends itself, and sends again what was never answered.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use igroteka_protocol::{CloseReason, Command, RoomCode, ServerMessage};
use serde_json::json;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::api::{Api, ApiError, Socket};
use crate::frames::{self, Frame};

const HEARTBEAT: Duration = Duration::from_millis(2500);
const SILENT_BEATS: u8 = 3;
const FIRST_RETRY: Duration = Duration::from_millis(200);
/// Short, because the strict clock gives a player 30 seconds to return.
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
const QUEUE: usize = 64;

pub(crate) enum News {
    Frame(Frame),
    /// It is being mended. The next state says that it was.
    Lost,
}

/// Dropping it hangs up.
pub(crate) struct Link {
    outgoing: mpsc::Sender<Outgoing>,
    news: mpsc::Receiver<News>,
    task: JoinHandle<()>,
}

struct Outgoing {
    id: String,
    frame: String,
}

impl Link {
    pub(crate) async fn open(api: &Api, code: RoomCode) -> Result<Self, ApiError> {
        let socket = api.socket(code).await?;
        let ((outgoing, to_send), (to_tell, news)) = (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        let keeper = Keeper { api: api.clone(), code, to_send, to_tell, unanswered: Vec::new() };
        Ok(Self { outgoing, news, task: tokio::spawn(keeper.run(socket)) })
    }

    /// Returns the id that the answer will carry.
    pub(crate) fn send(&self, command: &Command) -> String {
        let id = format!("{:016x}", rand::random::<u64>());
        let mut frame = json!(command);
        frame["id"] = json!(id);
        // The session sends one command at a time, and hears of a link that has ended from `next`.
        let _ended = self.outgoing.try_send(Outgoing { id: id.clone(), frame: frame.to_string() });
        id
    }

    /// The last news is always `closed`.
    pub(crate) async fn next(&mut self) -> News {
        self.news.recv().await.unwrap_or(closed(CloseReason::RoomClosed))
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct Keeper {
    api: Api,
    code: RoomCode,
    to_send: mpsc::Receiver<Outgoing>,
    to_tell: mpsc::Sender<News>,
    unanswered: Vec<Outgoing>,
}

impl Keeper {
    async fn run(mut self, mut socket: Socket) {
        let reason = loop {
            if let Some(reason) = self.converse(socket).await {
                break reason;
            }
            self.tell(News::Lost).await;
            match self.reconnect().await {
                Ok(mended) => socket = mended,
                Err(reason) => break reason,
            }
        };
        self.tell(closed(reason)).await;
    }

    /// `None` if the connection was lost.
    async fn converse(&mut self, mut socket: Socket) -> Option<CloseReason> {
        for command in &self.unanswered {
            socket.send(Message::text(&command.frame)).await.ok()?;
        }
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_beats = 0;
        loop {
            tokio::select! {
                biased;
                incoming = socket.next() => {
                    silent_beats = 0;
                    if let Message::Text(text) = incoming?.ok()?
                        && let Some(reason) = self.receive(frames::read(&text)).await
                    {
                        return Some(reason);
                    }
                }
                Some(command) = self.to_send.recv() => {
                    let frame = Message::text(&command.frame);
                    self.unanswered.push(command);
                    socket.send(frame).await.ok()?;
                }
                _ = heartbeat.tick() => {
                    silent_beats += 1;
                    (silent_beats < SILENT_BEATS).then_some(())?;
                    socket.send(Message::text(r#"{"type":"ping"}"#)).await.ok()?;
                }
            }
        }
    }

    async fn receive(&mut self, frame: Frame) -> Option<CloseReason> {
        match &frame {
            Frame::Known(ServerMessage::Closed { reason }) => return Some(*reason),
            Frame::Known(ServerMessage::Pong) | Frame::Ignored => return None,
            Frame::Known(
                ServerMessage::Done { id, .. } | ServerMessage::Refused { id: Some(id), .. },
            ) => self.unanswered.retain(|command| command.id != id.as_str()),
            _ => {}
        }
        self.tell(News::Frame(frame)).await;
        None
    }

    /// Gives up only when the server says that there is nothing to come back to.
    async fn reconnect(&self) -> Result<Socket, CloseReason> {
        let mut pause = FIRST_RETRY;
        loop {
            // Uneven, so that a restarted server is not met by all its clients at once.
            sleep(pause.mul_f32(rand::random_range(0.5..1.0))).await;
            pause = SLOWEST_RETRY.min(pause * 2);
            match self.api.socket(self.code).await {
                Ok(socket) => return Ok(socket),
                Err(ApiError::Refused(refusal)) => match refusal.code.as_str() {
                    "room_not_found" => return Err(CloseReason::RoomClosed),
                    "not_a_member" => return Err(CloseReason::Left),
                    "kicked" => return Err(CloseReason::Kicked),
                    "banned" => return Err(CloseReason::Banned),
                    "unauthorized" => return Err(CloseReason::LoggedOut),
                    _ => {}
                },
                Err(_) => {}
            }
        }
    }

    async fn tell(&self, news: News) {
        let _nobody_listens = self.to_tell.send(news).await;
    }
}

fn closed(reason: CloseReason) -> News {
    News::Frame(Frame::Known(ServerMessage::Closed { reason }))
}
