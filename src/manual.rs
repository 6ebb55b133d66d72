//! `igroteka completions` and `igroteka man`: the command line, described for a shell and for `man`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Command;
use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct CompletionsArgs {
    /// The shell that will read them
    shell: Shell,
}

#[derive(clap::Args)]
pub(crate) struct ManArgs {
    /// Where to write them, such as /usr/local/share/man/man1
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write man pages to {}: {}. Choose another folder.", .0.display(), .1)]
pub(crate) struct Unwritable(PathBuf, io::Error);

pub(crate) fn completions(args: CompletionsArgs, mut cli: Command) -> io::Result<()> {
    // Into memory first, because the generator panics if its reader has gone.
    let (name, mut script) = (cli.get_name().to_owned(), Vec::new());
    clap_complete::generate(args.shell, &mut cli, name, &mut script);
    io::stdout().write_all(&script)
}

pub(crate) fn man(ManArgs { folder }: ManArgs, cli: Command) -> Result<(), Unwritable> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(cli, &folder))
        .map_err(|error| Unwritable(folder, error))
}
