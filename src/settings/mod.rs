//! Reading a command's settings from its flags and variables.
//!
//! clap would take a variable as it stands, blank or not. So the settings are gathered and tidied
//! here, and handed to clap as one command line.

#[cfg(unix)]
mod certificate_file;
mod refusal;
mod values;

use std::ffi::{OsStr, OsString};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Parser, value_parser};
pub(crate) use refusal::Refusal;
pub(crate) use values::{bearer_token, whole_number};

/// Flags that are not tidied. A script whose `$DIR` is empty must not get the default folder.
const AS_TYPED: [&str; 3] = ["data", "profile", "name"];

/// Prints the help or the version and exits, if that is what was asked for.
pub(crate) fn read<Cli: Parser>() -> Result<Cli, Refusal> {
    #[cfg(unix)]
    certificate_file::tidy();
    let cli = every_arg(Cli::command(), |arg| arg.env(None));
    let typed = match every_arg(cli.clone(), unchecked).try_get_matches() {
        Ok(typed) => typed,
        Err(error) if error.use_stderr() => return Err(Refusal::of_usage(&error)),
        // The help should list the variables, which only the original has.
        Err(help) => Cli::command().try_get_matches().err().unwrap_or(help).exit(),
    };
    let original = Cli::command();
    let mut words = vec![OsString::from(original.get_name())];
    let chosen = typed.subcommand().and_then(|(name, typed)| {
        words.push(name.into());
        Some((original.find_subcommand(name)?, typed))
    });
    let (command, typed) = chosen.unwrap_or((&original, &typed));
    for arg in command.get_arguments().filter(|arg| !arg.is_positional()) {
        words.extend(flag_words(arg, typed)?);
    }
    let operands: Vec<_> = command.get_positionals().flat_map(|it| as_typed(it, typed)).collect();
    if !operands.is_empty() {
        words.push("--".into());
        words.extend(operands);
    }
    let cli = cli.try_get_matches_from(words).and_then(|all| Cli::from_arg_matches(&all));
    cli.map_err(|error| Refusal::of_usage(&error))
}

/// Without what env files leave around a value: spaces, a carriage return, and the quotes that
/// `docker --env-file` keeps. `None` if that leaves nothing, as compose files do.
pub(crate) fn variable(name: impl AsRef<OsStr>) -> Option<OsString> {
    let value = std::env::var_os(name)?;
    let Some(text) = value.to_str().map(str::trim) else { return Some(value) };
    let unquoted = ['"', '\''].iter().find_map(|&it| text.strip_prefix(it)?.strip_suffix(it));
    trimmed(unquoted.unwrap_or(text).as_ref())
}

/// The words that give `arg` its value, checked while it is known where that came from.
fn flag_words(arg: &Arg, typed: &ArgMatches) -> Result<Vec<OsString>, Refusal> {
    let flag = format!("--{}", arg.get_long().unwrap_or_default());
    let (name, values) = match (as_typed(arg, typed), arg.get_env()) {
        (values, Some(name)) if values.is_empty() => {
            (name.display().to_string(), Vec::from_iter(variable(name)))
        }
        (values, _) if AS_TYPED.contains(&arg.get_id().as_str()) => (flag.clone(), values),
        (values, _) => (flag.clone(), values.iter().filter_map(|it| trimmed(it)).collect()),
    };
    let is_switch = matches!(arg.get_action(), ArgAction::SetTrue);
    let alone = Command::new("").no_binary_name(true);
    let alone = alone.arg(arg.clone().env(None).action(ArgAction::Set));
    let mut words = Vec::new();
    for value in values.iter().flat_map(|value| items(value, arg)) {
        let word = [flag.as_ref(), value.as_os_str()].join("=".as_ref());
        let checked = alone.clone().try_get_matches_from([&word]);
        let checked = checked.map_err(|error| Refusal::of_value(&name, is_switch, &error))?;
        if !is_switch {
            words.push(word);
        } else if checked.get_flag(arg.get_id().as_str()) {
            words.push(flag.clone().into());
        }
    }
    Ok(words)
}

fn as_typed(arg: &Arg, typed: &ArgMatches) -> Vec<OsString> {
    let id = arg.get_id().as_str();
    let is_typed = typed.value_source(id) == Some(ValueSource::CommandLine);
    typed.get_raw(id).filter(|_| is_typed).into_iter().flatten().map(OsStr::to_owned).collect()
}

fn items(value: &OsStr, arg: &Arg) -> Vec<OsString> {
    match value.to_str().zip(arg.get_value_delimiter()) {
        Some((list, comma)) => list.split(comma).filter_map(|it| trimmed(it.as_ref())).collect(),
        None => vec![value.to_owned()],
    }
}

fn trimmed(value: &OsStr) -> Option<OsString> {
    let value = value.to_str().map_or(value, |text| text.trim().as_ref());
    (!value.is_empty()).then(|| value.to_owned())
}

fn unchecked(arg: Arg) -> Arg {
    if arg.get_action().takes_values() { arg.value_parser(value_parser!(OsString)) } else { arg }
}

fn every_arg(cli: Command, change: fn(Arg) -> Arg) -> Command {
    cli.mut_args(change).mut_subcommands(|command| command.mut_args(change))
}
