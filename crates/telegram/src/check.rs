//! Trying the bot's settings, with calls that change nothing and take no update.

use crate::api::{Api, Failure};
use crate::{Settings, WEBHOOK_PATH};

/// What was found, or what is wrong and what to do.
pub async fn check(settings: &Settings) -> Result<String, String> {
    let explain = |failure| match failure {
        Failure::Unauthorized => "the token is refused. Copy it again from @BotFather.".to_owned(),
        other => format!(
            "cannot reach {}: {other}. Check the network, or set HTTPS_PROXY.",
            settings.api_url
        ),
    };
    let api = Api::new(settings).map_err(|error| error.to_string())?;
    let (name, _) = api.identity().await.map_err(explain)?;
    let webhook = api.webhook_info().await.map_err(explain)?;
    let own = format!("{}{WEBHOOK_PATH}", settings.web_url);
    match (settings.webhook, webhook.url.as_str()) {
        (false, "") => {
            Ok(format!("the token is @{name}'s, and no webhook stands in the way of polling."))
        }
        (true, "") => Ok(format!("the token is @{name}'s. The next start sets its webhook.")),
        // Its address may hold another program's secret, so it is not shown.
        (wanted, url) if !wanted || url != own => Err(format!(
            "@{name} has a webhook that these settings would replace. Stop whatever set it, or make another bot."
        )),
        // An error stays on record after it is over.
        _ if webhook.last_error_date.is_some() && webhook.pending_update_count > 0 => Err(format!(
            "Telegram cannot post to {own}: {}. Check that the address opens from outside.",
            webhook.last_error_message
        )),
        _ => Ok(format!("the token is @{name}'s, and its webhook is {own}.")),
    }
}
