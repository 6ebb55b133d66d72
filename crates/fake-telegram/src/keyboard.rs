//! Inline keyboards and their limits.

use serde_json::{Value, json};
use url::Url;

use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub data: Option<String>,
    pub url: Option<String>,
    pub web_app: Option<String>,
}

pub(crate) fn parse(markup: &Value, private: bool) -> Result<Vec<Vec<Button>>, Error> {
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let row = |row: &Value| items(row).iter().map(|item| button(item, private)).collect();
    let rows: Vec<Vec<Button>> =
        items(&markup["inline_keyboard"]).iter().map(row).collect::<Result<_, _>>()?;
    let too_long = rows.iter().any(|row| row.len() > 8)
        || rows.iter().flatten().count() > 100
        || markup.to_string().len() > 10_000;
    if too_long { Err(Error::bug("reply markup is too long")) } else { Ok(rows) }
}

pub(crate) fn markup(rows: &[Vec<Button>]) -> Value {
    let button = |button: &Button| match (&button.data, &button.url) {
        (Some(data), _) => json!({"text": button.label, "callback_data": data}),
        (_, Some(url)) => json!({"text": button.label, "url": url}),
        _ => json!({"text": button.label, "web_app": {"url": button.web_app}}),
    };
    json!({"inline_keyboard": Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(button))))})
}

fn button(item: &Value, private: bool) -> Result<Button, Error> {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let button = Button {
        label: text(&item["text"]).unwrap_or_default(),
        data: text(&item["callback_data"]),
        url: text(&item["url"]),
        web_app: text(&item["web_app"]["url"]),
    };
    let reason = match &button {
        Button { label, .. } if label.is_empty() => "text of a button is empty",
        Button { data: Some(data), .. } if !(1..=64).contains(&data.len()) => "BUTTON_DATA_INVALID",
        Button { url: Some(url), .. } if !is_public(url) => "BUTTON_URL_INVALID",
        Button { web_app: Some(url), .. } if !url.starts_with("https://") || !is_public(url) => {
            "BUTTON_URL_INVALID"
        }
        Button { web_app: Some(_), .. } if !private => "BUTTON_TYPE_INVALID",
        Button { data: None, url: None, web_app: None, .. } => {
            "text buttons are unallowed in the inline keyboard"
        }
        _ => return Ok(button),
    };
    Err(Error::bug(reason))
}

fn is_public(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| url.domain().is_some_and(|host| host.contains('.')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_is_enforced() {
        let plain = json!({"text": "a", "callback_data": "я".repeat(32)});
        let check = |rows: Value| parse(&json!({"inline_keyboard": rows}), false).is_ok();
        assert!(check(json!([vec![&plain; 8]])));
        assert!(!check(json!([vec![&plain; 9]])));
        assert!(!check(json!(vec![[json!({"text": "a", "callback_data": "a"})]; 101])));
        assert!(!check(json!([[{"text": "a", "callback_data": "я".repeat(33)}]])));
        assert!(!check(json!([[{"text": "a", "url": "http://localhost:8080/"}]])));
        assert!(!check(json!([[{"text": "a", "web_app": {"url": "https://games.example"}}]])));
    }
}
