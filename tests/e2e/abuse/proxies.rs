//! Behind a proxy that the operator has not named.

use std::process::Stdio;

use reqwest::Method;
use rustix::process::Signal;
use serde_json::json;
use tokio::io::AsyncReadExt;

use super::wrong_guesses;
use crate::support::{Database, Guest, Reply, Server};

async fn start(flags: &[&str]) -> Server {
    Server::launch_with(Database::of_this_run(), flags, |command| command.stderr(Stdio::piped()))
        .await
}

/// Stops the server, and counts the lines of its log that have `words`.
async fn logged(mut server: Server, words: &str) -> usize {
    let (mut stderr, mut log) = (server.process.stderr.take().unwrap(), String::new());
    server.stop_with(Signal::TERM).await;
    stderr.read_to_string(&mut log).await.unwrap();
    log.lines().filter(|line| line.contains(words)).count()
}

#[tokio::test]
async fn one_visitors_guesses_lock_nobody_else_out() {
    let server = start(&[]).await;
    let (ann, friend) = (server.guest("Ann").await, server.guest("Friend").await);
    let join = format!("/api/rooms/{}/join", ann.create_room(&server, json!({})).await);
    assert!(wrong_guesses(&server, 200, |_| "198.51.100.1".to_owned()).await >= Some(150));
    friend.via("198.51.100.2", &server, Method::POST, &join).await.ok();

    let log_in = async |address, password| {
        let request = Guest::anonymous().request(&server, Method::POST, "/api/login");
        let body = json!({ "email": "ann@example.org", "password": password });
        Reply::to(request.header("x-forwarded-for", address).json(&body)).await.status
    };
    let account = json!({ "email": "ann@example.org", "password": "a long secret" });
    ann.post(&server, "/api/accounts", account).await.ok();
    while log_in("198.51.100.1", "a guess").await != 429 {}
    assert_eq!(log_in("198.51.100.2", "a long secret").await, 200);
}

#[tokio::test]
async fn forged_addresses_share_a_larger_allowance_and_the_log_says_what_to_do() {
    let server = start(&[]).await;
    let forged = |number| format!("2001:db8:{number:x}::1");
    let made = wrong_guesses(&server, 4000, forged).await;
    assert!(made >= Some(3000), "{made:?}");
    assert_eq!(logged(server, "name it with --trusted-proxy").await, 1);
}

#[tokio::test]
async fn a_proxy_that_is_not_believed_or_names_nobody_is_logged_once() {
    for (flags, visitor, advice) in [
        (&["--trusted-proxy", "192.0.2.1"][..], "198.51.100.1", "forwarded headers were ignored"),
        (&[], "", "have the proxy send X-Forwarded-For"),
    ] {
        let server = start(flags).await;
        for _ in 0..2 {
            assert!(wrong_guesses(&server, 200, |_| visitor.to_owned()).await.is_some());
        }
        assert_eq!(logged(server, advice).await, 1);
    }
}
