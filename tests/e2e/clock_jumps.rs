//! A start with the machine's clock set wrong, by libfaketime, harms nothing.

use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Database, Server, clock_off_by, play_one_move, soon};

const FLAGS: [&str; 1] = ["--no-rate-limits"];

async fn start_off_by(offset: &str, database: Arc<Database>) -> Server {
    let variables = clock_off_by(offset).await;
    Server::launch_with(database, &FLAGS, |command| command.envs(variables)).await
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn a_start_with_the_clock_ahead_or_behind_deletes_and_freezes_nothing() {
    for offset in ["+3h", "+25h", "+401d", "-401d"] {
        let mut server = Server::start_with(&FLAGS).await;
        let idle = server.guest("Idle").await;
        let lobby = server.table("durak", 1).await.remove(0);
        let mut table = server.table("dice_board", 2).await;
        table[0].done(json!({ "type": "start" })).await;
        server.stop_with(Signal::TERM).await;

        // Pruning takes these last, so their going shows that it has run.
        let database = server.database.clone();
        let plant_a_deserted_match = || {
            database.run(
                "INSERT INTO matches (room_id, number, game, started_at, finished_at, record)
                 SELECT 0, 0, 'uno', 0, 0, state FROM rooms LIMIT 1",
            );
        };
        plant_a_deserted_match();
        let mut server = start_off_by(offset, database.clone()).await;
        database.until_count("matches", 0).await;
        lobby.again(&server).await;
        let mut table = vec![table[0].again(&server).await, table[1].again(&server).await];
        assert!(play_one_move(&mut table).await);
        server.stop_with(Signal::TERM).await;

        plant_a_deserted_match();
        let server = server.restart().await;
        database.until_count("matches", 0).await;
        assert_eq!(idle.get(&server, "/api/me").await.ok()["user"]["name"], "Idle", "{offset}");
        lobby.again(&server).await;
        let stands = async || {
            let clock = table[1].again(&server).await.state["clock"].take();
            clock["left_ms"].as_u64().unwrap() == clock["total_ms"]
        };
        soon("the match's clock to run", async { while stands().await {} }).await;
    }
}
