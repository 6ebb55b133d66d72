//! Readiness and metrics. The log is read by a test beside the browser's, which has a mail server.

use igroteka_fake_telegram::Fault;
use serde_json::json;

use crate::support::{Bot, Guest, Server, soon};

pub(crate) const METRICS_FLAGS: [&str; 2] = ["--metrics-token", "open sesame"];

/// The sample `igroteka_NAME`, labels included.
pub(crate) async fn metric(server: &Server, name: &str) -> f64 {
    let scraper = Guest { token: Some(METRICS_FLAGS[1].to_owned()) };
    let (text, start) = (scraper.get(server, "/metrics").await.text, format!("igroteka_{name} "));
    let sample = text.lines().find_map(|line| line.strip_prefix(&start));
    sample.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
}

#[tokio::test]
async fn metrics_are_for_the_holder_of_their_token_alone() {
    let blank = Server::start_with(&["--metrics-token", " "]).await;
    for server in [Server::start().await, blank] {
        Guest::anonymous().get(&server, "/metrics").await.refused(404, "not_found");
    }
    let server = Server::start_with(&METRICS_FLAGS).await;
    let guesser = Guest { token: Some("open".to_owned()) };
    for caller in [Guest::anonymous(), guesser, server.guest("Ann").await] {
        caller.get(&server, "/metrics").await.refused(401, "unauthorized");
    }
    assert_eq!(metric(&server, r#"refusals_total{code="unauthorized"}"#).await, 3.0);
}

#[tokio::test]
async fn every_refusal_is_counted_from_zero() {
    let server = Server::start_with(&METRICS_FLAGS).await;
    for code in ["unavailable", "unconfirmed", "server_full", "not_host", "not_your_turn"] {
        assert_eq!(metric(&server, &format!(r#"refusals_total{{code="{code}"}}"#)).await, 0.0);
    }
}

#[tokio::test]
async fn metrics_follow_the_play() {
    let server = Server::start_with(&METRICS_FLAGS).await;
    let mut table = server.table("durak", 2).await;
    table[1].refused(json!({ "type": "start" }), "not_host").await;
    table[0].done(json!({ "type": "start" })).await;

    for (name, expected) in [
        ("rooms", 1.0),
        ("sockets", 2.0),
        ("command_seconds_count", 2.0),
        // The second player's joining, and the start.
        ("commit_seconds_count", 2.0),
        (r#"refusals_total{code="not_host"}"#, 1.0),
        ("panics_total", 0.0),
    ] {
        assert_eq!(metric(&server, name).await, expected, "{name}");
    }
    assert!(metric(&server, "commit_seconds_sum").await > 0.0);
    assert!(metric(&server, "connections").await >= 3.0);
    drop(table);
    // The one connection left is the scraper's.
    for (name, left) in [("sockets", 0.0), ("connections", 1.0)] {
        soon(name, async { while metric(&server, name).await != left {} }).await;
    }
}

#[tokio::test]
async fn a_throttled_chat_shows_in_telegrams_queue() {
    let bot = Bot::start_with(&METRICS_FLAGS).await;
    let ann = bot.fake.person("Ann", "en");
    bot.fake.fail("sendMessage", Some(ann.chat()), Fault::RetryAfter(80_000));
    ann.say("/help");
    ann.say("/join AAAAAA");
    for (name, expected) in [("telegram_throttled_total", 1.0), ("telegram_queue", 2.0)] {
        soon(name, async { while metric(&bot.server, name).await != expected {} }).await;
    }
    assert_eq!(metric(&bot.server, r#"refusals_total{code="room_not_found"}"#).await, 1.0);
}

#[tokio::test]
async fn a_server_whose_database_fails_is_alive_but_not_ready() {
    let (server, prober) = (Server::start().await, Guest::anonymous());
    assert_eq!(prober.get(&server, "/readyz").await.text, "ok\n");

    server.database.run("ALTER TABLE rooms RENAME TO lost");
    prober.get(&server, "/readyz").await.refused(503, "not_ready");
    assert_eq!(prober.get(&server, "/healthz").await.status, 200);

    server.database.run("ALTER TABLE lost RENAME TO rooms");
    assert_eq!(prober.get(&server, "/readyz").await.status, 200);
}
