//! Room codes, and reading them as people really type or paste them.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

const LENGTH: usize = 6;
/// No 0 or O, no 1, I or L, and one of each of 2 and Z, 5 and S, 6 and G, 8 and B, U and V.
const ALPHABET: &[u8] = b"ABCDEFHJKMNPQRTVWXY2345679";
/// What comes right before the code in a web invite and in Telegram's links.
const LINK_MARKERS: [&str; 4] = ["/R/", "START=", "STARTGROUP=", "STARTAPP="];

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self([(); LENGTH].map(|()| ALPHABET.choose(rng).copied().unwrap_or(ALPHABET[0])))
    }

    /// Takes any case, spaces, dashes and quotes, Cyrillic look-alikes, or a text with an invite link.
    pub fn parse(input: &str) -> Option<Self> {
        let input = input.nfkc().collect::<String>().to_uppercase();
        let after_markers = LINK_MARKERS.iter().flat_map(|marker| input.split(marker).skip(1));
        let mut linked =
            after_markers.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
        linked.find_map(Self::spelled).or_else(|| Self::spelled(&input))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }

    fn spelled(upper_case: &str) -> Option<Self> {
        let symbol =
            |c: char| u8::try_from(latin_twin(c)).ok().filter(|byte| ALPHABET.contains(byte));
        let symbols: Option<Vec<u8>> =
            upper_case.chars().filter(|c| c.is_alphanumeric()).map(symbol).collect();
        symbols?.try_into().ok().map(Self)
    }
}

fn latin_twin(letter: char) -> char {
    let mut twins = "АВСЕЁНКМРТУХЗ".chars().zip("ABCEEHKMPTYX3".chars());
    twins.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> String {
        code.as_str().to_owned()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a room code")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        for typed in [
            "K7M2QX",
            " k7m 2qx\r\n",
            "K7M-2QX",
            "K7M\u{2013}2QX",
            "\u{feff}K7M\u{a0}2QX\u{200b}",
            "«K7M2QX».",
            "к7м2Qх",
            "Ｋ７Ｍ２ＱＸ",
            "https://games.example/party/r/K7M2QX?utm=chat#top",
            "Come and play: http://192.168.0.7:8080/r/k7m2qx, we start at nine",
            "https://t.me/some_bot?start=K7M2QX",
        ] {
            assert_eq!(
                RoomCode::parse(typed).map(String::from).as_deref(),
                Some("K7M2QX"),
                "{typed:?}"
            );
        }
    }

    #[test]
    fn other_text_is_no_code() {
        for typed in
            ["", "K7M2Q", "K7M2QXA", "K7M2Q0", "привет", "https://games.example/r/", "/r/K7M2QXA"]
        {
            assert_eq!(RoomCode::parse(typed), None, "{typed:?}");
        }
    }

    #[test]
    fn every_code_reads_back() {
        let mut rng = StdRng::seed_from_u64(1);
        for code in std::iter::repeat_with(|| RoomCode::random(&mut rng)).take(1000) {
            assert_eq!(RoomCode::parse(&code.as_str().to_lowercase()), Some(code));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn whatever_is_read_as_a_code_is_one(typed in r"(/r/|start=|[a-fк-н2-7]{3}|\W|.){0,6}") {
            if let Some(code) = RoomCode::parse(&typed) {
                prop_assert!(code.as_str().bytes().all(|symbol| ALPHABET.contains(&symbol)));
                prop_assert_eq!(RoomCode::parse(code.as_str()), Some(code));
            }
        }

        #[test]
        fn a_link_is_found_in_any_text(seed: u64, before in "[^/=]{0,20}", after in ".{0,20}") {
            let code = RoomCode::random(&mut StdRng::seed_from_u64(seed));
            let text = format!("{before} https://games.example/r/{code} {after}");
            prop_assert_eq!(RoomCode::parse(&text), Some(code));
        }
    }
}
