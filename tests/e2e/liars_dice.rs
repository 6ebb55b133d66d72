//! Liar's Dice, which no channel has any code for.

use futures_util::future::join_all;
use serde_json::json;

use crate::club::{compete, member};
use crate::support::{Bot, Console, Server, moves};

#[tokio::test]
async fn a_bid_is_two_presses_in_telegram_and_two_numbers_in_the_console() {
    let bot = Bot::start().await;
    let mut con = Console::start(&bot.server, "Con").await;
    let code = con.create("den 2 liars_dice keep").await;
    let tim = bot.join("Tim", &code).await;
    let mut watcher = bot.server.guest("Wendy").await.watch(&bot.server, &code).await;
    con.answers("s", "Tim opens.").await;

    let counts = bot.fake.see(tim.chat(), "how many dice?").await;
    assert!(moves(&counts).is_empty(), "a count alone is no move: {counts:?}");
    bot.press(&tim, tim.chat(), "2").await;
    let faces = bot.fake.see(tim.chat(), "At least 2 of which face?").await;
    assert_eq!(moves(&faces).len(), 5);
    tim.press_data(&faces, moves(&faces)[1].data.as_deref().unwrap()).await;
    con.expect("Tim bids 2 threes.").await;

    con.answers("2 2", "That does not beat the last bid.").await;
    con.answers("3 1", "Ones count as any face").await;
    con.answers("11 5", "not that many dice").await;
    con.answers("35", "with a space between").await;
    con.answers("10 Fives", "Con bids 10 fives.").await;
    bot.fake.see(tim.chat(), "Beat 10 fives").await;
    tim.say("не верю");
    let verdict = con.expect("Con loses a die.").await;
    assert!(verdict.contains("10 fives is a lie"), "{verdict}");

    watcher.until(|state| state["view"]["showdown"].is_object()).await;
    assert!(watcher.frames.iter().all(|frame| frame["view"].get("dice").is_none()));
    assert!(watcher.events().all(|event| event["type"] != "rolled"));
}

#[tokio::test]
async fn a_tournament_of_it_is_rated_and_can_be_replayed() {
    let server = Server::start().await;
    let people = join_all(["Ann", "Bob", "Cy", "Di"].map(|name| member(&server, name))).await;
    let plan = json!({ "game": "liars_dice", "tournament": { "format": "points", "rounds": 1 } });
    let hall = people[0].create_room(&server, plan).await;
    for person in &people[1..] {
        person.join(&server, &hall).await.ok();
    }
    people[0].connect(&server, &hall).await.done(json!({ "type": "start" })).await;
    let ends = join_all(people.iter().map(|person| compete(&server, person, &hall, || {}))).await;
    assert!(ends[0]["champion"].is_number());

    let ratings = people[0].get(&server, "/api/me/ratings").await.ok();
    assert_eq!(ratings["games"][0]["game"], "liars_dice");
    let played = &people[0].get(&server, "/api/me/matches").await.ok()["matches"][0];
    let replay = people[0].get(&server, &format!("/api/matches/{}", played["id"])).await.ok();
    assert_eq!(replay["steps"][0]["view"]["dice"].as_array().unwrap().len(), 5);
}
