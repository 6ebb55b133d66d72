//! Telegram's HTML: a few tags, four named entities, and no mercy.

use crate::error::Error;

const TAGS: &str =
    "a b strong i em s strike del u ins span tg-spoiler tg-emoji tg-time pre code blockquote";

#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) text: String,
    /// The text with its code and links blanked out, since Telegram detects nothing in those.
    pub(crate) prose: String,
}

pub(crate) fn parse(html: &str) -> Result<Parsed, Error> {
    let fail = |reason: String| Error::bug(&format!("can't parse entities: {reason}"));
    let (mut text, mut open, mut rest) = (String::new(), Vec::<String>::new(), html);
    let mut prose = String::new();
    while let Some(next) = rest.chars().next() {
        let offset = html.len() - rest.len();
        if next != '<' {
            let (shown, length) = entity(rest).unwrap_or((next, next.len_utf8()));
            let is_prose = open.iter().all(|tag| !["a", "code", "pre"].contains(&tag.as_str()));
            text.push(shown);
            prose.push(if is_prose { shown } else { '\n' });
            rest = &rest[length..];
            continue;
        }
        let unclosed = || fail(format!("Unclosed start tag at byte offset {offset}"));
        let (tag, after) = rest[1..].split_once('>').ok_or_else(unclosed)?;
        let name = tag.split(' ').next().unwrap_or_default().to_lowercase();
        match name.strip_prefix('/') {
            Some(name) if open.pop().as_deref() == Some(name) => {}
            Some(_) => return Err(fail(format!("Unexpected end tag at byte offset {offset}"))),
            None if TAGS.split(' ').any(|known| known == name) => open.push(name),
            None => {
                return Err(fail(format!(
                    "Unsupported start tag \"{name}\" at byte offset {offset}"
                )));
            }
        }
        rest = after;
    }
    match open.pop() {
        Some(name) => {
            Err(fail(format!("Can't find end tag corresponding to start tag \"{name}\"")))
        }
        None => Ok(Parsed { text, prose }),
    }
}

/// The character that `text` starts by naming, and the length of the name.
fn entity(text: &str) -> Option<(char, usize)> {
    let (name, _) = text.strip_prefix('&')?.split_once(';')?;
    let named = match name {
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        "quot" => '"',
        _ => char::from_u32(name.strip_prefix('#')?.parse().ok()?)?,
    };
    Some((named, name.len() + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_tags_and_entities_are_read_and_other_entities_are_shown() {
        let html = r#"<b>A &amp; <a href="tg://user?id=1">Я</a></b> &lt;&#51;&nbsp;"#;
        assert_eq!(parse(html).unwrap().text, "A & Я <3&nbsp;");
    }

    #[test]
    fn other_markup_fails_the_call() {
        for (html, reason) in [
            ("a<br>", "Unsupported start tag \"br\" at byte offset 1"),
            ("<b>a", "Can't find end tag corresponding to start tag \"b\""),
            ("<b><i>a</b></i>", "Unexpected end tag at byte offset 7"),
        ] {
            let expected = format!("Bad Request: can't parse entities: {reason}");
            assert_eq!(parse(html).unwrap_err().description, expected);
        }
    }
}
