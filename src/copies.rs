//! `igroteka backup`, `restore` and `move-to-postgres`.

use std::io::{self, Write};
use std::path::PathBuf;

use igroteka_store::{BackupError, TransferError};

use crate::common::one_thread;
use crate::data::{self, Database};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The backup
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("this command is for SQLite, and --database-url is set. Use pg_dump and pg_restore.")]
    NotSqlite,
    #[error("name the empty PostgreSQL database with --database-url.")]
    NoTarget,
    #[error(transparent)]
    Data(#[from] data::Error),
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error(transparent)]
    Transfer(#[from] TransferError),
    #[error(transparent)]
    System(#[from] io::Error),
}

impl Args {
    /// With a URL, the folder's data is not the live data, and a copy of it would be no backup.
    fn folder(&self) -> Result<PathBuf, Error> {
        match self.database.url()? {
            Some(_) => Err(Error::NotSqlite),
            None => Ok(self.database.data.folder()?),
        }
    }
}

pub(crate) fn back_up(args: &Args) -> Result<(), Error> {
    igroteka_store::back_up(&args.folder()?, &args.file)?;
    Ok(writeln!(io::stdout(), "Backed up to {}", args.file.display())?)
}

pub(crate) fn restore(args: &Args) -> Result<(), Error> {
    let folder = args.folder()?;
    let before = match igroteka_store::restore(&args.file, &folder)? {
        Some(aside) => format!("The database that was there is now {}", aside.display()),
        None => "There was no database there. If there should have been, check --data.".to_owned(),
    };
    writeln!(io::stdout(), "{before}")?;
    Ok(writeln!(io::stdout(), "Restored to {}", folder.display())?)
}

pub(crate) fn move_to_postgres(database: &Database) -> Result<(), Error> {
    let (folder, url) = (database.data.folder()?, database.url()?.ok_or(Error::NoTarget)?);
    let runtime = one_thread()?;
    let rows = runtime.block_on(igroteka_store::transfer(&folder, &url))?;
    Ok(writeln!(
        io::stdout(),
        "Copied {rows} rows to {url}. Start the server with --database-url."
    )?)
}
