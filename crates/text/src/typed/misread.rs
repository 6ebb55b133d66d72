//! Why a typed line could not be used, and what to type instead.

use igroteka_games::scene::Phrase;
use igroteka_games::typing::BadMove;
use igroteka_protocol::{Lang, Refusal};

use super::{Verb, other_layout, words};
use crate::{Narrator, message};

/// How much of a line is quoted back.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// Neither a command nor a move. In a chat this is probably just talk.
    Unknown {
        typed: String,
        nearest: Option<String>,
    },
    Ambiguous {
        typed: String,
        either: String,
        or: String,
    },
    /// The command is known, and its arguments are missing or wrong.
    Usage(Verb),
    /// A move's text, or a slip in the word for team talk. With the line that makes it the move.
    MaybeTeamTalk {
        as_move: String,
    },
    /// The game's own reason.
    BadMove(Phrase),
    /// With the numbers of the tournament's tables that are in play.
    NoSuchTable {
        running: Vec<u8>,
    },
    /// Only a tournament's hall knows its tables by number.
    NotInTheHall,
    /// It cannot even be sent, and this is what the room would have said.
    Refused(Refusal),
}

impl From<BadMove> for Misread {
    fn from(bad: BadMove) -> Self {
        match bad {
            BadMove::Because(reason) => Self::BadMove(reason),
            BadMove::Ambiguous { typed, either, or } => Self::Ambiguous { typed, either, or },
        }
    }
}

impl Misread {
    pub(super) fn unknown(line: &str, vocabulary: &[String]) -> Self {
        let word: String = line.chars().take_while(|&c| c != ' ').take(QUOTED_CHARS).collect();
        let spellings = [words::fold(&word), other_layout(&word)];
        let distance = |known: &String| {
            spellings.iter().map(|typed| strsim::osa_distance(typed, &words::fold(known))).min()
        };
        let slips_allowed = word.chars().count().div_ceil(3);
        let nearest = vocabulary.iter().min_by_key(|known| distance(known));
        let near_enough =
            |known: &&String| (Some(1)..=Some(slips_allowed)).contains(&distance(known));
        Self::Unknown {
            typed: line.chars().take(QUOTED_CHARS).collect(),
            nearest: nearest.filter(near_enough).cloned(),
        }
    }

    /// Plain text, which may quote what was typed.
    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Unknown { typed, nearest: Some(nearest) } => {
                message("typed-unknown-near").arg("typed", typed).arg("nearest", nearest)
            }
            Self::Unknown { typed, .. } => message("typed-unknown").arg("typed", typed),
            Self::Ambiguous { typed, either, or } => {
                message("typed-ambiguous").arg("typed", typed).arg("either", either).arg("or", or)
            }
            Self::MaybeTeamTalk { as_move } => {
                message("typed-maybe_team_talk").arg("move", as_move)
            }
            Self::Usage(verb) => message("typed-usage").arg("usage", verb.usage(lang)),
            Self::BadMove(reason) => return Narrator { lang, seats: &[] }.say(reason),
            Self::NoSuchTable { running } if running.is_empty() => message("typed-no_tables"),
            Self::NoSuchTable { running } => {
                let running: Vec<String> = running.iter().map(u8::to_string).collect();
                message("typed-no_such_table").arg("running", running.join(", "))
            }
            Self::NotInTheHall => message("typed-not_in_the_hall"),
            Self::Refused(refusal) => return crate::refusal(lang, *refusal),
        }
        .to(lang)
    }
}
