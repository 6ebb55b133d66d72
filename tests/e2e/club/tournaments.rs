//! A tournament over the public protocol, with the server killed under it.

use std::cell::Cell;

use futures_util::future::join_all;
use rand::RngExt;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::{compete, list, member};
use crate::support::{Guest, Server, Socket, choices, play_to_the_end};

/// Four people with accounts in a tournament that has just started, and its code.
async fn start(server: &Server, plan: Value) -> (Vec<Guest>, String) {
    let entrants = join_all(["Ann", "Bob", "Cat", "Dan"].map(|name| member(server, name))).await;
    let hall = entrants[0].create_room(server, json!({ "tournament": plan })).await;
    for entrant in &entrants[1..] {
        entrant.join(server, &hall).await.ok();
    }
    entrants[0].connect(server, &hall).await.done(json!({ "type": "start" })).await;
    (entrants, hall)
}

#[tokio::test]
async fn bad_entries_and_sizes_are_refused_with_a_reason() {
    let server = Server::start().await;
    let late = server.guest("Late").await;
    for (wish, code) in [
        (json!({ "tournament": { "table_size": 7 } }), "bad_table_size"),
        (json!({ "tournament": { "rounds": -1 } }), "bad_rounds"),
        (json!({ "tournament": { "format": "ladder" } }), "bad_fields"),
        (json!({ "tournament": {}, "capacity": 65 }), "bad_entrant_limit"),
        (json!({ "tournament": {}, "clock": "off" }), "clock_needed"),
    ] {
        late.post(&server, "/api/rooms", wish).await.refused(400, code);
    }
    assert_eq!(server.database.count("rooms"), 0);

    let (entrants, hall) = start(&server, json!({})).await;
    entrants[1].join(&server, &hall).await.refused(409, "already_entered");
    late.join(&server, &hall).await.refused(409, "tournament_started");
    let page = late.get(&server, &format!("/api/rooms/{hall}")).await.ok();
    assert_eq!((list(&page["tournament"]["standings"]).len(), &page["you"]), (4, &Value::Null));
}

#[tokio::test]
async fn kills_during_and_between_rounds_lose_nothing_and_repeat_nothing() {
    // Slow enough for a kill to land in a break.
    let mut server = Server::start_with(&["--no-rate-limits", "--bot-pace", "3"]).await;
    let plan = json!({ "format": "points", "table_size": 2, "rounds": 3 });
    let (entrants, hall) = start(&server, plan).await;

    let mut choices = choices();
    let tournament = loop {
        let (moves_left, enough) = (Cell::new(choices.random_range(5..60)), Notify::new());
        let on_move = || {
            if moves_left.replace(moves_left.get() - 1) == 0 {
                enough.notify_one();
            }
        };
        let mut watcher = entrants[0].connect(&server, &hall).await;
        let next_result = watcher.version() + 1;
        let players = entrants.iter().map(|entrant| compete(&server, entrant, &hall, on_move));
        tokio::select! {
            mut ends = join_all(players) => break ends.remove(0),
            () = enough.notified() => {}
            () = watcher.reach(next_result) => {}
        }
        server = server.restart().await;
    };

    let tables = list(&tournament["rounds"]).iter().flat_map(|round| list(&round["tables"]));
    assert_eq!((tables.count(), server.database.count("matches")), (6, 6));
    let points = list(&tournament["standings"]).iter().map(|it| it["points"].as_u64().unwrap());
    assert_eq!(points.sum::<u64>(), 60);
    assert_eq!(server.database.count("ratings WHERE matches = 3"), 4);
}

#[tokio::test]
async fn a_result_that_the_hall_never_heard_reaches_it_after_a_restart_with_no_client() {
    let mut server = Server::start().await;
    let (entrants, hall) = start(&server, json!({ "format": "points", "rounds": 1 })).await;
    let in_hall = entrants[0].connect(&server, &hall).await;
    let code = in_hall.state["you"]["go_to"].as_str().unwrap();
    server.database.jam("UPDATE ON rooms", &format!("OLD.code = '{hall}'"));
    let mut table = join_all(entrants.iter().map(|it| it.connect(&server, code))).await;
    play_to_the_end(&mut table).await;
    assert_eq!(table[0].state["you"]["go_to"], Value::Null);

    server.stop_with(Signal::KILL).await;
    server.database.unjam();
    let server = server.restart().await;
    let mut in_hall = in_hall.again(&server).await;
    in_hall.until(|state| state["room"]["tournament"]["stage"] == "over").await;
    let seats = list(&in_hall.room()["tournament"]["rounds"][0]["tables"][0]["seats"]);
    for placing in list(&table[0].state["result"]) {
        assert_eq!(seats[placing["seat"].as_u64().unwrap() as usize]["place"], placing["place"]);
    }
}

/// The hall of an organiser who does not play, with `bots` experts entered.
async fn hall_of_bots(server: &Server, organiser: &Guest, bots: usize) -> Socket {
    let wish = json!({ "game": "durak", "tournament": { "format": "points", "rounds": 2 } });
    let mut hall = organiser.connect(server, &organiser.create_room(server, wish).await).await;
    hall.done(json!({ "type": "unseat", "member": hall.member() })).await;
    for _ in 0..bots {
        hall.done(json!({ "type": "add_bot", "bot": "expert" })).await;
    }
    hall
}

#[tokio::test]
async fn a_resend_counts_once_in_a_large_hall_for_its_organiser_and_for_one_who_left() {
    let server = Server::start().await;
    let mut hall = hall_of_bots(&server, &server.guest("Organiser").await, 0).await;
    let mut entrants = Vec::new();
    for number in 0..18 {
        let entrant = server.guest(&number.to_string()).await;
        entrant.join(&server, &hall.code).await.ok();
        entrants.push(entrant.connect(&server, &hall.code).await);
        entrants[number].done(json!({ "type": "ready", "ready": true })).await;
    }
    let add_bot = json!({ "id": "once", "type": "add_bot", "bot": "random" });
    let leave = json!({ "id": "once", "type": "leave" });
    let mut leaver = entrants.pop().unwrap();
    leaver.ask(leave.clone()).await;
    leaver.guest.join(&server, &hall.code).await.ok();
    hall.done(add_bot.clone()).await;
    let version = entrants[0].done(json!({ "type": "ready", "ready": false })).await;

    assert_eq!(hall.done(add_bot).await, version);
    assert_eq!(leaver.again(&server).await.done(leave).await, version);
}

#[tokio::test]
async fn bots_alone_cost_a_few_commits_and_leave_no_match() {
    // The tables wait a quarter of a second, and a break takes about one.
    let server = Server::start_with(&["--bot-pace", "5"]).await;
    let organiser = server.guest("Organiser").await;
    let mut hall = hall_of_bots(&server, &organiser, 16).await;
    hall.done(json!({ "type": "start" })).await;
    hall.until(|state| state["room"]["tournament"]["stage"] == "over").await;

    assert_eq!((server.database.count("matches"), server.database.count("match_logs")), (0, 0));
    let tables = format!("rooms WHERE code != '{}'", hall.code);
    assert_eq!(server.database.count(&format!("{tables} AND version <= 4")), 8);
}

#[tokio::test]
async fn a_user_runs_three_tournaments_at_most_even_if_they_start_together() {
    let server = Server::start_with(&[]).await;
    let organiser = server.guest("Organiser").await;
    let mut halls = join_all((0..5).map(|_| hall_of_bots(&server, &organiser, 4))).await;
    let start = json!({ "id": "start", "type": "start" });
    let answers = join_all(halls.iter_mut().map(|hall| hall.ask(start.clone()))).await;
    let refused = answers.iter().filter(|answer| answer["code"] == "too_many_tournaments");
    assert_eq!(refused.count(), 2, "{answers:?}");

    let at = |kind: &str| answers.iter().position(|answer| answer["type"] == kind).unwrap();
    halls[at("done")].done(start.clone()).await;
    halls[at("done")].ask(json!({ "type": "leave" })).await;
    halls[at("refused")].done(start).await;
}
