//! A secret that stands for a user.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use igroteka_store::Proof;
use sha2::{Digest, Sha256};

/// 256 random bits, spelled to fit a cookie, a URL and a WebSocket subprotocol.
///
/// It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub(crate) fn random() -> Self {
        Self(BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()))
    }

    /// What a client says its token is.
    pub fn presented(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn proof(&self) -> Proof {
        Proof::Token(self.hash())
    }

    /// Only this is stored. A fast hash is enough, because the secret is too large to guess.
    pub(crate) fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}
