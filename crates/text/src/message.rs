//! Looking a message up and filling it in.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use igroteka_games::GameId;
use igroteka_protocol::Lang;

/// The English and the Russian text of each named file in `locales/`.
macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        [$([
            include_str!(concat!("../../../locales/en/", $name, ".ftl")),
            include_str!(concat!("../../../locales/ru/", $name, ".ftl")),
        ]),+]
    };
}

const FILES: &[[&str; 2]] = &files![
    "refusals", "room", "accounts", "club", "pictures", "telegram", "scene", "typed", "console",
];

static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| bundle(Lang::En)), LazyLock::new(|| bundle(Lang::Ru))];

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![
        lang.tag().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default(),
    ]);
    // Terminals and Telegram's buttons draw isolation marks as boxes.
    bundle.set_use_isolating(false);
    for file in FILES.iter().chain(GameId::BUILT_IN.iter().map(|game| &game.info().words)) {
        // A test keeps the files free of errors.
        let resource = FluentResource::try_new(file[lang as usize].to_owned())
            .unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// Starts a message: `message("event-left").arg("name", name).to(lang)`.
pub fn message<'a>(id: impl Into<Cow<'a, str>>) -> Message<'a> {
    Message { id: id.into(), args: FluentArgs::new() }
}

/// For a message that a game may leave out.
pub(crate) fn has_message(id: &str) -> bool {
    BUNDLES[Lang::En as usize].has_message(id)
}

/// "A, B and C"
pub fn and_list(lang: Lang, items: &[String]) -> String {
    list(lang, "list-and", items)
}

pub(crate) fn or_list(lang: Lang, items: &[String]) -> String {
    list(lang, "list-or", items)
}

fn list(lang: Lang, id: &str, items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            message(id).arg("others", others.join(", ")).arg("last", last).to(lang)
        }
        _ => items.concat(),
    }
}

#[must_use]
pub struct Message<'a> {
    id: Cow<'a, str>,
    args: FluentArgs<'a>,
}

impl<'a> Message<'a> {
    pub fn arg(mut self, name: &'a str, value: impl Into<FluentValue<'a>>) -> Self {
        self.args.set(name, value);
        self
    }

    /// Plain text. A missing message or argument fails a debug build, and shows as its name otherwise.
    pub fn to(&self, lang: Lang) -> String {
        let bundle = &BUNDLES[lang as usize];
        let pattern = bundle.get_message(&self.id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&self.args), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{} in {lang:?}: {errors:?}", self.id);
        text.unwrap_or(Cow::Borrowed(&self.id)).into_owned()
    }
}
