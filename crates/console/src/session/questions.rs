//! Asking a person before a line that cannot be undone. A script's lines act at once.

use igroteka_protocol::Command;
use igroteka_text::message;
use igroteka_text::typed::{self, Typed};

use super::Session;
use crate::line::{Line, STRONG};

/// A line that waits for a yes.
pub(super) struct Asked {
    typed: Typed,
    question: String,
}

pub(super) enum Answer {
    Yes(Typed),
    /// The line was an answer, and nothing is to be done.
    Settled,
    /// The line was about something else, which takes the question back.
    Other,
}

impl Session {
    /// Returns `typed` if there is nothing to ask.
    pub(super) fn ask_first(&mut self, typed: Typed) -> Option<Typed> {
        let Some(question) = self.question_about(&typed) else { return Some(typed) };
        let how = message("console-question").to(self.lang);
        self.print(&[Line::new(STRONG, format!("{question} {how}"))]);
        self.asked = Some(Asked { typed, question });
        None
    }

    pub(super) fn read_answer(&mut self, line: &str) -> Answer {
        let Some(Asked { typed, question }) = self.asked.take() else { return Answer::Other };
        let answer = yes_or_no(line);
        if answer != Some(true) {
            self.remark("console-question-dropped");
            return if answer.is_some() { Answer::Settled } else { Answer::Other };
        }
        // A match may have begun since, and then there is more to lose.
        if self.question_about(&typed) == Some(question) {
            return Answer::Yes(typed);
        }
        self.ask_first(typed).map_or(Answer::Settled, Answer::Yes)
    }

    fn question_about(&self, typed: &Typed) -> Option<String> {
        if *typed == Typed::Quit && self.terminal.has_editor() {
            // The editor ends the input by itself, and passes `quit` on only to have it asked about.
            let question =
                self.table().and_then(|it| it.stakes().question(self.lang, &Command::Leave));
            return question.or_else(|| Some(message("console-question-quit").to(self.lang)));
        }
        let stakes = self.table().filter(|_| self.terminal.is_attended())?.stakes();
        match typed {
            Typed::Quit => stakes.question(self.lang, &Command::Leave),
            Typed::Withdraw if stakes.room.hall().is_some() => {
                stakes.question(self.lang, &Command::Unseat { member: stakes.me })
            }
            Typed::Room(command) => stakes.question(self.lang, command),
            _ => None,
        }
    }
}

/// In either language and layout. A lone "н" is a no, though its key is that of "y".
pub(crate) fn yes_or_no(line: &str) -> Option<bool> {
    let word = typed::tidy(line).to_lowercase();
    // One letter in the other layout is more likely a command.
    let retyped = (word.chars().count() > 1).then(|| typed::other_layout(&word));
    [word].into_iter().chain(retyped).find_map(|word| match word.as_str() {
        "yes" | "y" | "да" | "д" => Some(true),
        "no" | "n" | "нет" | "н" => Some(false),
        _ => None,
    })
}
