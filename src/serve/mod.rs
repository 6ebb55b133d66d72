//! `igroteka serve`: puts the parts together and runs them until told to stop.

mod banner;
mod limits;
mod mail;
mod monitoring;
mod process;
mod telegram;

use std::io;
use std::pin::pin;

use igroteka_accounts::{Accounts, MailSetupError};
use igroteka_live::{Clock, Config, Rooms};
use igroteka_server::{Address, PublicUrl, Server};
use igroteka_store::Opener;
use igroteka_telegram::{SetupError, Telegram};
use tokio::net::TcpListener;

use crate::data::{self, Database};
use crate::settings::whole_number;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to listen. 0.0.0.0:8080 lets friends on your network in; port 0 picks a free one
    #[arg(
        long,
        env = "IGROTEKA_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "HOST:PORT"
    )]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// The address that players use, if it is not this server's own
    #[arg(long, env = "IGROTEKA_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The bots' pauses, as a percentage of the normal ones
    #[arg(long, env = "IGROTEKA_BOT_PACE", default_value_t = 100, value_name = "PERCENT")]
    #[arg(value_parser = whole_number(0..=1000_u32))]
    bot_pace: u32,
    /// How many expert bots may think at once
    #[arg(long, env = "IGROTEKA_EXPERT_THREADS", default_value_t = 1, value_name = "N")]
    #[arg(value_parser = whole_number(1..=u8::MAX))]
    expert_threads: u8,
    #[command(flatten)]
    telegram: telegram::Args,
    #[command(flatten)]
    mail: mail::Args,
    #[command(flatten)]
    limits: limits::Args,
    #[command(flatten)]
    monitoring: monitoring::Args,
}

/// Each reads as one line that says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "{0} is in use. Stop the program that listens there, or choose another port with --listen."
    )]
    PortBusy(String),
    #[error(
        "cannot listen on {0}: {1}. Give --listen an address of this machine and a port, such as 0.0.0.0:8080."
    )]
    CannotListen(String, io::Error),
    #[error("--telegram-client-secret needs --telegram-token, whose bot people log in to.")]
    SecretWithoutBot,
    #[error(transparent)]
    Data(#[from] data::Error),
    #[error(transparent)]
    Mail(#[from] MailSetupError),
    #[error(transparent)]
    Telegram(#[from] SetupError),
    #[error(transparent)]
    System(#[from] io::Error),
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    args.monitoring.start_log();
    process::runtime()?.block_on(serve(args))
}

async fn serve(args: Args) -> Result<(), Error> {
    // The port comes first, so that a server that cannot start touches no data.
    let listener = TcpListener::bind(&args.listen).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => Error::PortBusy(args.listen.clone()),
        _ => Error::CannotListen(args.listen.clone(), error),
    })?;
    let limits = args.limits.settings(process::allow_many_connections());
    let rate_limits = limits.rate_limits;
    let address = Address { listening_on: listener.local_addr()?, public: args.public_url };
    let telegram_login = args.telegram.login()?;
    let bot_settings = args.telegram.settings(&address, rate_limits)?;
    let mailer = args.mail.mailer(&address)?;
    let (store, kept_in) = args.database.open(Opener::Server).await?;
    let stop = process::stop_on_signal()?;

    let accounts = Accounts::new(store.clone());
    let rooms = Rooms::start(
        store.clone(),
        Clock::system(),
        Config { bot_pace: args.bot_pace, rate_limits, expert_threads: args.expert_threads },
    );
    let start_bot =
        |settings| Telegram::start(settings, store.clone(), accounts.clone(), rooms.clone());
    let telegram = bot_settings.map(start_bot).transpose()?;
    banner::print(&address, &kept_in);
    tokio::spawn(stop.clone().run_until_cancelled_owned(accounts.clone().keep_up()));

    let server = Server {
        accounts,
        rooms,
        telegram,
        telegram_login,
        mailer,
        address,
        files: igroteka_webapp::FILES,
        limits,
        proxies: args.limits.proxies(),
        metrics_token: args.monitoring.metrics_token(),
    };
    let mut serving = pin!(server.run(listener, stop.clone()));
    let outcome = tokio::select! {
        outcome = &mut serving => outcome.map_err(Error::from),
        newer_schema = store.outdated() => {
            stop.cancel();
            let _matters_less = serving.await;
            Err(Error::Data(newer_schema.into()))
        }
    };
    store.close().await;
    outcome
}
