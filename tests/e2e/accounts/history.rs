use super::*;

#[tokio::test]
async fn history_is_paged_filtered_and_totalled() {
    let server = Server::start().await;
    let (anya, friend) = (server.guest("Аня").await, server.guest("Friend").await);
    let mut ends = Vec::new();
    for game in ["dice_board", "durak", "dice_board", "uno", "dice_board"] {
        ends.insert(0, play(&server, game, [&anya, &friend]).await.remove(0).state);
    }

    let (mut listed, mut query) = (Vec::new(), String::new());
    for size in [2, 2, 1] {
        let page = anya.get(&server, &format!("/api/me/matches?limit=2{query}")).await.ok();
        assert_eq!(
            (page["matches"].as_array().unwrap().len(), page["next"].is_null()),
            (size, size == 1)
        );
        listed.extend(page["matches"].as_array().unwrap().clone());
        query = format!("&before={}", page["next"]);
    }
    for (past, end) in listed.iter().zip(&mut ends) {
        end["view"].as_object_mut().unwrap().remove("hand");
        assert_eq!(
            (&past["game"], &past["result"], &past["view"]),
            (&end["room"]["game"], &end["result"], &end["view"])
        );
        assert_eq!(past["seats"], end["room"]["seats"]);
    }

    let durak = anya.get(&server, "/api/me/matches?game=durak").await.ok();
    assert_eq!(durak["matches"], json!([listed[3]]));
    anya.get(&server, "/api/me/matches?game=chess").await.refused(400, "unknown_game");
    anya.get(&server, "/api/me/matches?before=x").await.refused(400, "bad_fields");
    let won =
        listed.iter().filter(|past| past["game"] == "dice_board" && past["place"] == 1).count();
    assert_eq!(
        anya.get(&server, "/api/me/totals").await.ok()["games"][0],
        json!({ "game": "dice_board", "played": 3, "won": won })
    );
}

#[tokio::test]
async fn a_replay_shows_each_player_exactly_what_they_saw_and_others_nothing() {
    let server = Server::start().await;
    let (anya, friend, stranger) =
        (server.guest("Аня").await, server.guest("Friend").await, server.guest("Nosy").await);
    let more = [server.guest("C").await, server.guest("D").await, server.guest("E").await];
    for game in igroteka_games::GameId::ALL {
        let players =
            [&anya, &friend].into_iter().chain(&more).take(game.info().min_players().into());
        for socket in play(&server, game.name(), players).await {
            let path = format!("/api/matches/{}", socket.guest.matches(&server).await[0]["id"]);
            let moves = socket.frames.iter().filter_map(|frame| {
                let events: Vec<&Value> = frame["events"]
                    .as_array()?
                    .iter()
                    .filter(|event| event.get("game").is_some())
                    .collect();
                (!events.is_empty()).then(|| json!({ "events": events, "view": frame["view"] }))
            });
            assert_eq!(
                socket.guest.get(&server, &path).await.ok()["steps"],
                moves.collect::<Value>()
            );
            stranger.get(&server, &path).await.refused(404, "match_not_found");
        }
    }
    assert!(stranger.matches(&server).await.is_empty());
}

#[tokio::test]
async fn an_account_is_exported_and_then_deleted_from_everyones_history() {
    let server = Server::start().await;
    let (anya, friend) = (server.guest("Аня").await, server.guest("Friend").await);
    anya.register(&server, "anya@example.org").await.ok();
    let mut table = play(&server, "dice_board", [&anya, &friend]).await;
    table[0].done(json!({ "type": "start" })).await;

    let export = anya.get(&server, "/api/account/export").await;
    assert_eq!(
        (&export.ok()["email"]["address"], &export.ok()["matches"]),
        (&json!("anya@example.org"), &json!(anya.matches(&server).await))
    );
    assert_eq!(export.ok()["as_owners_see"]["may_host"], false);
    assert!(
        !export.text.contains("argon2")
            && !friend.get(&server, "/api/account/export").await.text.contains("anya@")
    );

    anya.post(&server, "/api/account/delete", json!({})).await.refused(403, "wrong_password");
    anya.post(&server, "/api/account/delete", json!({ "password": PASSWORD })).await.ok();
    table[1]
        .until(|state| state["room"]["phase"] == "finished" && !state.to_string().contains("Аня"))
        .await;
    assert!(!table[1].again(&server).await.state.to_string().contains("Аня"));
    let kept = friend.matches(&server).await;
    assert_eq!(
        kept.iter().map(|past| &past["seats"][0]["name"]).collect::<Vec<_>>(),
        ["Deleted user"; 2]
    );
    friend.get(&server, &format!("/api/matches/{}", kept[1]["id"])).await.ok();
    Guest::anonymous()
        .try_login(&server, "anya@example.org", PASSWORD)
        .await
        .refused(401, "wrong_credentials");
    friend.register(&server, "anya@example.org").await.ok();
}

#[tokio::test]
async fn an_export_of_many_pages_is_streamed_and_whole() {
    let server = Server::start().await;
    let (anya, friend) = (server.guest("Аня").await, server.guest("Friend").await);
    assert_eq!(anya.get(&server, "/api/account/export").await.ok()["matches"], json!([]));
    play(&server, "dice_board", [&anya, &friend]).await;
    server.database.copy_first_match(300);

    let export = anya.get(&server, "/api/account/export").await;
    assert_eq!(
        (export.header("transfer-encoding"), export.header("content-length")),
        ("chunked", "")
    );
    let export = export.ok();
    let ids = export["matches"].as_array().unwrap().iter().map(|past| past["id"].as_u64().unwrap());
    assert!(ids.eq((1..=300).rev()));
}
