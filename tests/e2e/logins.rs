//! Tokens, cookies, origins and the headers of pages.

use reqwest::Method;
use rustix::process::Signal;
use serde_json::json;

use crate::support::{Guest, Reply, Server, Socket};

#[tokio::test]
async fn a_token_is_stored_hashed_and_its_cookie_is_out_of_scripts_reach() {
    let mut server = Server::start_with(&["--trusted-proxy", "127.0.0.1"]).await;
    let sign_up = || {
        Guest::anonymous()
            .request(&server, Method::POST, "/api/guests")
            .json(&json!({ "name": "Аня" }))
    };
    let reply = Reply::to(sign_up()).await;
    let (token, cookie) =
        (reply.ok()["token"].as_str().unwrap().to_owned(), reply.header("set-cookie"));
    assert!(
        cookie.starts_with(&format!("igroteka={token};"))
            && cookie.ends_with("; HttpOnly; SameSite=Lax"),
        "{cookie}"
    );
    assert!(
        Reply::to(sign_up().header("x-forwarded-proto", "https"))
            .await
            .header("set-cookie")
            .ends_with("; Secure")
    );

    server.stop_with(Signal::TERM).await;
    let stored = match server.database.url {
        Some(_) => server
            .database
            .column("SELECT name || encode(hash, 'escape') FROM users, tokens")
            .concat()
            .into(),
        None => {
            std::fs::read(server.database.folder().join(igroteka_store::DATABASE_FILE)).unwrap()
        }
    };
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Аня") && !stored.contains(&token));
}

#[tokio::test]
async fn the_cookie_works_only_from_our_own_pages() {
    let server = Server::start_with(&["--public-url", "https://games.example"]).await;
    let guest = server.guest("Аня").await;
    let code = guest.create_room(&server, json!({})).await;
    let token = guest.token.clone().unwrap();
    let cookie = format!("other=1; igroteka={token}");

    for (origin, allowed) in [
        (server.url.as_str(), true),
        ("https://games.example", true),
        ("http://games.example", false),
        ("https://games.example.evil.example", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        let socket =
            Socket::open(&server, &guest, &code, "", &[("cookie", &cookie), ("origin", origin)])
                .await;
        assert_eq!(socket.err(), (!allowed).then_some(403), "{origin}");
        let request = Guest::anonymous().request(&server, Method::POST, "/api/rooms");
        let reply = Reply::to(request.header("cookie", &cookie).header("origin", origin)).await;
        assert_eq!(reply.status, if allowed { 200 } else { 403 }, "{origin}");
    }

    let offer = format!("igroteka, token.{token}");
    let framed =
        [("sec-websocket-protocol", offer.as_str()), ("origin", "https://elsewhere.example")];
    assert!(Socket::open(&server, &guest, &code, "", &framed).await.is_ok());
}

#[tokio::test]
async fn the_socket_is_for_members_only() {
    let server = Server::start().await;
    let code = server.guest("Host").await.create_room(&server, json!({})).await;
    let stranger = server.guest("Stranger").await;
    let bearer = format!("Bearer {}", stranger.token.as_deref().unwrap());
    for (code, credentials, status) in
        [(&*code, &*bearer, 403), (&code, "Bearer forged", 401), ("AAAAAA", &bearer, 404)]
    {
        let socket =
            Socket::open(&server, &stranger, code, "", &[("authorization", credentials)]).await;
        assert_eq!(socket.err(), Some(status));
    }
}

#[tokio::test]
async fn pages_carry_a_strict_policy_and_follow_the_public_urls_sub_path() {
    let server = Server::start_with(&["--public-url", "https://example.org/games"]).await;
    for (path, status) in [
        ("/", 200),
        ("/games", 200),
        ("/games/join", 200),
        ("/r/K7M2QX", 200),
        ("/r/K7M2QX/", 200),
        ("/games/nowhere", 404),
    ] {
        let page = Guest::anonymous().get(&server, path).await;
        let policy = page.header("content-security-policy");
        assert_eq!(page.status, status, "{path}");
        assert!(
            policy.contains("default-src 'none'")
                && policy.contains("frame-ancestors 'none'")
                && !policy.contains("unsafe")
        );
        assert!(page.text.contains(r#"<base href="/games/""#));
    }
    let host = server.guest("Host").await;
    let code = host.create_room(&server, json!({})).await;
    let page = host.get(&server, &format!("/games/api/rooms/{code}")).await.ok();
    assert_eq!(page["invite"]["url"], format!("https://example.org/games/r/{code}"));
}

#[tokio::test]
async fn no_stray_token_hides_the_cookie_or_lets_another_site_use_it() {
    let server = Server::start().await;
    let ann = server.guest("Ann").await;
    let code = ann.create_room(&server, json!({})).await;
    let cookie = format!("igroteka=another-servers; igroteka={}", ann.token.as_ref().unwrap());
    let proxied = Guest { token: Some("eyJhbGciOi.a.proxys-own".to_owned()) };
    let ask = |method, path| proxied.request(&server, method, path).header("cookie", &cookie);
    assert_eq!(Reply::to(ask(Method::GET, "/api/me")).await.ok()["user"]["name"], "Ann");

    let forged = ask(Method::POST, "/api/logout").header("origin", "https://evil.example");
    Reply::to(forged).await.refused(403, "foreign_origin");
    for stray in
        [("authorization", "Bearer theirs"), ("sec-websocket-protocol", "igroteka, token.x")]
    {
        for (origin, refusal) in [(&*server.url, None), ("https://evil.example", Some(403))] {
            let headers = [stray, ("cookie", &cookie), ("origin", origin)];
            assert_eq!(Socket::open(&server, &ann, &code, "", &headers).await.err(), refusal);
        }
    }
}

#[tokio::test]
async fn a_page_with_a_token_of_its_own_leaves_the_browsers_cookie_alone() {
    let server = Server::start().await;
    let (browser, page) = (server.guest("Browser").await, server.guest("Page").await);
    let cookie = format!("igroteka={}", browser.token.as_ref().unwrap());
    let account = json!({ "email": "page@example.org", "password": "a long secret" });
    for path in ["/api/accounts", "/api/login", "/api/logout"] {
        let request = page.request(&server, Method::POST, path).header("cookie", &cookie);
        let reply = Reply::to(request.json(&account)).await;
        assert_eq!((reply.status, reply.header("set-cookie")), (200, ""), "{path}");
    }
    assert_eq!(browser.get(&server, "/api/me").await.ok()["user"]["name"], "Browser");
}
