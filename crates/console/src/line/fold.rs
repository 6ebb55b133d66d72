//! Breaking a line to fit the output.

use super::{GAP, Line, Part};

/// Where a row is broken when there is no terminal to measure.
const PIPE_COLUMNS: usize = 79;
/// Of the text under a label that is too wide to have it alongside.
const INDENT_BELOW: usize = 4;

#[derive(Clone, Copy)]
pub(crate) enum Width {
    Terminal(usize),
    /// Only rows are broken, so that a script finds each sentence on one line.
    Pipe,
}

impl Line {
    /// A word that is longer than a line, such as a link, is left for the terminal to break.
    pub(crate) fn fold(&self, width: Width) -> Vec<Line> {
        if let [Part::Columns(columns), cells @ ..] = &self.0[..] {
            return fold_grid(cells, *columns, width);
        }
        let (columns, breaks_text) = match width {
            Width::Terminal(columns) => (columns, true),
            Width::Pipe => (PIPE_COLUMNS, false),
        };
        let (label, text) = match self.0.iter().position(|part| *part == Part::Indent) {
            Some(at) => (Line(self.0[..at].to_vec()), &self.0[at + 1..]),
            None => (Line::default(), &self.0[..]),
        };
        let mut lines = Vec::new();
        let mut line = if breaks_text && label.width() > columns / 2 {
            lines.extend(Some(label.trim_end()).filter(|label| label.width() > 0));
            Line::plain(" ".repeat(INDENT_BELOW))
        } else {
            label
        };

        let indent = line.width();
        let room = if breaks_text { columns.saturating_sub(indent) } else { usize::MAX };
        for item in text.split(|part| *part == Part::Gap) {
            let mut gap = if line.width() > indent { GAP } else { "" };
            let pieces = pieces(item, room);
            // An item that has to be broken starts a line, so that it is not read as part of the last.
            let is_broken = pieces.len() > 1;
            for piece in pieces {
                let overflows = line.width() + gap.len() + piece.width() > columns;
                if line.width() > indent && (overflows || is_broken && !gap.is_empty()) {
                    let next = Line::plain(" ".repeat(indent)).then(piece.trim_start());
                    lines.push(std::mem::replace(&mut line, next));
                } else {
                    line = line.then(Line::plain(gap)).then(piece);
                }
                gap = "";
            }
        }
        lines.push(line);
        lines
    }

    fn trim_start(mut self) -> Self {
        if let Some(Part::Text(_, text)) = self.0.first_mut() {
            *text = text.trim_start().to_owned();
        }
        self
    }

    fn trim_end(mut self) -> Self {
        if let Some(Part::Text(_, text)) = self.0.last_mut() {
            text.truncate(text.trim_end().len());
        }
        self
    }
}

/// A grid with broken rows is harder to read than no grid.
fn fold_grid(parts: &[Part], columns: usize, width: Width) -> Vec<Line> {
    let cells = Vec::from_iter(parts.split(|part| *part == Part::Gap).map(|it| Line(it.to_vec())));
    let widest = cells.iter().map(Line::width).max().unwrap_or(0);
    let row = |cells: &[Line]| {
        let place = |row: Line, (column, cell): (usize, &Line)| {
            let padding = " ".repeat((column * widest).saturating_sub(row.width()));
            row.then(Line::plain(padding)).then(cell.clone())
        };
        cells.iter().enumerate().fold(Line::default(), place).trim_end()
    };
    let rows = Vec::from_iter(cells.chunks(columns).map(row));
    match width {
        Width::Terminal(room) if rows.iter().any(|row| row.width() > room) => {
            Line::row("  ", cells.into_iter().map(|cell| cell.trim_start().trim_end())).fold(width)
        }
        _ => rows,
    }
}

/// The largest pieces that fit `room`: the whole, its parts, or their words with the space before.
fn pieces(parts: &[Part], room: usize) -> Vec<Line> {
    let whole = Line(parts.to_vec());
    match parts {
        _ if whole.width() <= room => vec![whole],
        [Part::Text(style, text)] => {
            let spaces = [""].into_iter().chain(std::iter::repeat(" "));
            let word = |(space, word): (&str, &str)| Line::new(*style, format!("{space}{word}"));
            spaces.zip(text.split(' ')).map(word).collect()
        }
        [_] => vec![whole],
        _ => parts.chunks(1).flat_map(|part| pieces(part, room)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::line::FAINT;

    fn folded(line: &Line, width: Width) -> Vec<String> {
        line.fold(width).iter().map(|line| line.render(false)).collect()
    }

    #[test]
    fn a_hand_is_broken_between_cards_at_any_width() {
        let hand = Line::row("Hand  ", (10..16).map(|it| Line::plain(format!("{it}: red_skip"))));
        assert_eq!(folded(&hand, Width::Terminal(120)).len(), 1);
        assert_eq!(folded(&hand, Width::Pipe)[1], "      15: red_skip");
        assert_eq!(folded(&hand, Width::Terminal(45))[1], "      12: red_skip   13: red_skip");
    }

    #[test]
    fn an_item_too_long_for_a_line_starts_its_own() {
        let players =
            Line::row("", ["1. Ann: 5 dice, 2 fours", "2. Bob: 5 dice, 2 sixes"].map(Line::plain));
        assert_eq!(
            folded(&players, Width::Terminal(18)),
            ["1. Ann: 5 dice, 2", "fours", "2. Bob: 5 dice, 2", "sixes"]
        );
    }

    #[test]
    fn a_sentence_is_broken_between_words_and_only_on_a_terminal() {
        let prompt =
            Line::plain("Beat it with a card, or take (t).").then(Line::new(FAINT, " (30 s)"));
        assert_eq!(
            folded(&prompt, Width::Terminal(19)),
            ["Beat it with a", "card, or take (t).", "(30 s)"]
        );
        assert_eq!(folded(&Line::plain("word ".repeat(40)), Width::Pipe).len(), 1);
    }

    #[test]
    fn a_wide_character_takes_two_columns_and_an_accent_none() {
        let lines = |text| folded(&Line::plain(text), Width::Terminal(9));
        assert_eq!(lines("山田 🎲🎲🎲"), ["山田", "🎲🎲🎲"]);
        assert_eq!(lines("Zoe\u{308} rolls"), ["Zoe\u{308} rolls"]);
    }

    #[test]
    fn text_stays_beside_a_narrow_label_and_goes_below_a_wide_one() {
        let line = Line::new(FAINT, "start       ").labels(Line::plain("deal the cards again"));
        assert_eq!(
            folded(&line, Width::Terminal(26)),
            ["start       deal the cards", "            again"]
        );
        assert_eq!(
            folded(&line, Width::Terminal(20)),
            ["start", "    deal the cards", "    again"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_word_is_lost_and_every_line_fits_that_can(
            items in prop::collection::vec("([aя♠]{1,8} ){0,9}[aя♠]{1,8}", 0..5),
            columns in 0..60_usize,
        ) {
            let row = Line::row("Row  ", items.iter().map(Line::plain));
            let (whole, lines) = (row.render(false), folded(&row, Width::Terminal(columns)));
            prop_assert!(lines.join(" ").split_whitespace().eq(whole.split_whitespace()));
            prop_assert!(columns < 13 || lines.iter().all(|line| line.chars().count() <= columns));
        }
    }
}
