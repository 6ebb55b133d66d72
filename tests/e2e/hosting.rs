//! Behind the nginx configuration that we ship: TLS, a sub-path, and nodes that fail.

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpSocket};

use crate::support::{Console, Guest, Nginx, Reply, Server, play_to_the_end};

async fn node(nginx: &Nginx) -> Server {
    Server::start_with(&[nginx.flags(), vec!["--no-rate-limits", "--bot-pace", "0"]].concat()).await
}

async fn hosted() -> (Nginx, Server) {
    let mut nginx = Nginx::reserve();
    let server = node(&nginx).await;
    nginx.start(&[&server.url]);
    (nginx, server)
}

async fn create_room(nginx: &Nginx, host: &Guest) -> String {
    nginx.post(host, "/api/rooms", json!({})).await.ok()["code"].as_str().unwrap().to_owned()
}

fn console(nginx: &Nginx, home: &TempDir) -> Console {
    let mut command = Console::command(&nginx.url, home);
    Console::spawn(command.args(["--name", "Ann"]).env("SSL_CERT_FILE", nginx.certificate()))
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn pages_and_their_files_are_served_under_the_sub_path() {
    let (nginx, _server) = hosted().await;
    let visitor = Guest::anonymous();

    let bare = nginx.get(&visitor, "").await;
    assert_eq!((bare.status, bare.header("location")), (301, &*format!("{}/", nginx.url)));
    for path in ["/", "/join", "/r/K7M2QX"] {
        let page = nginx.get(&visitor, path).await;
        assert_eq!(page.status, 200, "{path}");
        assert!(page.text.contains(r#"<base href="/games/""#), "{}", page.text);
        let script = page.text.split('"').find(|value| value.ends_with(".js")).unwrap();
        let script = nginx.get(&visitor, script.strip_prefix('.').unwrap()).await;
        assert!(script.header("content-type").starts_with("text/javascript"));
    }
    assert_ne!(nginx.get(&visitor, "/metrics").await.status, 200);
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_browser_and_a_program_play_a_match_over_tls() {
    let (nginx, _server) = hosted().await;
    let (browser, origin) = (Guest::anonymous(), nginx.url.trim_end_matches("/games"));
    let sign_up = nginx.request(&browser, Method::POST, "/api/guests").header("origin", origin);
    let welcome = Reply::to(sign_up.json(&json!({ "name": "Ann" }))).await;
    let (cookie, attributes) = welcome.header("set-cookie").split_once(';').unwrap();
    assert!(attributes.contains("Path=/games/") && attributes.contains("Secure"), "{attributes}");

    let host = nginx.guest("Boris").await;
    let code = create_room(&nginx, &host).await;
    let page = nginx.get(&host, &format!("/api/rooms/{code}")).await.ok();
    assert_eq!(page["invite"]["url"], format!("{}/r/{code}", nginx.url));
    let join = nginx.request(&browser, Method::POST, &format!("/api/rooms/{code}/join"));
    Reply::to(join.header("cookie", cookie).header("origin", origin)).await.ok();

    let mut table = [
        nginx.connect(&host, &code, &[]).await.unwrap(),
        nginx.connect(&browser, &code, &[("cookie", cookie), ("origin", origin)]).await.unwrap(),
    ];
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn the_console_plays_over_tls() {
    let ((nginx, _server), home) = (hosted().await, TempDir::new().unwrap());
    let mut ann = console(&nginx, &home);
    ann.create("den 2").await;
    ann.answers("add random", "takes a seat").await;
    ann.send("start").await;
    ann.play_to_the_end().await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_blocked_upgrade_is_named_as_the_cause() {
    let (mut nginx, home) = (Nginx::reserve(), TempDir::new().unwrap());
    let server = node(&nginx).await;
    nginx.start_without("proxy_set_header Upgrade $http_upgrade;", &[&server.url]);
    console(&nginx, &home).answers("create den 2", "it must pass the Upgrade header on").await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn limits_count_each_players_own_address_whatever_they_claim() {
    let mut nginx = Nginx::reserve();
    let flags = [nginx.flags(), vec!["--sockets-per-address", "1"]].concat();
    let server = Server::start_with(&flags).await;
    nginx.start(&[&server.url]);
    let ann = nginx.guest("Ann").await;
    let code = create_room(&nginx, &ann).await;

    nginx.call_from([127, 0, 0, 2].into());
    let _at_home = nginx.connect(&ann, &code, &[]).await.unwrap();
    let pretending = nginx.connect(&ann, &code, &[("x-forwarded-for", "127.0.0.9")]).await;
    assert_eq!(pretending.err(), Some(429));
    nginx.call_from([127, 0, 0, 3].into());
    assert_eq!(nginx.connect(&ann, &code, &[]).await.err(), None);
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_dead_node_and_a_frozen_one_are_passed_over() {
    // One refuses connections. For the other the kernel accepts them, as for a stopped process.
    let dead = TcpSocket::new_v4().unwrap();
    dead.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let frozen = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let broken = [dead.local_addr(), frozen.local_addr()].map(|it| it.unwrap().to_string());
    let mut nginx = Nginx::reserve();
    let server = node(&nginx).await;
    nginx.start(&[&broken[0], &broken[1], &server.url]);

    // Enough codes to fall on every node. nginx never sends a POST twice, so one that reached
    // the frozen node would fail.
    let (host, guest) = (nginx.guest("Ann").await, nginx.guest("Boris").await);
    for _ in 0..20 {
        let code = create_room(&nginx, &host).await;
        nginx.post(&guest, &format!("/api/rooms/{code}/join"), json!({})).await.ok();
        nginx.connect(&guest, &code, &[]).await.unwrap().catch_up().await;
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn every_request_for_a_room_goes_to_one_node() {
    // The nodes share no database, so a reply tells which one gave it.
    let mut nginx = Nginx::reserve();
    let (first, second) = (node(&nginx).await, node(&nginx).await);
    nginx.start(&[&first.url, &second.url]);

    let host = first.guest("Ann").await;
    let mut reached_first = Vec::new();
    for _ in 0..40 {
        let code = host.create_room(&first, json!({})).await;
        let found = nginx.get(&host, &format!("/api/rooms/{code}?lang=en")).await.status == 200;
        assert_eq!(nginx.connect(&host, &code, &[]).await.is_ok(), found);
        reached_first.push(found);
    }
    assert!(reached_first.contains(&true) && reached_first.contains(&false));
}
