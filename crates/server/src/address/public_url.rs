//! The address that the operator says players use.

use std::str::FromStr;

use url::Url;

/// An `http` or `https` address whose path ends with a slash.
#[derive(Clone, Debug)]
pub struct PublicUrl(pub(super) Url);

impl PublicUrl {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// With no path, and no slash at the end.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    pub fn port(&self) -> Option<u16> {
        self.0.port_or_known_default()
    }

    /// `None` for an IP address.
    pub fn domain(&self) -> Option<&str> {
        self.0.domain()
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |url: &Url| {
            let path_is_plain =
                url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~%".contains(c));
            let extras = url.query().or(url.fragment()).or(url.password());
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && extras.is_none()
                && path_is_plain
        };
        let url = Url::parse(text).ok().filter(is_plain);
        let mut url = url.ok_or(
            "expected an address such as https://games.example.org or https://example.org/games",
        )?;
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_public_url_is_a_plain_web_address() {
        for bad in [
            "example.org",
            "ftp://example.org",
            "https://me@example.org",
            "https://example.org/?a",
            "https://example.org/a;b",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_public_url_is_safe_in_a_page_and_a_cookie(typed in r#"https?://[a-zя@:]{1,4}(/|[a-z;"<%]|.){0,5}"#) {
            if let Ok(url) = typed.parse::<PublicUrl>() {
                prop_assert!(url.as_str().ends_with('/') && !url.0.path().contains([';', '"', '<']));
                prop_assert_eq!(url.as_str().parse::<PublicUrl>().unwrap().0, url.0);
            }
        }
    }
}
