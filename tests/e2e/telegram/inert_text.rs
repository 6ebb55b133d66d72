//! Telegram finds no mention, command or link in what users wrote, and still finds the bot's own.

use igroteka_fake_telegram::Change;
use serde_json::json;

use super::{names, play_on_the_web};
use crate::support::Bot;

const TALK: &str = "@someadmin tap /leave or see example.com, пример.рф, https://example.com/a, \
    tg://settings, a@example.com, #тег, $USD, +1 212 555-0123, 4111 1111 1111 1111";

#[tokio::test]
async fn names_talk_and_echoes_are_inert_wherever_they_are_shown() {
    let bot = Bot::start_with(&["--public-url", "http://games.example"]).await;
    let (tim, code) = bot.host("evil.example", "").await;
    let guest = bot.server.guest("/leave").await;
    guest.join(&bot.server, &code).await.ok();
    let mut web = guest.connect(&bot.server, &code).await;
    let group = bot.fake.group();
    bot.fake.forbid_photos(group);
    tim.open_in(group, &format!("https://t.me/igroteka_test_bot?startgroup={code}"));
    bot.fake.see(group, "Room code").await;
    let rival = bot.join("@someadmin", &code).await;
    web.until(|state| names(state).len() == 3).await;

    web.done(json!({"type": "say", "text": TALK})).await;
    for place in [tim.chat(), group] {
        bot.fake.see(place, &format!("/leave: {TALK}")).await;
    }
    bot.tap(&tim, &["Start"]).await;
    let in_telegram = [&tim, &rival].map(|person| bot.play(person, person.chat(), 1));
    tokio::join!(futures_util::future::join_all(in_telegram), play_on_the_web(&mut web));
    bot.fake.see(group, "The match is over").await;
    for (typed, answer) in [
        ("/history", "Replays are on the site"),
        ("/ratings", "evil.example"),
        ("@history", "“@history” is not a command"),
    ] {
        tim.say(typed);
        bot.fake.see(tim.chat(), answer).await;
    }

    let changes = [tim.chat(), rival.chat(), group].map(|place| bot.fake.transcript(place));
    let mut detected = std::collections::BTreeSet::new();
    for change in changes.into_iter().flatten() {
        if let Change::Sent(message) | Change::Edited(message) = change {
            detected.extend(message.detected);
        }
    }
    let invite = format!("http://games.example/r/{code}");
    assert_eq!(Vec::from_iter(detected), ["/history", "/web", &invite]);
}

#[tokio::test]
async fn the_bots_own_commands_and_links_can_be_tapped() {
    let bot = Bot::start().await;
    let ann = bot.fake.person("Ann", "en");
    for (typed, answer, tappable) in [
        ("/help", "Create a room", "/new"),
        ("/board", "There is no table here", "/new"),
        ("/say", "Type it like this", "/say"),
        ("/web", "Open this link", &format!("{}/login#", bot.server.url)),
    ] {
        ann.say(typed);
        let reply = bot.fake.see(ann.chat(), answer).await;
        assert!(reply.detected[0].starts_with(tappable), "{:?}", reply.detected);
        assert!(!reply.html.contains('\u{2060}'), "{:?}", reply.html);
    }
}
