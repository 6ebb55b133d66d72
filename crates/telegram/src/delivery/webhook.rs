//! Setting the webhook, and keeping it set. Telegram does not say when it goes or fails.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::retries::{Retries, TokenRefused};
use crate::WEBHOOK_PATH;
use crate::api::Failure;
use crate::bot::Bot;
use crate::connection::ConnectionState;
use crate::settings::{BotToken, Pace, Settings};

/// Short, because a player's time runs out only once a check has shown that they did not move.
const CHECK_INTERVAL: Duration = Duration::from_secs(3);
/// A busy bot has a post on its way now and then. More checks in a row than this find an outage.
const BACKLOGS: u64 = 3;
/// Telegram retries a post at most two minutes apart, so after this long its error is over.
const ERROR_LIFE: Duration = Duration::from_secs(150);

pub(crate) fn webhook_secret(token: &BotToken) -> [u8; 32] {
    token.derive("Igroteka webhook")
}

pub(crate) async fn keep_webhook(
    bot: &Arc<Bot>,
    settings: &Settings,
) -> Result<Infallible, TokenRefused> {
    let (api, connection, pace) = (&bot.api, &bot.connection, Pace(settings.pace));
    let url = format!("{}{WEBHOOK_PATH}", settings.web_url);
    let secret = hex::encode(webhook_secret(&settings.token));
    let (mut retries, set) =
        (Retries::new(api, connection, pace), || api.set_webhook(&url, &secret));

    retries.insist(set).await?;
    connection.note_success(ConnectionState::Listening);
    let name = &bot.links.bot_name;
    tracing::info!("the Telegram bot is at https://t.me/{name} and takes updates at {url}");

    let (mut last_error_date, mut failing_until) = (None, Instant::now());
    // Checks in a row that found posts waiting.
    let (mut backlogs, mut after_outage) = (0, true);
    loop {
        sleep(pace.of(CHECK_INTERVAL).max(pace.backoff(1))).await;
        let checked_at = bot.rooms.clock().now();
        let webhook = retries.insist(|| api.webhook_info()).await?;
        if webhook.url != url {
            retries.report(&Failure::OtherWebhook);
            retries.insist(set).await?;
        } else if webhook.last_error_date > last_error_date {
            let line = format!("Telegram could not post to {url}: {}", webhook.last_error_message);
            connection.note_trouble(ConnectionState::Undelivered, &line);
            failing_until = Instant::now() + pace.of(ERROR_LIFE);
            // Someone may have set it with another secret, which cannot be read back.
            retries.insist(set).await?;
        }
        last_error_date = webhook.last_error_date;
        let is_drained = webhook.pending_update_count == 0;
        backlogs = if is_drained { 0 } else { backlogs + 1 };
        after_outage |= connection.state() != ConnectionState::Listening || backlogs > BACKLOGS;
        if is_drained && webhook.url == url && are_posts_handled(bot).await {
            bot.inbox.note_heard(&bot.rooms, checked_at, std::mem::take(&mut after_outage));
        }
        if is_drained || failing_until <= Instant::now() {
            connection.note_success(ConnectionState::Listening);
        }
    }
}

/// Other nodes take posts too, and leave them in the database.
async fn are_posts_handled(bot: &Arc<Bot>) -> bool {
    let Some(cluster) = bot.store.cluster() else { return true };
    bot.inbox.empty_inbox(bot, cluster).await.is_ok()
}
