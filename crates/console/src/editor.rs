//! Line editing on a terminal: history, completion, and output that leaves the typed line whole.

use std::borrow::Cow;

use igroteka_text::typed::{self, Context, Typed};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor, ExternalPrinter};
use tokio::sync::{mpsc, watch};

use crate::joined_room::JoinedRoom;
use crate::session::yes_or_no;
use crate::terminal::{self, Input};

/// Starts a thread that reads lines until Ctrl-C, Ctrl-D or `quit`. `None` on a terminal too simple.
pub(crate) fn start(
    lines: mpsc::Sender<Input>,
    table: watch::Receiver<Option<JoinedRoom>>,
    password_prompt: String,
) -> Option<Box<dyn ExternalPrinter>> {
    // Without colour the editor would skip the highlighter, which is what hides a password.
    let config = Config::builder()
        .color_mode(ColorMode::Forced)
        .completion_type(CompletionType::List)
        .build();
    let mut editor = Editor::with_history(config, MemHistory::new()).ok()?;
    let stakes = table.clone();
    editor.set_helper(Some(Words { table, secret: false }));
    let printer = editor.create_external_printer().ok()?;
    std::thread::spawn(move || {
        let mut asked_to_quit = false;
        while let Ok(line) = editor.readline("> ") {
            let quits = typed::read(&line, Context::default()) == Ok(Typed::Quit);
            let is_sure = asked_to_quit && yes_or_no(&line) == Some(true);
            asked_to_quit = quits && stakes.borrow().as_ref().is_some_and(JoinedRoom::has_stakes);
            // It stops by itself: one more `readline` would leave the terminal in raw mode.
            let stops = is_sure || quits && !asked_to_quit;
            if stops || lines.blocking_send(Input::Line(line.clone())).is_err() {
                break;
            }
            if !terminal::may_hold_password(&line) {
                let _in_memory = editor.add_history_entry(&line);
            }
            if terminal::asks_for_password(&line) {
                let password = read_password(&mut editor, &password_prompt);
                let _ended = lines.blocking_send(Input::Password(password));
            }
        }
    });
    Some(Box::new(printer))
}

/// The terminal's width of now; `None` if the output is no terminal.
pub(crate) fn columns() -> Option<usize> {
    // The editor in use is busy on its thread, and one that reads nothing disturbs nothing.
    let mut idle = Editor::<(), _>::with_history(Config::default(), MemHistory::new()).ok()?;
    idle.dimensions().map(|(columns, _)| columns.into())
}

/// Empty after Ctrl-C or Ctrl-D.
fn read_password(editor: &mut Editor<Words, MemHistory>, prompt: &str) -> String {
    editor.helper_mut().into_iter().for_each(|words| words.secret = true);
    let password = editor.readline(prompt).unwrap_or_default();
    editor.helper_mut().into_iter().for_each(|words| words.secret = false);
    password
}

struct Words {
    table: watch::Receiver<Option<JoinedRoom>>,
    /// A password is being typed.
    secret: bool,
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _history: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        if self.secret {
            return Ok((0, Vec::new()));
        }
        let table = self.table.borrow();
        let context = table.as_ref().map(JoinedRoom::context).unwrap_or_default();
        Ok(complete(line.get(..cursor).unwrap_or(line), context))
    }
}

impl Highlighter for Words {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        if self.secret { " ".repeat(line.chars().count()).into() } else { line.into() }
    }

    /// Has each key redraw the line, in place of being echoed.
    fn highlight_char(&self, _line: &str, _cursor: usize, _kind: CmdKind) -> bool {
        self.secret
    }
}

impl rustyline::Helper for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::hint::Hinter for Words {
    type Hint = String;
}

/// Where the last word of `typed` starts, and what it could become.
fn complete(typed: &str, context: Context<'_>) -> (usize, Vec<String>) {
    let start = typed.rfind(' ').map_or(0, |space| space + 1);
    let words = match typed[..start].split_whitespace().next() {
        Some(first) => typed::arguments(first, context),
        None => typed::vocabulary(context),
    };
    let begun = typed[start..].to_lowercase();
    let fitting = words.iter().filter(|word| word.to_lowercase().starts_with(&begun));
    let mut candidates: Vec<String> = fitting.map(|word| crate::line::printable(word)).collect();
    candidates.sort();
    candidates.dedup();
    (start, candidates)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_their_arguments_are_completed() {
        let completed = |typed| complete(typed, Context::default());
        assert_eq!(completed("Cr"), (0, vec!["create".to_owned()]));
        assert_eq!(completed("a lo"), (2, vec!["lowest".to_owned()]));
        assert_eq!(completed("игра ду"), (9, vec!["дурак".to_owned()]));
        assert_eq!(completed("say he"), (4, Vec::new()));
    }
}
