//! Who is calling, and whether another site made them.

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use axum::middleware::Next;
use axum::response::Response;
use igroteka_accounts::{Token, User};
use igroteka_protocol::Refusal;

use crate::{App, Refused, Shared};

pub(crate) const COOKIE: &str = "igroteka";
/// The longest that browsers keep a cookie. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
/// A page with no cookies offers the subprotocols `igroteka` and `token.TOKEN`.
pub(crate) const SUBPROTOCOL: &str = "igroteka";

/// The logged-in user. Anyone else is refused.
pub(crate) struct Caller(pub(crate) User);

/// The logged-in user, if there is one.
pub(crate) struct Visitor(pub(crate) Option<User>);

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Some(token) = token(&parts.headers) else { return Ok(Self(None)) };
        Ok(Self(app.accounts.authenticate(&token).await?))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Visitor(user) = Visitor::from_request_parts(parts, app).await?;
        user.map(Self).ok_or(Refused(Refusal::Unauthorized))
    }
}

/// The caller, with the token that they came with.
pub(crate) struct LoggedIn {
    pub(crate) user: User,
    pub(crate) token: Token,
}

impl FromRequestParts<Shared> for LoggedIn {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Caller(user) = Caller::from_request_parts(parts, app).await?;
        Ok(Self { user, token: token(&parts.headers).ok_or(Refusal::Unauthorized)? })
    }
}

pub(crate) fn token(headers: &HeaderMap) -> Option<Token> {
    explicit_token(headers).map(Token::presented).or_else(|| cookie_token(headers))
}

pub(crate) fn cookie_token(headers: &HeaderMap) -> Option<Token> {
    cookie_value(headers, COOKIE).map(Token::presented)
}

pub(crate) fn cookie_value<'h>(headers: &'h HeaderMap, name: &str) -> Option<&'h str> {
    items(headers, header::COOKIE, ';').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// A token that the caller chose to send, unlike a cookie, which a browser sends for any site.
fn explicit_token(headers: &HeaderMap) -> Option<&str> {
    bearer(headers).or_else(|| {
        items(headers, header::SEC_WEBSOCKET_PROTOCOL, ',')
            .find_map(|offer| offer.strip_prefix("token."))
    })
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<&str> {
    items(headers, header::AUTHORIZATION, ',').find_map(|credentials| {
        let (scheme, token) = credentials.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
    })
}

/// The items of a list header. One that is not ASCII, such as another site's cookie, hides no other.
pub(crate) fn items(
    headers: &HeaderMap,
    name: HeaderName,
    separator: char,
) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter();
    let items = values
        .flat_map(move |value| value.as_bytes().split(move |&byte| char::from(byte) == separator));
    items.filter_map(|item| std::str::from_utf8(item).ok()).map(str::trim)
}

pub(crate) fn set_cookie(app: &App, headers: &HeaderMap, token: &Token) -> (HeaderName, String) {
    cookie(app, app.address.is_https(headers), COOKIE, token.reveal(), COOKIE_SECONDS)
}

pub(crate) fn clear_cookie(app: &App) -> (HeaderName, String) {
    cookie(app, false, COOKIE, "", 0)
}

pub(crate) fn cookie(
    app: &App,
    secure: bool,
    name: &str,
    value: &str,
    seconds: u32,
) -> (HeaderName, String) {
    let (path, secure) = (app.address.base_path(), if secure { "; Secure" } else { "" });
    (
        header::SET_COOKIE,
        format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"),
    )
}

/// Stops another site's page from using the cookie, or replacing it.
pub(crate) async fn check_origin(
    State(app): State<Shared>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let headers = request.headers();
    let acts = !request.method().is_safe() || headers.contains_key(header::UPGRADE);
    let is_foreign = |origin: &header::HeaderValue| {
        !app.address.is_own_origin(origin.to_str().unwrap_or_default(), headers)
    };
    if acts
        && explicit_token(headers).is_none()
        && headers.get(header::ORIGIN).is_some_and(is_foreign)
    {
        return Err(Refused(Refusal::ForeignOrigin));
    }
    Ok(next.run(request).await)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_other_cookie_hides_ours(before in "(\\x20|[!-~]|\\w){0,20}", after in "(\\x20|[!-~]|\\w){0,20}") {
            let line = format!("{before}; igroteka-x=1; igroteka=ours; {after}");
            let value = header::HeaderValue::from_bytes(line.as_bytes()).unwrap();
            let headers = HeaderMap::from_iter([(header::COOKIE, value)]);
            prop_assert_eq!(cookie_value(&headers, COOKIE), Some("ours"));
        }
    }
}
