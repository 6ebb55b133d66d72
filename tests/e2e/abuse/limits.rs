//! Past a limit comes a clear refusal, for the one who passed it and nobody else.

use reqwest::Method;
use serde_json::json;

use super::{dial, last_words, sent};
use crate::monitoring::{METRICS_FLAGS, metric};
use crate::support::{Guest, Reply, Server, Socket, play_to_the_end, soon};

const BEHIND_A_PROXY: [&str; 2] = ["--trusted-proxy", "192.0.2.0/24,127.0.0.1"];

impl Guest {
    pub(super) async fn via(
        &self,
        address: &str,
        server: &Server,
        method: Method,
        path: &str,
    ) -> Reply {
        Reply::to(self.request(server, method, path).header("x-forwarded-for", address)).await
    }

    async fn socket_via(&self, address: &str, server: &Server, code: &str) -> Result<Socket, u16> {
        let bearer = format!("Bearer {}", self.token.as_deref().unwrap());
        let headers = [("authorization", &*bearer), ("x-forwarded-for", address)];
        Socket::open(server, self, code, "", &headers).await
    }
}

/// How many wrong codes are answered before the refusal, if it comes within 200.
async fn wrong_guesses(server: &Server, address: impl Fn(usize) -> String) -> Option<usize> {
    super::wrong_guesses(server, 200, address).await
}

#[tokio::test]
async fn wrong_codes_shut_a_network_out_of_all_rooms_but_its_own() {
    let server = Server::start_with(&BEHIND_A_PROXY).await;
    let (member, stranger) = (server.guest("Member").await, server.guest("Stranger").await);
    let code = member.create_room(&server, json!({})).await;
    let join = format!("/api/rooms/{code}/join");

    let made = wrong_guesses(&server, |number| format!("2001:db8::{number}")).await;
    assert!(made >= Some(150), "{made:?}");
    stranger
        .via("2001:db8::a", &server, Method::POST, &join)
        .await
        .refused(429, "too_many_guesses");
    assert!(member.socket_via("2001:db8::a", &server, &code).await.is_ok());
    stranger.via("2001:db8:0:1::a", &server, Method::POST, &join).await.ok();
}

#[tokio::test]
async fn forwarded_headers_count_only_from_a_trusted_proxy() {
    for (proxy, believed) in
        [("127.0.0.0/8", true), ("192.0.2.1", false), ("none", false), ("", true)]
    {
        let server = Server::start_with(&["--trusted-proxy", proxy]).await;
        let sign_up = Guest::anonymous().request(&server, Method::POST, "/api/guests");
        let sign_up = sign_up.header("x-forwarded-proto", "https").json(&json!({ "name": "Ann" }));
        assert_eq!(Reply::to(sign_up).await.header("set-cookie").ends_with("; Secure"), believed);
        let refused_after = wrong_guesses(&server, |number| format!("198.51.100.{number}")).await;
        assert_eq!(refused_after.is_none(), believed, "{proxy}");
    }
}

#[tokio::test]
async fn sockets_are_limited_for_a_user_and_for_an_address_until_one_closes() {
    let flags = [&BEHIND_A_PROXY[..], &METRICS_FLAGS, &["--sockets-per-address", "33"]].concat();
    let server = Server::start_with(&flags).await;
    let (ann, bob) = (server.guest("Ann").await, server.guest("Bob").await);
    let code = ann.create_room(&server, json!({})).await;
    bob.join(&server, &code).await.ok();
    let mut open = Vec::new();
    for _ in 0..32 {
        open.push(ann.connect(&server, &code).await);
    }
    assert_eq!(ann.socket_via("198.51.100.1", &server, &code).await.err(), Some(429));

    open.push(bob.connect(&server, &code).await);
    assert_eq!(bob.socket_via("127.0.0.1", &server, &code).await.err(), Some(429));
    assert_eq!(Socket::screen(&server, &code).await.err(), Some(429));
    open.push(bob.socket_via("198.51.100.1", &server, &code).await.unwrap());

    drop(open.remove(0));
    soon("a place", async { while metric(&server, "sockets").await > 33.0 {} }).await;
    ann.connect(&server, &code).await;
}

#[tokio::test]
async fn a_user_is_in_a_hundred_rooms_at_most() {
    let server = Server::start_with(&BEHIND_A_PROXY).await;
    let (ann, bob) = (server.guest("Ann").await, server.guest("Bob").await);
    let bobs = bob.create_room(&server, json!({})).await;
    let create = async || ann.via("198.51.100.1", &server, Method::POST, "/api/rooms").await.ok();
    let codes = futures_util::future::join_all((0..100).map(|_| create())).await;
    let own = codes[0]["code"].as_str().unwrap();

    ann.post(&server, "/api/rooms", json!({})).await.refused(409, "too_many_rooms");
    ann.join(&server, &bobs).await.refused(409, "too_many_rooms");
    ann.join(&server, own).await.ok();
    let left = ann.connect(&server, own).await.ask(json!({ "type": "leave" })).await;
    assert_eq!(left["type"], "done");
    ann.join(&server, &bobs).await.ok();
}

#[tokio::test]
async fn a_flood_is_refused_unless_the_limits_are_lifted() {
    for (flags, limited) in [(&[][..], true), (&["--no-rate-limits"], false)] {
        let server = Server::start_with(flags).await;
        let mut socket = server.table("dice_board", 1).await.remove(0);
        for _ in 0..1000 {
            socket.send(r#"{"id":"a","type":"start"}"#).await;
        }
        let mut refusals = Vec::new();
        for _ in 0..1000 {
            refusals.push(socket.answer().await.unwrap()["code"].clone());
        }
        assert_eq!(refusals.contains(&json!("rate_limited")), limited);
    }
}

#[tokio::test]
async fn a_full_server_says_so_and_those_inside_play_on() {
    let flags = ["--max-connections", "8", "--client-timeout", "600", "--no-rate-limits"];
    let server = Server::start_with(&[&flags[..], &METRICS_FLAGS].concat()).await;
    let mut table = server.table("dice_board", 2).await;
    // The server hangs up on this one itself, so no place comes free after the crowd has come.
    let [_, token] = METRICS_FLAGS;
    let count = format!(
        "GET /metrics HTTP/1.1\r\nauthorization: Bearer {token}\r\nconnection: close\r\n\r\n"
    );
    let is_quiet =
        async || last_words(sent(&server, &count).await).await.contains("_connections 3\n");
    soon("requests to end", async { while !is_quiet().await {} }).await;
    let mut crowd = Vec::new();
    for _ in 0..12 {
        crowd.push(dial(&server).await);
    }

    let late = Guest::anonymous();
    let words = late.get(&server, "/api/games?lang=ru").await.refused(503, "server_full");
    assert!(words.starts_with("Сервер переполнен"));
    late.get(&server, "/readyz").await.refused(503, "server_full");
    assert_eq!(late.get(&server, "/healthz").await.status, 200);
    assert_eq!(metric(&server, r#"refusals_total{code="server_full"}"#).await, 2.0);
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;

    drop(crowd);
    soon("a place", async { while late.get(&server, "/api/games").await.status != 200 {} }).await;
}

#[tokio::test]
async fn one_address_cannot_take_every_connection_unless_it_is_a_proxy() {
    for (flags, status) in [(&["--trusted-proxy", "none"], 429), (&BEHIND_A_PROXY, 200)] {
        let few = ["--sockets-per-address", "1", "--client-timeout", "600"];
        let server = Server::start_with(&[&flags[..], &few].concat()).await;
        let _idle = (dial(&server).await, dial(&server).await);
        assert_eq!(Guest::anonymous().get(&server, "/api/games").await.status, status);
    }
}

#[tokio::test]
async fn no_rate_limits_lifts_all_that_is_counted_by_address_or_user() {
    let server = Server::start_with(&["--no-rate-limits", "--sockets-per-address", "1"]).await;
    let ann = server.guest("Ann").await;
    let rooms = (0..100).map(|_| ann.create_room(&server, json!({})));
    futures_util::future::join_all(rooms).await;
    let code = ann.create_room(&server, json!({})).await;
    futures_util::future::join_all((0..33).map(|_| ann.connect(&server, &code))).await;
    assert_eq!(wrong_guesses(&server, |_| String::new()).await, None);
}

#[tokio::test]
async fn a_neighbour_who_polls_keeps_nobody_from_their_room() {
    let server = Server::start_with(&[]).await;
    let (poller, friend) = (server.guest("Poller").await, server.guest("Friend").await);
    let code = poller.create_room(&server, json!({})).await;
    friend.join(&server, &code).await.ok();
    let path = format!("/api/rooms/{code}");

    // First as a member, which costs the address nothing, and then as a stranger.
    for (caller, lets_newcomers_in) in [(&poller, true), (&Guest::anonymous(), false)] {
        let (client, request) = caller.request(&server, Method::GET, &path).build_split();
        let request = request.unwrap();
        let poll = async || client.execute(request.try_clone().unwrap()).await.unwrap().status();
        soon("the limit", async { while poll().await != 429 {} }).await;
        for _ in 0..20 {
            poll().await;
            friend.connect(&server, &code).await;
            if lets_newcomers_in {
                server.guest("Newcomer").await.watch(&server, &code).await;
            }
        }
    }
}

#[tokio::test]
async fn one_user_cannot_keep_the_database_busy_and_is_told_how_long_to_wait() {
    let server = Server::start_with(&[]).await;
    for (method, path) in [
        (Method::GET, "/api/me/totals"),
        (Method::PATCH, "/api/me"),
        (Method::GET, "/api/ratings/uno"),
    ] {
        let greedy = server.guest("Greedy").await;
        let (client, request) = greedy.request(&server, method, path).build_split();
        let request = request.unwrap();
        let refusal = soon(path, async {
            loop {
                let reply = client.execute(request.try_clone().unwrap()).await.unwrap();
                if reply.status() != 200 {
                    break reply;
                }
            }
        });
        let refusal = refusal.await;
        assert_eq!(
            (refusal.status().as_u16(), &refusal.headers()["retry-after"]),
            (429, &1.into())
        );
    }
}
