//! Whole matches against the expert.

use serde_json::json;

use crate::support::{Server, Socket};

/// Makes up to `moves` moves, each when the host is awaited.
async fn play(host: &mut Socket, moves: usize) {
    for _ in 0..moves {
        host.until(|state| state["awaited"] == true || state["room"]["phase"] == "finished").await;
        if host.room()["phase"] == "finished" {
            return;
        }
        // In UNO a bot may jump in first, and then the move is refused.
        let seen = host.version();
        let answer = host.ask(host.first_move()).await;
        host.reach(answer["version"].as_u64().unwrap_or(seen + 1)).await;
    }
}

#[tokio::test]
async fn a_match_of_each_game_is_played_to_its_end_across_a_kill() {
    let mut server = Server::start().await;
    for game in ["dice_board", "durak", "uno"] {
        let mut host = server.table(game, 1).await.remove(0);
        host.done(json!({ "type": "add_bot", "bot": "expert" })).await;
        assert_eq!(host.room()["members"][1]["name"], "Expert bot");
        host.done(json!({ "type": "start" })).await;
        play(&mut host, 8).await;

        server = server.restart().await;
        let mut host = host.again(&server).await;
        play(&mut host, usize::MAX).await;
        assert_eq!(host.state["result"].as_array().unwrap().len(), 2, "{game}");
    }
}
