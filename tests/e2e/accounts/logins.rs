use tokio::net::TcpListener;

use super::*;
use crate::support::igroteka;

#[tokio::test]
async fn registering_keeps_the_guests_seat_and_history() {
    let server = Server::start().await;
    let (anya, friend) = (server.guest("Аня").await, server.guest("Friend").await);
    let mut table = play(&server, "dice_board", [&anya, &friend]).await;
    table[0].done(json!({ "type": "start" })).await;
    let account = anya.register(&server, " Anya@Example.org ").await.ok();
    assert_eq!(
        (&account["email"], &account["server"]["mail"]),
        (&json!("Anya@Example.org"), &json!(false))
    );

    let laptop = Guest::anonymous().log_in(&server, "anya@example.ORG\n").await;
    assert_eq!(laptop.connect(&server, &table[0].code).await.state["you"], table[0].state["you"]);
    play_to_the_end(&mut table).await;
    assert_eq!(laptop.matches(&server).await.len(), 2);
    let stored = server.database.column("SELECT password_hash FROM email_logins");
    assert!(stored[0].starts_with("$argon2id$"));
}

#[tokio::test]
async fn mistakes_are_refused_and_an_unknown_email_looks_like_a_wrong_password() {
    let server = Server::start().await;
    let (anya, other) = (server.guest("Аня").await, server.guest("Other").await);
    anya.register(&server, "anya@example.org").await.ok();
    anya.register(&server, "second@example.org").await.refused(409, "already_registered");
    other.register(&server, "ANYA@example.org").await.refused(409, "email_taken");
    other.register(&server, "anya at example.org").await.refused(400, "bad_email");
    other
        .post(&server, "/api/accounts", json!({ "email": "b@example.org", "password": "short" }))
        .await
        .refused(400, "bad_password");
    other
        .post(&server, "/api/password-resets", json!({ "email": "anya@example.org" }))
        .await
        .refused(409, "mail_off");
    assert_eq!(other.get(&server, "/api/account").await.ok()["email"], Value::Null);

    let wrong = other.try_login(&server, "anya@example.org", "wrong horse").await;
    wrong.refused(401, "wrong_credentials");
    for email in ["nobody@example.org", "nonsense"] {
        let unknown = other.try_login(&server, email, PASSWORD).await;
        assert_eq!((unknown.status, &unknown.text), (wrong.status, &wrong.text));
    }
}

#[tokio::test]
async fn guesses_at_one_account_run_out_before_those_of_the_address() {
    let server = Server::start_with(&[]).await;
    server.guest("Аня").await.register(&server, "anya@example.org").await.ok();
    let mut guesses = 0;
    while Guest::anonymous().try_login(&server, "Anya@example.org", "a guess").await.status != 429 {
        guesses += 1;
        assert!(guesses < 20);
    }
    server.guest("Боря").await.register(&server, "borya@example.org").await.ok();

    let nosy = server.guest("Nosy").await;
    while nosy.register(&server, "borya@example.org").await.status != 429 {}
    Guest::anonymous().log_in(&server, "borya@example.org").await;
}

/// An account with a socket open on each of three devices.
async fn devices(server: &Server) -> Vec<Socket> {
    let mut sockets = server.table("dice_board", 1).await;
    sockets[0].guest.register(server, "anya@example.org").await.ok();
    for _ in 0..2 {
        let device = Guest::anonymous().log_in(server, "anya@example.org").await;
        sockets.push(device.connect(server, &sockets[0].code).await);
    }
    sockets
}

#[tokio::test]
async fn logging_out_ends_one_login_or_all_with_their_sockets() {
    let server = Server::start().await;
    let mut sockets = devices(&server).await;
    let reply = sockets[0].guest.post(&server, "/api/logout", json!({})).await;
    assert!(reply.header("set-cookie").starts_with("igroteka=;"));
    assert_logged_out(&mut sockets[0], &server).await;
    sockets[1].done(json!({ "type": "activate" })).await;

    sockets[1].guest.post(&server, "/api/logout", json!({ "everywhere": true })).await.ok();
    for socket in &mut sockets[1..] {
        assert_logged_out(socket, &server).await;
    }
}

#[tokio::test]
async fn a_password_change_ends_the_other_logins() {
    let server = Server::start().await;
    let mut sockets = devices(&server).await;
    let change = async |current| {
        let body = json!({ "current": current, "password": "новыи\u{306} пароль" });
        sockets[0].guest.post(&server, "/api/account/password", body).await
    };
    change("wrong horse").await.refused(403, "wrong_password");
    change(PASSWORD).await.ok();

    for socket in &mut sockets[1..] {
        assert_logged_out(socket, &server).await;
    }
    sockets[0].done(json!({ "type": "activate" })).await;
    Guest::anonymous()
        .try_login(&server, "anya@example.org", PASSWORD)
        .await
        .refused(401, "wrong_credentials");
    Guest::anonymous().try_login(&server, "anya@example.org", "новый пароль").await.ok();
}

#[tokio::test]
async fn the_operator_prints_a_reset_link_that_works_once_and_expires() {
    let server = Server::start().await;
    let mut sockets = devices(&server).await;
    let print = async |email| {
        let mut command = igroteka();
        command
            .args(["reset-link", email, "--public-url", "https://games.example"])
            .args(server.database.flags());
        String::from_utf8(command.output().await.unwrap().stdout).unwrap()
    };
    let secret = async || {
        print("Anya@example.org")
            .await
            .trim()
            .strip_prefix("https://games.example/reset#")
            .unwrap()
            .to_owned()
    };
    let reset = async |secret: &str, password| {
        let body = json!({ "secret": secret, "password": password });
        Guest::anonymous().post(&server, "/api/password-resets/redeem", body).await
    };
    assert_eq!(print("nobody@example.org").await, "");

    let expired = secret().await;
    server.database.run("UPDATE login_links SET expires_at = expires_at - 3600000");
    reset(&expired, "a new password").await.refused(410, "mailed_link_expired");
    let good = secret().await;
    reset("forged", "a new password").await.refused(410, "mailed_link_expired");
    reset(&good, "short").await.refused(400, "bad_password");
    let as_login_link =
        Guest::anonymous().post(&server, "/api/links/redeem", json!({ "secret": good })).await;
    as_login_link.refused(410, "link_expired");

    assert_eq!(reset(&good, "a new password").await.ok()["user"]["name"], "Player 1");
    reset(&good, "another password").await.refused(410, "mailed_link_expired");
    assert_logged_out(&mut sockets[0], &server).await;
}

#[tokio::test]
async fn a_failing_mail_server_loses_no_account() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let smtp_url = format!("smtp://{}", listener.local_addr().unwrap());
    let hanging_up = tokio::spawn(async move { while listener.accept().await.is_ok() {} });

    // A blank sender, as a compose file leaves, means the usual one.
    let server = Server::start_with(&["--smtp-url", &smtp_url, "--mail-from", " "]).await;
    let anya = server.guest("Аня").await;
    anya.register(&server, "anya@example.org").await.ok();
    anya.post(&server, "/api/verifications", json!({})).await.refused(502, "mail_failed");
    assert_eq!(
        Guest::anonymous().log_in(&server, "anya@example.org").await.id(&server).await,
        anya.id(&server).await
    );
    hanging_up.abort();
}
