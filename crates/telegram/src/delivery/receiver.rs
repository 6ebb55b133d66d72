//! Introducing the bot to Telegram, and then polling for updates or leaving them to the webhook.

use std::sync::Arc;
use std::time::Duration;

use igroteka_protocol::Lang;
use tokio::time::{Instant, sleep};

use crate::WEBHOOK_PATH;
use crate::api::{Api, Audience, Failure};
use crate::bot::Bot;
use crate::handle::menu;
use crate::links::Links;
use crate::settings::{BotToken, Pace, Settings};

/// Two pollers take turns at failing, which is one piece of news and not many.
const CONFLICT_NEWS_EVERY: Duration = Duration::from_secs(60 * 60);
/// For a server that does not hold a poll open.
const SHORTEST_EMPTY_POLL: Duration = Duration::from_millis(200);
const CONFLICT_PAUSE: Duration = Duration::from_secs(10);

pub(crate) fn webhook_secret(token: &BotToken) -> [u8; 32] {
    token.derive("Igroteka webhook")
}

/// Learns who the bot is, however long Telegram is down. `None` if it never will.
pub(crate) async fn introduce(api: &Api, settings: &Settings) -> Option<Links> {
    let (bot_name, has_main_app) = Patience::new(settings).insist(|| api.identity()).await?;
    let (web_url, https) = (settings.web_url.clone(), settings.is_https());
    Some(Links { bot_name, web_url, https, has_main_app })
}

/// Returns `None` when the bot cannot go on, after telling the operator why.
pub(crate) async fn receive(bot: &Arc<Bot>, settings: &Settings) -> Option<()> {
    let (api, mut patience) = (&bot.api, Patience::new(settings));
    for audience in [Audience::Private, Audience::Groups] {
        for lang in Lang::ALL {
            let register = || async {
                match api.set_commands(audience, lang, menu(audience, lang)).await {
                    // The commands work without their menu.
                    Err(Failure::Rejected(words)) => {
                        tracing::warn!("Telegram did not take the list of commands: {words}");
                        Ok(())
                    }
                    outcome => outcome,
                }
            };
            patience.insist(register).await?;
        }
    }
    let name = &bot.links.bot_name;
    if settings.webhook {
        let url = format!("{}{WEBHOOK_PATH}", settings.web_url);
        let secret = hex::encode(webhook_secret(&settings.token));
        patience.insist(|| api.set_webhook(&url, &secret)).await?;
        tracing::info!("the Telegram bot is at https://t.me/{name} and takes updates at {url}");
        return std::future::pending().await;
    }
    patience.insist(|| api.delete_webhook()).await?;
    tracing::info!("the Telegram bot is at https://t.me/{name}");
    let mut offset = 0;
    loop {
        let (asked_at, updates) = (Instant::now(), patience.insist(|| api.updates(offset)).await?);
        if updates.is_empty() {
            sleep(patience.pace.of(SHORTEST_EMPTY_POLL).saturating_sub(asked_at.elapsed())).await;
        }
        for update in updates {
            // Not the highest so far: after a quiet week the ids may start lower.
            offset = update.id.saturating_add(1);
            bot.accept(update).await;
        }
    }
}

/// Repeats calls, and tells the operator of each trouble once.
struct Patience {
    pace: Pace,
    conflict_told_at: Option<Instant>,
}

impl Patience {
    fn new(settings: &Settings) -> Self {
        Self { pace: Pace(settings.pace), conflict_told_at: None }
    }

    async fn insist<T, Call>(&mut self, call: impl Fn() -> Call) -> Option<T>
    where
        Call: Future<Output = Result<T, Failure>>,
    {
        let mut outages = 0;
        loop {
            let wait = match call().await {
                Ok(outcome) => {
                    if outages > 0 {
                        tracing::info!("Telegram is reachable again");
                    }
                    return Some(outcome);
                }
                Err(Failure::RetryAfter(wait)) => self.pace.of(wait),
                Err(Failure::Conflict) => self.conflict(),
                Err(Failure::Down(cause)) => {
                    outages += 1;
                    if outages == 1 {
                        tracing::warn!("cannot reach Telegram: {cause}. The bot will keep trying.");
                    }
                    self.pace.backoff(outages)
                }
                Err(failure) => return give_up(&failure),
            };
            sleep(wait).await;
        }
    }

    fn conflict(&mut self) -> Duration {
        if self.conflict_told_at.is_none_or(|told| told.elapsed() > CONFLICT_NEWS_EVERY) {
            self.conflict_told_at = Some(Instant::now());
            tracing::error!(
                "another program is taking this Telegram bot's updates. Stop it, or give each its own token."
            );
        }
        self.pace.of(CONFLICT_PAUSE).max(self.pace.backoff(1))
    }
}

fn give_up<T>(failure: &Failure) -> Option<T> {
    match failure {
        Failure::Unauthorized => tracing::error!(
            "Telegram does not accept the bot token, so the bot is off. Check --telegram-token with @BotFather and restart."
        ),
        Failure::Rejected(words) => tracing::error!(
            "Telegram answered \"{words}\", so the bot is off. Check the --telegram flags and --public-url, and restart."
        ),
        other => tracing::error!("Telegram refused the bot ({other:?}), so it is off."),
    }
    None
}
