//! Text, team talk and draws in the console and in Telegram, on `test_game`.

use serde_json::{Value, json};

use crate::support::{Bot, Console, Socket};

/// Of four, the agents are in the second and third seats.
const AGENTS_IN_THE_MIDDLE: u64 = 4;

async fn act(socket: &mut Socket, action: Value) {
    let is_offered = |state: &Value| state["actions"].as_array().unwrap().contains(&action);
    socket.until(is_offered).await;
    socket.done(json!({ "type": "act", "turn": socket.state["turn"], "action": action })).await;
}

#[tokio::test]
async fn a_hint_stays_text_and_only_the_team_hears_its_talk() {
    let bot = Bot::seeded(AGENTS_IN_THE_MIDDLE).await;
    let mut con = Console::start(&bot.server, "Con").await;
    let mut host = bot.server.table("test_game", 1).await.remove(0);
    let code = host.code.clone();
    con.answers(&format!("j {code}"), "You have joined").await;
    let tim = bot.join("Tim", &code).await;
    let wes = bot.server.guest("Wes").await;
    wes.join(&bot.server, &code).await.ok();
    let mut wes = wes.connect(&bot.server, &code).await;
    host.done(json!({ "type": "start" })).await;
    assert_eq!(host.state["view"]["agents"], json!([]));
    wes.until(|state| state["view"].is_object()).await;
    assert_eq!(wes.state["view"]["agents"], json!([]));

    con.expect("Your turn.").await;
    con.answers("team hello", "no team to talk to").await;
    con.ask("ready").await;
    bot.press(&tim, tim.chat(), "Ready").await;
    act(&mut wes, json!({ "type": "ready" })).await;
    act(&mut host, json!({ "type": "ready" })).await;
    // A press in Telegram can be answered before its move is made.
    host.until(|state| state["inputs"] != json!([])).await;
    let hint = json!({ "type": "hint", "text": "<b>@all \u{1b}[2J" });
    host.done(json!({ "type": "act", "turn": host.state["turn"], "action": hint })).await;
    assert!(!con.expect("<b>@all").await.contains('\u{1b}'));
    bot.fake.see(tim.chat(), "<b>").await;

    con.answers("say who is it?", "does not let you talk").await;
    con.answers("team not us", "not us").await;
    bot.fake.see(tim.chat(), "not us").await;
    con.ask("pass").await;
    tim.say("pass");
    act(&mut wes, json!({ "type": "pass" })).await;
    act(&mut host, json!({ "type": "pass" })).await;
    con.expect("draw").await;
    wes.until(|state| state["draw"] == true).await;
    assert!(wes.events().all(|event| event["type"] != "said"));
}
