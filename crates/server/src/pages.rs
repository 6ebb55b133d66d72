//! The web app's files, and the headers that keep a browser safe.

use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use igroteka_protocol::Refusal;

use crate::{Refused, Shared, auth};

/// Paths with no leading slash. A file may have compressed twins, `X.br` and `X.gz`.
pub type Files = &'static [(&'static str, &'static [u8])];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; font-src 'self'; \
    manifest-src 'self'; img-src 'self' data:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

pub(crate) async fn index(State(app): State<Shared>) -> Html<String> {
    let page = String::from_utf8_lossy(find(app.files, "index.html").unwrap_or_default());
    Html(page.replacen(
        r#"<base href="/""#,
        &format!(r#"<base href="{}""#, app.address.base_path()),
        1,
    ))
}

/// The one page that may be framed, and only by Telegram's web clients.
pub(crate) async fn mini_app(app: State<Shared>) -> impl IntoResponse {
    let policy =
        POLICY.replace("frame-ancestors 'none'", "frame-ancestors https://web.telegram.org");
    ([(header::CONTENT_SECURITY_POLICY, policy)], index(app).await)
}

pub(crate) async fn file(
    State(app): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = uri.path().trim_start_matches('/');
    if path.starts_with("api/") || !method.is_safe() {
        return Refused(Refusal::NotFound).into_response();
    }
    let Some(plain) = find(app.files, path) else {
        // The app says what to do next.
        return (StatusCode::NOT_FOUND, index(State(app)).await).into_response();
    };

    let accepts = |encoding| {
        let mut offers = auth::items(&headers, header::ACCEPT_ENCODING, ',');
        offers.any(|offer| offer.split(';').next() == Some(encoding) && !offer.ends_with("q=0"))
    };
    let mut accepted = ENCODINGS.into_iter().filter(|&(encoding, _)| accepts(encoding));
    let packed = accepted.find_map(|(encoding, suffix)| {
        Some((encoding, find(app.files, &format!("{path}.{suffix}"))?))
    });
    // Names under assets/ hold a hash of their content.
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    (
        [
            (header::CONTENT_TYPE, media_type(path)),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ],
        AppendHeaders(packed.map(|(encoding, _)| (header::CONTENT_ENCODING, encoding))),
        packed.map_or(plain, |(_, bytes)| bytes),
    )
        .into_response()
}

/// A handler that sets one of these itself is left alone.
pub(crate) async fn guard(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A room's address is all that it takes to join.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn find(files: Files, path: &str) -> Option<&'static [u8]> {
    files.iter().find(|(name, _)| *name == path).map(|&(_, bytes)| bytes)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
