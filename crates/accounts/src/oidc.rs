//! "Log in with Telegram": OpenID Connect's code flow, with PKCE.

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use serde_json::Value;

use crate::Token;

const TIMEOUT: Duration = Duration::from_secs(10);
/// Never a shared-secret algorithm, with which a public key would sign.
const ALGORITHMS: [Algorithm; 3] = [Algorithm::RS256, Algorithm::ES256, Algorithm::EdDSA];

pub struct TelegramLogin {
    http: reqwest::Client,
    /// With no slash at the end.
    issuer: String,
    /// The bot's id.
    client_id: String,
    client_secret: String,
}

/// One login under way. The browser keeps it in a cookie, so only that browser can finish it.
pub struct Attempt {
    state: Token,
    verifier: Token,
}

pub struct TelegramIdentity {
    pub id: i64,
    pub name: Option<String>,
}

/// For the operator's log. It holds no secret.
#[derive(Debug, thiserror::Error)]
pub enum LoginError {
    #[error("the browser did not begin this login")]
    WrongState,
    #[error("the provider could not be asked: {0}")]
    Http(#[from] reqwest::Error),
    #[error("the provider gave no ID token; check the client secret and the allowed URLs")]
    NoToken,
    #[error("the ID token is signed with an unknown key")]
    UnknownKey,
    #[error("the ID token is not valid: {0}")]
    Invalid(#[from] jsonwebtoken::errors::Error),
    #[error("the ID token has no Telegram id")]
    NoId,
}

#[derive(Deserialize)]
struct Claims {
    /// The Telegram id, as a number or a string. `sub` is something else.
    id: Option<Value>,
    name: Option<String>,
}

impl Attempt {
    pub fn begin() -> Self {
        Self { state: Token::random(), verifier: Token::random() }
    }

    pub fn to_cookie(&self) -> String {
        format!("{}.{}", self.state.reveal(), self.verifier.reveal())
    }

    pub fn from_cookie(value: &str) -> Option<Self> {
        let (state, verifier) = value.split_once('.').filter(|(state, _)| !state.is_empty())?;
        Some(Self { state: Token::presented(state), verifier: Token::presented(verifier) })
    }
}

impl TelegramLogin {
    pub fn new(issuer: &str, client_id: &str, client_secret: &str) -> reqwest::Result<Self> {
        Ok(Self {
            http: reqwest::Client::builder().timeout(TIMEOUT).build()?,
            issuer: issuer.trim_end_matches('/').to_owned(),
            client_id: client_id.to_owned(),
            client_secret: client_secret.to_owned(),
        })
    }

    /// Where to send the browser.
    pub fn url(&self, attempt: &Attempt, redirect_uri: &str) -> String {
        let query = form(&[
            ("client_id", &self.client_id),
            ("redirect_uri", redirect_uri),
            ("response_type", "code"),
            ("scope", "openid profile"),
            ("state", attempt.state.reveal()),
            ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(attempt.verifier.hash())),
            ("code_challenge_method", "S256"),
        ]);
        format!("{}/auth?{}", self.issuer, query.replace('+', "%20"))
    }

    /// Takes the `state` and `code` that the browser came back with.
    pub async fn finish(
        &self,
        attempt: &Attempt,
        state: &str,
        code: &str,
        redirect_uri: &str,
    ) -> Result<TelegramIdentity, LoginError> {
        if Token::presented(state).hash() != attempt.state.hash() {
            return Err(LoginError::WrongState);
        }
        let body = form(&[
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", redirect_uri),
            ("client_id", &self.client_id),
            ("code_verifier", attempt.verifier.reveal()),
        ]);
        let request = self
            .http
            .post(format!("{}/token", self.issuer))
            .basic_auth(&self.client_id, Some(&self.client_secret));
        let request =
            request.header("content-type", "application/x-www-form-urlencoded").body(body);
        let reply: Value = request.send().await?.json().await?;
        // Telegram can report an error with a status of 200.
        let id_token = reply["id_token"].as_str().filter(|_| reply.get("error").is_none());

        let Claims { id, name } = self.verified(id_token.ok_or(LoginError::NoToken)?).await?;
        let id = id.and_then(|id| id.as_i64().or_else(|| id.as_str()?.parse().ok()));
        Ok(TelegramIdentity { id: id.filter(|&id| id > 0).ok_or(LoginError::NoId)?, name })
    }

    /// The keys are fetched for each login: logins are rare, and no rotation is ever missed.
    async fn verified(&self, id_token: &str) -> Result<Claims, LoginError> {
        let header = jsonwebtoken::decode_header(id_token)?;
        let set: Value = self
            .http
            .get(format!("{}/.well-known/jwks.json", self.issuer))
            .send()
            .await?
            .json()
            .await?;
        // One key of a type that we cannot read must not hide the others.
        let mut keys = set["keys"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|key| Jwk::deserialize(key).ok());
        let key = keys.find(|key| header.kid.is_none() || key.common.key_id == header.kid);
        let key = key.filter(|_| ALGORITHMS.contains(&header.alg)).ok_or(LoginError::UnknownKey)?;

        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.issuer]);
        validation.set_audience(&[&self.client_id]);
        validation.set_required_spec_claims(&["iss", "aud", "exp"]);
        Ok(jsonwebtoken::decode(id_token, &DecodingKey::from_jwk(&key)?, &validation)?.claims)
    }
}

fn form(fields: &[(&str, &str)]) -> String {
    url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_cookie_is_no_attempt_or_one_that_is_written_the_same(cookie in r"(\.|\w|.){0,8}") {
            if let Some(attempt) = Attempt::from_cookie(&cookie) {
                prop_assert!(!attempt.state.reveal().is_empty());
                prop_assert_eq!(attempt.to_cookie(), cookie);
            }
        }
    }
}
