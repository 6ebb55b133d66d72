//! The API's documents, made from the same table as its router and from the wire types.

mod operation;

use std::sync::OnceLock;

use axum::Router;
use axum::handler::Handler;
use axum::http::{Method, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use bytes::Bytes;
use igroteka_protocol::{Incoming, ServerMessage};
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

pub(crate) use operation::{Operation, for_users, public};

use crate::{Shared, auth};

/// Made once, on the first request: making one takes far longer than asking for it.
#[derive(Default)]
pub(crate) struct Document(OnceLock<Bytes>);

impl Document {
    pub(crate) fn serve(&self, make: impl FnOnce() -> Value) -> Response {
        let json = self.0.get_or_init(|| make().to_string().into());
        ([(header::CONTENT_TYPE, "application/json")], json.clone()).into_response()
    }
}

/// Routes that cannot be added without being described.
#[derive(Default)]
pub(crate) struct Api {
    pub(crate) router: Router<Shared>,
    operations: Vec<(Method, &'static str, Operation)>,
}

impl Api {
    pub(crate) fn route<T: 'static>(
        mut self,
        method: Method,
        path: &'static str,
        handler: impl Handler<T, Shared>,
        operation: Operation,
    ) -> Self {
        if let Ok(filter) = MethodFilter::try_from(method.clone()) {
            self.router = self.router.route(path, on(filter, handler));
            self.operations.push((method, path, operation));
        }
        self
    }

    pub(crate) fn merge(mut self, mut other: Api) -> Self {
        self.operations.append(&mut other.operations);
        Self { router: self.router.merge(other.router), ..self }
    }

    /// OpenAPI 3.1, for a server under `base_path`.
    pub(crate) fn document(&self, base_path: &str) -> Value {
        let (mut types, mut paths) = (Types::under("/components/schemas"), json!({}));
        for (method, path, operation) in &self.operations {
            paths[path][method.as_str().to_lowercase()] = operation.describe(path, &mut types);
        }
        json!({
            "openapi": "3.1.0",
            "info": {
                "title": "Igroteka",
                "version": env!("CARGO_PKG_VERSION"),
                "description": "Routes and fields are only ever added: ignore those that you do not know.",
                "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
            },
            "servers": [{ "url": format!("/{}", base_path.trim_matches('/')) }],
            "paths": paths,
            "components": {
                "schemas": types.definitions(),
                "securitySchemes": {
                    "token": { "type": "http", "scheme": "bearer" },
                    "cookie": { "type": "apiKey", "in": "cookie", "name": auth::COOKIE },
                    "metrics_token": { "type": "http", "scheme": "bearer" },
                },
            },
        })
    }
}

/// The JSON Schema of every frame, in either direction.
pub(crate) fn websocket_schema() -> Value {
    let mut types = Types::under("/$defs");
    let messages =
        [types.taken.subschema_for::<Incoming>(), types.given.subschema_for::<ServerMessage>()];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Igroteka's WebSocket messages",
        "oneOf": messages,
        "$defs": types.definitions(),
    })
}

/// The two directions differ: a field that a client may leave out, the server sends as null.
struct Types {
    taken: SchemaGenerator,
    given: SchemaGenerator,
}

impl Types {
    fn under(pointer: &'static str) -> Self {
        let settings =
            SchemaSettings::draft2020_12().with(|it| it.definitions_path = pointer.into());
        Self {
            taken: settings.clone().for_deserialize().into_generator(),
            given: settings.for_serialize().into_generator(),
        }
    }

    /// A type that goes both ways is described as it is taken, which covers how it is given.
    fn definitions(mut self) -> Map<String, Value> {
        let mut definitions = self.given.take_definitions(true);
        definitions.append(&mut self.taken.take_definitions(true));
        definitions
    }
}
