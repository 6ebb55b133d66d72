//! Teams, clues and endings in words, and at the end each turn of the match.

use super::{Clue, Outcome, Side, Team, Turn, View};
use crate::scene::{Arg, Face, Owner, Phrase};

/// Telegram's picture has room for this many.
const TURNS_TOLD: usize = 24;

impl Side {
    pub(super) fn owner(self) -> Owner {
        match self {
            Side::Red => Owner::Red,
            Side::Blue => Owner::Blue,
            Side::Nobody => Owner::Nobody,
            Side::Trap => Owner::Trap,
        }
    }

    /// "the reds' word"
    pub(super) fn name(self) -> Phrase {
        Phrase::new(match self {
            Side::Red => "clues-side-red",
            Side::Blue => "clues-side-blue",
            Side::Nobody => "clues-side-nobody",
            Side::Trap => "clues-side-trap",
        })
    }
}

pub(super) fn about_team(id: &'static str, team: Team) -> Phrase {
    Phrase::new(id).with("team", <&str>::from(team))
}

pub(super) fn clue_in_words(clue: &Clue) -> Phrase {
    Phrase::new("clues-clue").with("word", clue.word.clone()).with("number", clue.number)
}

/// `side` is `None` if the viewer does not know it.
pub(super) fn tile(text: &str, side: Option<Side>) -> Face {
    let text = Phrase::just(Arg::Word(text.to_owned()));
    match side {
        Some(side) => Face::OwnedWord { text, owner: side.owner() },
        None => Face::Word { text },
    }
}

pub(super) fn ending(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::AllFound { winner } => about_team("clues-outcome-all_found", winner),
        Outcome::Trap { winner } => about_team("clues-outcome-trap", winner),
        Outcome::Deserted { winner } => about_team("clues-outcome-deserted", winner),
        // The room shows no match that ends with too few.
        Outcome::Draw | Outcome::TooFew => "clues-outcome-draw".into(),
    }
}

/// Empty until the match is over.
pub(super) fn of(view: &View) -> Vec<Phrase> {
    let Some(outcome) = view.outcome else { return Vec::new() };
    let mut turns = Vec::from_iter(view.turns.iter().filter_map(|turn| told(view, turn)));
    turns.drain(..turns.len().saturating_sub(TURNS_TOLD));
    turns.into_iter().chain([ending(outcome)]).collect()
}

fn told(view: &View, turn: &Turn) -> Option<Phrase> {
    let words = turn.uncovered.iter().filter_map(|&index| view.words.get(usize::from(index)));
    let found = match turn.uncovered[..] {
        [] => Phrase::new("clues-story-nothing").into(),
        _ => Arg::list(words.map(|word| tile(&word.text, word.side)), ", "),
    };
    let clue = clue_in_words(turn.clue.as_ref()?);
    Some(about_team("clues-story-turn", turn.team).with("clue", clue).with("words", found))
}
