//! A refused call, in Telegram's words.

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(crate) struct Error {
    pub(crate) status: u16,
    pub(crate) description: String,
    parameters: Option<Value>,
    /// No state of the world excuses it.
    pub(crate) bots_fault: bool,
}

impl Error {
    pub(crate) fn new(status: u16, description: &str) -> Self {
        Self { status, description: description.to_owned(), parameters: None, bots_fault: false }
    }

    pub(crate) fn bad_request(reason: &str) -> Self {
        Self::new(400, &format!("Bad Request: {reason}"))
    }

    pub(crate) fn forbidden(reason: &str) -> Self {
        Self::new(403, &format!("Forbidden: {reason}"))
    }

    pub(crate) fn bug(reason: &str) -> Self {
        Self::bad_request(reason).blamed()
    }

    pub(crate) fn flood(seconds: u64) -> Self {
        let error = Self::new(429, &format!("Too Many Requests: retry after {seconds}"));
        Self { parameters: Some(json!({"retry_after": seconds})), ..error }
    }

    pub(crate) fn migrated(to: i64) -> Self {
        let error = Self::bad_request("group chat was upgraded to a supergroup chat");
        Self { parameters: Some(json!({"migrate_to_chat_id": to})), ..error }
    }

    pub(crate) fn blamed(self) -> Self {
        Self { bots_fault: true, ..self }
    }

    pub(crate) fn body(&self) -> Value {
        let mut body =
            json!({"ok": false, "error_code": self.status, "description": self.description});
        if let Some(parameters) = &self.parameters {
            body["parameters"] = parameters.clone();
        }
        body
    }
}
