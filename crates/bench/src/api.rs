//! One guest's way to a server.

use std::net::SocketAddr;

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;

/// Enough for an answer and a state in one read. The library clears all of it before each read.
const READ_BUFFER: usize = 4096;

pub type Socket = WebSocketStream<TcpStream>;

pub struct Api {
    http: Client,
    node: SocketAddr,
    token: String,
}

impl Api {
    pub async fn new_guest(http: &Client, node: SocketAddr, name: &str) -> Result<Self> {
        let request = http.post(format!("http://{node}/api/guests")).json(&json!({ "name": name }));
        Ok(Self { http: http.clone(), node, token: field(request, "token").await? })
    }

    /// Creates or joins a room, and returns its code.
    pub async fn enter(&self, path: &str, body: Value) -> Result<String> {
        let request = self.http.post(format!("http://{}/api/{path}", self.node));
        field(request.bearer_auth(&self.token).json(&body), "code").await
    }

    pub async fn get(&self, path: &str) -> Result<String> {
        let request = self.http.get(format!("http://{}/api/{path}", self.node));
        Ok(request.bearer_auth(&self.token).send().await?.error_for_status()?.text().await?)
    }

    pub async fn connect(&self, code: &str, query: &str) -> Result<Socket> {
        let url = format!("ws://{}/api/rooms/{code}/ws?{query}", self.node);
        let mut request = url.into_client_request()?;
        request.headers_mut().insert("authorization", format!("Bearer {}", self.token).parse()?);
        let stream = TcpStream::connect(self.node).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        Ok(client_async_with_config(request, stream, Some(config)).await?.0)
    }
}

async fn field(request: RequestBuilder, name: &str) -> Result<String> {
    let response = request.send().await?;
    let (status, reply) = (response.status(), response.json::<Value>().await?);
    let value = reply[name].as_str().filter(|_| status.is_success());
    Ok(value.ok_or_else(|| format!("expected a {name}, got {status}: {reply}"))?.to_owned())
}
