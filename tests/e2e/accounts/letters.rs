//! What the letters of a real mail server confirm, and what they cost their reader's allowance.

use super::*;
use crate::support::{Smtp, soon};

async fn with_mail() -> (Server, Smtp) {
    let smtp = Smtp::start(None).await;
    (Server::start_with(&["--smtp-url", &format!("smtp://127.0.0.1:{}", smtp.port)]).await, smtp)
}

/// The secret in the next letter, which must be to `address` and link to `page`.
async fn secret(smtp: &mut Smtp, address: &str, page: &str) -> String {
    let letter = smtp.next().await["letter"].as_str().unwrap().replace("=\r\n", "");
    assert!(letter.contains(&format!("To: {address}\r\n")), "{letter}");
    let (_, rest) = letter.split_once(&format!("/{page}#")).expect(&letter);
    rest.split_whitespace().next().unwrap().to_owned()
}

async fn confirm(server: &Server, secret: &str) -> Reply {
    Guest::anonymous().post(server, "/api/verifications/redeem", json!({ "secret": secret })).await
}

async fn ask_for_reset(server: &Server, email: &str) -> Reply {
    Guest::anonymous().post(server, "/api/password-resets", json!({ "email": email })).await
}

async fn confirmed(server: &Server, smtp: &mut Smtp, email: &str) -> Guest {
    let user = server.guest("Anya").await;
    user.register(server, email).await.ok();
    confirm(server, &secret(smtp, email, "verify").await).await.ok();
    user
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_confirmed_address_stays_until_the_new_one_is_confirmed() {
    let (server, mut smtp) = with_mail().await;
    let anya = confirmed(&server, &mut smtp, "old@example.org").await;

    let shown = anya.change_email(&server, "new@example.org", PASSWORD).await.ok();
    assert_eq!([&shown["email"], &shown["pending_email"]], ["old@example.org", "new@example.org"]);
    anya.try_login(&server, "new@example.org", PASSWORD).await.refused(401, "wrong_credentials");

    confirm(&server, &secret(&mut smtp, "new@example.org", "verify").await).await.ok();
    anya.try_login(&server, "old@example.org", PASSWORD).await.refused(401, "wrong_credentials");
    let shown = anya.log_in(&server, "new@example.org").await.get(&server, "/api/account").await;
    assert_eq!(
        [&shown.ok()["verified"], &shown.ok()["pending_email"]],
        [&true.into(), &Value::Null]
    );
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_reset_takes_back_a_thiefs_change_of_address() {
    let (server, mut smtp) = with_mail().await;
    let thief = confirmed(&server, &mut smtp, "owner@example.org").await;
    thief.change_email(&server, "thief@example.org", PASSWORD).await.ok();
    let kept_for_later = secret(&mut smtp, "thief@example.org", "verify").await;

    ask_for_reset(&server, "owner@example.org").await.ok();
    let secret = secret(&mut smtp, "owner@example.org", "reset").await;
    let body = json!({ "secret": secret, "password": "the owner's own" });
    let reset = Guest::anonymous().post(&server, "/api/password-resets/redeem", body).await;

    confirm(&server, &kept_for_later).await.refused(410, "mailed_link_expired");
    let shown = Guest::from(reset).get(&server, "/api/account").await.ok();
    assert_eq!(shown["email"], "owner@example.org");
    assert_eq!(shown["pending_email"], Value::Null);
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_letter_that_fails_says_so_and_costs_nothing() {
    let (server, _smtp) = with_mail().await;
    let anya = server.guest("Anya").await;
    anya.register(&server, "full@example.org").await.ok();
    let failure =
        async { while anya.get(&server, "/api/account").await.ok()["letter"] == "sending" {} };
    soon("the letter's failure", failure).await;
    assert_eq!(anya.get(&server, "/api/account").await.ok()["letter"], "failed");

    for _ in 0..6 {
        anya.post(&server, "/api/verifications", json!({})).await.refused(502, "mail_failed");
    }
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn resets_have_an_allowance_of_their_own_that_names_the_wait_alike_for_all() {
    let (server, _smtp) = with_mail().await;
    let squatter = server.guest("Squatter").await;
    squatter.register(&server, "known@example.org").await.ok();
    for _ in 0..3 {
        squatter.post(&server, "/api/verifications", json!({})).await.ok();
    }
    assert_eq!(squatter.post(&server, "/api/verifications", json!({})).await.status, 429);

    for address in ["known@example.org", "unknown@example.org"] {
        for _ in 0..4 {
            ask_for_reset(&server, address).await.ok();
        }
        let refusal = ask_for_reset(&server, address).await;
        assert_eq!(refusal.status, 429);
        assert!(refusal.text.contains("15 minutes"), "{}", refusal.text);
        assert!((841..=900).contains(&refusal.header("retry-after").parse::<u32>().unwrap()));
    }
}
