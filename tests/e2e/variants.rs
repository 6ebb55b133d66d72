//! Durak and UNO under their presets and options, over real sockets and on every channel.

use serde_json::{Value, json};

use crate::support::{Bot, Console, Server, Socket, play_one_move};
use crate::telegram::play_on_the_web;

fn throw_in(socket: &Socket) -> Option<Value> {
    let action = socket.state["actions"].as_array()?.iter().find(|it| it["type"] == "attack")?;
    Some(json!({ "type": "act", "turn": socket.state["turn"], "action": action }))
}

/// Plays on until one place is left in a bout, and two players have a card for it.
async fn until_a_race(sockets: &mut [Socket]) {
    for _ in 0..5_000 {
        if !play_one_move(sockets).await {
            sockets[0].done(json!({ "type": "start" })).await;
        }
        let view = &sockets[0].state["view"];
        let is_last_place = view["limit"] == view["table"].as_array().unwrap().len() + 1;
        if is_last_place && sockets.iter().filter_map(throw_in).count() >= 2 {
            return;
        }
    }
    panic!("these deals have no such race");
}

#[tokio::test]
async fn of_two_cards_that_race_for_the_last_place_in_a_bout_exactly_one_lands() {
    let server = Server::start().await;
    let mut sockets = server.table("durak", 6).await;
    sockets[0].done(json!({ "type": "configure", "options": { "throw_in": "all" } })).await;
    sockets[0].done(json!({ "type": "start" })).await;
    until_a_race(&mut sockets).await;

    let mut racers: Vec<_> =
        sockets.iter_mut().filter_map(|it| Some((throw_in(it)?, it))).collect();
    let [(one, first), (other, second), ..] = &mut racers[..] else { unreachable!() };
    first.frames.clear();
    let answers = tokio::join!(first.ask(one.clone()), second.ask(other.clone()));
    let (landed, late) =
        if answers.0["type"] == "done" { (one, answers.1) } else { (other, answers.0) };
    assert!(
        ["bout_is_full", "throw_in_too_late"].contains(&late["code"].as_str().unwrap()),
        "{late}"
    );
    first.catch_up().await;
    let laid = first.events().filter(|event| event["type"] == "attacked");
    assert_eq!(Vec::from_iter(laid.map(|event| &event["card"])), [&landed["action"]["card"]]);
}

#[tokio::test]
async fn four_people_on_three_channels_play_each_durak_preset() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "durak").await;
    let mut console = Console::start(&bot.server, "Con").await;
    console.answers(&format!("join {code}"), "You have joined").await;
    let mut web = Vec::new();
    for name in ["Web 1", "Web 2"] {
        let guest = bot.server.guest(name).await;
        guest.join(&bot.server, &code).await.ok();
        web.push(guest.connect(&bot.server, &code).await);
    }
    for (number, preset, rule) in
        [(1, "Throw-in", "8 seconds"), (2, "Transfer", "pass the attack on")]
    {
        bot.tap(&ann, &["Settings"]).await;
        let settings = bot.fake.see(ann.chat(), "↻ Transfers").await;
        let button = settings.buttons().find(|button| button.label == preset).unwrap();
        ann.press_data(&settings, button.data.as_deref().unwrap()).await;
        console.expect("Throwing in: Everyone").await;
        console.answers("rules", rule).await;
        bot.tap(&ann, &["Back", if number == 1 { "Start" } else { "Play again" }]).await;
        let on_the_web = web.iter_mut().map(async |socket| {
            socket.until(|state| state["room"]["phase"] == "playing").await;
            play_on_the_web(socket).await
        });
        tokio::join!(
            console.play_to_the_end(),
            bot.play(&ann, ann.chat(), number),
            futures_util::future::join_all(on_the_web)
        );
        assert_eq!(web[0].state["result"].as_array().unwrap().len(), 4);
    }
    assert!(web[0].events().any(|event| event["type"] == "attacker_passed"));
}

#[tokio::test]
async fn ten_people_play_uno_to_500_with_stacking_across_a_restart() {
    let server = Server::start().await;
    let mut sockets = server.table("uno", 10).await;
    let options = json!({ "stacking": "any", "goal": "500" });
    sockets[0].done(json!({ "type": "configure", "options": options, "clock": "off" })).await;
    sockets[0].done(json!({ "type": "start" })).await;
    sockets[0].until(|state| state["room"]["phase"] == "playing").await;
    while sockets[0].state["view"]["stack"].is_null() {
        assert!(play_one_move(&mut sockets).await);
    }

    let (view, server) = (sockets[0].state["view"].clone(), server.restart().await);
    for socket in &mut sockets {
        *socket = socket.again(&server).await;
    }
    assert_eq!(sockets[0].state["view"], view);
    futures_util::future::join_all(sockets.iter_mut().map(play_on_the_web)).await;
    let (state, seat) = (&sockets[0].state, |it: &Value| it["seat"].as_u64().unwrap() as usize);
    let score = |placing| state["view"]["players"][seat(placing)]["score"].as_u64().unwrap_or(0);
    let scores: Vec<u64> = state["result"].as_array().unwrap().iter().map(score).collect();
    assert!(
        scores[0] >= 500 && scores[1] < 500 && scores.is_sorted_by(|a, b| a >= b),
        "{scores:?}"
    );
}
