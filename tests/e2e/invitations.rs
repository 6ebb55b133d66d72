//! What a chat finds behind an invite link.

use reqwest::Method;
use serde_json::json;

use crate::support::{Guest, Server};

fn tag<'p>(page: &'p str, name: &str) -> Option<&'p str> {
    page.split_once(&format!(r#"<meta property="og:{name}" content=""#))?.1.split('"').next()
}

#[tokio::test]
async fn a_link_unfolds_in_the_hosts_language_and_follows_the_room() {
    let server = Server::start_with(&["--public-url", "https://example.org/games"]).await;
    let (crawler, host) = (Guest::anonymous(), json!({ "name": r#""><b>Аня"#, "lang": "ru" }));
    let host = Guest::from(crawler.post(&server, "/api/guests", host).await);
    let code = host.create_room(&server, json!({ "game": "durak", "capacity": 3 })).await;
    let mut socket = host.connect(&server, &code).await;

    let mut pictures = Vec::new();
    for (command, seats) in [
        (json!({ "type": "ready", "ready": true }), "Свободно 2 места. "),
        (json!({ "type": "add_bot", "bot": "random" }), "Свободно 1 место. "),
        (json!({ "type": "start" }), "Идёт партия. "),
    ] {
        socket.done(command).await;
        let page = crawler.get(&server, &format!("/games/r/{}/", code.to_lowercase())).await.text;
        assert_eq!(tag(&page, "title"), Some("&quot;&gt;&lt;b&gt;Аня зовёт играть: Дурак"));
        assert!(tag(&page, "description").unwrap().starts_with(seats), "{page}");
        let path = tag(&page, "image").unwrap().strip_prefix("https://example.org").unwrap();
        let picture = crawler.request(&server, Method::GET, path).send().await.unwrap();
        assert_eq!(picture.headers()["content-type"], "image/png");
        let png = picture.bytes().await.unwrap();
        assert!(png.starts_with(b"\x89PNG") && !pictures.contains(&png));
        pictures.push(png);
    }
}

#[tokio::test]
async fn the_page_is_no_way_round_the_limit_on_guessing_codes() {
    let (server, crawler) = (Server::start_with(&[]).await, Guest::anonymous());
    let code = server.guest("Ann").await.create_room(&server, json!({})).await;
    let is_tagged = async |code: &str| {
        let page = crawler.get(&server, &format!("/r/{code}")).await;
        assert!(page.status == 200 && page.text.contains("<script"));
        tag(&page.text, "title").is_some()
    };
    assert!(is_tagged(&code).await);
    for _ in 0..200 {
        assert!(!is_tagged("222222").await);
    }
    assert!(!is_tagged(&code).await);
    crawler
        .get(&server, &format!("/api/rooms/{code}/invite.png"))
        .await
        .refused(429, "too_many_guesses");
}
