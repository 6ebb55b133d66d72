//! `igroteka serve`: puts the parts together and runs them until told to stop.

mod banner;
pub(crate) mod https;
mod limits;
mod mail;
mod monitoring;
pub(crate) mod ports;
mod process;
mod telegram;

use std::io;
use std::pin::pin;

use clap::ValueEnum;
use igroteka_accounts::{Accounts, MailSetupError};
use igroteka_https::{CertificateError, Served};
use igroteka_live::{Clock, Config, Rooms};
use igroteka_server::{Address, PublicUrl, Server};
use igroteka_store::{DailyBackups, Opener};
use igroteka_telegram::{SetupError, Telegram};

use crate::common::one_thread;
use crate::data::{self, Database};
use crate::settings::whole_number;
use https::Source;
use ports::Port;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to listen. 0.0.0.0:8080 lets friends on your network in; port 0 picks a free one
    /// [default: 127.0.0.1:8080, or with HTTPS port 443 on every address]
    #[arg(long, env = "IGROTEKA_LISTEN", value_name = "HOST:PORT")]
    pub(crate) listen: Option<String>,
    #[command(flatten)]
    pub(crate) database: Database,
    /// How many daily backups of SQLite to keep. With 0 none is made
    #[arg(long, env = "IGROTEKA_BACKUPS", default_value_t = 7, value_name = "N")]
    #[arg(value_parser = whole_number(0..=1000_usize))]
    backups: usize,
    /// The address that players use, if it is not this server's own
    #[arg(long, env = "IGROTEKA_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<PublicUrl>,
    /// Who may open a room. Anyone may join one by its code
    #[arg(long, env = "IGROTEKA_WHO_CAN_HOST", default_value = "anyone", value_name = "WHO")]
    #[arg(ignore_case = true)]
    who_can_host: WhoCanHost,
    /// The bots' pauses, as a percentage of the normal ones
    #[arg(long, env = "IGROTEKA_BOT_PACE", default_value_t = 100, value_name = "PERCENT")]
    #[arg(value_parser = whole_number(0..=1000_u32))]
    bot_pace: u32,
    /// How many expert bots may think at once
    #[arg(long, env = "IGROTEKA_EXPERT_THREADS", default_value_t = 1, value_name = "N")]
    #[arg(value_parser = whole_number(1..=u8::MAX))]
    expert_threads: u8,
    #[command(flatten)]
    pub(crate) https: https::Args,
    #[command(flatten)]
    pub(crate) telegram: telegram::Args,
    #[command(flatten)]
    pub(crate) mail: mail::Args,
    #[command(flatten)]
    limits: limits::Args,
    #[command(flatten)]
    monitoring: monitoring::Args,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum WhoCanHost {
    Anyone,
    /// The owners, and the users and Telegram groups that they approve
    Approved,
}

/// Each reads as one line that says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    CannotListen(String),
    #[error("--tls-cert and --tls-key go together. Give both, or use --domain alone.")]
    HalfACertificate,
    #[error(
        "--public-url should be an https:// address, on --domain if that is set. Change it, or leave it out."
    )]
    OtherDomain,
    #[error("--listen-http redirects to HTTPS. Add --domain, or --tls-cert and --public-url.")]
    NothingToRedirectTo,
    #[error(transparent)]
    Certificate(#[from] CertificateError),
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
    // Waking a second thread costs a move more than its help saves. Heavy work has its own threads.
    one_thread()?.block_on(serve(args))
}

async fn serve(args: Args) -> Result<(), Error> {
    let public = args.https.public_url(args.public_url)?;
    let source = args.https.source(&args.database.data, public.as_ref())?;
    let has_tls = source.is_some();
    let served = source.as_ref().map(Source::served).transpose()?;
    // The port comes before the database, so that a server that cannot start touches no data.
    let listener =
        Port::of(args.listen, has_tls).bind("--listen").await.map_err(Error::CannotListen)?;
    let limits = args.limits.settings(process::allow_many_connections());
    let rate_limits = limits.rate_limits;
    let address = Address { listening_on: listener.local_addr()?, public, has_tls };
    let telegram_login = args.telegram.login()?;
    let bot_settings = args.telegram.settings(&address, rate_limits)?;
    let mailer = args.mail.mailer(&address)?;
    let (store, kept_in) = args.database.open(Opener::Server).await?;
    let stop = process::stop_on_signal()?;

    let has_backups = args.backups > 0 && store.cluster().is_none();
    let backups = has_backups.then(|| args.database.data.folder()).transpose()?;
    let backups = backups.map(|folder| DailyBackups::start(folder, args.backups)).transpose()?;
    if let Some((source, served)) = source.zip(served.clone()) {
        args.https.start(source, served, &address);
    }
    let accounts =
        Accounts::new(store.clone()).approving_hosts(args.who_can_host == WhoCanHost::Approved);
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
        backups: backups.clone(),
        tls: served.map(Served::acceptor).transpose()?,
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
    backups.inspect(DailyBackups::stop);
    store.close().await;
    outcome
}
