//! The queue of updates, and its two ways out: long polling and the webhook.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use url::Url;

use crate::error::Error;
use crate::world::Shared;

#[derive(Default)]
pub(crate) struct Updates {
    pub(crate) pending: Vec<Value>,
    pub(crate) all: Vec<Value>,
    /// Served once more, whatever has been acknowledged.
    pub(crate) again: Vec<Value>,
    pub(crate) last_id: i64,
    pub(crate) webhook: Option<Webhook>,
    /// When a post to the webhook last failed, and why.
    last_error: Option<(i64, String)>,
    /// Polls get nothing for now.
    pub(crate) held: bool,
    /// Numbers the polls, so that a waiting one sees that another has come.
    polls: u64,
}

#[derive(Clone)]
pub(crate) struct Webhook {
    url: Url,
    secret: String,
}

impl Updates {
    pub(crate) fn push(&mut self, kind: &str, body: Value) -> Value {
        self.last_id += 1;
        let update = json!({"update_id": self.last_id, kind: body});
        self.pending.push(update.clone());
        self.all.push(update.clone());
        update
    }

    pub(crate) fn set_webhook(&mut self, params: &Value) -> Result<Value, Error> {
        let url = Url::parse(params["url"].as_str().unwrap_or_default()).ok();
        let Some(url) = url.filter(|url| url.scheme() == "https") else {
            return Err(Error::bug("bad webhook: An HTTPS URL must be provided for webhook"));
        };
        if !matches!(url.port(), None | Some(80 | 88 | 8443)) {
            let reason = "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443";
            return Err(Error::bad_request(reason));
        }
        let secret = params["secret_token"].as_str().unwrap_or_default().to_owned();
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        if secret.len() > 256 || !secret.chars().all(allowed) {
            return Err(Error::bug("secret token contains unallowed characters"));
        }
        self.webhook = Some(Webhook { url, secret });
        Ok(true.into())
    }

    pub(crate) fn webhook_info(&self) -> Value {
        let url = self.webhook.as_ref().map_or("", |webhook| webhook.url.as_str());
        let mut info = json!({"url": url, "has_custom_certificate": false,
            "pending_update_count": self.pending.len()});
        if let Some((date, message)) = &self.last_error {
            info["last_error_date"] = (*date).into();
            info["last_error_message"] = message.as_str().into();
        }
        info
    }

    fn acknowledge(&mut self, offset: i64) {
        // An offset far past the end is ignored, as after the ids have started afresh.
        if offset <= self.last_id + 11 {
            self.pending.retain(|update| update["update_id"].as_i64() >= Some(offset));
        }
    }
}

pub(crate) async fn poll(shared: &Shared, params: &Value) -> Result<Value, Error> {
    let conflict = |reason: &str| Error::new(409, &format!("Conflict: {reason}"));
    let poll = shared.change(|world| {
        if world.updates.webhook.is_some() {
            return Err(conflict(
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
            ));
        }
        world.updates.acknowledge(params["offset"].as_i64().unwrap_or(0));
        world.updates.polls += 1;
        Ok(world.updates.polls)
    })?;
    let limit = params["limit"].as_u64().unwrap_or(100).clamp(1, 100) as usize;
    let outcome = shared.until(|world| match &world.updates {
        _ if world.polling_down => Some(Err(Error::new(502, "Bad Gateway"))),
        Updates { webhook: Some(_), .. } => Some(Err(conflict("terminated by setWebhook request"))),
        Updates { polls, .. } if *polls != poll => Some(Err(conflict(
            "terminated by other getUpdates request; make sure that only one bot instance is running",
        ))),
        Updates { held: true, .. } => None,
        Updates { pending, again, .. } if pending.is_empty() && again.is_empty() => None,
        _ => Some(Ok(())),
    });
    let patience = Duration::from_secs(params["timeout"].as_u64().unwrap_or(0).min(50));
    tokio::time::timeout(patience, outcome).await.unwrap_or(Ok(()))?;
    let Updates { pending, again, held: false, .. } = &mut shared.world.lock().updates else {
        return Ok(json!([]));
    };
    Ok(again.drain(..).chain(pending.iter().cloned()).take(limit).collect())
}

/// Plays the HTTPS proxy too: posts to the webhook's path at `origin`, never to the webhook's host.
pub(crate) async fn push(shared: Arc<Shared>, origin: String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    loop {
        let next = shared.until(|world| {
            let Updates { webhook, again, pending, .. } = &world.updates;
            Some((webhook.clone()?, again.first().or(pending.first())?.clone()))
        });
        let (Webhook { url, secret }, update) = next.await;
        let request = client.post(format!("{origin}{}", url.path()));
        let request = request.header("X-Telegram-Bot-Api-Secret-Token", secret).json(&update);
        let status = request.send().await.map(|reply| reply.status()).ok();
        if status.is_some_and(|status| status.is_success()) {
            shared.change(|world| {
                world.updates.again.retain(|queued| *queued != update);
                world.updates.pending.retain(|queued| *queued != update);
            });
        } else {
            let wrong = status.map(|status| format!("Wrong response from the webhook: {status}"));
            let error = wrong.unwrap_or("Connection refused".to_owned());
            shared.change(|world| world.updates.last_error = Some((world.clock.now(), error)));
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
}
