//! Ten people under one code: a console host, two in Telegram and seven on the web's protocol.

use futures_util::future::join_all;
use igroteka_fake_telegram::Person;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Bot, Console, Guest, Relay, Socket};
use crate::telegram::play_on_the_web;

fn names(people: &Value) -> Vec<String> {
    people.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().to_owned()).collect()
}

async fn arrive(bot: &Bot, code: &str, name: &str) -> Socket {
    let guest = bot.server.guest(name).await;
    let path = format!("/api/rooms/{code}/join");
    guest.post(&bot.server, &path, json!({ "waiting": true })).await.ok();
    guest.connect(&bot.server, code).await
}

/// Everyone plays whatever they are asked, up to the result of match `number`.
async fn play(bot: &Bot, number: u64, host: &mut Console, phones: &[Person], web: &mut [Socket]) {
    let on_the_web = web.iter_mut().map(async |socket| {
        let has_begun = |state: &Value| state["room"]["phase"] == "playing";
        socket.until(|state| has_begun(state) || state["room"]["matches"] == number).await;
        play_on_the_web(socket).await
    });
    let in_telegram = phones.iter().map(|phone| bot.play(phone, phone.chat(), number));
    tokio::join!(host.play_to_the_end(), join_all(in_telegram), join_all(on_the_web));
}

#[tokio::test]
async fn ten_people_take_turns_at_durak_and_then_all_play_uno() {
    let (bot, home) = (Bot::start().await, TempDir::new().unwrap());
    let relay = Relay::to(&bot.server).await;
    let mut host = Console::spawn(Console::command(&relay.url, &home).args(["--name", "Ann"]));
    host.answers("create den 7 keep", "at most 6 players").await;
    let code = host.create("den 6 keep").await;
    // So that every move is a player's own.
    host.ask("options clock off").await;

    let tom = bot.join("Tom", &code).await;
    let mut web = Vec::new();
    for name in ["Web 1", "Web 2", "Web 3", "Web 4", "Web 5"] {
        web.push(arrive(&bot, &code, name).await);
    }
    let tina = bot.fake.person("Tina", "en");
    tina.say(&format!("/start {code}"));
    bot.tap(&tina, &["Wait for a seat"]).await;
    bot.fake.see(tina.chat(), "You are number 2 in the queue").await;
    for name in ["Web 6", "Web 7"] {
        web.push(arrive(&bot, &code, name).await);
    }
    let (phones, waiting) = ([tom, tina], ["Web 5", "Tina", "Web 6", "Web 7"]);
    assert_eq!(names(&web[6].room()["queue"]), waiting);
    host.expect("options rotate on").await;
    host.answers("options rotate on", "The last-placed give way").await;

    // Twice, the four last-placed give way to the four who wait.
    let mut waiting = waiting.map(String::from).to_vec();
    for number in 1..=2 {
        host.send("start").await;
        play(&bot, number, &mut host, &phones, &mut web).await;
        let (room, result) = (web[0].room(), web[0].state["result"].as_array().unwrap());
        let seats = names(&room["seats"]);
        let name = |placing: &Value| seats[placing["seat"].as_u64().unwrap() as usize].clone();
        assert_eq!(names(&room["members"])[2..], waiting);
        waiting = result.iter().rev().take(4).map(name).collect();
        assert_eq!((names(&room["queue"]), &room["host"]), (waiting.clone(), &json!(1)));
    }
    let total = |field| -> u64 {
        web[0].room()["evening"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[field].as_u64().unwrap())
            .sum()
    };
    assert_eq!((total("wins"), total("fools")), (2, 2));
    host.answers("score", "the fool").await;
    bot.fake.see(phones[0].chat(), "This evening").await;

    // The wrong person is kicked, and comes back through a door that is locked to others.
    host.answers("kick web 7", "The host removes Web 7").await;
    host.answers("readmit web 7", "Web 7 may come back").await;
    host.answers("lock", "closed to newcomers").await;
    let stranger = bot.server.guest("Stranger").await;
    stranger.join(&bot.server, &code).await.refused(403, "room_locked");
    host.answers("game uno", "options players 10").await;
    host.ask("options players 10").await;
    web[6].guest.join(&bot.server, &code).await.ok();
    web[6] = web[6].again(&bot.server).await;
    assert_eq!((names(&web[6].room()["members"]).len(), &web[6].room()["queue"]), (10, &json!([])));

    // Pizza, during which the server dies and Web 7 goes home.
    host.ask("start").await;
    host.answers("pause", "Ann pauses the match").await;
    bot.fake.see(phones[1].chat(), "Paused by Ann").await;
    web[0].until(|state| state["room"]["paused"] == true).await;
    let position = [&web[0].state["view"], &web[0].state["turn"]].map(Value::clone);
    let bot = bot.restart().await;
    relay.follow(&bot.server);
    host.expect("Connected again").await;
    let gone_home: Guest = web.pop().unwrap().guest;
    for socket in &mut web {
        *socket = socket.again(&bot.server).await;
    }
    assert_eq!([&web[0].state["view"], &web[0].state["turn"]], position.each_ref());
    assert_eq!(web[0].room()["paused_by"]["name"], "Ann");
    let draw = json!({ "type": "act", "turn": position[1], "action": { "type": "draw" } });
    web[0].refused(draw, "paused").await;
    web[0].refused(json!({ "type": "resume" }), "not_host").await;
    host.answers("standin Tom", "They are here").await;
    host.answers("stand in for web 7", "A bot stands in for Web 7").await;
    host.answers("resume", "Ann resumes the match").await;

    play(&bot, 3, &mut host, &phones, &mut web).await;
    assert_eq!(web[0].state["result"].as_array().unwrap().len(), 10);
    assert_eq!(names(&gone_home.connect(&bot.server, &code).await.room()["evening"]).len(), 10);
}
