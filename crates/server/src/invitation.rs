//! What a chat shows under an invite link: Open Graph tags, and their picture.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use html_escape::encode_double_quoted_attribute;
use igroteka_pictures::{INVITATION_SIZE, Picture};
use igroteka_protocol::Refusal;
use igroteka_text::{Invitation, message};
use tokio::task::spawn_blocking;

use crate::lookup::Typed;
use crate::peer::Peer;
use crate::{App, Refused, Shared, pages};

/// The app's page, whatever becomes of the tags. They tell a right code from a wrong one, so they
/// count as any lookup does.
pub(crate) async fn page(
    app: State<Shared>,
    peer: Peer,
    typed: Result<Typed, Refused>,
    headers: HeaderMap,
) -> Html<String> {
    let tags = match typed {
        Ok(typed) => tags(&app, &typed, &headers).await,
        Err(Refused(refusal)) => Err(refusal),
    };
    if tags == Err(Refusal::RoomNotFound) {
        app.limits.wrong_codes.overdraw(peer);
    }
    let Html(page) = pages::index(app).await;
    Html(page.replacen("</head>", &(tags.unwrap_or_default() + "</head>"), 1))
}

pub(crate) async fn picture(
    State(app): State<Shared>,
    typed: Typed,
) -> Result<impl IntoResponse, Refused> {
    let (state, lang) = app.rooms.glance(typed.code()?).await?;
    let draw = move || {
        Some(
            Picture { lang, room: state.room.as_deref()?, viewer: None, state: &state }
                .invitation_png(),
        )
    };
    let png = spawn_blocking(draw).await.ok().flatten().ok_or(Refusal::Unavailable)?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png))
}

/// In the host's language, since whatever fetches them has none of its own.
async fn tags(app: &App, typed: &Typed, headers: &HeaderMap) -> Result<String, Refusal> {
    let code = typed.code()?;
    let (state, lang) = app.rooms.glance(code).await?;
    let invitation = Invitation { lang, room: state.room.as_deref().ok_or(Refusal::Unavailable)? };
    let url = app.address.invite(headers, code).url;
    // Chats keep a picture by its address.
    let picture = format!(
        "{}api/rooms/{code}/invite.png?v={}",
        url.trim_end_matches(&format!("r/{code}")),
        state.version
    );
    let properties = [
        ("type", "website".to_owned()),
        ("site_name", message("invitation-site").to(lang)),
        ("title", invitation.title()),
        ("description", invitation.description()),
        ("url", url),
        ("image", picture),
        ("image:width", INVITATION_SIZE.0.to_string()),
        ("image:height", INVITATION_SIZE.1.to_string()),
    ];
    let tags = properties.map(|(name, text)| {
        format!(
            r#"<meta property="og:{name}" content="{}">"#,
            encode_double_quoted_attribute(&text)
        )
    });
    // Without it Telegram shows a thumbnail.
    Ok(tags.concat() + r#"<meta name="twitter:card" content="summary_large_image">"#)
}
