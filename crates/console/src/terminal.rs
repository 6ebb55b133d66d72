//! Standard input and output, be they a terminal or pipes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use igroteka_text::typed::{self, AccountCommand, Context, Misread, Typed, Verb};
use rustyline::ExternalPrinter;
use tokio::sync::{mpsc, watch};

use crate::echo::hide_typing;
use crate::editor;
use crate::joined_room::JoinedRoom;
use crate::line::{Line, Width};

/// Longer than any command, and short enough that one always fits in a frame.
const MAX_LINE_BYTES: usize = 4096;
const TYPED_AHEAD: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Line(String),
    /// The line after `login EMAIL`. It is never shown, and never read as a command.
    Password(String),
    NotUtf8,
    TooLong,
}

pub(crate) struct Terminal {
    pub(crate) input: mpsc::Receiver<Input>,
    /// Set while a person is typing at a line editor.
    printer: Option<Box<dyn ExternalPrinter>>,
    coloured: bool,
    /// Nobody reads the output any more, as after `| head`.
    pub(crate) broken: bool,
}

impl Terminal {
    /// `table` is what completion draws on.
    pub(crate) fn open(
        table: watch::Receiver<Option<JoinedRoom>>,
        password_prompt: String,
    ) -> Self {
        let (lines, input) = mpsc::channel(TYPED_AHEAD);
        let capable = io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb");
        let editable = capable && io::stdin().is_terminal();
        let printer =
            editable.then(|| editor::start(lines.clone(), table, password_prompt)).flatten();
        if printer.is_none() {
            std::thread::spawn(move || {
                read_lines(io::stdin().lock(), |input| {
                    hide_typing(matches!(&input, Input::Line(line) if asks_for_password(line)));
                    lines.blocking_send(input).is_ok()
                })
            });
        }
        let coloured = capable && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { input, printer, coloured, broken: false }
    }

    /// Whether a person types the input, with a line editor or without.
    pub(crate) fn is_attended(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub(crate) fn has_editor(&self) -> bool {
        self.printer.is_some()
    }

    pub(crate) fn print(&mut self, lines: &[Line]) {
        if lines.is_empty() {
            return;
        }
        let columns = io::stdout().is_terminal().then(editor::columns).flatten();
        let width = columns.map_or(Width::Pipe, Width::Terminal);
        let lines = lines.iter().flat_map(|line| line.fold(width));
        let text: String = lines.map(|line| line.render(self.coloured) + "\n").collect();
        self.write(text);
    }

    /// The lines that have scrolled away too. A pipe has nothing to clear.
    pub(crate) fn clear(&mut self) {
        if self.has_editor() {
            self.write("\x1b[H\x1b[2J\x1b[3J\n".to_owned());
        }
    }

    fn write(&mut self, text: String) {
        match &mut self.printer {
            // It fails only once the editor has stopped, and then the session is ending anyway.
            Some(printer) => drop(printer.print(text)),
            None => self.broken |= io::stdout().write_all(text.as_bytes()).is_err(),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        hide_typing(false);
    }
}

pub(crate) fn asks_for_password(line: &str) -> bool {
    matches!(
        typed::read(line, Context::default()),
        Ok(Typed::Account(AccountCommand::LogIn { .. }))
    )
}

/// As `login EMAIL PASSWORD` does. Such a line is refused, and is neither repeated nor kept.
pub(crate) fn may_hold_password(line: &str) -> bool {
    typed::read(line, Context::default()) == Err(Misread::Usage(Verb::Login))
}

/// Lines may end in LF, CRLF or CR. Stops when `deliver` returns false.
fn read_lines(reader: impl BufRead, mut deliver: impl FnMut(Input) -> bool) {
    let (mut line, mut secret) = (Vec::new(), false);
    for byte in Read::bytes(reader).map_while(Result::ok).chain([b'\n']) {
        if !matches!(byte, b'\n' | b'\r') {
            if line.len() <= MAX_LINE_BYTES {
                line.push(byte);
            }
            continue;
        }
        let input = match std::mem::take(&mut line) {
            // A lone zero is the other half of a line break in UTF-16.
            bytes if bytes.is_empty() || bytes == [0] => continue,
            bytes if bytes.len() > MAX_LINE_BYTES => Input::TooLong,
            bytes if bytes.contains(&0) => Input::NotUtf8,
            bytes if secret => String::from_utf8(bytes).map_or(Input::NotUtf8, Input::Password),
            bytes => String::from_utf8(bytes).map_or(Input::NotUtf8, Input::Line),
        };
        secret = matches!(&input, Input::Line(line) if asks_for_password(line));
        if !deliver(input) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn any_line_ending_will_do_and_other_encodings_are_not_guessed_at() {
        let piped = [b"a\r\nb\r\xe1\xe5\n\ns\0\n\0\n".to_vec(), vec![b'x'; 5000], b"\nc".to_vec()];
        let mut read = Vec::new();
        read_lines(&piped.concat()[..], |input| {
            read.push(input);
            true
        });
        let line = |text: &str| Input::Line(text.to_owned());
        assert_eq!(
            read,
            [line("a"), line("b"), Input::NotUtf8, Input::NotUtf8, Input::TooLong, line("c")]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_bytes_spoil_the_line_after_them(noise: Vec<u8>) {
            let mut last = None;
            read_lines(&[&noise[..], b"\nhelp"].concat()[..], |input| {
                last = Some(input);
                true
            });
            prop_assert_eq!(last, Some(Input::Line("help".to_owned())));
        }
    }
}
