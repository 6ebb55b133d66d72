//! `igroteka reset-link`: a password reset for a server that sends no mail.

use std::io::{self, Write};

use igroteka_accounts::Purpose;
use igroteka_https::Domain;
use igroteka_server::PublicUrl;

use crate::data::Database;
use crate::named_account::{self, Error};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The account's address
    email: String,
    #[command(flatten)]
    database: Database,
    /// The address that players use [default: that of --domain, or http://127.0.0.1:8080]
    #[arg(long, env = "IGROTEKA_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The server's domain
    #[arg(long, env = "IGROTEKA_DOMAIN", value_name = "NAME")]
    domain: Option<Domain>,
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    let home = match (args.public_url, args.domain) {
        (Some(url), _) => url.as_str().to_owned(),
        (None, Some(domain)) => format!("https://{domain}/"),
        (None, None) => "http://127.0.0.1:8080/".to_owned(),
    };
    let link = named_account::with(&args.database, &args.email, async |accounts, user, email| {
        accounts.mailed_link((user.id, &email), Purpose::Reset, &home).await
    })?;
    Ok(writeln!(io::stdout(), "{link}")?)
}
