//! `igroteka admin`: who may open the owner's page.

use std::io::{self, Write};

use clap::ValueEnum;

use crate::data::Database;
use crate::named_account::{self, Error};

#[derive(clap::Args)]
pub(crate) struct Args {
    change: Change,
    /// The account's address
    email: String,
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Change {
    Grant,
    Revoke,
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    let is_owner = args.change == Change::Grant;
    let name = named_account::with(&args.database, &args.email, async |accounts, user, _| {
        accounts.set_owner(user.id, is_owner).await.map(|()| user.name)
    })?;
    // The name shows whether the address is registered to whom it should be.
    let outcome = match is_owner {
        true => "is an owner now, and finds the owner's page at /owner",
        false => "is no owner now",
    };
    Ok(writeln!(io::stdout(), "{name} {outcome}.")?)
}
