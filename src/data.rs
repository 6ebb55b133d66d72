//! The flags that say where the data is.

use std::path::PathBuf;

use directories::ProjectDirs;
use igroteka_store::{DatabaseUrl, OpenError, Opener, Store};

#[derive(clap::Args)]
pub(crate) struct Data {
    /// The folder for the SQLite database [default: the platform's data folder]
    #[arg(long, env = "IGROTEKA_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct Database {
    #[command(flatten)]
    pub(crate) data: Data,
    /// Keep the data in PostgreSQL, which several servers can share
    // A plain string, because clap would quote a value that failed to parse.
    #[arg(long, env = "IGROTEKA_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("this user has no home folder to keep data in. Choose a folder with --data.")]
    NoFolder,
    #[error("cannot read --database-url: {0}.")]
    BadUrl(String),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl Data {
    pub(crate) fn folder(&self) -> Result<PathBuf, Error> {
        let platforms = || Some(ProjectDirs::from("", "", "igroteka")?.data_local_dir().to_owned());
        self.data.clone().or_else(platforms).ok_or(Error::NoFolder)
    }
}

impl Database {
    pub(crate) fn url(&self) -> Result<Option<DatabaseUrl>, Error> {
        self.database_url.as_deref().map(str::parse).transpose().map_err(Error::BadUrl)
    }

    /// Also says where it is, with no password.
    pub(crate) async fn open(&self, opener: Opener) -> Result<(Store, String), Error> {
        if let Some(url) = self.url()? {
            return Ok((Store::connect(opener, &url).await?, url.to_string()));
        }
        let folder = self.data.folder()?;
        Ok((Store::open_as(opener, &folder)?, folder.display().to_string()))
    }
}
