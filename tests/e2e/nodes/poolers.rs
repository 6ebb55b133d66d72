//! Nodes behind PgBouncer.

use serde_json::json;

use super::split_table;
use crate::support::{Database, PgBouncer, Server, play_to_the_end, refusal, serve};

/// What a client could find left in its session.
const LEFT_BEHIND: &str = "
    SELECT name FROM pg_settings WHERE source = 'session' AND name != 'application_name'
    UNION ALL SELECT statement FROM pg_prepared_statements
    UNION ALL SELECT pg_listening_channels()";

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pooler_that_shares_sessions_is_refused_before_anything_is_set_in_one() {
    let database = Database::postgres();
    for (settings, sessions) in [
        ("pool_mode = transaction", 1),
        ("pool_mode = transaction", 3),
        ("pool_mode = transaction\nserver_round_robin = 1", 2),
        ("pool_mode = statement", 0),
    ] {
        let pooler = PgBouncer::start(&database, settings).await;
        // Transactions that are open together fill the pool, and later see each of its sessions.
        let look_into_each = async || {
            let mut clients = Vec::new();
            for _ in 0..sessions {
                let connect = tokio_postgres::connect(&pooler.url, tokio_postgres::NoTls);
                let (client, connection) = connect.await.unwrap();
                tokio::spawn(connection);
                client.batch_execute("BEGIN").await.unwrap();
                let left = format!("SELECT 1 / (1 - sign(count(*))) FROM ({LEFT_BEHIND}) AS it");
                client.batch_execute(&left).await.expect("something was left in a session");
                clients.push(client);
            }
            for client in clients {
                client.batch_execute("COMMIT").await.unwrap();
            }
        };
        look_into_each().await;
        let error = refusal(serve().args(["--database-url", &pooler.url])).await;
        assert!(error.contains("pool_mode to session"), "{settings}: {error}");
        look_into_each().await;
    }
    assert_eq!(database.count("pg_tables WHERE schemaname = 'public'"), 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn two_nodes_play_through_a_pooler_in_session_mode() {
    let database = Database::postgres();
    let pooler = PgBouncer::start(&database, "pool_mode = session\ndefault_pool_size = 26").await;
    let node = async || {
        let mut command = serve();
        command.args(["--no-rate-limits", "--database-url", &pooler.url]);
        Server::spawn(command, database.clone()).await
    };
    let nodes = [node().await, node().await];
    let mut table = split_table(&nodes, json!({})).await;
    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;
    assert_eq!((database.count("nodes"), database.count("matches")), (2, 1));
}
