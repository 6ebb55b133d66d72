//! The places. Their list is the `spy-place-` messages of the Fluent files.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::Pool;
use crate::scene::Phrase;
use crate::typing::fold;

const PREFIX: &str = "spy-place-";
const FILES: [&str; 2] = [include_str!("en.ftl"), include_str!("ru.ftl")];

static ALL: LazyLock<Vec<Place>> =
    LazyLock::new(|| named_in(FILES[0]).map(|(place, _)| place).collect());

/// A place's id, such as `airport`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, JsonSchema, TS)]
#[ts(rename = "SpyPlace")]
#[schemars(rename = "SpyPlace")]
pub struct Place(&'static str);

impl Place {
    pub(super) fn all() -> &'static [Place] {
        &ALL
    }

    pub(super) fn pool() -> Pool {
        Pool { name: "spy", size: ALL.len() }
    }

    pub(super) fn name(self) -> Phrase {
        Phrase::new(self.0)
    }

    /// By its folded name in either language.
    pub(super) fn called(typed: &str) -> Option<Place> {
        let key = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let mut names = FILES.into_iter().flat_map(named_in);
        names.find(|(_, name)| key(name) == key(typed)).map(|(place, _)| place)
    }

    fn id(self) -> &'static str {
        self.0.trim_start_matches(PREFIX)
    }
}

pub(super) fn named_in(file: &'static str) -> impl Iterator<Item = (Place, &'static str)> {
    let lines = file.lines().filter(|line| line.starts_with(PREFIX));
    lines.filter_map(|line| line.split_once(" = ")).map(|(id, name)| (Place(id), name))
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let id = String::deserialize(from)?;
        let place = ALL.iter().find(|place| place.id() == id);
        place.copied().ok_or_else(|| de::Error::custom("no such place"))
    }
}
