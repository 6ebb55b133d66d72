//! Whether players can reach the server: its pages, and then its WebSockets.

use std::error::Error;
use std::time::Duration;

use igroteka_protocol::http::ErrorBody;
use igroteka_server::Address;
use reqwest::{Client, StatusCode, Url, header};
use tokio::io::AsyncReadExt;
use tokio::time::timeout;

use super::Verdict;
use crate::serve::ports::Port;

const PATIENCE: Duration = Duration::from_secs(10);
/// Any sixteen bytes in Base64 will do.
const SOCKET_KEY: &str = "SWdyb3Rla2EncyBjaGVjaw==";

pub(super) async fn check(address: &Address, port: Port) -> Verdict {
    if let Some(public) = &address.public {
        return reach(public.as_str()).await;
    }
    let listen = port.to_string();
    match port.bind("--listen").await {
        Ok(_) => Ok(format!("{listen} is free. There is no public URL to try.")),
        // It may be this very server that holds the port.
        Err(_) if address.has_tls => Err(format!(
            "{listen} is taken or forbidden. To try a running server, give --public-url."
        )),
        Err(line) => reach(&format!("http://{listen}/")).await.or(Err(line)),
    }
}

/// `home` ends with a slash.
async fn reach(home: &str) -> Verdict {
    let unreachable = |error: reqwest::Error| {
        let cause = root_cause(&error);
        let advice = match cause.contains("certificate") {
            true => {
                "Its certificate must be current, for this name, with its whole chain, and not self-signed"
            }
            false => {
                "Check that the server runs, that the name points at it, and that its port is open"
            }
        };
        format!("cannot reach {home}: {cause}. {advice}.")
    };
    let client = Client::builder().timeout(PATIENCE).build().map_err(unreachable)?;
    let ready = client.get(format!("{home}readyz")).send().await.map_err(unreachable)?;
    match (ready.status(), ready.text().await.map_err(unreachable)?) {
        (StatusCode::OK, text) if text == "ok\n" => {}
        (_, text) if let Ok(refusal) = serde_json::from_str::<ErrorBody>(&text) => {
            return Err(format!("the server at {home} says: {} See its log.", refusal.message));
        }
        (status, _) => {
            return Err(format!(
                "{home} answers with {status}, and not as Igroteka does. Check the address, and where the proxy passes requests."
            ));
        }
    }

    let origin = Url::parse(home).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
    let opening = client
        .get(format!("{home}api/ping"))
        .header(header::ORIGIN, origin)
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, SOCKET_KEY);
    let opened = opening.send().await.map_err(unreachable)?;
    if opened.status() == StatusCode::FORBIDDEN {
        return Err(format!(
            "the server at {home} takes that address for another site's. Restart it with this --public-url."
        ));
    }
    let first_byte = async { opened.upgrade().await.ok()?.read_u8().await.ok() };
    match timeout(PATIENCE, first_byte).await {
        Ok(Some(_)) => Ok(format!("{home} answers, and so does its WebSocket.")),
        _ => Err(format!(
            "{home} answers, but its WebSocket does not. Have the proxy pass the Upgrade and Connection headers on."
        )),
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
