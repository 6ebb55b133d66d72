//! One member's WebSocket: commands in, answers and states out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use bytes::Bytes;
use igroteka_accounts::{Session, UserId};
use igroteka_live::{Client, End, Frame, Rooms};
use igroteka_metrics::METRICS;
use igroteka_protocol::{
    Channel, Command, CommandId, Incoming, Lang, Refusal, RoomCode, ServerMessage,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::auth::LoggedIn;
use crate::limits::{PerConnection, SocketPlace};
use crate::lookup::Typed;
use crate::peer::Peer;
use crate::request_prefs::{Describing, channel, lang_for, requested_lang};
use crate::websocket::{Handshake, WebSocket};
use crate::{Refused, Shared};

/// A client that has been silent for this long is pinged, and then again at each beat.
const SILENCE: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Unanswered pings until a client is dropped. A simple program answers only while it reads.
const PATIENCE: u8 = 22;
/// The same for a client that sends pings of its own, and so would not fall silent by choice.
const PATIENCE_WITH_PINGERS: u8 = 2;

pub(crate) async fn upgrade(
    State(app): State<Shared>,
    LoggedIn { user, token, .. }: LoggedIn,
    peer: Peer,
    typed: Typed,
    uri: Uri,
    headers: HeaderMap,
    handshake: Result<Handshake, Refused>,
) -> Result<Response, Refused> {
    let code = typed.code()?;
    let handshake = handshake?;
    let place = app.limits.admit_socket(peer, Some(user.id))?;
    let client = app.rooms.attach(code, user.id, channel(&uri)).await?;
    let on_logout = client.closer();
    let session = app.accounts.open_session(user.id, &token, on_logout).await?;
    let lang = lang_for(&user, &uri, &headers);
    Ok(serve(&app, (handshake, place), client, code, Some((user.id, session)), &uri, lang))
}

/// Shows that WebSockets get through, with no login and no room.
pub(crate) async fn ping(handshake: Handshake) -> Response {
    handshake.accept(async |mut socket: WebSocket| {
        let _gone_already = socket.send([Some(json(&ServerMessage::Pong)), None]).await;
        socket.close(CloseCode::Normal).await;
    })
}

/// The public view for a TV, which nobody logs in on. It can give no command.
pub(crate) async fn upgrade_screen(
    State(app): State<Shared>,
    peer: Peer,
    typed: Typed,
    uri: Uri,
    headers: HeaderMap,
    handshake: Result<Handshake, Refused>,
) -> Result<Response, Refused> {
    let (code, lang) = (typed.code()?, requested_lang(&uri, &headers).unwrap_or_default());
    let handshake = handshake?;
    let place = app.limits.admit_socket(peer, None)?;
    let client = app.rooms.screen(code).await?;
    Ok(serve(&app, (handshake, place), client, code, None, &uri, lang))
}

fn serve(
    app: &Shared,
    (handshake, place): (Handshake, SocketPlace),
    client: Client,
    code: RoomCode,
    login: Option<(UserId, Session)>,
    uri: &Uri,
    lang: Lang,
) -> Response {
    let channel = if login.is_some() { channel(uri) } else { Channel::Web };
    let describing = Describing::requested(uri);
    let (user, session) = login.unzip();
    let (rooms, limit, alive) = (app.rooms.clone(), app.limits.commands(), app.tasks.token());

    handshake.accept(move |socket| {
        // Boxed, because a task keeps room for every place that a value has been moved to.
        let mut connection = Box::new(Connection {
            socket,
            client,
            rooms,
            code,
            user,
            channel,
            lang,
            describing,
            limit,
            patience: PATIENCE,
        });
        async move {
            tracing::debug!(user = user.map(|user| user.0), ?channel, "socket opened");
            let ending = connection.converse().await;
            tracing::debug!(user = user.map(|user| user.0), ?ending, "socket closed");
            Box::pin(close(*connection, ending)).await;
            drop((session, place, alive));
        }
    })
}

struct Connection {
    socket: WebSocket,
    client: Client,
    rooms: Rooms,
    code: RoomCode,
    /// `None` on a big screen.
    user: Option<UserId>,
    channel: Channel,
    lang: Lang,
    describing: Option<Describing>,
    limit: PerConnection,
    patience: u8,
}

#[derive(Debug)]
enum Ending {
    Lost,
    Close(CloseCode),
}

impl Connection {
    async fn converse(&mut self) -> Ending {
        let mut heartbeat = interval_at(Instant::now() + SILENCE, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut unanswered = 0;
        loop {
            let outcome = tokio::select! {
                biased;
                news = self.client.next() => self.send(None, Some(news)).await,
                incoming = self.socket.receive() => {
                    unanswered = 0;
                    heartbeat.reset_after(SILENCE);
                    self.receive(incoming).await
                }
                _ = heartbeat.tick() => {
                    if unanswered >= self.patience {
                        return Ending::Lost;
                    }
                    unanswered += 1;
                    Box::pin(self.socket.ping()).await.map_err(|_| Ending::Lost)
                }
            };
            if let Err(ending) = outcome {
                return ending;
            }
        }
    }

    async fn receive(
        &mut self,
        incoming: Option<tungstenite::Result<Message>>,
    ) -> Result<(), Ending> {
        let answer = match incoming.ok_or(Ending::Lost)? {
            Ok(Message::Text(text)) => match Incoming::parse(&text) {
                Incoming::Ping => {
                    self.patience = PATIENCE_WITH_PINGERS;
                    ServerMessage::Pong
                }
                Incoming::Bad(id, refusal) => self.refused(id, refusal),
                // Boxed, so that a connection pays for a command's state only while one is under way.
                Incoming::Command(id, command) => Box::pin(self.obey(id, command)).await?,
            },
            Ok(Message::Binary(_)) => self.refused(None, Refusal::MalformedJson),
            // Waiting for the pong to leave keeps pongs from piling up.
            Ok(Message::Ping(_)) => return self.socket.answer().await.map_err(|_| Ending::Lost),
            Ok(Message::Pong(_) | Message::Frame(_)) => return Ok(()),
            Ok(Message::Close(_)) => {
                let _gone_already = self.socket.answer().await;
                return Err(Ending::Lost);
            }
            Err(tungstenite::Error::Capacity(_)) => {
                self.send(Some(json(&self.refused(None, Refusal::FrameTooLarge))), None).await?;
                return Err(Ending::Close(CloseCode::Size));
            }
            Err(tungstenite::Error::Utf8(_)) => return Err(Ending::Close(CloseCode::Invalid)),
            Err(tungstenite::Error::Protocol(error))
                if error != ProtocolError::ResetWithoutClosingHandshake =>
            {
                return Err(Ending::Close(CloseCode::Protocol));
            }
            Err(_) => return Err(Ending::Lost),
        };
        self.send(Some(json(&answer)), self.client.try_next()).await
    }

    async fn obey(&mut self, id: CommandId, command: Command) -> Result<ServerMessage, Ending> {
        let kind: &str = (&command).into();
        let admitted = self.rooms.require_fresh(&self.client).and(self.limit.charge());
        let outcome = match admitted.and(self.user.ok_or(Refusal::NotAMember)) {
            Ok(user) => {
                let via = (self.channel, self.lang);
                self.rooms.command(self.code, user, via, id.clone(), command).await
            }
            Err(refusal) => Err(refusal),
        };
        // Its kind alone: the rest would tell a card, or what was said.
        tracing::trace!(
            user = self.user.map(|user| user.0),
            kind,
            version = outcome.ok(),
            refusal = outcome.err().map(Refusal::code),
            "command"
        );
        match outcome {
            Ok(version) => Ok(ServerMessage::Done { id, version }),
            // Neither answer would be true. The client's resend settles it.
            Err(Refusal::Unconfirmed) => Err(Ending::Close(CloseCode::Again)),
            Err(refusal) => Ok(self.refused(Some(id), refusal)),
        }
    }

    fn refused(&self, id: Option<CommandId>, refusal: Refusal) -> ServerMessage {
        METRICS.count_refusal(refusal.code());
        ServerMessage::Refused {
            id,
            code: refusal.code().to_owned(),
            message: igroteka_text::refusal(self.lang, refusal),
        }
    }

    fn encode(&self, frame: &Frame) -> Bytes {
        let game = frame.state.view.as_ref().map(|view| view.game());
        self.describing
            .as_ref()
            .map_or_else(|| frame.json(), |it| frame.described_json(it.detail(game)))
    }

    /// An answer and the state that it caused leave in one write.
    async fn send(
        &mut self,
        answer: Option<Bytes>,
        news: Option<Result<Arc<Frame>, End>>,
    ) -> Result<(), Ending> {
        let (message, outcome) = match news {
            None => (None, Ok(())),
            Some(Ok(frame)) => (Some(self.encode(&frame)), Ok(())),
            Some(Err(End::Closed(reason))) => (
                Some(json(&ServerMessage::Closed { reason })),
                Err(Ending::Close(CloseCode::Normal)),
            ),
            Some(Err(End::Detached)) => (None, Err(Ending::Close(CloseCode::Again))),
        };
        // The wire fails a write that the client does not take in time.
        self.socket.send([answer, message]).await.map_or(Err(Ending::Lost), |()| outcome)
    }
}

async fn close(Connection { socket, client, .. }: Connection, ending: Ending) {
    drop(client);
    if let Ending::Close(code) = ending {
        socket.close(code).await;
    }
}

fn json(message: &ServerMessage) -> Bytes {
    serde_json::to_vec(message).unwrap_or_default().into()
}
