//! clap's complaints as one line that repeats no value, since any value may be a misplaced secret.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

#[derive(Debug, thiserror::Error)]
#[error("{0}.")]
pub(crate) struct Refusal(String);

impl Refusal {
    /// `name` is the flag or the variable.
    pub(super) fn of_value(name: &str, is_switch: bool, error: &clap::Error) -> Self {
        let advice = match (error.source(), context(error, ContextKind::ValidValue)) {
            _ if is_switch => "expected true or false".to_owned(),
            _ if error.kind() == ErrorKind::InvalidUtf8 => "expected text in UTF-8".to_owned(),
            (Some(expected), _) => expected.to_string(),
            (None, Some(choices)) => format!("expected one of {choices}"),
            (None, None) => "give it a value, or leave it out".to_owned(),
        };
        Self(format!("cannot use {name}: {advice}"))
    }

    pub(super) fn of_usage(error: &clap::Error) -> Self {
        let arg = context(error, ContextKind::InvalidArg).unwrap_or_default();
        let mistake = match error.kind() {
            ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
                return Self::of_value(&arg, false, error);
            }
            ErrorKind::UnknownArgument if arg.starts_with("--") => {
                format!("this command has no flag {arg}")
            }
            ErrorKind::UnknownArgument => "a word belongs to no flag".to_owned(),
            ErrorKind::InvalidSubcommand => "there is no such command".to_owned(),
            ErrorKind::MissingRequiredArgument => format!("{arg} is missing"),
            ErrorKind::TooManyValues => format!("{arg} takes no value"),
            ErrorKind::ArgumentConflict if !arg.is_empty() => format!("{arg} is given twice"),
            ErrorKind::ArgumentConflict => {
                "a word belongs to no flag, or the command does not come first".to_owned()
            }
            other => other.to_string(),
        };
        let guess = context(error, ContextKind::SuggestedArg)
            .or_else(|| context(error, ContextKind::SuggestedSubcommand));
        Self(match guess {
            Some(guess) => format!("{mistake}. Try {guess}, or see --help"),
            None => format!("{mistake}. See --help"),
        })
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}
