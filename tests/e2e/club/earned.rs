//! A rating moves only by what its owner did, and the result says why it did not.

use serde_json::{Value, json};

use super::ratings::deal;
use super::{list, member};
use crate::support::{Console, Guest, Server, play_to_the_end};

async fn rating(server: &Server, user: &Guest) -> Value {
    user.get(server, "/api/me/ratings").await.ok()["games"][0]["rating"].clone()
}

#[tokio::test]
async fn a_host_who_kicks_the_opponent_loses_and_the_opponents_rating_stays() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    let mut table = deal(&server, &[&ann, &bob], 0).await;
    let kick = json!({ "type": "kick", "member": table[1].member() });
    table[0].done(kick).await;

    assert_eq!(table[0].state["result"], json!([{ "seat": 1, "place": 1 }]));
    let unrated = json!([{ "seat": 0, "reason": "remover" }, { "seat": 1, "reason": "removed" }]);
    assert_eq!(table[0].state["unrated"], unrated);
    assert_eq!(
        [rating(&server, &ann).await, rating(&server, &bob).await],
        [1342.into(), Value::Null]
    );
}

#[tokio::test]
async fn a_host_who_kicks_one_opponent_and_beats_the_other_gains_nothing() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, member(&server, "Bob").await);
    let cat = member(&server, "Cat").await;
    let mut table = deal(&server, &[&ann, &bob, &cat], 0).await;
    let unseat = json!({ "type": "unseat", "member": table[1].member() });
    table[0].done(unseat).await;
    table[2].ask(json!({ "type": "leave" })).await;

    let ratings = [&ann, &bob, &cat].map(|user| rating(&server, user));
    assert_eq!(json!(futures_util::future::join_all(ratings).await), json!([1500, null, 1342]));
}

#[tokio::test]
async fn who_is_rated_is_fixed_at_the_deal() {
    let server = Server::start().await;
    let (ann, bob) = (member(&server, "Ann").await, server.guest("Bob").await);
    let mut table = deal(&server, &[&ann, &bob], 0).await;
    let login = json!({ "email": "bob@example.com", "password": "a long secret" });
    bob.post(&server, "/api/accounts", login).await.ok();
    play_to_the_end(&mut table).await;
    let unrated = json!([{ "seat": 0, "reason": "no_opponent" }, { "seat": 1, "reason": "guest" }]);
    assert_eq!([&table[0].state["ratings"], &table[0].state["unrated"]], [&Value::Null, &unrated]);

    table[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut table).await;
    assert_eq!(list(&table[0].state["ratings"]).len(), 2);
}

#[tokio::test]
async fn the_console_says_why_a_match_was_not_rated() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 1).await;
    let mut bob = Console::start(&server, "Bob").await;
    bob.ask(&format!("join {}", table[0].code)).await;
    table[0].done(json!({ "type": "start" })).await;
    table[0].ask(json!({ "type": "leave" })).await;
    bob.expect("Not rated: guests have no rating.").await;
}
