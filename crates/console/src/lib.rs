//! The terminal client. It speaks the public protocol only, so it plays on any Igroteka server.

mod address;
mod api;
mod echo;
mod editor;
mod frames;
mod identity;
mod joined_room;
mod line;
mod link;
mod profile;
mod screen;
mod session;
mod terminal;

use std::path::PathBuf;

use igroteka_protocol::Lang;

pub use address::ServerAddress;

use api::Api;
use identity::Identity;
use profile::Profile;
use session::Session;

pub struct Config {
    pub server: ServerAddress,
    /// Without one, the profile's latest login is used, or else the name of the system's user.
    pub name: Option<String>,
    pub lang: Lang,
    pub profile: Option<PathBuf>,
}

/// Why the console cannot go on: one line in the player's language, safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl Failure {
    fn new(text: &str) -> Self {
        Self(line::printable(text))
    }
}

/// Plays until the player quits or the input ends.
pub async fn run(config: Config) -> Result<(), Failure> {
    let Config { server, name, lang, profile } = config;
    let profile = Profile::open(profile, name.as_deref(), lang)?;
    let mut api = Api::new(server, lang)?;
    let (identity, me) = Identity::resume(&mut api, profile, name).await?;
    Session::new(api, lang, identity).run(me).await
}
