//! The signed fields with which Telegram opens a Mini App.

use std::collections::BTreeMap;

use crate::api::Sender;
use crate::settings::{BotToken, is_spelled, sign};

/// The page trades the fields for a token as it opens, and again when it is reloaded.
const LIFE_SECONDS: i64 = 24 * 60 * 60;

/// Who opened the app and at which second, if Telegram signed this for our bot, and lately.
pub(crate) fn verify(init_data: &str, token: &BotToken, now_seconds: i64) -> Option<(Sender, i64)> {
    let mut fields = BTreeMap::new();
    for (name, value) in url::form_urlencoded::parse(init_data.as_bytes()) {
        if fields.insert(name, value).is_some() {
            return None;
        }
    }
    let hash = fields.remove("hash")?;
    let lines: Vec<String> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let genuine = is_spelled(&sign(&token.derive("WebAppData"), &lines.join("\n")), &hash);
    let signed_at = fields.get("auth_date")?.parse().ok()?;
    let is_good = genuine && now_seconds.checked_sub(signed_at)? <= LIFE_SECONDS;
    Some((serde_json::from_str(fields.get("user")?).ok()?, signed_at)).filter(|_| is_good)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SIGNED_AT: i64 = 1_650_385_342;
    const SIGNED: &str = "auth_date=1650385342&query_id=test\
        &user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D\
        &hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803";

    fn id(init_data: &str, token: &str, now: i64) -> Option<i64> {
        verify(init_data, &BotToken::parse(token).unwrap(), now).map(|(sender, _)| sender.id)
    }

    #[test]
    fn a_known_signature_is_accepted() {
        assert_eq!(id(SIGNED, "42:TEST", SIGNED_AT + 60), Some(42));
    }

    #[test]
    fn altered_foreign_repeated_or_old_fields_are_refused() {
        assert_eq!(id(&SIGNED.replace("%3A42", "%3A43"), "42:TEST", SIGNED_AT), None);
        assert_eq!(id(SIGNED, "42:OTHER", SIGNED_AT), None);
        assert_eq!(id(&format!("query_id=test&{SIGNED}"), "42:TEST", SIGNED_AT), None);
        assert_eq!(id(&SIGNED[..SIGNED.len() - 2], "42:TEST", SIGNED_AT), None);
        assert_eq!(id(SIGNED, "42:TEST", SIGNED_AT + LIFE_SECONDS + 1), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_edit_logs_anyone_else_in(at in 0..SIGNED.len(), cut in 0..4_usize, added in "[&=%0-9a-f]{0,3}|.") {
            let mut edited = SIGNED.to_owned();
            edited.replace_range(at..SIGNED.len().min(at + cut), &added);
            let fields = |text: &str| -> Vec<(String, String)> {
                url::form_urlencoded::parse(text.as_bytes()).into_owned().collect()
            };
            let expected = (fields(&edited) == fields(SIGNED)).then_some(42);
            prop_assert_eq!(id(&edited, "42:TEST", SIGNED_AT), expected);
        }
    }
}
