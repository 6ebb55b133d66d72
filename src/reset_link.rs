//! `igroteka reset-link`: a password reset for a server that sends no mail.

use std::io::{self, Write};

use igroteka_accounts::{Accounts, Email, Purpose, StoreError};
use igroteka_server::PublicUrl;
use igroteka_store::Opener;

use crate::common::one_thread;
use crate::data::{self, Database};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The account's address
    email: String,
    #[command(flatten)]
    database: Database,
    /// The address that players use
    #[arg(
        long,
        env = "IGROTEKA_PUBLIC_URL",
        value_name = "URL",
        default_value = "http://127.0.0.1:8080"
    )]
    public_url: PublicUrl,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("no account has the address {0:?}. Check it, and that this is the server's database.")]
    NoAccount(String),
    #[error(transparent)]
    Data(#[from] data::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    System(#[from] io::Error),
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    let link = one_thread()?.block_on(async {
        let (store, _) = args.database.open(Opener::Command).await?;
        let link = link(&Accounts::new(store.clone()), &args).await;
        store.close().await;
        link
    })?;
    Ok(writeln!(io::stdout(), "{link}")?)
}

async fn link(accounts: &Accounts, args: &Args) -> Result<String, Error> {
    let unknown = || Error::NoAccount(args.email.clone());
    let email = Email::parse(&args.email).map_err(|_| unknown())?;
    let login = accounts.find_email(&email).await?.ok_or_else(unknown)?;
    Ok(accounts
        .mailed_link((login.user.id, &email), Purpose::Reset, args.public_url.as_str())
        .await?)
}
