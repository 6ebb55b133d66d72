//! A folder whose server has gone over to PostgreSQL is not taken for the live data.

use std::fs;

use tempfile::TempDir;

use super::{operate, used_folder};
use crate::support::{Database, Server, contents, refusal, serve};

/// As the packaged service runs once its settings name PostgreSQL.
async fn switch(folder: &Database, postgres: &std::sync::Arc<Database>) -> Server {
    let mut command = serve();
    command.env("IGROTEKA_DATA", folder.folder()).args(postgres.flags());
    Server::spawn(command, postgres.clone()).await
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn after_a_switch_in_the_settings_no_command_acts_on_the_folder() {
    let (folder, postgres) = (used_folder().await, Database::postgres());
    let backups = TempDir::new().unwrap();
    let backup = backups.path().join("today.db");
    let backup = backup.to_str().unwrap();
    operate(&["backup", backup], &[&folder]).await.unwrap();
    let switched = switch(&folder, &postgres).await;
    postgres.until_count("clock_marks", 1).await;
    drop(switched);

    postgres.run("CREATE DATABASE another");
    let another = format!("{}/another", postgres.url.as_ref().unwrap().rsplit_once('/').unwrap().0);
    let before = [contents(folder.folder()), contents(backups.path())];
    for (words, advice) in [
        (&["backup", backup][..], "pg_dump"),
        (&["restore", backup], "pg_restore"),
        (&["reset-link", "ann@example.org"], "--database-url"),
        (&["move-to-postgres", "--database-url", &another], "pg_dump"),
    ] {
        let error = operate(words, &[&folder]).await.unwrap_err();
        assert!(error.contains("database \"postgres\"") && error.contains(advice), "{error}");
    }
    assert!([contents(folder.folder()), contents(backups.path())] == before);

    // The operator had forgotten the move, and nobody has come since.
    operate(&["move-to-postgres"], &[&folder, &postgres]).await.unwrap();
    assert_eq!(postgres.count("users"), 1);

    let (never_used, running) = (Database::sqlite(), Server::start_on(Database::sqlite()).await);
    switch(&never_used, &postgres).await;
    assert!(
        operate(&["restore", backup], &[&never_used]).await.unwrap_err().contains("pg_restore")
    );
    switch(&running.database, &postgres).await;
    running.restart().await.guest("Аня").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn after_a_move_a_start_without_the_url_is_refused_with_the_way_back() {
    let (folder, postgres) = (used_folder().await, Database::postgres());
    operate(&["move-to-postgres"], &[&folder, &postgres]).await.unwrap();
    let (before, mark) = (contents(folder.folder()), folder.folder().join("igroteka.moved"));
    let error = refusal(serve().args(folder.flags())).await;
    assert!(error.contains("--database-url"), "{error}");
    assert!(error.contains(&format!("delete {}", mark.display())), "{error}");
    assert!(contents(folder.folder()) == before);

    fs::remove_file(mark).unwrap();
    Server::start_on(folder.clone()).await.guest("Боря").await;
    assert_eq!(folder.count("users"), 2);
}
