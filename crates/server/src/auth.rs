//! Who is calling, and whether another site made them.

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, Response};
use igroteka_accounts::{StoreError, Token, User, UserId};
use igroteka_protocol::Refusal;

use crate::{App, Refused, Shared};

pub(crate) const COOKIE: &str = "igroteka";
/// The longest that browsers keep a cookie. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
/// A page with no cookies offers the subprotocols `igroteka` and `token.TOKEN`.
pub(crate) const SUBPROTOCOL: &str = "igroteka";

/// How many of a request's tokens are tried, of each kind. Each costs a read.
const TOKENS_TRIED: usize = 4;

/// A `Set-Cookie` header, or none.
pub(crate) type Cookie = AppendHeaders<Option<(HeaderName, String)>>;

/// The caller, with the token that they came with. Anyone else is refused.
pub(crate) struct LoggedIn {
    pub(crate) user: User,
    pub(crate) token: Token,
    pub(crate) cookie: CookieHolds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CookieHolds {
    Nothing,
    ThisLogin,
    /// The page has a token of its own, as a Mini App does, and must leave the browser's alone.
    AnotherLogin,
}

/// The logged-in user. Anyone else is refused.
pub(crate) struct Caller(pub(crate) User);

/// The caller, if they are logged in.
pub(crate) struct Visitor(pub(crate) Option<LoggedIn>);

impl Visitor {
    pub(crate) fn id(&self) -> Option<UserId> {
        self.0.as_ref().map(|login| login.user.id)
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        Ok(Self(Offered::in_request(app, &parts.headers).login(app).await?))
    }
}

impl FromRequestParts<Shared> for LoggedIn {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        let Visitor(login) = Visitor::from_request_parts(parts, app).await?;
        login.ok_or(Refused(Refusal::Unauthorized))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refused> {
        LoggedIn::from_request_parts(parts, app).await.map(|login| Self(login.user))
    }
}

/// All that may be the caller's token. There can be several: a login proxy adds a bearer token of
/// its own, and another server on the domain a cookie of our name.
pub(crate) struct Offered {
    chosen: Vec<Token>,
    cookies: Vec<Token>,
}

impl Offered {
    pub(crate) fn in_request(app: &App, headers: &HeaderMap) -> Self {
        let offers = items(headers, header::SEC_WEBSOCKET_PROTOCOL, ',');
        let chosen = offers.filter_map(|it| it.strip_prefix("token.")).chain(bearers(headers));
        // A browser sends cookies for any site's page.
        let cookies = cookie_values(headers, COOKIE).filter(|_| !is_foreign(app, headers));
        Self {
            chosen: chosen.take(TOKENS_TRIED).map(Token::presented).collect(),
            cookies: cookies.take(TOKENS_TRIED).map(Token::presented).collect(),
        }
    }

    /// By the first token that is one of ours.
    pub(crate) async fn login(self, app: &App) -> Result<Option<LoggedIn>, StoreError> {
        for token in self.chosen.iter().chain(&self.cookies) {
            if let Some(user) = app.accounts.authenticate(token).await? {
                let cookie = match &self.cookies[..] {
                    [] => CookieHolds::Nothing,
                    all if all.iter().any(|it| it.reveal() == token.reveal()) => {
                        CookieHolds::ThisLogin
                    }
                    _ => CookieHolds::AnotherLogin,
                };
                return Ok(Some(LoggedIn { user, token: token.clone(), cookie }));
            }
        }
        Ok(None)
    }
}

pub(crate) fn cookie_values<'h>(
    headers: &'h HeaderMap,
    name: &'h str,
) -> impl Iterator<Item = &'h str> {
    items(headers, header::COOKIE, ';')
        .filter_map(move |pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(crate) fn bearers(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    items(headers, header::AUTHORIZATION, ',').filter_map(|credentials| {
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

/// For a login that has ended.
pub(crate) fn clear_cookie(app: &App, login: &LoggedIn) -> Cookie {
    AppendHeaders(
        (login.cookie != CookieHolds::AnotherLogin).then(|| cookie(app, false, COOKIE, "", 0)),
    )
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
    if acts && is_foreign(&app, headers) {
        let offered = Offered::in_request(&app, headers);
        offered.login(&app).await?.ok_or(Refusal::ForeignOrigin)?;
    }
    Ok(next.run(request).await)
}

fn is_foreign(app: &App, headers: &HeaderMap) -> bool {
    let origin = headers.get(header::ORIGIN).map(|origin| origin.to_str().unwrap_or_default());
    origin.is_some_and(|origin| !app.address.is_own_origin(origin, headers))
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
            prop_assert!(cookie_values(&headers, COOKIE).any(|value| value == "ours"));
        }
    }
}
