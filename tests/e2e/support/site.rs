//! A server as players reach it over HTTPS, whoever ends the TLS.

use reqwest::{
    Certificate, Client, ClientBuilder, Method, RequestBuilder, StatusCode, header, redirect,
};
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::{Guest, Reply, Socket, soon};

pub(crate) struct Site {
    /// With no slash at the end.
    pub(crate) url: String,
    client: Client,
}

impl Site {
    /// It trusts `root` alone.
    pub(crate) fn new(
        url: String,
        root: &[u8],
        adjust: impl FnOnce(ClientBuilder) -> ClientBuilder,
    ) -> Self {
        let builder = Client::builder().no_proxy().redirect(redirect::Policy::none());
        let builder = builder.tls_certs_only([Certificate::from_pem(root).unwrap()]);
        Self { url, client: adjust(builder).build().unwrap() }
    }

    /// `path` is under the sub-path.
    pub(crate) fn request(&self, guest: &Guest, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}{path}", self.url));
        guest.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub(crate) async fn get(&self, guest: &Guest, path: &str) -> Reply {
        Reply::to(self.request(guest, Method::GET, path)).await
    }

    pub(crate) async fn post(&self, guest: &Guest, path: &str, body: Value) -> Reply {
        Reply::to(self.request(guest, Method::POST, path).json(&body)).await
    }

    pub(crate) async fn guest(&self, name: &str) -> Guest {
        self.post(&Guest::anonymous(), "/api/guests", json!({ "name": name })).await.into()
    }

    /// Opens the room's socket over TLS. A refusal is its HTTP status.
    pub(crate) async fn connect(
        &self,
        guest: &Guest,
        code: &str,
        headers: &[(&str, &str)],
    ) -> Result<Socket, u16> {
        let request = self
            .request(guest, Method::GET, &format!("/api/rooms/{code}/ws"))
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let response = soon("a handshake", request.send()).await.unwrap();
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(response.status().as_u16());
        }
        // Through a pipe, because the upgraded connection itself is not `Sync`.
        let mut upgraded = response.upgrade().await.unwrap();
        let (near, mut far) = tokio::io::duplex(64 * 1024);
        tokio::spawn(async move { tokio::io::copy_bidirectional(&mut far, &mut upgraded).await });
        let stream = WebSocketStream::from_raw_socket(near, Role::Client, None);
        Ok(Socket::over(Box::new(stream.await), guest, code).await)
    }
}
