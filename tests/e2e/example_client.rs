//! The example that the manual points to.

#[path = "../../examples/client.rs"]
#[allow(dead_code, reason = "its `main` only reads the arguments")]
mod client;

use igroteka_games::GameId;

use crate::support::{Server, soon};

#[tokio::test]
async fn the_example_client_finishes_a_match_of_every_game_with_bots() {
    let server = Server::start().await;
    for game in GameId::ALL.iter().filter(|game| !game.info().bots.is_empty()) {
        let ranking = soon("the match", client::play(&server.url, game.name())).await.unwrap();
        assert_eq!(
            ranking.as_array().unwrap().len(),
            usize::from(game.info().min_players()),
            "{ranking}"
        );
    }
    let refusal = client::play(&server.url, "chess").await.unwrap_err();
    assert!(refusal.to_string().contains("unknown_game"));
}
