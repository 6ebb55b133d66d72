//! `igroteka play`: the terminal client.

use std::error::Error;
use std::path::PathBuf;

use igroteka_console::{Config, ServerAddress};
use igroteka_protocol::Lang;

use crate::common::one_thread;
use crate::settings::variable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server's address, or an invite link to join at once
    #[arg(
        long,
        env = "IGROTEKA_SERVER",
        default_value = "http://127.0.0.1:8080",
        value_name = "URL"
    )]
    server: ServerAddress,
    /// Your name at the table. Each name is a player of its own [default: your user name]
    #[arg(long, env = "IGROTEKA_NAME")]
    name: Option<String>,
    /// The language [default: the system's]
    #[arg(long, env = "IGROTEKA_LANG", value_name = "ru|en", value_parser = lang)]
    lang: Option<Lang>,
    /// Where the login is kept [default: in the platform's data folder]
    #[arg(long, env = "IGROTEKA_PROFILE", value_name = "FILE")]
    profile: Option<PathBuf>,
}

pub(crate) fn run(Args { server, name, lang, profile }: Args) -> Result<(), Box<dyn Error>> {
    let lang = lang.or_else(system_lang).unwrap_or_default();
    let runtime = one_thread()?;
    Ok(runtime.block_on(igroteka_console::run(Config { server, name, lang, profile }))?)
}

fn lang(tag: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(tag).ok_or("expected ru or en")
}

fn system_lang() -> Option<Lang> {
    Lang::from_tag(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)?.to_str()?)
}
