//! Clients that never finish a request, or never read, are dropped.

use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

use super::{dial, last_words, sent};
use crate::support::{Bot, Server, play_to_the_end, soon};

async fn impatient_server() -> Server {
    Server::start_with(&["--client-timeout", "2", "--no-rate-limits"]).await
}

#[tokio::test]
async fn a_request_that_never_comes_or_never_ends_is_not_waited_for() {
    let server = impatient_server().await;
    let after = async |bytes: &str| last_words(sent(&server, bytes).await).await;
    let (silent, half_a_head, half_a_body, idle) = tokio::join!(
        after(""),
        after("GET /healthz HTTP/1.1\r\nhost: loc"),
        after("POST /api/guests HTTP/1.1\r\ncontent-length: 99\r\n\r\n{\"name\":"),
        after("GET /healthz HTTP/1.1\r\n\r\n"),
    );
    assert_eq!((&*silent, &*half_a_head), ("", ""));
    assert!(half_a_body.starts_with("HTTP/1.1 408") && half_a_body.contains("request_timeout"));
    assert!(idle.starts_with("HTTP/1.1 200"), "{idle}");
}

#[tokio::test]
async fn a_head_has_a_greatest_size() {
    let server = Server::start().await;
    for (kibibytes, status) in [(31, "HTTP/1.1 200"), (33, "HTTP/1.1 431")] {
        let cookie = "x".repeat(kibibytes * 1024);
        let head =
            format!("GET /healthz HTTP/1.1\r\nconnection: close\r\ncookie: {cookie}\r\n\r\n");
        let reply = last_words(sent(&server, head).await).await;
        assert!(reply.starts_with(status), "{reply}");
    }
}

#[tokio::test]
async fn a_client_whose_body_is_left_unread_is_told_not_to_use_the_connection_again() {
    let webhook = ["--telegram-webhook", "--public-url", "https://games.example"];
    let bot = Bot::start_with(&webhook).await;
    let secret = bot.fake.calls("setWebhook")[0]["secret_token"].as_str().unwrap().to_owned();
    for (path, kibibytes, status) in [("guests", 16, "413"), ("telegram/webhook", 256, "200")] {
        let headers =
            format!("x-telegram-bot-api-secret-token: {secret}\r\ncontent-length: 999999");
        let body = "x".repeat(kibibytes * 1024 + 1);
        let request = format!("POST /api/{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}");
        let reply = last_words(sent(&bot.server, request).await).await;
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
        assert!(reply.contains("connection: close"), "{reply}");
    }
}

#[tokio::test]
async fn a_client_that_asks_and_never_reads_is_dropped() {
    let server = impatient_server().await;
    let mut stream = dial(&server).await;
    let requests = "GET / HTTP/1.1\r\n\r\n".repeat(1000);
    soon("the drop", async { while stream.write_all(requests.as_bytes()).await.is_ok() {} }).await;
}

#[tokio::test]
async fn a_socket_that_never_reads_is_dropped_and_its_table_plays_on() {
    let server = impatient_server().await;
    let mut table = server.table("uno", 2).await;
    let unknown = json!({ "id": "x".repeat(64), "type": "dance" }).to_string();
    let mut floods = Vec::new();
    for message in [Message::text(unknown), Message::Ping(vec![0; 125].into())] {
        let mut deaf = table[1].again(&server).await;
        floods.push(soon("the drop", async move { while deaf.send(message.clone()).await {} }));
    }
    table[0].done(json!({ "type": "start" })).await;
    tokio::join!(futures_util::future::join_all(floods), play_to_the_end(&mut table));
}
