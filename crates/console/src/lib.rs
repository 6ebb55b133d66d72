//! The terminal client. It speaks the public protocol only, so it plays on any Igroteka server.

mod address;
mod api;
mod editor;
mod frames;
mod line;
mod link;
mod profile;
mod screen;
mod session;
mod table;
mod terminal;

use std::path::PathBuf;

use igroteka_protocol::http::Me;
use igroteka_protocol::{Lang, Name};

pub use address::ServerAddress;

use api::Api;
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
    let mut profile = Profile::open(profile, name.as_deref(), lang)?;
    let mut api = Api::new(server, lang)?;
    let me = log_in(&mut api, &mut profile, name).await?;
    // The profile stays open to the end: that is what keeps another console off this login.
    Session::new(api, lang).run(me).await
}

/// A login that the server has forgotten is replaced by a new one under the same name.
async fn log_in(api: &mut Api, profile: &mut Profile, name: Option<String>) -> Result<Me, Failure> {
    let server = api.server().to_string();
    let saved = profile.find(&server, name.as_deref())?;
    if let Some(saved) = &saved {
        let me = api.resume(&saved.token).await.map_err(|error| api.failure(&error))?;
        if me.user.is_some() {
            return Ok(me);
        }
    }
    let name =
        name.or(saved.map(|saved| saved.name)).unwrap_or_else(|| default_name(profile.number));
    let login = api.new_guest(&name).await.map_err(|error| api.failure(&error))?;
    profile.keep(profile::Saved { server, name, token: login.token })?;
    Ok(Me { user: Some(login.user), rooms: Vec::new() })
}

/// The system user's, with a number from the second console on.
fn default_name(console: Option<u32>) -> String {
    let suffix =
        console.filter(|&number| number > 1).map(|number| format!(" {number}")).unwrap_or_default();
    let users = ["USER", "USERNAME"].into_iter().filter_map(|key| std::env::var(key).ok());
    let mut names = users.filter(|user| !user.trim().is_empty()).map(|user| user + &suffix);
    names.find(|name| Name::parse(name).is_ok()).unwrap_or_else(|| format!("Player{suffix}"))
}
