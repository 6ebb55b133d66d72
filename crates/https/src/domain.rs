//! The name that a certificate is for.

use std::fmt;
use std::str::FromStr;

use url::Url;

/// In lower case and ASCII, as DNS has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain(String);

impl Domain {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for Domain {
    type Err = &'static str;

    /// Also takes the address as a browser shows it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.split_once("://").map_or(text, |(_, name)| name);
        let is_bare = |url: &Url| {
            Some(url.as_str()) == url.domain().map(|it| format!("https://{it}/")).as_deref()
        };
        let url = Url::parse(&format!("https://{name}")).ok().filter(is_bare);
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        url.as_ref()
            .and_then(Url::domain)
            .map(|name| name.trim_end_matches('.'))
            .filter(|name| name.split('.').all(is_label))
            .map(|name| Self(name.to_owned()))
            .ok_or("expected one name such as games.example.org, with no port or path")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_read_as_people_paste_it() {
        for typed in ["games.example.org", "Games.Example.ORG.", "https://games.example.org/"] {
            assert_eq!(typed.parse(), Ok(Domain("games.example.org".to_owned())));
        }
        assert_eq!("игры.рф".parse(), Ok(Domain("xn--c1ajz8b.xn--p1ai".to_owned())));
        for bad in [
            "",
            "..",
            "192.0.2.1",
            "a.example:8443",
            "a.example/play",
            "*.example",
            "a.example,b.example",
            "me@a.example",
        ] {
            assert!(bad.parse::<Domain>().is_err(), "{bad}");
        }
    }
}
