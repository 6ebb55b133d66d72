//! The HTTP side: reads a call as JSON or as a form, applies faults, and answers.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, middleware, routing};
use bytes::Bytes;
use serde_json::{Value, json};

use crate::error::Error;
use crate::fake::Fault;
use crate::world::Shared;
use crate::{TOKEN, spec, updates};

/// Form fields that are text even when they look like JSON.
const TEXT_FIELDS: [&str; 4] = ["caption", "text", "secret_token", "url"];

pub(crate) struct Call {
    /// In lower case.
    pub(crate) method: String,
    pub(crate) params: Value,
    pub(crate) uploads: HashMap<String, Bytes>,
}

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    let dated = middleware::map_response_with_state(shared.clone(), add_date);
    Router::new().route("/{bot}/{method}", routing::any(serve)).layer(dated).with_state(shared)
}

async fn add_date(State(shared): State<Arc<Shared>>, response: Response) -> impl IntoResponse {
    ([(header::DATE, shared.world.lock().clock.http_date())], response)
}

async fn serve(
    State(shared): State<Arc<Shared>>,
    Path((bot, method)): Path<(String, String)>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let call = read(method.to_lowercase(), &headers, body).await;
    let chat = call.params["chat_id"].as_i64();
    let (down, fault) = shared.change(|world| {
        world.calls.push((call.method.clone(), call.params.clone()));
        let is_poll = call.method.eq_ignore_ascii_case("getUpdates");
        let down = if is_poll { world.polling_down } else { world.sending_down };
        (down, if down { None } else { world.take_fault(&call.method, chat) })
    });
    let outcome = match fault {
        _ if down => return (StatusCode::BAD_GATEWAY, "<h1>502 Bad Gateway</h1>").into_response(),
        _ if bot.strip_prefix("bot") != Some(TOKEN) => Err(Error::new(401, "Unauthorized")),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Body(status, body)) => {
            return (StatusCode::from_u16(status).unwrap(), body).into_response();
        }
        Some(Fault::Error(status, description)) => Err(Error::new(status, description)),
        Some(Fault::RetryAfter(seconds)) => shared.change(|world| {
            let pace = world.pace;
            chat.into_iter().for_each(|chat| world.chat(chat).meter.close(seconds, pace));
            Err(Error::flood(seconds))
        }),
        None if call.method == "getupdates" => updates::poll(&shared, &call.params).await,
        None => shared.change(|world| world.call(&call)),
    };

    // Updates were checked as they were made, and a test may add a malformed one on purpose.
    let result = outcome.as_ref().ok().filter(|_| call.method != "getupdates");
    let off_spec = spec::check_call(&call.method, &call.params, result).err();
    let bug = outcome.as_ref().err().filter(|error| error.bots_fault);
    let bug = bug.map(|error| format!("{method}: {} for {}", error.description, call.params));
    shared.world.lock().violations.extend(off_spec.into_iter().chain(bug));
    match outcome {
        Ok(result) => Json(json!({"ok": true, "result": result})).into_response(),
        Err(error) => {
            (StatusCode::from_u16(error.status).unwrap(), Json(error.body())).into_response()
        }
    }
}

async fn read(method: String, headers: &HeaderMap, body: Bytes) -> Call {
    let mut call = Call { method, params: json!({}), uploads: HashMap::new() };
    let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let Ok(boundary) = multer::parse_boundary(kind.unwrap_or_default()) else {
        call.params = serde_json::from_slice(&body).unwrap_or(call.params);
        return call;
    };
    let body = futures_util::stream::iter([Ok::<_, std::io::Error>(body)]);
    let mut form = multer::Multipart::new(body, boundary);
    while let Some(field) = form.next_field().await.unwrap() {
        let (name, is_file) = (field.name().unwrap().to_owned(), field.file_name().is_some());
        let bytes = field.bytes().await.unwrap();
        if is_file {
            if name == "photo" {
                call.params["photo"] = "attach://photo".into();
            }
            call.uploads.insert(name, bytes);
        } else {
            let parsed = serde_json::from_slice(&bytes).ok();
            let parsed = parsed.filter(|_| !TEXT_FIELDS.contains(&name.as_str()));
            call.params[name] = parsed.unwrap_or_else(|| String::from_utf8_lossy(&bytes).into());
        }
    }
    call
}
