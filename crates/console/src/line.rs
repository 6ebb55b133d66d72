//! A line of output. Text and styles are kept apart, so no text can bring a style of its own.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const PROMPT: Style = AnsiColor::Cyan.on_default().bold();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const ERROR: Style = AnsiColor::Red.on_default();

/// Where a row of cards or players is broken.
const WIDTH: usize = 79;
const GAP: &str = "   ";

#[derive(Clone, Debug, Default)]
pub(crate) struct Line(Vec<(Style, String)>);

impl Line {
    pub(crate) fn new(style: Style, text: impl Into<String>) -> Self {
        Self(vec![(style, text.into())])
    }

    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self::new(PLAIN, text)
    }

    pub(crate) fn then(mut self, next: Line) -> Self {
        self.0.extend(next.0);
        self
    }

    /// `items` after `label`, on as many lines as they need. No item is split.
    pub(crate) fn flow(label: &str, items: impl IntoIterator<Item = Line>) -> Vec<Line> {
        let indent = label.chars().count();
        let (mut lines, mut line) = (Vec::new(), Line::new(FAINT, label));
        for item in items {
            if line.width() > indent && line.width() + GAP.len() + item.width() > WIDTH {
                lines.push(std::mem::replace(&mut line, Line::plain(" ".repeat(indent))));
            }
            let gap = if line.width() > indent { GAP } else { "" };
            line = line.then(Line::plain(gap)).then(item);
        }
        lines.push(line);
        lines
    }

    pub(crate) fn render(&self, coloured: bool) -> String {
        self.0.iter().fold(String::new(), |mut rendered, (style, text)| {
            let style = if coloured { *style } else { PLAIN };
            let _infallible = write!(rendered, "{style}{}{style:#}", printable(text));
            rendered
        })
    }

    fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.chars().count()).sum()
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

    #[test]
    fn a_long_hand_is_broken_between_cards() {
        let lines =
            Line::flow("Hand  ", (10..35).map(|number| Line::plain(format!("{number}: red_skip"))));
        assert!(
            lines.iter().all(|line| line.width() <= WIDTH && line.render(false).ends_with("skip"))
        );
        assert!(lines[1].render(false).starts_with("      15: "));
    }
}
