//! Registering the menus of commands. The commands work without them, so nothing waits for this.

use igroteka_protocol::Lang;
use tokio::time::sleep;

use crate::api::{Api, Audience, Failure};
use crate::handle::menu;
use crate::settings::Pace;

pub(crate) async fn register_menus(api: &Api, pace: Pace) {
    for audience in [Audience::Private, Audience::Groups] {
        for lang in Lang::ALL {
            register(api, pace, audience, lang).await;
        }
    }
}

async fn register(api: &Api, pace: Pace, audience: Audience, lang: Lang) {
    let commands: Vec<_> = menu(audience, lang).collect();
    for attempt in 1..u32::MAX {
        // Telegram allows few changes, and a server that restarts often would use them up.
        let outcome = match api.has_commands(audience, lang, &commands).await {
            Ok(true) => Ok(()),
            Err(failure) if failure.is_passing() => Err(failure),
            _ => api.set_commands(audience, lang, &commands).await,
        };
        let wait = match outcome {
            Ok(()) => return,
            Err(failure @ Failure::RetryAfter(wait)) => {
                tracing::info!("the bot's menu of commands comes later: {failure}");
                pace.of(wait)
            }
            Err(failure) if failure.is_passing() => pace.backoff(attempt),
            Err(failure) => {
                return tracing::warn!("Telegram did not take the list of commands: {failure}");
            }
        };
        sleep(wait.max(pace.backoff(attempt))).await;
    }
}
