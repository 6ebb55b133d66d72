//! `igroteka check`

use std::fs;

use igroteka_fake_telegram::{BOT_NAME, TOKEN};
use tempfile::TempDir;

use crate::support::{Bot, Database, Nginx, Server, Smtp, contents, own_address, serve};

/// Its exit code agrees with what it prints.
async fn check(flags: &[&str], variables: &[(&str, &str)]) -> String {
    let output =
        serve().arg("check").args(flags).envs(variables.iter().copied()).output().await.unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        (printed.lines().count(), output.status.success()),
        (5, !printed.contains("FAIL")),
        "{printed}{}",
        String::from_utf8_lossy(&output.stderr)
    );
    printed
}

#[track_caller]
fn assert_says(printed: &str, lines: &[&str]) {
    assert!(lines.iter().all(|line| printed.contains(line)), "{printed}");
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn it_finds_a_working_server_well_and_changes_nothing() {
    let (bot, mut smtp) = (Bot::start_on(Database::sqlite(), &[]).await, Smtp::start(None).await);
    let (database, mail) =
        (&bot.server.database, format!("smtp://ann:secret@127.0.0.1:{}", smtp.port));
    let (before, fake) = (
        database.column("SELECT count(*) FROM users UNION ALL SELECT count(*) FROM rooms"),
        Bot::fake().await,
    );
    let flags = [
        "--public-url",
        &bot.server.url,
        "--smtp-url",
        &mail,
        "--telegram-token",
        TOKEN,
        "--telegram-api-url",
        fake.url(),
    ];
    let printed = check(&[&database.flags()[..], &flags].concat(), &[]).await;
    assert!(!printed.contains("FAIL"), "{printed}");
    assert_says(&printed, &["is usable", "and so does its WebSocket", BOT_NAME, "takes our login"]);

    let visit = smtp.next().await;
    assert!(!visit["login"].is_null() && visit["letter"].is_null(), "{visit}");
    assert!(
        ["getUpdates", "setWebhook", "deleteWebhook"]
            .iter()
            .all(|method| fake.calls(method).is_empty())
    );
    assert_eq!(
        database.column("SELECT count(*) FROM users UNION ALL SELECT count(*) FROM rooms"),
        before
    );

    let listen = bot.server.url.trim_start_matches("http://");
    assert_says(
        &check(&[&database.flags()[..], &["--listen", listen]].concat(), &[]).await,
        &["so does its WebSocket"],
    );
}

#[tokio::test]
async fn it_names_every_fault_in_one_run_and_quotes_no_secret() {
    let (folder, fake, nobody) =
        (TempDir::new().unwrap(), Bot::fake().await, format!("{}:1", own_address()));
    let data = folder.path().to_str().unwrap();
    fs::write(folder.path().join("igroteka.db"), "not a database").unwrap();
    let before = contents(folder.path());
    let (url, mail) = (format!("http://{nobody}"), format!("smtp://ann:hunter2@{nobody}"));
    let flags = [
        "--data",
        data,
        "--public-url",
        &url,
        "--smtp-url",
        &mail,
        "--telegram-token",
        "1:hunter2",
        "--telegram-api-url",
        fake.url(),
    ];
    let printed = check(&flags, &[]).await;
    assert_says(
        &printed,
        &[
            "FAIL  Database: ",
            "it is no database",
            "FAIL  Address: cannot reach",
            "FAIL  Telegram: the token is refused",
            "FAIL  Mail: cannot use",
        ],
    );
    assert!(!printed.contains("hunter2"));
    assert_eq!(contents(folder.path()), before);

    let unborn = format!("{data}/new/er");
    fake.set_webhook("https://other.example/hunter2");
    let flags = [
        "--data",
        &unborn,
        "--public-url",
        fake.url(),
        "--telegram-token",
        TOKEN,
        "--telegram-api-url",
        fake.url(),
    ];
    let printed = check(&flags, &[]).await;
    assert_says(
        &printed,
        &[
            "The first start makes one",
            "not as Igroteka does",
            "has a webhook that these settings would replace",
        ],
    );
    assert!(!printed.contains("hunter2") && !folder.path().join("new").exists());
}

#[tokio::test]
async fn telegram_is_reached_through_a_proxy() {
    // The fake answers a request for any host, as a proxy would.
    let (database, fake, blocked) =
        (Database::sqlite(), Bot::fake().await, format!("http://{}:1", own_address()));
    let flags =
        [&database.flags()[..], &["--telegram-token", TOKEN, "--telegram-api-url", &blocked]]
            .concat();
    assert_says(&check(&flags, &[]).await, &["FAIL  Telegram: cannot reach", "HTTPS_PROXY"]);
    assert_says(&check(&flags, &[("ALL_PROXY", fake.url())]).await, &["ok    Telegram"]);
}

#[tokio::test]
#[ignore = "needs nginx and PostgreSQL"]
async fn it_finds_a_proxy_that_drops_websockets_and_makes_no_table_in_postgres() {
    let (mut nginx, database) = (Nginx::reserve(), Database::postgres());
    let server = Server::launch(Database::sqlite(), &nginx.flags()).await;
    nginx.start_without("proxy_set_header Upgrade $http_upgrade;", &[&server.url]);
    let root = nginx.certificate();
    let printed = check(
        &[&database.flags()[..], &nginx.flags()].concat(),
        &[("SSL_CERT_FILE", root.to_str().unwrap())],
    )
    .await;
    assert_says(&printed, &["ok    Database: the next start", "but its WebSocket does not"]);
    assert_eq!(database.count("pg_tables WHERE schemaname = 'public'"), 0);
}
