//! Word lists, and the forms in which typed text is compared.

/// Meanings, each with its spellings apart by spaces: the English word first.
pub(super) struct Words<T: 'static>(pub(super) &'static [(T, &'static str)]);

impl<T: Copy> Words<T> {
    /// `word` must be folded.
    pub(super) fn find(&self, word: &str) -> Option<T> {
        let spells = |spellings: &str| spellings.split(' ').any(|spelling| fold(spelling) == word);
        self.0.iter().find(|(_, spellings)| spells(spellings)).map(|&(meaning, _)| meaning)
    }

    /// Every spelling that is a word rather than a shortcut.
    pub(super) fn spellings(&self) -> Vec<String> {
        let all = self.0.iter().flat_map(|(_, spellings)| spellings.split(' '));
        all.filter(|spelling| spelling.chars().count() > 2).map(str::to_owned).collect()
    }
}

/// Single spaces, no invisible marks, and no slash in front, which is a habit from chats.
pub fn tidy(line: &str) -> String {
    let visible = line.replace(['\u{feff}', '\u{200b}'], "");
    let words: Vec<&str> =
        visible.trim_start().trim_start_matches('/').split_whitespace().collect();
    words.join(" ")
}

pub(super) fn fold(text: &str) -> String {
    let lower = text.to_lowercase().replace('ё', "е");
    // Phones draw suits as emoji, which adds a variation selector.
    lower.replace('\u{fe0f}', "").trim_end_matches(['!', '.']).to_owned()
}

/// A number too long for 64 bits is still a number, and as far out of range as any.
pub(super) fn number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(i64::MAX))
}

/// Counted from 1.
pub(super) fn nth<T>(items: &[T], number: i64) -> Option<&T> {
    items.get(usize::try_from(number).ok()?.checked_sub(1)?)
}
