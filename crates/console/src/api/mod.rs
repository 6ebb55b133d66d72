//! The server's HTTP routes, and opening a room's socket.

mod account;

use std::error::Error;
use std::time::Duration;

use igroteka_games::GameId;
use igroteka_protocol::http::{
    Entered, ErrorBody, Join, JoinFor, Login, Me, NewGuest, NewRoom, RoomPage,
};
use igroteka_protocol::{Lang, Leaderboard, Refusal, RoomCode};
use igroteka_text::message;
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Upgraded, header};
use serde::de::DeserializeOwned;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::{Failure, ServerAddress};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REPLY_TIMEOUT: Duration = Duration::from_secs(20);

pub(crate) type Socket = WebSocketStream<Upgraded>;

#[derive(Debug)]
pub(crate) enum ApiError {
    Refused(ErrorBody),
    /// With the deepest cause, which is the telling one.
    Unreachable(String),
    /// Something answered, and not as Igroteka would.
    Foreign(StatusCode),
}

impl ApiError {
    pub(crate) fn is(&self, kind: Refusal) -> bool {
        matches!(self, Self::Refused(body) if body.code == kind.code())
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        Self::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Clone)]
pub(crate) struct Api {
    client: Client,
    server: ServerAddress,
    lang: Lang,
    token: Option<String>,
}

impl Api {
    pub(crate) fn new(server: ServerAddress, lang: Lang) -> Result<Self, Failure> {
        // A redirect would turn a POST into a GET; naming the status says more than that would.
        let mut builder = Client::builder()
            .http1_only()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REPLY_TIMEOUT);
        if server.is_loopback() {
            builder = builder.no_proxy();
        }
        if !server.is_secure() {
            // Plain HTTP must work on a machine that has no root certificates.
            builder = builder.tls_certs_only([]);
        }
        let client = builder
            .build()
            .map_err(|error| Failure::new(&explain(&server, lang, &error.into())))?;
        Ok(Self { client, server, lang, token: None })
    }

    pub(crate) fn server(&self) -> &ServerAddress {
        &self.server
    }

    pub(crate) fn explain(&self, error: &ApiError) -> String {
        explain(&self.server, self.lang, error)
    }

    pub(crate) fn failure(&self, error: &ApiError) -> Failure {
        Failure::new(&self.explain(error))
    }

    /// The reply has no user if the server does not know the token.
    pub(crate) async fn resume(&mut self, token: &str) -> Result<Me, ApiError> {
        self.token = Some(token.to_owned());
        self.me().await
    }

    pub(crate) async fn new_guest(&mut self, name: &str) -> Result<Login, ApiError> {
        self.token = None;
        let guest = NewGuest { name: name.to_owned(), lang: Some(self.lang) };
        let login: Login =
            json(self.request(Method::POST, &["api", "guests"]).json(&guest)).await?;
        self.token = Some(login.token.clone());
        Ok(login)
    }

    pub(crate) async fn create(&self, room: &NewRoom) -> Result<RoomCode, ApiError> {
        let request = self.request(Method::POST, &["api", "rooms"]).json(room);
        json(request).await.map(|Entered { code }| code)
    }

    pub(crate) async fn join(&self, room: &str, wish: JoinFor) -> Result<RoomCode, ApiError> {
        let request = self.request(Method::POST, &["api", "rooms", room, "join"]);
        let (spectator, waiting) =
            (Some(wish == JoinFor::Watching), Some(wish == JoinFor::SeatOrQueue));
        json(request.json(&Join { spectator, waiting })).await.map(|Entered { code }| code)
    }

    pub(crate) async fn page(&self, code: RoomCode) -> Result<RoomPage, ApiError> {
        json(self.request(Method::GET, &["api", "rooms", code.as_str()])).await
    }

    pub(crate) async fn leaderboard(&self, game: GameId) -> Result<Leaderboard, ApiError> {
        json(self.request(Method::GET, &["api", "ratings", game.name()])).await
    }

    /// The handshake goes through the HTTP client, so it has the same TLS, proxy and refusals.
    pub(crate) async fn socket(&self, code: RoomCode) -> Result<Socket, ApiError> {
        let request = self
            .request(Method::GET, &["api", "rooms", code.as_str(), "ws"])
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(refusal(response).await);
        }
        Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, None).await)
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        self.request_to(method, self.server.url(path))
    }

    fn request_to(&self, method: Method, mut url: url::Url) -> RequestBuilder {
        url.query_pairs_mut().extend_pairs([("channel", "console"), ("lang", self.lang.tag())]);
        self.token.iter().fold(self.client.request(method, url), RequestBuilder::bearer_auth)
    }
}

async fn json<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, ApiError> {
    let response = request.send().await?;
    let status = response.status();
    if !status.is_success() {
        return Err(refusal(response).await);
    }
    serde_json::from_slice(&response.bytes().await?).or(Err(ApiError::Foreign(status)))
}

async fn refusal(response: Response) -> ApiError {
    let status = response.status();
    match response.json::<ErrorBody>().await {
        Ok(body) if body.code != "not_found" => ApiError::Refused(body),
        _ => ApiError::Foreign(status),
    }
}

fn explain(server: &ServerAddress, lang: Lang, error: &ApiError) -> String {
    let about = |id: &'static str| message(id).arg("server", server.to_string());
    match error {
        ApiError::Refused(body) => body.message.clone(),
        ApiError::Unreachable(cause) => about("console-unreachable").arg("cause", cause).to(lang),
        ApiError::Foreign(status) => {
            about("console-foreign").arg("status", status.to_string()).to(lang)
        }
    }
}
