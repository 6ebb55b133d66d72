//! What holds for every game that the server lists. No game is named here.

use serde_json::{Value, json};

use crate::support::{Guest, Server, play_to_the_end};

async fn catalog(server: &Server) -> Vec<Value> {
    let games = Guest::anonymous().get(server, "/api/games").await.ok()["games"].take();
    let games: Vec<Value> = serde_json::from_value(games).unwrap();
    assert_eq!(games.len(), igroteka_games::GameId::ALL.len());
    games
}

#[tokio::test]
async fn a_client_that_knows_no_rules_finishes_every_game_at_its_smallest_and_largest() {
    let server = Server::start().await;
    for game in catalog(&server).await {
        for size in ["min_players", "max_players"] {
            let players = game[size].as_u64().unwrap() as usize;
            let mut sockets = server.table(game["id"].as_str().unwrap(), players).await;
            sockets[0].done(json!({ "type": "start" })).await;
            play_to_the_end(&mut sockets).await;

            let result = &sockets[0].state["result"];
            assert_eq!(result.as_array().unwrap().len(), players, "{game}");
            assert!(sockets.iter().all(|socket| socket.state["result"] == *result), "{game}");
        }
    }
}

#[tokio::test]
async fn a_table_takes_no_fewer_and_no_more_than_the_catalog_says() {
    let server = Server::start().await;
    for game in catalog(&server).await {
        let id = game["id"].as_str().unwrap();
        let [least, most] = ["min_players", "max_players"].map(|it| game[it].as_u64().unwrap());
        let mut host = server.table(id, least as usize - 1).await.remove(0);
        assert_eq!(host.room()["capacity"], most);

        let too_few = host.refused(json!({ "type": "start" }), "not_enough_players").await;
        assert!(too_few.contains(&least.to_string()), "{too_few}");
        let answer = host.ask(json!({ "type": "configure", "capacity": most + 1 })).await;
        assert!(answer["message"].as_str().unwrap().contains(&most.to_string()), "{answer}");
    }
}

#[tokio::test]
async fn every_preset_can_be_sent_as_it_is_listed() {
    let (server, mut presets) = (Server::start().await, 0);
    for game in catalog(&server).await {
        let mut host = server.table(game["id"].as_str().unwrap(), 1).await.remove(0);
        for preset in game["presets"].as_array().unwrap() {
            host.done(json!({ "type": "configure", "options": preset["options"] })).await;
            assert_eq!(host.room()["options"], preset["options"]);
            presets += 1;
        }
    }
    assert!(presets > 1);
}
