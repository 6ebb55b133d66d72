//! The only binary: the server, and the commands around it.

mod admin;
mod arena;
mod check;
mod common;
mod copies;
mod data;
mod manual;
mod named_account;
mod play;
mod reset_link;
mod serve;
mod settings;

use std::error::Error;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// A move costs less CPU than with the C library's. Huge pages are off, because they make an
/// idle server much larger.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Box<serve::Args>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(Box<serve::Args>),
    /// Try the server's settings, change nothing, and say what is wrong
    Check(Box<serve::Args>),
    /// Make an account an owner of the server, or take that back
    Admin(admin::Args),
    /// Play in this terminal
    Play(play::Args),
    /// Play bots against each other and print their win rates
    Arena(arena::Args),
    /// Print a link with which a user can choose a new password
    ResetLink(reset_link::Args),
    /// Print the completions for a shell
    Completions(manual::CompletionsArgs),
    /// Write the man pages to a folder
    Man(manual::ManArgs),
    /// Copy the SQLite database, whether or not its server is running
    Backup(copies::Args),
    /// Put a backup in place of a stopped server's SQLite database
    Restore(copies::Args),
    /// Copy a stopped server's SQLite data into an empty PostgreSQL database
    MoveToPostgres(data::Database),
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A path or a server's answer may hold a line break.
            eprintln!("igroteka: {}", error.to_string().replace(char::is_control, " "));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let cli: Cli = settings::read()?;
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(*args).map_err(Into::into),
        Command::Check(args) => check::run(*args).map_err(Into::into),
        Command::Admin(args) => admin::run(args).map_err(Into::into),
        Command::ResetLink(args) => reset_link::run(args).map_err(Into::into),
        Command::Backup(args) => copies::back_up(&args).map_err(Into::into),
        Command::Restore(args) => copies::restore(&args).map_err(Into::into),
        Command::MoveToPostgres(args) => copies::move_to_postgres(&args).map_err(Into::into),
        Command::Play(args) => play::run(args),
        Command::Arena(args) => arena::run(args).map_err(Into::into),
        Command::Completions(args) => manual::completions(args, Cli::command()).map_err(Into::into),
        Command::Man(args) => manual::man(args, Cli::command()).map_err(Into::into),
    }
}
