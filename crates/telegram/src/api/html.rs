//! Text for Telegram. It is made from plain text only, so whatever users type stays text:
//! neither markup, nor anything that Telegram makes tappable by itself.

use std::ops::Add;

use super::inert::{WORD_JOINER, inert, must_be_parted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Html {
    markup: String,
    /// As Telegram's limits count it: in UTF-16 units, without the tags.
    length: usize,
    /// The first and the last character that a reader sees.
    ends: Option<(char, char)>,
}

impl Html {
    pub(crate) fn text(plain: impl AsRef<str>) -> Self {
        Self::tappable(inert(plain.as_ref()))
    }

    /// Its commands and links work, so it must hold nothing that a user wrote.
    pub(crate) fn tappable(plain: impl AsRef<str>) -> Self {
        let plain = plain.as_ref();
        let markup = plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let ends = plain.chars().next().zip(plain.chars().next_back());
        Self { markup, length: plain.encode_utf16().count(), ends }
    }

    /// In a fixed width. A tap copies it, and Telegram looks for nothing in it.
    pub(crate) fn code(plain: &str) -> Self {
        Self::tappable(plain).within("code", "")
    }

    /// Like [`Html::text`], but cut to `length`.
    pub(crate) fn clipped(plain: &str, length: usize) -> Self {
        Self::tappable(clip(&inert(plain), length))
    }

    pub(crate) fn lines(lines: impl IntoIterator<Item = Html>) -> Self {
        Self::joined(lines, "\n")
    }

    pub(crate) fn paragraphs(paragraphs: impl IntoIterator<Item = Html>) -> Self {
        Self::joined(paragraphs, "\n\n")
    }

    pub(crate) fn bold(self) -> Self {
        self.within("b", "")
    }

    pub(crate) fn italic(self) -> Self {
        self.within("i", "")
    }

    /// Blurred until it is tapped, and in notifications.
    pub(crate) fn spoiler(self) -> Self {
        self.within("tg-spoiler", "")
    }

    /// Notifies that user, even in a group that they have muted.
    pub(crate) fn mentioning(self, telegram_id: i64) -> Self {
        self.within("a", &format!(" href=\"tg://user?id={telegram_id}\""))
    }

    pub(crate) fn markup(&self) -> &str {
        &self.markup
    }

    pub(crate) fn length(&self) -> usize {
        self.length
    }

    fn joined(parts: impl IntoIterator<Item = Html>, separator: &str) -> Self {
        let parts = parts.into_iter().filter(|part| part.length > 0);
        parts.reduce(|all, part| all + Html::text(separator) + part).unwrap_or_default()
    }

    fn within(self, tag: &str, attributes: &str) -> Self {
        Self { markup: format!("<{tag}{attributes}>{}</{tag}>", self.markup), ..self }
    }
}

impl Add for Html {
    type Output = Html;

    fn add(mut self, more: Html) -> Html {
        let (Some((first, before)), Some((after, last))) = (self.ends, more.ends) else {
            return if self.ends.is_some() { self } else { more };
        };
        if must_be_parted(before, after) {
            self.markup.push(WORD_JOINER);
            self.length += 1;
        }
        let (markup, length) = (self.markup + &more.markup, self.length + more.length);
        Html { markup, length, ends: Some((first, last)) }
    }
}

/// At most `length` UTF-16 units, the last an ellipsis if any were lost.
pub(crate) fn clip(plain: &str, length: usize) -> String {
    if plain.encode_utf16().count() <= length {
        return plain.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= length
    };
    plain.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_and_measured_as_it_is_read() {
        let html = Html::lines([Html::text("<b>&🦊").bold(), Html::default(), Html::text("я")]);
        assert_eq!((html.markup(), html.length()), ("<b>&lt;b&gt;&amp;🦊</b>\nя", 8));
    }

    #[test]
    fn two_pieces_make_no_mention_between_them() {
        let html = Html::text("@").bold() + Html::text("admin");
        assert_eq!((html.markup(), html.length()), ("<b>@</b>\u{2060}admin", 7));
    }

    #[test]
    fn clipping_splits_no_character() {
        assert_eq!(clip("a🦊🦊", 5), "a🦊🦊");
        assert_eq!(clip("a🦊🦊", 4), "a🦊…");
        assert_eq!(clip("a🦊🦊", 3), "a…");
    }
}
