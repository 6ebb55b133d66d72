//! `igroteka check`: tries each of the server's settings, and changes nothing.

mod web;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};

use igroteka_server::Address;
use igroteka_store::Found;

use crate::common::one_thread;
use crate::data::Database;
use crate::serve::https::Source;
use crate::serve::ports::Port;
use crate::serve::{self, Args};

/// What was found, or what is wrong and what to do.
type Verdict = Result<String, String>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0} of the checks failed.")]
    Failed(usize),
    #[error(transparent)]
    Settings(#[from] serve::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    let verdicts = one_thread()?.block_on(check(args))?;
    for (subject, verdict) in &verdicts {
        let (mark, words) = verdict.as_ref().map_or_else(|it| ("FAIL", it), |it| ("ok", it));
        // A server's answer may hold a line break, or worse.
        writeln!(io::stdout(), "{mark:<4}  {subject}: {}", words.replace(char::is_control, " "))?;
    }
    match verdicts.iter().filter(|(_, verdict)| verdict.is_err()).count() {
        0 => Ok(()),
        failed => Err(Error::Failed(failed)),
    }
}

async fn check(args: Args) -> Result<[(&'static str, Verdict); 5], serve::Error> {
    let public = args.https.public_url(args.public_url)?;
    let source = args.https.source(&args.database.data, public.as_ref())?;
    let has_tls = source.is_some();
    // Only the public URL matters to the bot's and the mail's settings.
    let address =
        Address { listening_on: SocketAddr::new(Ipv4Addr::LOCALHOST.into(), 0), public, has_tls };
    let bot = async {
        args.telegram.login().map_err(words)?;
        match args.telegram.settings(&address, true).map_err(words)? {
            Some(settings) => igroteka_telegram::check(&settings).await,
            None => Ok("no bot, since --telegram-token is not set.".to_owned()),
        }
    };
    let mail = async {
        match args.mail.mailer(&address).map_err(words)? {
            Some(mailer) => mailer
                .check()
                .await
                .map(|()| "the server takes our login. No letter was sent.".to_owned()),
            None => Ok("none is sent, since --smtp-url is not set.".to_owned()),
        }
    };
    let web = web::check(&address, Port::of(args.listen, has_tls));
    let (database, web, bot, mail) = tokio::join!(database(&args.database), web, bot, mail);
    Ok([
        ("Database", database),
        ("Certificate", certificate(source)),
        ("Address", web),
        ("Telegram", bot),
        ("Mail", mail),
    ])
}

async fn database(database: &Database) -> Verdict {
    let (found, place) = match database.url().map_err(words)? {
        Some(url) => (igroteka_store::inspect_postgres(&url).await, url.to_string()),
        None => {
            let folder = database.data.folder().map_err(words)?;
            (igroteka_store::inspect_sqlite(&folder), folder.display().to_string())
        }
    };
    Ok(match found.map_err(words)? {
        Found::Nothing => format!("none in {place} yet. The first start makes one."),
        Found::Older => format!("the next start brings the one in {place} up to date."),
        Found::Current => format!("the one in {place} is usable."),
    })
}

fn certificate(source: Option<Source>) -> Verdict {
    let certificate = match source {
        None => return Ok("none, since this server speaks plain HTTP.".to_owned()),
        Some(Source::Files(files)) => {
            let certificate = files.read().map_err(words)?;
            files.complaint(&certificate).map_or(Ok(certificate), Err)?
        }
        Some(Source::Authority(acme)) => match (acme.failure(), acme.stored()) {
            (Some(failure), _) => return Err(failure),
            (None, None) => return Ok("none yet. The first start orders one.".to_owned()),
            (None, Some(it)) if it.is_expired() => {
                return Err(format!(
                    "it expired on {}. Start the server with port 80 free, and it orders another.",
                    it.last_day()
                ));
            }
            (None, Some(certificate)) => certificate,
        },
    };
    Ok(format!("good until {}.", certificate.last_day()))
}

fn words(error: impl ToString) -> String {
    error.to_string()
}
