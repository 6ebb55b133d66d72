//! dice_board as a grid: a letter for each player's chips, and a number for each cell on offer.

use anstyle::{AnsiColor, Style};
use igroteka_games::Seat;
use igroteka_games::dice_board::{Cell, SIDE, View};
use igroteka_text::message;

use super::Screen;
use crate::line::{FAINT, Line, PROMPT};

const CHIPS: [(char, AnsiColor); 6] = [
    ('X', AnsiColor::Red),
    ('O', AnsiColor::Blue),
    ('#', AnsiColor::Green),
    ('@', AnsiColor::Yellow),
    ('%', AnsiColor::Magenta),
    ('&', AnsiColor::Cyan),
];

pub(super) fn draw(screen: Screen<'_>, view: &View) -> Vec<Line> {
    let columns: String = (1..=SIDE).map(|col| format!("  {col}  ")).collect();
    let row = |row| {
        let cells = (1..=SIDE).map(|col| cell(view, Cell { row, col }));
        cells.fold(Line::new(FAINT, format!("  {row} ")), Line::then)
    };
    let mut lines = vec![Line::new(FAINT, format!("    {columns}"))];
    lines.extend((1..=SIDE).map(row));
    lines.push(screen.players(|seat| chip(seat).0.to_string()));
    lines
}

pub(super) fn advice(screen: Screen<'_>, view: &View) -> Option<String> {
    let choice = |(cell, number): (&Cell, u8)| {
        let choice = message("console-dice_board-choice").arg("number", number);
        choice.arg("row", cell.row).arg("col", cell.col).to(screen.lang)
    };
    let choices = view.offered.iter().zip(1..=u8::MAX).map(choice).collect::<Vec<_>>().join("; ");
    screen.table.state.awaited.then(|| match choices.is_empty() {
        true => screen.say("dice_board-roll"),
        false => message("console-dice_board-pick").arg("choices", choices).to(screen.lang),
    })
}

/// Five columns wide.
fn cell(view: &View, cell: Cell) -> Line {
    let (sign, style) = view.board.chip(cell).map_or(('·', FAINT), chip);
    let (before, after) = match view.offered.iter().position(|&offered| offered == cell) {
        Some(index) => (format!("[{}", index + 1), "] "),
        None if view.line.contains(&cell) => (" (".to_owned(), ") "),
        None => ("  ".to_owned(), "  "),
    };
    Line::new(PROMPT, before).then(Line::new(style, sign)).then(Line::new(PROMPT, after))
}

fn chip(seat: Seat) -> (char, Style) {
    let (sign, colour) = CHIPS[seat.index() % CHIPS.len()];
    (sign, colour.on_default().bold())
}
