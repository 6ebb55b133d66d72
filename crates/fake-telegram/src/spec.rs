//! Checks against the machine-readable description of the Bot API, where there is one.

use std::sync::LazyLock;

use serde_json::{Value, json};

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = std::env::var_os("BOT_API_SPEC")?;
    Some(with_ephemerals(serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()))
});

/// Adds what Bot API 10.3 says of ephemeral messages to a description that is older.
fn with_ephemerals(mut spec: Value) -> Value {
    if spec["methods"]["deleteEphemeralMessage"].is_object() {
        return spec;
    }
    let field = |name, kind, required| json!({"name": name, "types": [kind], "required": required});
    let fields = |of: &Value| of["fields"].as_array().cloned().unwrap();
    let receiver = field("receiver_user_id", "Integer", true);
    let parameters = [receiver.clone(), field("callback_query_id", "String", false)];
    spec["types"]["EphemeralMessageParameters"] =
        json!({"name": "EphemeralMessageParameters", "fields": parameters});
    for (kind, name, added) in [
        (
            "methods",
            "sendMessage",
            field("ephemeral_message_parameters", "EphemeralMessageParameters", false),
        ),
        (
            "methods",
            "sendPhoto",
            field("ephemeral_message_parameters", "EphemeralMessageParameters", false),
        ),
        ("types", "Message", field("ephemeral_message_id", "Integer", false)),
        ("types", "Message", field("receiver_user", "User", false)),
    ] {
        spec[kind][name]["fields"].as_array_mut().unwrap().push(added);
    }
    for ordinary in ["editMessageText", "editMessageCaption", "editMessageMedia", "deleteMessage"] {
        let mut own = fields(&spec["methods"][ordinary]);
        own.retain(|field| field["name"] != "message_id");
        own.extend([receiver.clone(), field("ephemeral_message_id", "Integer", true)]);
        let name = ordinary.replace("Message", "EphemeralMessage");
        spec["methods"][&name] = json!({"name": name, "fields": own, "returns": ["Boolean"]});
    }
    spec
}

type Checked = Result<(), String>;

pub(crate) fn check_call(method: &str, params: &Value, result: Option<&Value>) -> Checked {
    let Some(spec) = SPEC.as_ref() else { return Ok(()) };
    let mut methods = spec["methods"].as_object().unwrap().iter();
    let found = methods.find(|(name, _)| name.eq_ignore_ascii_case(method));
    let (_, described) = found.ok_or(format!("{method} is no method"))?;
    fields(spec, params, described).map_err(|error| format!("request to {method}: {error}"))?;
    let checked = result.map_or(Ok(()), |result| any_of(spec, result, &described["returns"]));
    checked.map_err(|error| format!("reply to {method}: {error}"))
}

pub(crate) fn check_value(value: &Value, kind: &str) -> Checked {
    SPEC.as_ref().map_or(Ok(()), |spec| one(spec, value, kind))
}

fn any_of(spec: &Value, value: &Value, kinds: &Value) -> Checked {
    let kinds = kinds.as_array().unwrap().iter().filter_map(Value::as_str);
    let outcomes: Vec<Checked> = kinds.map(|kind| one(spec, value, kind)).collect();
    if outcomes.iter().any(Result::is_ok) {
        return Ok(());
    }
    Err(outcomes.into_iter().filter_map(Result::err).collect::<Vec<_>>().join(", and "))
}

fn one(spec: &Value, value: &Value, kind: &str) -> Checked {
    let described = &spec["types"][kind];
    match (kind, value) {
        ("String", Value::String(_)) | ("Boolean", Value::Bool(_)) => Ok(()),
        ("Integer", Value::Number(number)) if number.is_i64() => Ok(()),
        ("Float", Value::Number(_)) => Ok(()),
        (_, Value::Array(items)) if kind.starts_with("Array of ") => {
            items.iter().try_for_each(|item| one(spec, item, &kind["Array of ".len()..]))
        }
        _ if described["subtypes"].is_array() => any_of(spec, value, &described["subtypes"]),
        (_, Value::Object(_)) if described.is_object() => fields(spec, value, described),
        _ => Err(format!("{value} is no {kind}")),
    }
}

fn fields(spec: &Value, value: &Value, described: &Value) -> Checked {
    let known = described["fields"].as_array().map(Vec::as_slice).unwrap_or_default();
    let owner = &described["name"];
    for (name, value) in value.as_object().into_iter().flatten() {
        let field = known.iter().find(|field| field["name"] == **name);
        let field = field.ok_or_else(|| format!("{owner} has no field {name}"))?;
        any_of(spec, value, &field["types"]).map_err(|error| format!("{name}: {error}"))?;
    }
    let required = known.iter().filter(|field| field["required"] == true);
    match required.filter_map(|field| field["name"].as_str()).find(|&name| value[name].is_null()) {
        Some(missing) => Err(format!("{owner} needs {missing}")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_unknown_and_mistyped_fields_are_found() {
        let ids = json!({"name": "ids", "types": ["Array of Integer"], "required": true});
        let spec = json!({"types": {"List": {"name": "List", "fields": [ids]}}});
        assert_eq!(one(&spec, &json!({"ids": [1]}), "List"), Ok(()));
        for wrong in [json!({}), json!({"ids": ["1"]}), json!({"ids": [], "more": 1})] {
            assert!(one(&spec, &wrong, "List").is_err(), "{wrong}");
        }
    }
}
