//! The flags that say where the data is.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use directories::ProjectDirs;
use igroteka_store::{DATABASE_FILE, DatabaseUrl, OpenError, Opener, Store, TlsSettings, UrlError};

use crate::settings::variable;

#[derive(clap::Args)]
pub(crate) struct Data {
    /// The folder for the SQLite database [default: the platform's data folder]
    #[arg(long, env = "IGROTEKA_DATA", value_name = "DIR")]
    #[arg(value_parser = PathBufValueParser::new().try_map(without_tilde))]
    data: Option<PathBuf>,
}

/// Only a shell expands it, so from an env file it would make a folder named `~`.
fn without_tilde(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_unexpanded = path.starts_with("~") && !path.exists();
    if is_unexpanded { Err("write the home folder out in place of ~") } else { Ok(path) }
}

#[derive(clap::Args)]
pub(crate) struct Database {
    #[command(flatten)]
    pub(crate) data: Data,
    /// Keep the data in PostgreSQL, which several servers can share
    #[arg(long, env = "IGROTEKA_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("this user has no home folder to keep data in. Choose a folder with --data.")]
    NoFolder,
    #[error(transparent)]
    BadUrl(#[from] UrlError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl Data {
    pub(crate) fn folder(&self) -> Result<PathBuf, Error> {
        let platforms = || Some(ProjectDirs::from("", "", "igroteka")?.data_local_dir().to_owned());
        self.data.clone().or_else(platforms).ok_or(Error::NoFolder)
    }

    /// So that a command or a start without the URL does not take the folder for the live data.
    fn mark_superseded(&self, url: &DatabaseUrl) {
        let Ok(folder) = self.folder() else { return };
        // The default folder may hold only the console's logins.
        let is_servers =
            folder.join(DATABASE_FILE).exists() || self.data.is_some() && folder.is_dir();
        if is_servers && let Err(error) = igroteka_store::mark_superseded(&folder, url) {
            tracing::warn!(%error, "the data folder could not be marked as out of use");
        }
    }
}

impl Database {
    pub(crate) fn url(&self) -> Result<Option<DatabaseUrl>, Error> {
        let Some(url) = &self.database_url else { return Ok(None) };
        let text = |name| variable(name).map(|value| value.to_string_lossy().into_owned());
        let tls = TlsSettings { mode: text("PGSSLMODE"), root_certificate: text("PGSSLROOTCERT") };
        Ok(Some(DatabaseUrl::new(url, tls)?))
    }

    /// Also says where it is, with no password.
    pub(crate) async fn open(&self, opener: Opener) -> Result<(Store, String), Error> {
        if let Some(url) = self.url()? {
            let store = Store::connect(opener, &url).await?;
            if opener == Opener::Server {
                self.data.mark_superseded(&url);
            }
            return Ok((store, url.to_string()));
        }
        let folder = self.data.folder()?;
        Ok((Store::open_as(opener, &folder)?, folder.display().to_string()))
    }
}
