//! Telling apart the names in one room: of two that look alike, the newer gets a number.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use igroteka_games::BotKind;
use igroteka_protocol::{Bot, Lang, Likeness, MAX_ENTRANTS};
use igroteka_text::{bot_name, deleted_user};

/// What bots and deleted users are called, in any language. Nobody else may pass for them.
static RESERVED: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let bots = BotKind::ALL
        .iter()
        .flat_map(|&kind| (1..=MAX_ENTRANTS).map(move |number| Bot { kind, number }));
    let names = Lang::ALL.into_iter().flat_map(|lang| {
        bots.clone().map(move |bot| bot_name(lang, bot)).chain([deleted_user(lang)])
    });
    names.flat_map(|name| Likeness::of(&name).0).collect()
});

/// A name as a room shows it. Its likenesses are kept, since a join would otherwise work them out
/// for the whole crowd.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    name: (Arc<str>, Likeness),
    /// 1 is not shown.
    number: u32,
    shown: (Arc<str>, Likeness),
}

impl Label {
    pub(crate) fn new(name: &str) -> Self {
        let name = (Arc::from(name), Likeness::of(name));
        Self { shown: name.clone(), number: 1, name }
    }

    pub fn text(&self) -> Arc<str> {
        self.shown.0.clone()
    }

    fn set_number(&mut self, number: u32) {
        if number != std::mem::replace(&mut self.number, number) {
            let shown = format!("{} ({number})", self.name.0);
            self.shown = if number == 1 {
                self.name.clone()
            } else {
                (shown.as_str().into(), Likeness::of(&shown))
            };
        }
    }
}

/// Numbers `labels`, which come oldest first, in time that is linear in how many there are.
pub(crate) fn tell_apart<'l>(labels: impl ExactSizeIterator<Item = &'l mut Label>) {
    let mut taken = HashSet::with_capacity(2 * labels.len());
    let mut last_numbers = HashMap::<u64, u32>::new();
    for label in labels {
        let Likeness(name) = label.name.1;
        let last = name.iter().filter_map(|it| last_numbers.get(it)).max();
        label.set_number(last.map_or(1, |last| last + 1));
        while label.shown.1.0.iter().any(|it| taken.contains(it) || RESERVED.contains(it)) {
            label.set_number(label.number + 1);
        }
        taken.extend(label.shown.1.0);
        if label.number > 1 {
            last_numbers.extend(name.map(|it| (it, label.number)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown<const N: usize>(names: [&str; N]) -> [String; N] {
        let mut labels = names.map(Label::new);
        tell_apart(labels.iter_mut());
        labels.map(|label| label.text().to_string())
    }

    #[test]
    fn no_two_labels_look_alike() {
        assert_eq!(shown(["Anya", "Аnуа", "anya"]), ["Anya", "Аnуа (2)", "anya (3)"]);
        assert_eq!(shown(["Ann (2)", "Ann", "Ann"]), ["Ann (2)", "Ann", "Ann (3)"]);
        assert_eq!(shown(["Ann", "Ann", "Ann (2)"]), ["Ann", "Ann (2)", "Ann (2) (2)"]);
    }

    #[test]
    fn nobody_passes_for_a_bot_or_a_deleted_user() {
        assert_eq!(
            shown(["Бот Жадина", "Expert bot 40", "deleted user"]),
            ["Бот Жадина (2)", "Expert bot 40 (2)", "deleted user (2)"]
        );
    }
}
