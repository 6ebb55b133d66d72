//! All that is stored about the caller, except for secrets. The matches are read a page at a time,
//! as the client takes them, so that any number of them costs the same memory.

use std::io;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::history::{LARGEST_PAGE, Reader};
use crate::users::shown;
use crate::{App, Refused, Shared};

pub(super) async fn download(
    State(app): State<Shared>,
    reader: Reader,
) -> Result<impl IntoResponse, Refused> {
    app.limits.exports.charge(&reader.user.id)?;
    let opening = stream::iter([Ok(opening(&app, &reader).await?.into_bytes())]);
    // A failure breaks the connection off, so that half a file cannot pass for a whole one.
    let pages = stream::try_unfold((app, reader, Some(None)), |(app, reader, next)| async move {
        let Some(before) = next else { return io::Result::Ok(None) };
        let (page, next) = page(&app, &reader, before).await?;
        Ok(Some((page, (app, reader, next.map(Some)))))
    });
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, r#"attachment; filename="igroteka.json""#),
    ];
    Ok((headers, Body::from_stream(opening.chain(pages))))
}

/// The JSON object up to its first match.
async fn opening(app: &App, reader: &Reader) -> Result<String, Refused> {
    let id = reader.user.id;
    let email = app.accounts.email_login(id).await?.map(|login| {
        json!({ "address": login.email, "verified": login.verified, "pending": login.pending_email })
    });
    let ratings = app.rooms.club().ratings_of(id).await?;
    let mut object = json!({
        "user": shown(&reader.user),
        "email": email,
        "telegram_id": app.accounts.telegram_id(id).await?,
        "as_owners_see": app.accounts.as_owners_see(id).await?,
        "rooms": app.rooms.rooms_of(id).await?,
        "totals": reader.history(app).totals().await?.games,
        "ratings": ratings.games,
        "listed": ratings.listed,
    })
    .to_string();
    object.pop();
    Ok(object + r#","matches":["#)
}

/// The matches before `before`, one to a line, and where the next page begins. The last page closes
/// the object.
async fn page(
    app: &App,
    reader: &Reader,
    before: Option<i64>,
) -> io::Result<(Vec<u8>, Option<i64>)> {
    let page = reader.history(app).page(None, before, LARGEST_PAGE).await;
    let page = page.map_err(|refusal| io::Error::other(refusal.code()))?;
    let mut json = Vec::new();
    for (index, past) in page.matches.iter().enumerate() {
        json.extend(if index == 0 && before.is_none() { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut json, past)?;
    }
    if page.next.is_none() {
        json.extend(b"\n]}\n");
    }
    Ok((json, page.next))
}
