//! How a call is made. It is never retried here, and the token never gets into an error.

use std::error::Error;
use std::marker::PhantomData;
use std::time::Duration;

use reqwest::header::DATE;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tgbot::api::{Client, ExecuteError, Method, Payload, PayloadError};
use tgbot::types as tg;

use super::clock::{TelegramClock, unix_seconds};
use super::{Failure, Sent};
use crate::settings::{BotToken, Pace, Settings, SetupError};

const PATIENCE: Duration = Duration::from_secs(15);
/// A burst of presses opens one each, and every one keeps its buffers.
const IDLE_CONNECTIONS: usize = 16;
/// However quick the pace, a busy machine needs this long.
pub(super) const LEAST_PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Api {
    client: Client,
    /// The one inside `client`.
    http: reqwest::Client,
    url: String,
    token: BotToken,
    pub(super) patience: Duration,
    clock: TelegramClock,
}

impl Api {
    pub(crate) fn new(settings: &Settings) -> Result<Self, SetupError> {
        let http = reqwest::Client::builder().pool_max_idle_per_host(IDLE_CONNECTIONS).build();
        let http = http.map_err(|error| SetupError::Tls(root_cause(&error)))?;
        let client = Client::with_http_client(http.clone(), settings.token.reveal());
        Ok(Self {
            client: client.with_host(&settings.api_url).with_max_retries(0),
            http,
            url: settings.api_url.clone(),
            token: settings.token.clone(),
            patience: Pace(settings.pace).of(PATIENCE).max(LEAST_PATIENCE),
            clock: TelegramClock::default(),
        })
    }

    /// The bot's username, and whether it has a Mini App of its own. Also reads Telegram's clock.
    pub(crate) async fn identity(&self) -> Result<(String, bool), Failure> {
        // Not through the library, which keeps the headers to itself.
        let get_me = async {
            let url = format!("{}/bot{}/getMe", self.url, self.token.reveal());
            let reply = self.http.get(url).send().await?;
            let date = reply.headers().get(DATE).and_then(|date| date.to_str().ok());
            let date = date.and_then(|date| httpdate::parse_http_date(date).ok());
            Ok((reply.json::<tg::Response<Value>>().await?.into_result()?, date))
        };
        let (bot, date) = self.within(self.patience, get_me).await?;
        let name = bot["username"].as_str().ok_or_else(not_the_bot_api)?.to_owned();
        if let Some(date) = date {
            self.clock.set(unix_seconds(date));
        }
        Ok((name, bot["has_main_web_app"] == true))
    }

    /// Telegram's time, in Unix seconds.
    pub(crate) fn now(&self) -> i64 {
        self.clock.now()
    }

    /// The same in milliseconds, as times are stored.
    pub(crate) fn now_ms(&self) -> i64 {
        self.now().saturating_mul(1000)
    }

    /// The seconds since a message's `date`.
    pub(crate) async fn age_of(&self, date: i64) -> i64 {
        if self.clock.is_in_doubt(date) {
            let _the_machines_clock_stands_in = self.identity().await;
        }
        self.now().saturating_sub(date)
    }

    pub(super) async fn send(&self, method: impl Method) -> Result<Sent, Failure> {
        let message = self.call(method).await?;
        let id = message["message_id"].as_i64().ok_or_else(not_the_bot_api)?;
        if let Some(date) = message["date"].as_i64() {
            self.clock.set(date);
        }
        Ok(Sent::read(id, &message))
    }

    pub(super) async fn call(&self, method: impl Method) -> Result<Value, Failure> {
        self.call_within(self.patience, method).await
    }

    pub(super) async fn call_within<T>(
        &self,
        patience: Duration,
        method: impl Method,
    ) -> Result<T, Failure>
    where
        T: DeserializeOwned + Send + 'static,
    {
        self.within(patience, self.client.execute(Returning(method, PhantomData))).await
    }

    async fn within<T>(
        &self,
        patience: Duration,
        call: impl Future<Output = Result<T, ExecuteError>>,
    ) -> Result<T, Failure> {
        Err(match tokio::time::timeout(patience, call).await {
            Ok(Ok(response)) => return Ok(response),
            Ok(Err(ExecuteError::Response(error))) => {
                Failure::of(&error, &self.redact(error.description()))
            }
            Ok(Err(ExecuteError::Payload(error))) => Failure::Rejected(error.to_string()),
            Ok(Err(ExecuteError::Http(error))) if error.is_decode() => not_the_bot_api(),
            Ok(Err(ExecuteError::Http(error))) => {
                Failure::Down(self.redact(&root_cause(&error.without_url())))
            }
            Err(_) => Failure::Down("no answer in time".to_owned()),
        })
    }

    /// A proxy may quote the address, and the address holds the token.
    pub(super) fn redact(&self, words: &str) -> String {
        words.replace(self.token.reveal(), "TOKEN")
    }
}

fn not_the_bot_api() -> Failure {
    Failure::Down("the reply was not the Bot API's".to_owned())
}

/// A call whose result is read as a `T`. The library's types insist on fields that are optional.
struct Returning<M, T>(M, PhantomData<T>);

impl<M: Method, T> Method for Returning<M, T> {
    type Response = T;

    fn into_payload(self) -> Result<Payload, PayloadError> {
        self.0.into_payload()
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
