//! Starting on PostgreSQL, and failing to.

use futures_util::future::join_all;

use crate::support::{Database, Guest, Server, igroteka};

async fn refusal_to_start(url: &str) -> String {
    let flags = ["--listen", "127.0.0.1:0", "--database-url", url];
    let output = igroteka().args(flags).output().await.unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && error.lines().count() == 1, "{error}");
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
