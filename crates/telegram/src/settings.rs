//! What an operator chooses.

use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use url::Url;

const TELEGRAMS_OWN_API: &str = "https://api.telegram.org";
const WEBHOOK_PORTS: [u16; 4] = [443, 8443, 80, 88];

pub struct Settings {
    pub token: BotToken,
    /// The Bot API server, with no slash at the end.
    pub api_url: String,
    /// Where people reach the web app, with no slash at the end.
    pub web_url: String,
    /// Whether the operator has named `web_url`. Otherwise it opens on their own network at most.
    pub is_public: bool,
    /// Has Telegram post updates to `web_url`, in place of long polling.
    pub webhook: bool,
    /// What one of Telegram's seconds lasts. Only a test has a reason for anything but 1.
    pub pace: f64,
    pub rate_limits: bool,
}

impl Settings {
    pub fn checked(self) -> Result<Self, SetupError> {
        let url = Url::parse(&self.web_url).ok().filter(|url| url.scheme() == "https");
        // A Bot API server of one's own may post anywhere.
        let is_reachable = |url: &Url| {
            let port = url.port_or_known_default();
            self.api_url != TELEGRAMS_OWN_API
                || WEBHOOK_PORTS.map(Some).contains(&port) && url.domain().is_none_or(is_public)
        };
        match url {
            None if self.webhook => Err(SetupError::WebhookNeedsHttps),
            Some(url) if self.webhook && !is_reachable(&url) => Err(SetupError::WebhookOutOfReach),
            _ => Ok(self),
        }
    }

    /// Whether Telegram takes `web_url` for a Mini App.
    pub(crate) fn allows_mini_app(&self) -> bool {
        Url::parse(&self.web_url)
            .is_ok_and(|url| url.scheme() == "https" && url.domain().is_some_and(is_public))
    }
}

fn is_public(domain: &str) -> bool {
    domain.trim_end_matches('.').rsplit_once('.').is_some_and(|(_, ending)| ending != "localhost")
}

/// Each reads as one line that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(
        "--telegram-token is not a bot token. Copy it whole from @BotFather: digits, a colon, then letters."
    )]
    MalformedToken,
    #[error(
        "Telegram posts to HTTPS addresses only. Give an https:// --public-url, or leave out --telegram-webhook."
    )]
    WebhookNeedsHttps,
    #[error(
        "Telegram posts only to a public host, on port 443, 8443, 80 or 88. Change --public-url, or leave out --telegram-webhook."
    )]
    WebhookOutOfReach,
    #[error("cannot set up HTTPS for Telegram: {0}. Install the system's CA certificates.")]
    Tls(String),
}

/// It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone)]
pub struct BotToken(String);

impl BotToken {
    pub fn parse(text: &str) -> Result<Self, SetupError> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        let well_formed = text.trim().split_once(':').is_some_and(|(id, secret)| {
            id.parse::<u64>().is_ok() && !secret.is_empty() && secret.chars().all(allowed)
        });
        well_formed.then(|| Self(text.trim().to_owned())).ok_or(SetupError::MalformedToken)
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }

    /// A secret for one purpose, which is the same after a restart and tells nothing of the token.
    pub(crate) fn derive(&self, purpose: &str) -> [u8; 32] {
        sign(purpose.as_bytes(), &self.0)
    }
}

pub(crate) fn sign(key: &[u8], text: &str) -> [u8; 32] {
    // HMAC takes a key of any length.
    let signer = Hmac::<Sha256>::new_from_slice(key);
    signer
        .map(|signer| signer.chain_update(text).finalize().into_bytes().into())
        .unwrap_or_default()
}

/// Whether `spelled` is `secret` in hexadecimal, in a time that does not tell how near it came.
pub(crate) fn is_spelled(secret: &[u8; 32], spelled: &str) -> bool {
    hex::decode(spelled).is_ok_and(|bytes| subtle::ConstantTimeEq::ct_eq(&bytes[..], secret).into())
}

/// Scales every wait that Telegram's limits call for.
#[derive(Clone, Copy)]
pub(crate) struct Pace(pub(crate) f64);

impl Pace {
    pub(crate) fn of(self, wait: Duration) -> Duration {
        wait.mul_f64(self.0)
    }

    /// The wait after so many failures in a row: 1, 2, 4, 8 and then 15 seconds.
    pub(crate) fn backoff(self, failures: u32) -> Duration {
        let seconds = 2_u64.saturating_pow(failures.saturating_sub(1)).min(15);
        self.of(Duration::from_secs(seconds)).max(Duration::from_millis(10))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_webhook_that_telegram_could_never_post_to_stops_the_start() {
        let is_usable = |api_url: &str, web_url: &str| {
            let (token, api_url, web_url) =
                (BotToken("1:a".into()), api_url.into(), web_url.into());
            Settings {
                token,
                api_url,
                web_url,
                is_public: true,
                webhook: true,
                pace: 1.0,
                rate_limits: true,
            }
            .checked()
            .is_ok()
        };
        for web_url in ["https://games.example/play", "https://192.0.2.1:8443"] {
            assert!(is_usable(TELEGRAMS_OWN_API, web_url), "{web_url}");
        }
        for web_url in ["https://games.example:8080", "https://localhost:8443"] {
            assert!(!is_usable(TELEGRAMS_OWN_API, web_url), "{web_url}");
            assert!(is_usable("http://bot-api.example", web_url), "{web_url}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_token_cannot_change_the_address_that_it_goes_into(typed in r"\s?[0-9]{0,3}:([a-z/?#%]|.){0,3}") {
            if let Ok(token) = BotToken::parse(&typed) {
                prop_assert!(token.reveal().is_ascii() && !token.reveal().contains(['/', '?', '#', '%', ' ']));
            }
        }
    }
}
