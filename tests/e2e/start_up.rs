//! Starting, failing to start, and stopping.

use std::path::Path;

use rustix::process::Signal;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Database, Server, contents, igroteka, refusal};

async fn refusal_to_start(listen: &str, data: &Path) -> String {
    refusal(igroteka().args(["--listen", listen, "--data"]).arg(data)).await
}

#[tokio::test]
async fn a_busy_port_or_a_bad_address_touches_no_data() {
    let (server, parent) = (Server::start().await, TempDir::new().unwrap());
    let data = parent.path().join("data");
    assert!(
        refusal_to_start(server.url.trim_start_matches("http://"), &data)
            .await
            .contains("is in use. Stop the")
    );
    assert!(refusal_to_start("8080", &data).await.contains("such as 0.0.0.0:8080"));
    assert!(!data.exists());
}

#[tokio::test]
async fn an_unwritable_folder_is_named() {
    // Inside a file, which not even root can write.
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = refusal_to_start("127.0.0.1:0", &file.path().join("data")).await;
    assert!(
        error.contains(&format!("cannot write to {}/data", file.path().display()))
            && error.contains("--data")
    );
}

#[tokio::test]
async fn a_second_server_leaves_the_first_ones_data_alone() {
    let server = Server::start_on(Database::sqlite()).await;
    server.guest("Аня").await;
    let before = contents(server.database.folder());
    assert!(
        refusal_to_start("127.0.0.1:0", server.database.folder())
            .await
            .contains("another Igroteka server is using")
    );
    assert!(contents(server.database.folder()) == before);
    server.guest("Боря").await;
}

#[tokio::test]
async fn a_database_that_is_newer_or_not_one_at_all_is_left_as_it_is() {
    let mut server = Server::start_on(Database::sqlite()).await;
    server.stop_with(Signal::TERM).await;
    server.database.run("PRAGMA user_version = 9999");
    let garbage = TempDir::new().unwrap();
    std::fs::write(
        garbage.path().join(igroteka_store::DATABASE_FILE),
        "a shopping list ".repeat(100),
    )
    .unwrap();

    for (folder, advice) in [
        (server.database.folder(), "Upgrade Igroteka"),
        (garbage.path(), "Restore it from a backup"),
    ] {
        let before = contents(folder);
        assert!(refusal_to_start("127.0.0.1:0", folder).await.contains(advice));
        assert!(contents(folder) == before);
    }
}

#[tokio::test]
async fn friends_are_shown_an_address_and_its_qr_code() {
    let mut server = Server::start_with(&["--public-url", "http://192.168.1.5:8080"]).await;
    server.stop_with(Signal::TERM).await;
    let mut banner = String::new();
    while let Some(line) = server.stdout.next_line().await.unwrap() {
        banner += &line;
    }
    assert!(
        banner.contains("Friends can join at http://192.168.1.5:8080/") && banner.contains("█▀"),
        "{banner}"
    );
}

#[tokio::test]
async fn sigterm_tells_clients_to_come_back_and_exits_cleanly() {
    let mut server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    let (status, last_word) = tokio::join!(server.stop_with(Signal::TERM), table[0].answer());
    assert_eq!((status.code(), last_word, table[0].close_code), (Some(0), None, Some(1013)));

    let server = server.restart().await;
    assert_eq!(table[0].again(&server).await.state["turn"], table[0].state["turn"]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_core_is_enough_for_a_match_and_a_clean_stop() {
    let mut server = Server::start_on_one_core().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    crate::support::play_to_the_end(&mut table).await;
    let history = table[1].guest.get(&server, "/api/me/matches").await.ok();
    assert_eq!(history["matches"].as_array().unwrap().len(), 1);
    assert!(server.stop_with(Signal::TERM).await.success());
}
