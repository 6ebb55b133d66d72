//! Starting on PostgreSQL, failing to, and stopping for a newer release.

use std::process::Stdio;

use futures_util::future::join_all;
use rustix::process::Signal;

use crate::support::{Database, Guest, Server, refusal, serve, soon};

async fn refusal_to_start(url: &str) -> String {
    let error = refusal(serve().args(["--database-url", url])).await;
    assert!(!error.contains("s3cret"), "{error}");
    error
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_together_migrate_once() {
    let database = Database::postgres();
    let nodes = join_all([(); 4].map(|()| Server::start_on(database.clone()))).await;
    let guest = nodes[0].guest("Ann").await;
    for node in &nodes {
        assert_eq!(guest.get(node, "/api/me").await.ok()["user"]["name"], "Ann");
        assert_eq!(Guest::anonymous().get(node, "/readyz").await.status, 200);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let database = Server::start_on(Database::postgres()).await.database;
    let url = database.url.as_ref().unwrap().replace('@', ":s3cret@");
    assert!(refusal_to_start(&format!("{url}_typo")).await.contains("does not exist"));
    assert!(refusal_to_start(&format!("{url}?sslmode=require")).await.contains("TLS"));
    assert!(refusal_to_start("mysql://a:s3cret@db/x").await.contains("postgres://user"));
    database.run("CREATE DATABASE postgres_latin ENCODING LATIN1 TEMPLATE template0");
    assert!(refusal_to_start(&format!("{url}_latin")).await.contains("not UTF8"));
    database.run("INSERT INTO igroteka_migrations SELECT generate_series(1001, 1100)");
    assert!(refusal_to_start(&url).await.contains("Upgrade Igroteka"));
    database.control_postgres("stop");
    assert!(refusal_to_start(&url).await.contains("that PostgreSQL runs"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_running_node_stops_once_a_newer_release_has_migrated() {
    let (database, mut command) = (Database::postgres(), serve());
    command.args(database.flags()).stderr(Stdio::piped());
    let node = Server::spawn(command, database.clone()).await;
    let mut socket = node.table("uno", 1).await.remove(0);
    database.run("INSERT INTO igroteka_migrations SELECT max(number) + 1 FROM igroteka_migrations");

    assert_eq!((soon("the end", socket.answer()).await, socket.close_code), (None, Some(1013)));
    let output = soon("its exit", node.process.wait_with_output()).await.unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(log.lines().last().unwrap().contains("Upgrade Igroteka"), "{log}");
    assert_eq!(output.status.code(), Some(1));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_of_schema_2_loses_its_place_and_cannot_take_another() {
    let database = Database::postgres();
    let enrol = "INSERT INTO nodes DEFAULT VALUES";
    database.run(include_str!("../fixtures/postgres-2.sql"));
    database.run(enrol);
    let _node = Server::start_on(database.clone()).await;
    database.run(&format!(
        "DO $$ BEGIN {enrol}; RAISE 'in'; EXCEPTION WHEN not_null_violation THEN END $$"
    ));
    assert_eq!(database.count("nodes"), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_does_not_sync_is_named_in_the_log() {
    let (database, mut command) = (Database::postgres(), serve());
    database.run("ALTER SYSTEM SET fsync = off");
    database.control_postgres("stop");
    database.control_postgres("start");
    command.args(database.flags()).stderr(Stdio::piped());
    let node = Server::spawn(command, database.clone()).await;
    node.signal(Signal::TERM);
    let log = soon("its exit", node.process.wait_with_output()).await.unwrap().stderr;
    assert!(str::from_utf8(&log).unwrap().contains("fsync off"), "{log:?}");
}
