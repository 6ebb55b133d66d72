//! What one route takes and gives.

use igroteka_protocol::Lang;
use igroteka_protocol::http::ErrorBody;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::Types;

type Shape = fn(&mut SchemaGenerator) -> Schema;

pub(crate) struct Operation {
    id: &'static str,
    summary: &'static str,
    security: Value,
    query: Vec<(&'static str, Shape)>,
    body: Option<Shape>,
    reply: Reply,
}

enum Reply {
    Json(Shape),
    Text(&'static str),
    Bodiless(u16, &'static str),
}

/// A route that needs no login, though it may tell a user more. Unless said otherwise it gives `{}`.
pub(crate) fn public(id: &'static str, summary: &'static str) -> Operation {
    Operation {
        id,
        summary,
        security: json!([{}, { "token": [] }, { "cookie": [] }]),
        query: vec![("lang", SchemaGenerator::subschema_for::<Lang>)],
        body: None,
        reply: Reply::Json(SchemaGenerator::subschema_for::<Map<String, Value>>),
    }
}

pub(crate) fn for_users(id: &'static str, summary: &'static str) -> Operation {
    Operation { security: json!([{ "token": [] }, { "cookie": [] }]), ..public(id, summary) }
}

impl Operation {
    pub(crate) fn with_metrics_token(self) -> Self {
        Self { security: json!([{ "metrics_token": [] }]), ..self }
    }

    pub(crate) fn query<T: JsonSchema>(mut self, name: &'static str) -> Self {
        self.query.push((name, SchemaGenerator::subschema_for::<T>));
        self
    }

    pub(crate) fn takes<T: JsonSchema>(self) -> Self {
        Self { body: Some(SchemaGenerator::subschema_for::<T>), ..self }
    }

    pub(crate) fn gives<T: JsonSchema>(self) -> Self {
        Self { reply: Reply::Json(SchemaGenerator::subschema_for::<T>), ..self }
    }

    pub(crate) fn gives_text(self, media_type: &'static str) -> Self {
        Self { reply: Reply::Text(media_type), ..self }
    }

    pub(crate) fn answers(self, status: u16, meaning: &'static str) -> Self {
        Self { reply: Reply::Bodiless(status, meaning), ..self }
    }

    pub(super) fn describe(&self, path: &str, types: &mut Types) -> Value {
        let in_path = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let in_path = in_path.map(|name| {
            json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })
        });
        let in_query = self.query.iter().map(|(name, shape)| {
            json!({ "name": name, "in": "query", "schema": shape(&mut types.taken) })
        });
        let parameters: Vec<Value> = in_path.chain(in_query).collect();

        let as_json = |schema: Schema| json!({ "application/json": { "schema": schema } });
        let done = |content: Value| json!({ "description": "Done", "content": content });
        let (status, reply) = match self.reply {
            Reply::Json(shape) => (200, done(as_json(shape(&mut types.given)))),
            Reply::Text(media_type) => {
                (200, done(json!({ media_type: { "schema": { "type": "string" } } })))
            }
            Reply::Bodiless(status, meaning) => (status, json!({ "description": meaning })),
        };
        let refusal = as_json(types.given.subschema_for::<ErrorBody>());
        let mut operation = json!({
            "operationId": self.id,
            "summary": self.summary,
            "security": self.security,
            "parameters": parameters,
            "responses": {
                status.to_string(): reply,
                "default": { "description": "Refused", "content": refusal },
            },
        });
        if let Some(shape) = self.body {
            operation["requestBody"] = json!({ "content": as_json(shape(&mut types.taken)) });
        }
        operation
    }
}
