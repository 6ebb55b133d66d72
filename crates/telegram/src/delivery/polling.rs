//! Long polling for updates.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::retries::{LONGEST_WAIT, Retries, TokenRefused};
use crate::api::Failure;
use crate::bot::Bot;
use crate::connection::ConnectionState;
use crate::settings::Pace;

/// Short, because a player's time runs out only once a poll has shown that they did not move.
const LONG_POLL: Duration = Duration::from_secs(3);
/// For a server that does not hold a poll open.
const SHORTEST_EMPTY_POLL: Duration = Duration::from_millis(200);

pub(crate) async fn poll(bot: &Arc<Bot>, pace: Pace) -> Result<Infallible, TokenRefused> {
    let mut retries = Retries::new(&bot.api, &bot.connection, pace);
    let (mut offset, mut may_have_webhook, mut may_delete_at) = (0, true, Instant::now());
    tracing::info!("the Telegram bot is at https://t.me/{}", bot.links.bot_name);
    loop {
        // One try is enough: if there is a webhook and it stays, the poll says so.
        if may_have_webhook
            && may_delete_at <= Instant::now()
            && let Err(Failure::RetryAfter(wait)) = bot.api.delete_webhook().await
        {
            may_delete_at = Instant::now() + pace.of(wait.min(LONGEST_WAIT));
        }
        // A long poll would take its whole length to show that all is well.
        let is_listening = bot.connection.state() == ConnectionState::Listening;
        let timeout = if is_listening { LONG_POLL } else { Duration::ZERO };
        let polled_at = bot.rooms.clock().now();
        let (asked_at, outcome) = (Instant::now(), bot.api.updates(offset, timeout).await);
        may_have_webhook = matches!(outcome, Err(Failure::OtherWebhook));
        let Some(updates) = retries.check(outcome).await? else { continue };

        bot.connection.note_success(ConnectionState::Listening);
        let is_empty = updates.is_empty();
        for update in updates {
            // Not the highest so far: after a quiet week the ids may start lower.
            offset = update.id.saturating_add(1);
            bot.inbox.accept(bot, update).await;
        }
        let held_for = if is_empty { asked_at.elapsed().min(timeout) } else { Duration::ZERO };
        bot.inbox.note_heard(
            &bot.rooms,
            bot.rooms.clock().now().min(polled_at + held_for),
            !is_listening,
        );
        if is_empty {
            sleep(pace.of(SHORTEST_EMPTY_POLL).saturating_sub(asked_at.elapsed())).await;
        }
    }
}
