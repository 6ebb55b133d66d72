//! What cannot be undone is asked about first, and a double tap does one thing.

use igroteka_fake_telegram::BOT_NAME;

use super::*;

#[tokio::test]
async fn leaving_a_match_asks_first_in_every_spelling_and_no_takes_the_question_back() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "dice_board").await;
    web.done(json!({"type": "start"})).await;
    for words in ["/leave", "leave", "quit"] {
        tim.say(words);
        let question = bot.fake.see(tim.chat(), "It counts as your loss").await;
        tim.press(&question, "No").await;
        let is_gone = |all: &[&Message]| all.iter().all(|it| it.id != question.id).then_some(());
        bot.fake.until(tim.chat(), "the question to go", is_gone).await;
    }
    web.catch_up().await;
    assert_eq!(web.room()["phase"], "playing");

    tim.say("/leave");
    bot.tap(&tim, &["Yes"]).await;
    web.until(|state| state["room"]["phase"] == "finished").await;
}

#[tokio::test]
async fn a_kick_asks_first_and_asks_again_if_a_match_has_begun_since() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "dice_board").await;
    let bob = bot.join("Bob", &code).await;
    bot.tap(&ann, &["Players", "Bob", "Remove Bob"]).await;
    let in_lobby = bot.fake.see(ann.chat(), "They cannot come back unless you readmit them.").await;
    bot.tap(&ann, &["Start"]).await;
    ann.press(&in_lobby, "Yes").await;

    let in_match = bot.fake.see(ann.chat(), "you forfeit it.").await;
    ann.press(&in_match, "Yes").await;
    bot.fake.see(bob.chat(), "The host has removed you").await;
    let result = bot.fake.see(ann.chat(), "Ann · 1342? (-158)").await;
    assert!(result.text.contains("Not rated for Bob: removed by the host."), "{}", result.text);
}

#[tokio::test]
async fn in_a_group_only_whoever_was_asked_can_say_yes_and_a_double_tap_on_ready_is_one() {
    let bot = Bot::start().await;
    let (group, mut web) = (bot.fake.group(), bot.server.table("dice_board", 1).await.remove(0));
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.fake.person(name, "en"));
    ann.say_in(group, &format!("/join@{BOT_NAME} {}", web.code));
    bot.press(&bob, group, "Join").await;
    let lobby = bot.fake.see(group, "Ready").await;
    tokio::join!(ann.press(&lobby, "Ready"), ann.press(&lobby, "Ready"));
    web.catch_up().await;
    assert_eq!(web.room()["members"][1]["ready"], true);

    web.done(json!({"type": "start"})).await;
    ann.say_in(group, &format!("/leave@{BOT_NAME}"));
    assert_eq!(bot.press(&bob, group, "Yes").await.text, "That question is for someone else.");
    web.catch_up().await;
    assert_eq!(names(&web.state).len(), 3);
}
