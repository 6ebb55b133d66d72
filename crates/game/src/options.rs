//! House rules as named choices, so that a lobby can offer them without knowing the game.

use std::collections::BTreeMap;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    /// The first is the default.
    pub choices: &'static [&'static str],
}

/// A well-known way to play, which a lobby offers as one choice.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub id: &'static str,
    /// The options that it takes away from their defaults.
    pub changes: &'static [(&'static str, &'static str)],
}

impl Preset {
    /// A choice for every one of `specs`.
    pub fn options(&self, specs: &[OptionSpec]) -> Options {
        let mut options = Options::defaults(specs);
        options.0.extend(self.changes.iter().map(|&(key, choice)| (key.into(), choice.into())));
        options
    }
}

/// One choice for each of a game's options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn defaults(specs: &[OptionSpec]) -> Self {
        let default =
            |spec: &OptionSpec| Some((spec.key.to_owned(), (*spec.choices.first()?).to_owned()));
        Self(specs.iter().filter_map(default).collect())
    }

    /// `None` if `specs` has no such option or the option no such choice.
    pub fn with(mut self, specs: &[OptionSpec], key: &str, choice: &str) -> Option<Self> {
        specs.iter().find(|spec| spec.key == key && spec.choices.contains(&choice))?;
        self.0.insert(key.to_owned(), choice.to_owned());
        Some(self)
    }

    /// With the defaults of any options that the game has gained since these were stored.
    pub fn completed(&self, specs: &[OptionSpec]) -> Self {
        let mut all = Self::defaults(specs);
        all.0.extend(self.0.clone());
        all
    }

    /// The meaning of the choice for `key`, or the default one.
    pub fn read<T: FromStr + Default>(&self, key: &str) -> T {
        self.0.get(key).and_then(|choice| choice.parse().ok()).unwrap_or_default()
    }

    pub fn is(&self, key: &str, choice: &str) -> bool {
        self.0.get(key).is_some_and(|chosen| chosen == choice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, choice)| (key.as_str(), choice.as_str()))
    }
}
