//! Keeps Telegram from finding mentions, commands, tags, links and numbers to dial in a text.
//!
//! It looks for them in every text, and a bot cannot turn that off. Each of them ends at a word
//! joiner, which has no width and allows no line break, so the text reads as it did.

pub(super) const WORD_JOINER: char = '\u{2060}';

/// A longer run could pass for a phone or a card. A rating or a year stays whole.
const DIGITS_IN_A_RUN: usize = 4;
const EMOJI_SELECTOR: char = '\u{fe0f}';

pub(super) fn inert(plain: &str) -> String {
    let (mut text, mut previous, mut digits) = (String::new(), ' ', 0);
    for c in plain.chars() {
        digits = match c {
            '0'..='9' => digits + 1,
            ' ' | '-' | '(' | ')' => digits,
            _ if is_dropped_by_telegram(c) => digits,
            _ => 0,
        };
        if digits > DIGITS_IN_A_RUN || must_be_parted(previous, c) {
            text.push(WORD_JOINER);
            digits = c.is_ascii_digit().into();
        }
        text.push(c);
        previous = c;
    }
    text
}

/// Whether `sign` and `next` could begin a mention, a command or a tag, or lie inside a link.
pub(super) fn must_be_parted(sign: char, next: char) -> bool {
    let is_punctuation = next.is_ascii_punctuation() && !"_-~".contains(next);
    let could_go_on = !is_punctuation && ![' ', '\n', EMOJI_SELECTOR].contains(&next);
    "@/#$.".contains(sign) && could_go_on
}

/// Telegram takes these out, or makes spaces of them, before it looks.
fn is_dropped_by_telegram(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202e}' | '\u{30a}' | '\u{333}' | '\u{33f}')
        || c.is_ascii_control() && c != '\n'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_could_be_tapped_is_parted() {
        for parted in [
            "@|admin /|leave #|тег $|USD",
            "a@|example.|com tg://|settings 192.|0.|2.|1",
            "+1 212 |555-0|123",
            "@|\u{202c}admin 1234\u{30a}|5678",
        ] {
            assert_eq!(inert(&parted.replace('|', "")).replace(WORD_JOINER, "|"), parted);
        }
    }

    #[test]
    fn prose_ratings_and_keycaps_are_left_alone() {
        let prose = "Wait... Ann plays +4. 1500 (+121), “yes”.\n#\u{fe0f}\u{20e3} @ $";
        assert_eq!(inert(prose), prose);
    }
}
