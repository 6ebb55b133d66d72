//! A grid of chips or of words.

use anstyle::{AnsiColor, Style};
use igroteka_games::scene::{CardColour, Face, Owner, Piece, Tone};
use igroteka_games::{MAX_SEATS, Seat};

use super::Screen;
use super::zones::ink;
use crate::line::{FAINT, Line, PLAIN, PROMPT, STRONG};

const CHIPS: [char; MAX_SEATS as usize] =
    ['X', 'O', '#', '@', '%', '&', '$', '+', '=', 'V', 'S', 'T', 'W', 'Z', 'H', 'K'];
const CHIP_COLOURS: [AnsiColor; 6] = [
    AnsiColor::Red,
    AnsiColor::Blue,
    AnsiColor::Green,
    AnsiColor::Yellow,
    AnsiColor::Magenta,
    AnsiColor::Cyan,
];

impl Screen<'_> {
    /// `line` has the indexes of the cells that won.
    pub(super) fn grid(
        self,
        cells: &[Piece],
        columns: usize,
        rulers: bool,
        line: &[u8],
    ) -> Vec<Line> {
        let has_secret = self.table.scene.secret.is_some();
        let sign = |cell: &Piece| match cell.face {
            // Only the viewer knows whose it is, and `role` tells them.
            Face::OwnedWord { ref text, .. } if has_secret && cell.tone != Tone::Dim => {
                (self.narrator().say(text), PLAIN)
            }
            Face::Empty => ("·".to_owned(), FAINT),
            Face::Chip { seat } => (chip(seat).0.to_string(), chip(seat).1),
            ref face @ Face::OwnedWord { owner, .. } => (self.narrator().face(face), owned(owner)),
            ref face => (self.narrator().face(face), PLAIN),
        };
        let is_used = |cell: &Piece| cell.face.is_word() && cell.tone == Tone::Dim;
        let cell = |(index, cell): (usize, &Piece)| {
            let (before, after) = match cell.number {
                Some(number) => (format!("[{number}"), "] "),
                None if line.contains(&(index as u8)) || is_used(cell) => (" (".to_owned(), ") "),
                None => ("  ".to_owned(), "  "),
            };
            let (sign, style) = sign(cell);
            Line::new(PROMPT, before).then(Line::new(style, sign)).then(Line::new(PROMPT, after))
        };
        let cells = cells.iter().enumerate().map(cell);
        if rulers {
            with_rulers(&Vec::from_iter(cells), columns)
        } else {
            vec![Line::grid(columns, cells)]
        }
    }
}

/// A cell's place is its name, so these rows are never rearranged. Each cell has a sign of one letter.
fn with_rulers(cells: &[Line], columns: usize) -> Vec<Line> {
    let numbers: String = (1..=columns).map(|number| format!("  {number}  ")).collect();
    let row = |(cells, number): (&[Line], usize)| {
        cells.iter().cloned().fold(Line::new(FAINT, format!("  {number} ")), Line::then)
    };
    let ruler = Line::new(FAINT, format!("    {numbers}"));
    [ruler].into_iter().chain(cells.chunks(columns).zip(1..).map(row)).collect()
}

pub(super) fn chip(seat: Seat) -> (char, Style) {
    (
        CHIPS[seat.index() % CHIPS.len()],
        CHIP_COLOURS[seat.index() % CHIP_COLOURS.len()].on_default().bold(),
    )
}

fn owned(owner: Owner) -> Style {
    match owner {
        Owner::Red => ink(CardColour::Red),
        Owner::Blue => ink(CardColour::Blue),
        Owner::Nobody => FAINT,
        Owner::Trap => STRONG,
    }
}
