//! The flags of the Telegram bot.

use clap::builder::BoolishValueParser;
use igroteka_accounts::TelegramLogin;
use igroteka_server::{Address, PublicUrl};
use igroteka_telegram::{BotToken, Settings, SetupError};

use super::Error;
use crate::settings::whole_number;

#[derive(clap::Args)]
#[group(id = "telegram")]
#[command(next_help_heading = "Telegram")]
pub(crate) struct Args {
    /// The bot's token, from @BotFather. Without one there is no bot
    #[arg(long, env = "IGROTEKA_TELEGRAM_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    telegram_token: Option<String>,
    /// The Bot API server
    #[arg(long, env = "IGROTEKA_TELEGRAM_API_URL", value_name = "URL")]
    #[arg(default_value = "https://api.telegram.org")]
    telegram_api_url: PublicUrl,
    /// Have Telegram post updates to --public-url, in place of long polling
    #[arg(long, env = "IGROTEKA_TELEGRAM_WEBHOOK", value_parser = BoolishValueParser::new())]
    telegram_webhook: bool,
    /// The client secret from @BotFather, which turns "Log in with Telegram" on
    #[arg(
        long,
        env = "IGROTEKA_TELEGRAM_CLIENT_SECRET",
        hide_env_values = true,
        value_name = "SECRET"
    )]
    telegram_client_secret: Option<String>,
    /// The OpenID Connect provider
    #[arg(long, env = "IGROTEKA_TELEGRAM_LOGIN_URL", value_name = "URL")]
    #[arg(default_value = "https://oauth.telegram.org")]
    telegram_login_url: PublicUrl,
    /// The waits that Telegram's limits call for, as a percentage. For tests against a fake
    #[arg(long, env = "IGROTEKA_TELEGRAM_PACE", default_value_t = 100, value_name = "PERCENT")]
    #[arg(hide = true, value_parser = whole_number(0..=1000_u32))]
    telegram_pace: u32,
}

impl Args {
    /// `None` unless there is a client secret.
    pub(crate) fn login(&self) -> Result<Option<TelegramLogin>, Error> {
        let Some(secret) = &self.telegram_client_secret else { return Ok(None) };
        let token = self.telegram_token.as_ref().and_then(|token| token.split_once(':'));
        let (bot_id, _) = token.ok_or(Error::SecretWithoutBot)?;
        Ok(Some(
            TelegramLogin::new(self.telegram_login_url.as_str(), bot_id, secret)
                .map_err(std::io::Error::other)?,
        ))
    }

    /// `None` if there is to be no bot.
    pub(crate) fn settings(
        self,
        address: &Address,
        rate_limits: bool,
    ) -> Result<Option<Settings>, SetupError> {
        let Some(token) = &self.telegram_token else {
            return Ok(None);
        };
        let settings = Settings {
            token: BotToken::parse(token)?,
            api_url: self.telegram_api_url.as_str().trim_end_matches('/').to_owned(),
            web_url: address.home().trim_end_matches('/').to_owned(),
            is_public: address.public.is_some(),
            webhook: self.telegram_webhook,
            pace: f64::from(self.telegram_pace) / 100.0,
            rate_limits,
        };
        settings.checked().map(Some)
    }
}
