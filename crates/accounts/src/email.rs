//! An email address, as typed and as compared.

use igroteka_protocol::Refusal;
use igroteka_store::EmailAddress;
use lettre::Address;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Email(pub(crate) Address);

impl Email {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        // Copying an address from a page often brings zero-width characters along.
        let padding =
            |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
        let address: String = typed.trim_matches(padding).nfc().collect();
        let is_plain = !address.contains(|c: char| c.is_control() || c.is_whitespace() || c == '"');
        address.parse().ok().filter(|_| is_plain).map(Self).ok_or(Refusal::BadEmail)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_ref()
    }

    /// The same for addresses that differ only in case.
    pub fn key(&self) -> String {
        self.as_str().to_lowercase()
    }

    pub(crate) fn stored(&self) -> EmailAddress {
        EmailAddress { typed: self.as_str().to_owned(), key: self.key() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn an_address_is_matched_regardless_of_case_and_outer_spaces() {
        let key = |typed| Email::parse(typed).map(|email| email.key());
        assert_eq!(
            key("\u{200b} Anya+Games@Example.ORG\u{a0}\r\n"),
            Ok("anya+games@example.org".to_owned())
        );
        assert_eq!(key("Аня@Почта.рф"), Ok("аня@почта.рф".to_owned()));
        for bad in [
            "",
            "anya",
            "anya@",
            "a@b@c.org",
            "a b@example.org",
            "a@example.org\r\nBcc: b@example.org",
        ] {
            assert_eq!(key(bad), Err(Refusal::BadEmail), "{bad:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn an_address_cannot_break_a_header_and_reads_back(
            typed in r#"\s?(\w|[a-z.+"\r\n]|.){1,4}@(\w|[a-z.]|.){1,4}\s?"#,
        ) {
            if let Ok(email) = Email::parse(&typed) {
                prop_assert!(!email.as_str().contains(|c: char| c.is_control() || c.is_whitespace()));
                prop_assert_eq!(Email::parse(email.as_str()).map(|it| it.key()), Ok(email.key()));
            }
        }
    }
}
