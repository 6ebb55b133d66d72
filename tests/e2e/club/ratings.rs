//! Which matches are rated, and that a result and its ratings are stored as one.

use futures_util::future::join_all;

use serde_json::{Value, json};

use super::{list, member};
use crate::support::{Bot, Console, Guest, Server, Socket, play_to_the_end, soon};

/// A match of dice_board under way, with the players in this order.
pub(super) async fn deal(server: &Server, players: &[&Guest], bots: usize) -> Vec<Socket> {
    let code = players[0].create_room(server, json!({})).await;
    let mut table = Vec::new();
    for player in players {
        player.join(server, &code).await.ok();
        table.push(player.connect(server, &code).await);
    }
    for _ in 0..bots {
        table[0].done(json!({ "type": "add_bot", "bot": "random" })).await;
    }
    table[0].done(json!({ "type": "start" })).await;
    table
}

/// Returns the winner's last state.
async fn walkover(server: &Server, winner: &Guest, loser: &Guest) -> Socket {
    let mut table = deal(server, &[winner, loser], 0).await;
    table[1].ask(json!({ "type": "leave" })).await;
    table[0].until(|state| state["result"].is_array()).await;
    table.remove(0)
}

async fn leaders(server: &Server, reader: &Guest) -> Vec<Value> {
    let board = reader.get(server, "/api/ratings/dice_board").await.ok();
    let row = |it: &Value| json!([it["name"], it["matches"], it["provisional"], it["you"]]);
    list(&board["leaders"]).iter().map(row).collect()
}

#[tokio::test]
async fn leaving_is_last_place_and_the_change_outlives_a_crash() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    let socket = walkover(&server, &ann, &bob).await;
    let changes = json!([
        { "seat": 0, "before": 1500, "after": 1658, "provisional": true },
        { "seat": 1, "before": 1500, "after": 1342, "provisional": true },
    ]);
    assert_eq!(socket.state["ratings"], changes);

    let server = server.restart().await;
    let mut socket = socket.again(&server).await;
    assert_eq!(socket.state["ratings"], changes);
    socket.done(json!({ "type": "choose_game", "game": "uno" })).await;
    assert_eq!(socket.state["ratings"], Value::Null);

    let own = bob.get(&server, "/api/me/ratings").await.ok();
    assert_eq!((&own["rated"], &own["games"][0]["rating"]), (&json!(true), &json!(1342)));
    assert_eq!(own["games"][0]["history"][0]["before"], 1500);
    assert_eq!(bob.get(&server, "/api/account/export").await.ok()["ratings"], own["games"]);
    assert_eq!(bob.get(&server, "/api/ratings/uno").await.ok()["leaders"], json!([]));
    bob.get(&server, "/api/ratings/chess").await.refused(400, "unknown_game");
}

#[tokio::test]
async fn guests_are_left_out_and_a_bot_makes_a_match_unrated() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    let guest = server.guest("Guest").await;
    assert_eq!(walkover(&server, &ann, &guest).await.state["ratings"], Value::Null);
    assert_eq!(guest.get(&server, "/api/me/ratings").await.ok()["rated"], false);

    let mut table = deal(&server, &[&ann, &bob], 1).await;
    table[1].ask(json!({ "type": "leave" })).await;
    while !table[0].state["result"].is_array() {
        table[0].until(|state| state["awaited"] == true || state["result"].is_array()).await;
        let first_move = table[0].first_move();
        table[0].ask(first_move).await;
        table[0].catch_up().await;
    }
    assert_eq!((server.database.count("matches"), server.database.count("ratings")), (2, 0));

    let mut table = deal(&server, &[&ann, &guest, &bob], 0).await;
    play_to_the_end(&mut table).await;
    let seats: Vec<_> = list(&table[1].state["ratings"]).iter().map(|it| &it["seat"]).collect();
    assert_eq!(seats, [0, 2]);
}

#[tokio::test]
async fn a_result_is_not_stored_without_its_ratings() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    let mut table = deal(&server, &[&ann, &bob], 0).await;
    server.database.jam("INSERT ON rating_changes", "NEW.seat = 1");
    table[1].refused(json!({ "type": "leave" }), "unavailable").await;
    assert_eq!((server.database.count("matches"), server.database.count("ratings")), (0, 0));

    server.database.unjam();
    table[1].ask(json!({ "type": "leave" })).await;
    assert_eq!((server.database.count("matches"), server.database.count("rating_changes")), (1, 2));
}

#[tokio::test]
async fn matches_that_end_together_all_count_and_settled_ratings_lead_the_board() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    join_all((0..10).map(|_| walkover(&server, &ann, &bob))).await;
    let history = ann.get(&server, "/api/me/ratings").await.ok()["games"][0]["history"].clone();
    assert!(list(&history).windows(2).all(|pair| pair[0]["after"] == pair[1]["before"]));

    let cat = member(&server, "Cat").await;
    walkover(&server, &cat, &bob).await;
    for player in [&ann, &bob, &cat] {
        player.patch(&server, "/api/me", json!({ "listed": true })).await.ok();
    }
    assert_eq!(
        leaders(&server, &cat).await,
        [
            json!(["Ann", 10, false, false]),
            json!(["Bob", 11, false, false]),
            json!(["Cat", 1, true, true])
        ]
    );

    cat.post(&server, "/api/account/delete", json!({ "password": "a long secret" })).await.ok();
    assert_eq!(leaders(&server, &Guest::anonymous()).await.len(), 2);
    assert_eq!(server.database.count("rating_changes"), 21);
}

async fn names(server: &Server, reader: &Guest) -> Vec<Value> {
    leaders(server, reader).await.iter().map(|row| row[0].clone()).collect()
}

#[tokio::test]
async fn a_stranger_sees_only_the_listed_and_a_player_their_opponents_too() {
    let server = Server::start().await;
    let [ann, bob, cat] = join_all(["Ann", "Bob", "Cat"].map(|name| member(&server, name)))
        .await
        .try_into()
        .ok()
        .unwrap();
    let (guest, stranger) = (server.guest("Guest").await, Guest::anonymous());
    walkover(&server, &ann, &bob).await;
    walkover(&server, &bob, &cat).await;
    walkover(&server, &guest, &cat).await;
    assert_eq!(names(&server, &stranger).await, [""; 0]);
    assert_eq!(names(&server, &ann).await, ["Ann", "Bob"]);
    assert_eq!(names(&server, &bob).await, ["Ann", "Bob", "Cat"]);
    assert_eq!(names(&server, &guest).await, ["Cat"]);

    for (listed, shown) in [(true, &["Cat"][..]), (false, &[])] {
        cat.patch(&server, "/api/me", json!({ "listed": listed })).await.ok();
        assert_eq!(names(&server, &stranger).await, shown);
        assert_eq!(cat.get(&server, "/api/ratings/uno").await.ok()["listed"], listed);
    }
}

#[tokio::test]
async fn on_a_crowded_board_places_count_the_listed_as_far_as_a_thousand() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    walkover(&server, &ann, &bob).await;
    // Half of the others are listed, and their settled ratings come first.
    for (users, place, uncounted) in [(602, 301, Value::Null), (4002, 1001, json!(true))] {
        server.database.add_rated_users(users);
        let board = ann.get(&server, "/api/ratings/dice_board").await.ok();
        let (best, own) = list(&board["leaders"]).split_at(100);
        assert!(best.iter().map(|row| row["place"].as_u64().unwrap()).eq(1..=100));
        assert!(best.is_sorted_by_key(|row| -row["rating"].as_i64().unwrap()));
        let own: Vec<_> =
            own.iter().map(|it| json!([it["name"], it["place"], it["uncounted"]])).collect();
        assert_eq!(own, [json!(["Ann", place, uncounted]), json!(["Bob", place + 1, uncounted])]);
    }
}

#[tokio::test]
async fn the_bot_and_the_console_list_a_player_only_when_asked_and_a_group_sees_no_opponent() {
    let bot = Bot::start().await;
    let server = &bot.server;
    let (phone, code) = bot.host("Tim", "").await;
    let rival = member(server, "Rival").await;
    rival.join(server, &code).await.ok();
    let mut socket = rival.connect(server, &code).await;
    bot.tap(&phone, &["Start"]).await;
    socket.ask(json!({ "type": "leave" })).await;
    assert_eq!(names(server, &Guest::anonymous()).await, [""; 0]);

    assert!(!bot.ask(&phone, bot.fake.group(), "/ratings").await.text.contains("Rival"));
    phone.say("/ratings");
    phone.press(&bot.fake.see(phone.chat(), "2. Rival").await, "Show me to everyone").await;
    assert_eq!(names(server, &Guest::anonymous()).await, ["Tim"]);

    let mut console = Console::start(server, "Anyone").await;
    console.send("login Rival@example.com").await;
    console.send("a long secret").await;
    console.answers("ratings dice_board", "Type ratings on").await;
    console.answers("ratings on", "Everyone can see").await;
    phone.say("/ratings off");
    bot.fake.see(phone.chat(), "Only those whom").await;
    let hidden = async { while names(server, &Guest::anonymous()).await != ["Rival"] {} };
    soon("Tim to be hidden", hidden).await;
}
