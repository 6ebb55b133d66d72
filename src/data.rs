//! The `--data` flag, which every command that opens the database has.

use std::path::PathBuf;

use directories::ProjectDirs;

#[derive(clap::Args)]
pub(crate) struct Data {
    /// The folder for the database [default: the platform's data folder]
    #[arg(long, env = "IGROTEKA_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("this user has no home folder to keep data in. Choose a folder with --data.")]
pub(crate) struct NoDataFolder;

impl Data {
    pub(crate) fn folder(&self) -> Result<PathBuf, NoDataFolder> {
        let platforms = || Some(ProjectDirs::from("", "", "igroteka")?.data_local_dir().to_owned());
        self.data.clone().or_else(platforms).ok_or(NoDataFolder)
    }
}
