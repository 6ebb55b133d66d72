//! What a group keeps: its standings, its players, its last game, and who wants to be called.

use serde_json::json;

use super::{NAMES, friends, people, see_after, send, tom_forfeits_to_tim};
use crate::support::{Bot, Friends, mentions};

const WEEK_MS: i64 = 7 * 24 * 60 * 60 * 1000;

#[tokio::test]
async fn next_week_the_group_has_its_standings_its_ratings_and_its_last_game() {
    let bot = Bot::start().await;
    let mut friends = friends(&bot, 2, "durak").await;
    let (group, ann, watching) = (friends.group, friends.people[0].clone(), bot.fake.group());
    assert!(bot.ask(&ann, group, "/top").await.text.starts_with("No match has been played"));
    send(&bot.fake.person("Fan", "en"), watching, &format!("/watch {}", friends.code));
    bot.board(watching, &friends.code, "Bob").await;
    let settings = json!({"type": "configure", "options": {"throw_in": "all"}, "clock": "off", "seconds": 120, "after_match": "close"});
    friends.sockets[0].done(settings).await;
    friends.start().await;
    bot.server.database.until_count("telegram_group_games", 1).await;
    // Bob leaves, which closes the room in the same commit as its result.
    friends.sockets[1].ask(json!({"type": "leave"})).await;
    bot.fake.see(group, "The room has closed").await;

    let tonight = bot.ask(&ann, group, "/top").await;
    assert_eq!(
        tonight.text,
        "🏆 This evening, and all time\nDurak: Ann\u{a0}1\n\nThe numbers are wins. For one game in full, name it: /top durak"
    );
    assert!(bot.ask(&ann, group, "/top uno").await.text.starts_with("That game has not been"));
    assert!(bot.ask(&ann, watching, "/top").await.text.starts_with("No match has been played"));
    assert!(bot.ask(&ann, watching, "/ratings").await.text.starts_with("Nobody here"));

    bot.server.database.run(&format!("UPDATE matches SET finished_at = finished_at - {WEEK_MS}"));
    let (people, bot) = (friends.people, bot.restart().await);
    let supergroup = bot.fake.upgrade(group, true);
    let mut friends = Friends::gather(&bot, supergroup, people, "").await;
    let room = friends.sockets[0].room();
    assert_eq!(
        json!([room["game"], room["options"]["throw_in"], room["clock"], room["seconds"]]),
        json!(["durak", "all", "off", 120])
    );

    friends.start().await;
    friends.play_out().await;
    let [winner, fool] = [0, 1].map(|place| {
        NAMES[friends.sockets[0].state["result"][place]["seat"].as_u64().unwrap() as usize]
    });
    let top = bot.ask(&ann, supergroup, "/top дурак").await.text;
    let evening = format!(
        "🏆 This evening\nDurak:\n1. {winner}: won 1 of 1\n2. {fool}: won 0 of 1, the fool once\n\n🏆 All time"
    );
    assert!(top.starts_with(&evening) && top.matches(" of 2").count() == 2, "{top}");

    assert!(
        bot.ask(&ann, supergroup, "/top")
            .await
            .text
            .contains(&format!("{winner}\u{a0}1 · the fool: {fool}\u{a0}1"))
    );

    friends.people[1].leave(supergroup);
    let ratings = bot.ask(&ann, supergroup, "/ratings").await.text;
    assert!(ratings.contains("1. Ann · ") && !ratings.contains("Bob"), "{ratings}");
}

#[tokio::test]
async fn ratings_in_a_group_leave_out_strangers_even_listed_ones() {
    let bot = Bot::start().await;
    let (tim, tom) = tom_forfeits_to_tim(&bot).await;
    tim.say("/ratings on");
    bot.fake.see(tim.chat(), "Everyone can see").await;

    let group = bot.fake.group();
    see_after(&bot, group, send(&tom, group, "/new"), "Join").await;
    let ratings = bot.ask(&tim, group, "/ratings").await.text;
    assert!(ratings.contains("1. Tom · ") && !ratings.contains("Tim"), "{ratings}");
}

#[tokio::test]
async fn a_call_mentions_those_who_asked_once_in_ten_minutes() {
    let bot = Bot::start().await;
    let (group, people) = (bot.fake.group(), people(&bot, 4));
    let nobody = bot.ask(&people[0], group, "/call").await;
    for person in &people[..3] {
        assert!(person.press(&nobody, "Call me").await.text.starts_with("You will be called"));
    }
    bot.ask(&people[2], group, "/call выкл").await;
    let call = bot.ask(&people[0], group, "/call who is in?").await;
    assert_eq!(
        Vec::from_iter(people.iter().map(|it| mentions(&call, it))),
        [false, true, false, false]
    );

    let bot = bot.restart().await;
    assert!(bot.ask(&people[3], group, "/call").await.text.ends_with("in 10 min."));
    bot.server.database.run("UPDATE telegram_groups SET called_at = called_at - 600000");
    assert_eq!(bot.ask(&people[3], group, "/call").await.text, "Dee calls you to play!\nAnn, Bob");
}

#[tokio::test]
async fn a_move_time_that_nobody_chose_still_follows_the_clock_in_the_next_room() {
    let bot = Bot::start().await;
    let mut first = friends(&bot, 2, "durak").await;
    first.start().await;
    bot.server.database.until_count("telegram_group_games", 1).await;

    let mut next = Friends::gather(&bot, first.group, people(&bot, 2), "").await;
    assert_eq!(next.sockets[0].room()["seconds"], 60);
    next.sockets[0].done(json!({"type": "configure", "clock": "strict"})).await;
    next.sockets[0].catch_up().await;
    assert_eq!(next.sockets[0].room()["seconds"], 30);
}

#[tokio::test]
async fn a_call_tells_apart_namesakes_who_have_never_played() {
    let bot = Bot::start().await;
    let person = |name, surname| bot.fake.person(name, "en").renamed(name, Some(surname));
    let group = bot.fake.group();
    for (name, surname) in [("Sam", "Kay"), ("Sam", "Lee"), ("Pat", "Moss")] {
        bot.ask(&person(name, surname), group, "/call on").await;
    }
    let call = bot.ask(&person("Pat", "Nash"), group, "/call").await;
    assert_eq!(call.text, "Pat N calls you to play!\nSam K, Sam L, Pat M");
}
