//! The word lists. A room remembers words by their line, so add new ones at the end.

use serde::{Deserialize, Serialize};

use crate::{Pool, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WordList {
    En,
    Ru,
}

impl WordList {
    pub(super) fn chosen(Setup { options, host_language, .. }: Setup<'_>) -> Self {
        let follows_host = !options.is("words", "en") && host_language == "ru";
        if follows_host || options.is("words", "ru") { Self::Ru } else { Self::En }
    }

    pub(super) fn words(self) -> Vec<&'static str> {
        let file = match self {
            Self::En => include_str!("words_en.txt"),
            Self::Ru => include_str!("words_ru.txt"),
        };
        file.lines().collect()
    }

    pub(super) fn pool(self) -> Pool {
        Pool {
            name: if self == Self::En { "clues-en" } else { "clues-ru" },
            size: self.words().len(),
        }
    }
}
