//! Who the console plays as: one entry of the profile, which holds a guest's login or an account's.

use igroteka_protocol::Name;
use igroteka_protocol::http::Me;

use crate::Failure;
use crate::api::Api;
use crate::profile::{Profile, Saved};

pub(crate) struct Identity {
    /// It stays open to the end: that is what keeps another console off this login.
    profile: Profile,
    /// The entry's, and any new guest's. An account may be called something else.
    name: String,
    /// The saved login had ended by the time that the console started.
    pub(crate) lapsed: bool,
}

impl Identity {
    /// A login that the server has forgotten is replaced by a new one under the same name.
    pub(crate) async fn resume(
        api: &mut Api,
        mut profile: Profile,
        name: Option<String>,
    ) -> Result<(Self, Me), Failure> {
        let saved = profile.find(&api.server().to_string(), name.as_deref())?;
        let name = name.or_else(|| Some(saved.as_ref()?.name.clone()));
        let name = name.unwrap_or_else(|| default_name(profile.number));
        let mut identity = Self { profile, name, lapsed: false };
        if let Some(saved) = saved {
            let me = api.resume(&saved.token).await.map_err(|error| api.failure(&error))?;
            if me.user.is_some() {
                return Ok((identity, me));
            }
            identity.lapsed = true;
        }
        let me = identity.become_guest(api).await?;
        Ok((identity, me))
    }

    pub(crate) async fn become_guest(&mut self, api: &mut Api) -> Result<Me, Failure> {
        let login = api.new_guest(&self.name).await.map_err(|error| api.failure(&error))?;
        self.keep(api, login.token)?;
        Ok(Me { user: Some(login.user), rooms: Vec::new() })
    }

    pub(crate) fn keep(&mut self, api: &Api, token: String) -> Result<(), Failure> {
        let (server, name) = (api.server().to_string(), self.name.clone());
        self.profile.keep(Saved { server, name, token })
    }
}

/// The system user's, with a number from the second console on.
fn default_name(console: Option<u32>) -> String {
    let suffix =
        console.filter(|&number| number > 1).map(|number| format!(" {number}")).unwrap_or_default();
    let users = ["USER", "USERNAME"].into_iter().filter_map(|key| std::env::var(key).ok());
    let mut names = users.filter(|user| !user.trim().is_empty()).map(|user| user + &suffix);
    names.find(|name| Name::parse(name).is_ok()).unwrap_or_else(|| format!("Player{suffix}"))
}
