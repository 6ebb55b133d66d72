//! What an earlier schema stored opens whole, and moves whole to PostgreSQL.
//!
//! Each fixture is a database dump, beside what its players had been shown when it was taken: in a
//! room of each game, one finished match and one under way.

use serde_json::Value;

use crate::support::{Database, Guest, Server, igroteka, play_to_the_end};

const FIXTURES: [(&str, &str); 1] =
    [(include_str!("fixtures/schema-2.sql"), include_str!("fixtures/schema-2.json"))];

#[tokio::test]
async fn logins_running_matches_receipts_and_history_survive_the_migrations() {
    for (dump, shown) in FIXTURES {
        let (mut database, shown) =
            (Database::sqlite(), serde_json::from_str::<Value>(shown).unwrap());
        database.run(dump);
        let target = Database::of_this_run();
        if target.url.is_some() {
            let mut command = igroteka();
            command.arg("move-to-postgres").args(database.flags()).args(target.flags());
            assert!(command.output().await.unwrap().status.success());
            database = target;
        }
        let server = Server::start_on(database).await;
        let players = [0, 1]
            .map(|player| Guest { token: shown["tokens"][player].as_str().map(str::to_owned) });

        for room in shown["rooms"].as_array().unwrap() {
            let game = room["finished"]["view"]["game"].as_str().unwrap();
            let history =
                players[0].get(&server, &format!("/api/me/matches?game={game}")).await.ok();
            let replay = players[0]
                .get(&server, &format!("/api/matches/{}", history["matches"][0]["id"]))
                .await
                .ok();
            let steps = replay["steps"].as_array().unwrap();
            assert_eq!(room["finished"]["steps"], steps.len());
            assert_kept(&room["finished"]["view"], &steps.last().unwrap()["view"]);

            let mut table = Vec::new();
            for (player, state) in players.iter().zip(room["states"].as_array().unwrap()) {
                let socket = player.connect(&server, room["code"].as_str().unwrap()).await;
                assert_kept(state, &socket.state);
                table.push(socket);
            }
            let resent = table[room["last"]["by"].as_u64().unwrap() as usize]
                .done(room["last"]["command"].clone())
                .await;
            assert_eq!(room["states"][0]["version"], resent);
            play_to_the_end(&mut table).await;
        }
    }
}

/// Fields may be added, and nothing else may change.
fn assert_kept(then: &Value, now: &Value) {
    match then.as_object() {
        Some(fields) => fields.iter().for_each(|(name, value)| assert_kept(value, &now[name])),
        None => assert_eq!(then, now),
    }
}
