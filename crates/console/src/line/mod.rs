//! A line of output. Text and styles are kept apart, so no text can bring a style of its own.

mod fold;

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) use fold::Width;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const PROMPT: Style = AnsiColor::Cyan.on_default().bold();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const ERROR: Style = AnsiColor::Red.on_default();

const GAP: &str = "   ";

#[derive(Clone, Debug, Default)]
pub(crate) struct Line(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Text(Style, String),
    /// The end of a label. A broken line goes on below this point.
    Indent,
    /// Between two items of a row.
    Gap,
    /// At the start of a line whose items make a grid with this many columns.
    Columns(usize),
}

impl Line {
    pub(crate) fn new(style: Style, text: impl Into<String>) -> Self {
        Self(vec![Part::Text(style, text.into())])
    }

    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self::new(PLAIN, text)
    }

    /// `items` after `label`. It is broken between them rather than inside one.
    pub(crate) fn row(label: &str, items: impl IntoIterator<Item = Line>) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.0).collect();
        Self::new(FAINT, label).labels(Self(items.join(&Part::Gap)))
    }

    /// `cells` in aligned columns, or as a plain row where those would not fit.
    pub(crate) fn grid(columns: usize, cells: impl IntoIterator<Item = Line>) -> Self {
        let cells: Vec<_> = cells.into_iter().map(|cell| cell.0).collect();
        Self([vec![Part::Columns(columns.max(1))], cells.join(&Part::Gap)].concat())
    }

    pub(crate) fn then(mut self, next: Line) -> Self {
        for part in next.0 {
            match (self.0.last_mut(), part) {
                (_, Part::Text(_, text)) if text.is_empty() => {}
                (Some(Part::Text(last, text)), Part::Text(style, more)) if *last == style => {
                    text.push_str(&more)
                }
                (_, part) => self.0.push(part),
            }
        }
        self
    }

    /// Like [`Line::then`], but `text` keeps to its column when it is broken.
    pub(crate) fn labels(mut self, text: Line) -> Self {
        self.0.push(Part::Indent);
        self.then(text)
    }

    pub(crate) fn render(&self, coloured: bool) -> String {
        self.spans().fold(String::new(), |mut rendered, (style, text)| {
            let style = if coloured { style } else { PLAIN };
            let _infallible = write!(rendered, "{style}{}{style:#}", printable(text));
            rendered
        })
    }

    fn width(&self) -> usize {
        self.spans().map(|(_, text)| text.width()).sum()
    }

    fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        self.0.iter().map(|part| match part {
            Part::Text(style, text) => (*style, text.as_str()),
            Part::Indent | Part::Columns(_) => (PLAIN, ""),
            Part::Gap => (PLAIN, GAP),
        })
    }
}

/// Drops what could move the cursor or reorder a line. No server is trusted to have done so.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !c.is_control() && !reorders(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_put_an_escape_sequence_on_the_terminal() {
        let line = Line::new(STRONG, "\x1b[2J\u{9b}1m\r\n\x07\u{202e}Ann");
        assert_eq!(line.render(false), "[2J1mAnn");
        assert_eq!(line.render(true), "\x1b[1m[2J1mAnn\x1b[0m");
    }
}
