//! Registering the bot's menus and descriptions. It works without them, so nothing waits for this.
//!
//! Telegram allows few changes, and a server that restarts often would use them up. So each is
//! read first.

use igroteka_protocol::Lang;
use igroteka_text::message;
use tokio::time::sleep;

use crate::api::{Api, Audience, Description, Failure};
use crate::handle::{game_names, menu};
use crate::settings::Pace;

pub(crate) async fn register_profile(api: &Api, pace: Pace) {
    for audience in [Audience::Private, Audience::Groups] {
        for lang in Lang::ALL {
            insist(pace, "menu of commands", || register_menu(api, audience, lang)).await;
        }
    }
    for kind in [Description::Long, Description::Short] {
        // The default comes last, since Telegram gives it for a language that has none.
        for lang in Lang::ALL.into_iter().rev() {
            insist(pace, "description", || register_description(api, kind, lang)).await;
        }
    }
}

async fn register_menu(api: &Api, audience: Audience, lang: Lang) -> Result<(), Failure> {
    let commands: Vec<_> = menu(audience, lang).collect();
    match api.has_commands(audience, lang, &commands).await {
        Ok(true) => Ok(()),
        Err(failure) if failure.is_passing() => Err(failure),
        _ => api.set_commands(audience, lang, &commands).await,
    }
}

/// One that the operator has written stays. The bot's own begin with its name.
async fn register_description(api: &Api, kind: Description, lang: Lang) -> Result<(), Failure> {
    let own = match kind {
        Description::Long => message("telegram-description").arg("games", game_names(lang)),
        Description::Short => message("telegram-short-description"),
    };
    let (own, present) = (own.to(lang), api.description(kind, lang).await?);
    let is_ours = |lang| present.starts_with(&message("telegram-description-start").to(lang));
    if present != own && (present.is_empty() || Lang::ALL.into_iter().any(is_ours)) {
        api.set_description(kind, lang, &own).await?;
    }
    Ok(())
}

async fn insist<Call>(pace: Pace, what: &str, call: impl Fn() -> Call)
where
    Call: Future<Output = Result<(), Failure>>,
{
    for attempt in 1..u32::MAX {
        let wait = match call().await {
            Ok(()) => return,
            Err(failure @ Failure::RetryAfter(wait)) => {
                tracing::info!("the bot's {what} comes later: {failure}");
                pace.of(wait)
            }
            Err(failure) if failure.is_passing() => pace.backoff(attempt),
            Err(failure) => {
                return tracing::warn!("Telegram did not take the bot's {what}: {failure}");
            }
        };
        sleep(wait.max(pace.backoff(attempt))).await;
    }
}
