//! The calls that concern the whole bot: its profile, its webhook and its updates.

use std::collections::HashSet;
use std::time::Duration;

use igroteka_protocol::Lang;
use serde::Deserialize;
use serde_json::value::RawValue;
use tgbot::types::{self as tg, AllowedUpdate};

use super::{Api, Failure, Update};

#[derive(Deserialize)]
pub(crate) struct WebhookInfo {
    /// Empty if there is none.
    pub(crate) url: String,
    pub(crate) pending_update_count: i64,
    pub(crate) last_error_date: Option<i64>,
    #[serde(default)]
    pub(crate) last_error_message: String,
}

/// Whose menu a list of commands is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Private,
    Groups,
}

impl Audience {
    fn scope(self) -> tg::BotCommandScope {
        match self {
            Audience::Private => tg::BotCommandScope::AllPrivateChats,
            Audience::Groups => tg::BotCommandScope::AllGroupChats,
        }
    }
}

/// What Telegram shows of the bot to those who have not started it.
#[derive(Clone, Copy)]
pub(crate) enum Description {
    /// In the empty chat.
    Long,
    /// On its profile, and under a link to it.
    Short,
}

impl Api {
    pub(crate) async fn description(
        &self,
        kind: Description,
        lang: Lang,
    ) -> Result<String, Failure> {
        let tag = menu_language(lang).unwrap_or_default();
        let (field, found) = match kind {
            Description::Long => (
                "description",
                self.call(tg::GetBotDescription::default().with_language_code(tag)).await?,
            ),
            Description::Short => (
                "short_description",
                self.call(tg::GetBotShortDescription::default().with_language_code(tag)).await?,
            ),
        };
        Ok(found[field].as_str().unwrap_or_default().to_owned())
    }

    pub(crate) async fn set_description(
        &self,
        kind: Description,
        lang: Lang,
        text: &str,
    ) -> Result<(), Failure> {
        let tag = menu_language(lang).unwrap_or_default();
        let set = match kind {
            Description::Long => {
                self.call(
                    tg::SetBotDescription::default().with_description(text).with_language_code(tag),
                )
                .await
            }
            Description::Short => {
                self.call(
                    tg::SetBotShortDescription::default()
                        .with_short_description(text)
                        .with_language_code(tag),
                )
                .await
            }
        };
        set.map(drop)
    }

    /// Whether the menu is exactly these names and descriptions.
    pub(crate) async fn has_commands(
        &self,
        audience: Audience,
        lang: Lang,
        commands: &[(&str, String)],
    ) -> Result<bool, Failure> {
        let mut method = tg::GetBotCommands::default().with_scope(audience.scope());
        if let Some(tag) = menu_language(lang) {
            method = method.with_language_code(tag);
        }
        let menu = self.call(method).await?;
        let menu = menu.as_array().into_iter().flatten();
        let menu = menu.map(|it| (it["command"].as_str(), it["description"].as_str()));
        Ok(menu.eq(commands.iter().map(|(name, about)| (Some(*name), Some(about.as_str())))))
    }

    pub(crate) async fn set_commands(
        &self,
        audience: Audience,
        lang: Lang,
        commands: &[(&str, String)],
    ) -> Result<(), Failure> {
        let commands =
            commands.iter().filter_map(|(name, about)| tg::BotCommand::new(*name, about).ok());
        let mut method = tg::SetBotCommands::new(commands).with_scope(audience.scope());
        if let Some(tag) = menu_language(lang) {
            method = method.with_language_code(tag);
        }
        self.call(method).await.map(drop)
    }

    pub(crate) async fn webhook_info(&self) -> Result<WebhookInfo, Failure> {
        let info: WebhookInfo = self.call_within(self.patience, tg::GetWebhookInfo).await?;
        Ok(WebhookInfo { last_error_message: self.redact(&info.last_error_message), ..info })
    }

    pub(crate) async fn set_webhook(&self, url: &str, secret: &str) -> Result<(), Failure> {
        let method = tg::SetWebhook::new(url).with_secret_token(secret);
        self.call(method.with_allowed_updates(wanted_updates())).await.map(drop)
    }

    pub(crate) async fn delete_webhook(&self) -> Result<(), Failure> {
        self.call(tg::DeleteWebhook::default()).await.map(drop)
    }

    /// Acknowledges the updates before `offset`, and waits up to `timeout` for more.
    pub(crate) async fn updates(
        &self,
        offset: i64,
        timeout: Duration,
    ) -> Result<Vec<Update>, Failure> {
        let method = tg::GetUpdates::default().with_offset(offset).with_timeout(timeout);
        let method = method.with_allowed_updates(wanted_updates());
        // Each is read apart, so that one bad update does not hold up the queue.
        let batch: Vec<Box<RawValue>> = self.call_within(timeout + self.patience, method).await?;
        Ok(batch.iter().filter_map(|update| Update::parse(update.get().as_bytes())).collect())
    }
}

/// The menu with no language serves everyone whose own has none.
fn menu_language(lang: Lang) -> Option<&'static str> {
    (lang != Lang::default()).then(|| lang.tag())
}

fn wanted_updates() -> HashSet<AllowedUpdate> {
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::BotStatus].into()
}
