//! A user of the HTTP routes.

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Server, Socket, soon};

#[derive(Clone)]
pub(crate) struct Guest {
    pub(crate) token: Option<String>,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Reply {
    pub(crate) async fn to(request: RequestBuilder) -> Self {
        let response = soon("an HTTP reply", request.send()).await.unwrap();
        Self {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            text: response.text().await.unwrap(),
        }
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    /// Returns the message.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!((self.status, &self.json()["code"]), (status, &json!(code)), "{}", self.text);
        self.json()["message"].as_str().unwrap().to_owned()
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

/// Whoever a successful login or sign-up made the caller.
impl From<Reply> for Guest {
    fn from(reply: Reply) -> Self {
        Self { token: Some(reply.ok()["token"].as_str().unwrap().to_owned()) }
    }
}

impl Guest {
    pub(crate) fn anonymous() -> Self {
        Self { token: None }
    }

    pub(crate) fn request(&self, server: &Server, method: Method, path: &str) -> RequestBuilder {
        let request = http_client().request(method, format!("{}{path}", server.url));
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub(crate) async fn get(&self, server: &Server, path: &str) -> Reply {
        Reply::to(self.request(server, Method::GET, path)).await
    }

    pub(crate) async fn post(&self, server: &Server, path: &str, body: Value) -> Reply {
        Reply::to(self.request(server, Method::POST, path).json(&body)).await
    }

    pub(crate) async fn patch(&self, server: &Server, path: &str, body: Value) -> Reply {
        Reply::to(self.request(server, Method::PATCH, path).json(&body)).await
    }

    pub(crate) async fn create_room(&self, server: &Server, body: Value) -> String {
        self.post(server, "/api/rooms", body).await.ok()["code"].as_str().unwrap().to_owned()
    }

    pub(crate) async fn join(&self, server: &Server, code: &str) -> Reply {
        self.post(server, &format!("/api/rooms/{code}/join"), json!({})).await
    }

    pub(crate) async fn watch(&self, server: &Server, code: &str) -> Socket {
        self.post(server, &format!("/api/rooms/{code}/join"), json!({ "spectator": true }))
            .await
            .ok();
        self.connect(server, code).await
    }

    /// Returns once the first state has arrived.
    pub(crate) async fn connect(&self, server: &Server, code: &str) -> Socket {
        let bearer = format!("Bearer {}", self.token.as_deref().unwrap());
        Socket::open(server, self, code, "", &[("authorization", &bearer)])
            .await
            .expect("the socket was refused")
    }
}

fn http_client() -> reqwest::Client {
    // Reading the system's certificates would cost more than the request.
    reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
}
