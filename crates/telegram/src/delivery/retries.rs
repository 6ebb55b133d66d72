//! What to do when a call that the bot's hearing depends on fails: say so, wait and try again.

use std::time::Duration;

use tokio::time::sleep;

use crate::api::{Api, Failure};
use crate::connection::{Connection, ConnectionState};
use crate::settings::Pace;

/// After a longer `retry_after` the bot asks again anyway. One call in so long floods nobody.
pub(super) const LONGEST_WAIT: Duration = Duration::from_mins(10);
const CONFLICT_PAUSE: Duration = Duration::from_secs(10);
/// One 401 may come from a proxy. So many more, over 15 seconds, come from Telegram.
const CONFIRMATIONS: u32 = 4;

/// The one failure that turns the bot off. The operator has been told.
pub(crate) struct TokenRefused;

pub(crate) struct Retries<'a> {
    api: &'a Api,
    connection: &'a Connection,
    pace: Pace,
    /// In a row.
    failures: u32,
}

impl<'a> Retries<'a> {
    pub(crate) fn new(api: &'a Api, connection: &'a Connection, pace: Pace) -> Self {
        Self { api, connection, pace, failures: 0 }
    }

    pub(crate) async fn insist<T, Call>(
        &mut self,
        call: impl Fn() -> Call,
    ) -> Result<T, TokenRefused>
    where
        Call: Future<Output = Result<T, Failure>>,
    {
        loop {
            if let Some(outcome) = self.check(call().await).await? {
                return Ok(outcome);
            }
        }
    }

    /// For a failure it gives `None`, once it is time to try again.
    pub(super) async fn check<T>(
        &mut self,
        outcome: Result<T, Failure>,
    ) -> Result<Option<T>, TokenRefused> {
        let failure = match outcome {
            Ok(outcome) => {
                self.failures = 0;
                return Ok(Some(outcome));
            }
            Err(failure) => failure,
        };
        if failure == Failure::Unauthorized && self.is_token_refused().await {
            let line = "Telegram does not accept the bot token, so the bot is off. Check --telegram-token with @BotFather and restart.";
            self.connection.note_trouble(ConnectionState::Off, line);
            return Err(TokenRefused);
        }
        self.failures = self.failures.saturating_add(1);
        self.report(&failure);
        let asked_for = match failure {
            Failure::RetryAfter(wait) => wait.min(LONGEST_WAIT),
            Failure::OtherPoller | Failure::OtherWebhook => CONFLICT_PAUSE,
            _ => Duration::ZERO,
        };
        sleep(self.pace.of(asked_for).max(self.pace.backoff(self.failures))).await;
        Ok(None)
    }

    pub(super) fn report(&self, failure: &Failure) {
        let (state, line) = match failure {
            Failure::OtherPoller | Failure::OtherWebhook => (
                ConnectionState::Contested,
                "another program is taking this Telegram bot's updates. Stop it, or give each its own token.".to_owned(),
            ),
            Failure::WebhookRefused(words) => (
                ConnectionState::Undelivered,
                format!("Telegram answered \"{words}\". Check --public-url. The bot will keep trying."),
            ),
            Failure::RetryAfter(_) => {
                (ConnectionState::Unreachable, format!("the bot gets no updates for now: {failure}"))
            }
            _ => (
                ConnectionState::Unreachable,
                format!("cannot reach Telegram: {failure}. The bot will keep trying."),
            ),
        };
        self.connection.note_trouble(state, &line);
    }

    async fn is_token_refused(&self) -> bool {
        for attempt in 1..=CONFIRMATIONS {
            sleep(self.pace.backoff(attempt)).await;
            if self.api.identity().await != Err(Failure::Unauthorized) {
                return false;
            }
        }
        true
    }
}
