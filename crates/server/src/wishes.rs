//! What a request says of its client: the language, and the channel.

use axum::http::{HeaderMap, Uri, header};
use igroteka_accounts::{User, lang_of};
use igroteka_protocol::{Channel, Lang};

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

/// For plain words only: nothing is decoded.
pub(crate) fn query_value<'u>(uri: &'u Uri, key: &str) -> Option<&'u str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
