//! What a real mail server is told, and over what.

use serde_json::{Value, json};

use crate::support::{Certificates, Database, Server, Smtp, serve_with_hosts};

/// To the server it is the name of another machine, though it leads to 127.0.0.1.
const ELSEWHERE: &str = "mail.test";

/// Registers someone, and returns what the mail server saw of their letter.
async fn send(smtp: &mut Smtp, host: &str, query: &str, settings: &[(&str, &str)]) -> Value {
    let url = format!("smtp://ann@example.org:s3%2Fcret@{host}:{}{query}", smtp.port);
    let hosts = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&hosts, format!("127.0.0.1 localhost {ELSEWHERE}\n")).unwrap();
    let (database, mut command) = (Database::of_this_run(), serve_with_hosts(hosts.path()));
    command.args(database.flags()).env("IGROTEKA_SMTP_URL", url).envs(settings.iter().copied());
    let server = Server::spawn(command, database).await;
    let login = json!({ "email": "bob@example.org", "password": "a long secret" });
    server.guest("Bob").await.post(&server, "/api/accounts", login).await.ok();
    smtp.next().await
}

#[tokio::test]
#[ignore = "needs aiosmtpd and openssl"]
async fn off_loopback_the_password_and_the_letter_go_only_to_a_verified_server() {
    let certificates = Certificates::new(&format!("DNS:{ELSEWHERE}"));
    let (mut smtp, mut without_tls) =
        tokio::join!(Smtp::start(Some(&certificates)), Smtp::start(None));
    let [ca, another] = ["ca.pem", "self.pem"].map(|file| certificates.path(file));

    let seen = send(&mut smtp, ELSEWHERE, "", &[("SSL_CERT_FILE", &ca)]).await;
    assert_eq!(seen["tls"], true, "{seen}");
    assert_eq!(seen["login"], json!(["ann@example.org", "s3/cret"]));
    assert!(seen["letter"].as_str().unwrap().contains("To: bob@example.org"));

    assert_eq!(send(&mut smtp, ELSEWHERE, "", &[("SSL_CERT_FILE", &another)]).await, json!({}));
    assert_eq!(send(&mut without_tls, ELSEWHERE, "", &[]).await, json!({}));
    for (host, query) in [(ELSEWHERE, "?tls=off"), ("127.0.0.1", "")] {
        let seen = send(&mut without_tls, host, query, &[]).await;
        assert!(seen["tls"] == false && seen["letter"].is_string(), "{host}: {seen}");
    }
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_letter_is_marked_as_mime_and_the_greeting_names_our_host() {
    let mut smtp = Smtp::start(None).await;
    let public = [("IGROTEKA_PUBLIC_URL", "https://games.example.org")];
    let seen = send(&mut smtp, "127.0.0.1", "", &public).await;
    assert!(seen["letter"].as_str().unwrap().contains("\r\nMIME-Version: 1.0\r\n"), "{seen}");
    assert_eq!(seen["greeting"], "games.example.org");

    let machine = std::process::Command::new("uname").arg("-n").output().unwrap().stdout;
    let seen = send(&mut smtp, "127.0.0.1", "", &[]).await;
    assert_eq!(seen["greeting"], str::from_utf8(&machine).unwrap().trim());
}
