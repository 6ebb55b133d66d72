//! For the commands that change one account, beside a running server or not.

use std::io;

use igroteka_accounts::{Accounts, Email, StoreError, User};
use igroteka_store::Opener;

use crate::common::one_thread;
use crate::data::{self, Database};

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

/// Does `work` on the account whose address was `typed`.
pub(crate) fn with<T>(
    database: &Database,
    typed: &str,
    work: impl AsyncFnOnce(Accounts, User, Email) -> Result<T, StoreError>,
) -> Result<T, Error> {
    one_thread()?.block_on(async {
        let (store, _) = database.open(Opener::Command).await?;
        let outcome = async {
            let (accounts, unknown) =
                (Accounts::new(store.clone()), || Error::NoAccount(typed.to_owned()));
            let email = Email::parse(typed).map_err(|_| unknown())?;
            let login = accounts.find_email(&email).await?.ok_or_else(unknown)?;
            Ok(work(accounts, login.user, email).await?)
        };
        let outcome = outcome.await;
        store.close().await;
        outcome
    })
}
