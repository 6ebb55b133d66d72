//! What a request says of its client: the language, the channel, and how games are to be described.

use axum::http::{HeaderMap, Uri, header};
use igroteka_accounts::{User, lang_of};
use igroteka_games::GameId;
use igroteka_protocol::{Channel, Detail, Lang};

/// `?lang=`, or else `Accept-Language`.
pub(crate) fn requested_lang(uri: &Uri, headers: &HeaderMap) -> Option<Lang> {
    let accepted = || Lang::negotiate(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    query_value(uri, "lang").and_then(Lang::from_tag).or_else(accepted)
}

/// The one requested, or else the user's own.
pub(crate) fn lang_for(user: &User, uri: &Uri, headers: &HeaderMap) -> Lang {
    requested_lang(uri, headers).unwrap_or_else(|| lang_of(user))
}

/// Only the bot can speak for Telegram.
pub(crate) fn channel(uri: &Uri) -> Channel {
    if query_value(uri, "channel") == Some("console") { Channel::Console } else { Channel::Web }
}

/// `?describe=1`, with `&draws=durak,uno` for the games that the client draws itself.
#[derive(Clone)]
pub(crate) struct Describing {
    drawn: Vec<GameId>,
}

impl Describing {
    pub(crate) fn requested(uri: &Uri) -> Option<Self> {
        let names = query_value(uri, "draws").unwrap_or_default();
        let drawn =
            GameId::ALL.iter().filter(|game| names.split(',').any(|name| name == game.name()));
        query_value(uri, "describe").map(|_| Self { drawn: drawn.copied().collect() })
    }

    pub(crate) fn detail(&self, game: Option<GameId>) -> Detail {
        if game.is_some_and(|game| self.drawn.contains(&game)) {
            Detail::Words
        } else {
            Detail::Whole
        }
    }
}

/// For plain words only: nothing is decoded.
pub(crate) fn query_value<'u>(uri: &'u Uri, key: &str) -> Option<&'u str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
