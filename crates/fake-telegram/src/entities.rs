//! What Telegram makes tappable in a text with no markup from its sender.
//!
//! The rules follow TDLib's `MessageEntity.cpp`. Where they are simpler they find more: any ending
//! passes for a top-level domain, and any seven digits for a phone or a card.

const PHONE_DIGITS: usize = 7;

/// Mentions, commands, tags, links, addresses and numbers, in the order of the text.
pub(crate) fn detect(text: &str) -> Vec<String> {
    let text: Vec<char> = text.chars().filter(|&c| !is_dropped(c)).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let rest = &text[at..];
        let starts_word = at == 0 || !is_word(text[at - 1]);
        let length = link(rest).or_else(|| tag(rest)).or_else(|| number(rest));
        let length = length.filter(|_| starts_word);
        found.extend(length.map(|length| String::from_iter(&rest[..length])));
        at += length.unwrap_or(1);
    }
    found
}

/// Telegram takes these out of a text before it looks.
fn is_dropped(c: char) -> bool {
    matches!(c, '\r' | '\u{2028}'..='\u{202e}' | '\u{30a}' | '\u{333}' | '\u{33f}')
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Of the general punctuation, only dashes and the two zero-width joiners continue a link.
fn is_in_link(c: char) -> bool {
    match c {
        '\u{200c}' | '\u{200d}' | '\u{2010}'..='\u{2015}' => true,
        '\u{2000}'..='\u{206f}' | '<' | '>' | '"' | '«' | '»' => false,
        _ => !c.is_whitespace(),
    }
}

fn span(text: &[char], allowed: impl Fn(char) -> bool) -> usize {
    text.iter().take_while(|&&c| allowed(c)).count()
}

/// `@mention`, `/command`, `#hashtag` or `$CASHTAG`.
fn tag(text: &[char]) -> Option<usize> {
    let (sign, name) = text.split_first()?;
    let length = match sign {
        '@' | '/' => span(name, |c| c.is_ascii_alphanumeric() || c == '_'),
        '#' => span(name, |c| is_word(c) || c == '\u{200c}' || c == '·'),
        '$' => span(name, |c| c.is_ascii_uppercase()),
        _ => 0,
    };
    (length > 0).then_some(1 + length)
}

/// A URL, a bare domain or an email address.
fn link(text: &[char]) -> Option<usize> {
    let scheme = span(text, |c| c.is_ascii_alphabetic());
    let has_scheme = scheme > 0 && text[scheme..].starts_with(&[':', '/', '/']);
    let rest = if has_scheme { &text[scheme + 3..] } else { text };
    let in_host = |c| is_word(c) || ".-@".contains(c) || !c.is_ascii() && is_in_link(c);
    let host = String::from_iter(&rest[..span(rest, in_host)]);
    let is_domain = host
        .trim_end_matches('.')
        .rsplit_once('.')
        .is_some_and(|(name, ending)| name.starts_with(is_word) && ending.starts_with(is_word));
    (is_domain || has_scheme && !host.is_empty()).then(|| span(text, is_in_link))
}

fn number(text: &[char]) -> Option<usize> {
    text.first().filter(|c| c.is_ascii_digit())?;
    let run = &text[..span(text, |c| c.is_ascii_digit() || " -()".contains(c))];
    let digits = run.iter().filter(|c| c.is_ascii_digit()).count();
    run.iter().rposition(char::is_ascii_digit).filter(|_| digits >= PHONE_DIGITS).map(|at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_found() {
        let kinds = [
            "@admin",
            "/leave",
            "#тег",
            "$USD",
            "пример.рф",
            "a@example.com",
            "https://example.com/r/A",
            "tg://settings",
            "4111 1111 1111 1111",
        ];
        assert_eq!(detect(&kinds.join(" or ")), kinds);
        assert_eq!(detect("@\u{202c}admin exam\u{200d}ple.com"), ["@admin", "exam\u{200d}ple.com"]);
    }

    #[test]
    fn prose_has_none() {
        assert_eq!(detect("Wait... and/or pay $5. Ann: 1500 (+12) @\u{2060}admin"), [""; 0]);
    }
}
