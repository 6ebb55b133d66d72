//! One person in a browser and in Telegram at once, and the Mini App.

use std::time::{SystemTime, UNIX_EPOCH};

use igroteka_fake_telegram::Person;
use igroteka_protocol::{Lang, Refusal};
use serde_json::json;

use super::{board_at, channels, mixed_room, names, sent, settle, until_guests_roll};
use crate::support::{Bot, Guest, Socket};

async fn continue_link(bot: &Bot, web: &Socket) -> String {
    let path = format!("/api/rooms/{}/telegram", web.code);
    web.guest.post(&bot.server, &path, json!({})).await.ok()["url"].as_str().unwrap().to_owned()
}

/// Until the match waits for the user that `laptop` and `tim` both are, with a roll due.
async fn mirrored_turn(bot: &Bot) -> (Socket, Socket, Person) {
    let (mut rival, tim) = mixed_room(bot, "dice_board").await;
    let mut laptop = bot.mirror(&tim, &rival.code).await;
    until_guests_roll(bot, &mut rival, &tim).await;
    laptop.reach(rival.version()).await;
    (rival, laptop, tim)
}

#[tokio::test]
async fn the_channel_used_last_is_the_active_one() {
    let bot = Bot::start().await;
    let (_rival, mut laptop, tim) = mirrored_turn(&bot).await;
    assert_eq!(names(&laptop.state), ["Player 1", "Tim"]);
    assert_eq!(channels(&laptop.state, 1), &json!(["telegram", "web"]));

    let alerts = sent(&bot, tim.chat()).len();
    laptop.done(laptop.first_move()).await;
    let board = board_at(&bot, tim.chat(), &laptop).await;
    assert!(board.text.contains("You are playing in a browser."), "{board:?}");
    assert_eq!(sent(&bot, tim.chat()).len(), alerts);

    tim.press(&board, "❶").await;
    laptop.until(|state| channels(state, 1) == &json!(["telegram", "web"])).await;
    assert!(laptop.state["view"]["last"].is_object());
}

#[tokio::test]
async fn telegram_is_quiet_while_the_browser_is_active_and_takes_over_when_it_goes() {
    let bot = Bot::start().await;
    let (mut rival, tim) = mixed_room(&bot, "dice_board").await;
    let mut laptop = bot.mirror(&tim, &rival.code).await;
    laptop.done(json!({"type": "activate"})).await;
    let before = sent(&bot, tim.chat()).len();
    let quiet = until_guests_roll(&bot, &mut rival, &tim).await;
    assert_eq!(sent(&bot, tim.chat()).len(), before);

    drop(laptop);
    let alert = bot.fake.until(tim.chat(), "an alert", |all| {
        all.iter()
            .find(|message| message.id > quiet.id && message.photo.is_some())
            .copied()
            .cloned()
    });
    let alert = alert.await;
    assert!(alert.text.starts_with("Your move.") && !alert.text.contains("browser"), "{alert:?}");
}

#[tokio::test]
async fn acting_from_both_at_once_counts_once() {
    let bot = Bot::start().await;
    let (_rival, mut laptop, tim) = mirrored_turn(&bot).await;
    let (board, roll) = (board_at(&bot, tim.chat(), &laptop).await, laptop.first_move());
    let (toast, answer) = tokio::join!(tim.press(&board, "Roll"), laptop.ask(roll.clone()));
    assert_ne!(toast.text.is_empty(), answer["type"] == "done", "{toast:?} and {answer}");
    laptop.catch_up().await;
    assert_eq!(laptop.state["turn"], roll["turn"].as_u64().unwrap() + 1);
}

#[tokio::test]
async fn a_web_link_names_its_user_and_works_once_and_briefly() {
    let bot = Bot::start().await;
    let (_web, tim) = mixed_room(&bot, "dice_board").await;
    let post = async |step: &str, secret: &str| {
        let path = format!("/api/links/{step}");
        Guest::anonymous().post(&bot.server, &path, json!({ "secret": secret })).await
    };
    let (replaced, secret) = (bot.web_secret(&tim).await, bot.web_secret(&tim).await);
    post("preview", &replaced).await.refused(410, "link_expired");
    assert_eq!(post("preview", &secret).await.ok()["user"]["name"], "Tim");
    assert!(post("redeem", &secret).await.header("set-cookie").contains("HttpOnly"));
    post("redeem", &secret).await.refused(410, "link_expired");

    let secret = bot.web_secret(&tim).await;
    let age = "UPDATE login_links SET expires_at = expires_at - 10 * 60 * 1000";
    bot.server.database.run(age);
    post("redeem", &secret).await.refused(410, "link_expired");
}

#[tokio::test]
async fn continuing_in_telegram_is_confirmed_and_leaves_one_seat() {
    let bot = Bot::start().await;
    let (mut web, phone) = mixed_room(&bot, "dice_board").await;
    let link = continue_link(&bot, &web).await;
    let secret = json!({"secret": link.split_once("login_").unwrap().1});
    Guest::anonymous()
        .post(&bot.server, "/api/links/redeem", secret)
        .await
        .refused(410, "link_expired");

    phone.open(&link);
    bot.fake.see(phone.chat(), "to Player 1?").await;
    web.catch_up().await;
    assert_eq!(names(&web.state), ["Player 1", "Tim"]);
    bot.press(&phone, phone.chat(), "Yes, I am Player 1").await;
    web.until(|state| channels(state, 0) == &json!(["telegram", "web"])).await;
    assert_eq!(names(&web.state), ["Player 1"]);
    bot.tap(&phone, &["Add a bot", "Random bot"]).await;

    let stranger = bot.fake.person("Eve", "en");
    stranger.open(&link);
    bot.fake.see(stranger.chat(), "That link has been used").await;
}

#[tokio::test]
async fn a_second_telegram_account_cannot_take_the_same_seat() {
    let bot = Bot::start().await;
    let web = bot.server.table("dice_board", 1).await.remove(0);
    let [first, second] = ["First", "Second"].map(|name| bot.fake.person(name, "en"));
    first.open(&continue_link(&bot, &web).await);
    bot.press(&first, first.chat(), "Yes, I am").await;

    second.open(&continue_link(&bot, &web).await);
    let toast = bot.press(&second, second.chat(), "Yes, I am").await.text;
    assert_eq!(toast, igroteka_text::refusal(Lang::En, Refusal::OtherTelegramLinked));
    bot.tap(&first, &["Add a bot", "Random bot"]).await;
    settle(&bot, &second).await;
    assert!(sent(&bot, second.chat()).iter().all(|message| message.photo.is_none()));
}

#[tokio::test]
async fn a_browser_that_takes_a_web_link_gives_up_its_own_seat() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "").await;
    let twin = bot.server.guest("Ann's laptop").await;
    twin.join(&bot.server, &code).await.ok();
    let secret = json!({"secret": bot.web_secret(&ann).await});
    twin.post(&bot.server, "/api/links/redeem", secret).await.ok();
    let page = twin.get(&bot.server, &format!("/api/rooms/{code}")).await.ok();
    assert_eq!(page["members"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_mini_app_logs_in_by_signed_init_data() {
    let bot = Bot::start_with(&["--public-url", "https://games.example/play"]).await;
    let (ann, code) = bot.host("Ann", "").await;
    let button = bot.fake.see(ann.chat(), "Live table").await.button("Live table").cloned();
    let url = format!("https://games.example/play/telegram?room={code}");
    assert_eq!(button.unwrap().web_app, Some(url));
    for (path, framers) in [("/telegram", "https://web.telegram.org"), ("/login", "'none'")] {
        let page = Guest::anonymous().get(&bot.server, path).await;
        let policy = page.header("content-security-policy");
        assert!(policy.ends_with(&format!("frame-ancestors {framers}")), "{policy}");
    }

    let log_in = async |init_data: String| {
        let body = json!({ "init_data": init_data });
        Guest::anonymous().post(&bot.server, "/api/telegram/login", body).await
    };
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    log_in(ann.init_data(now).replace("Ann", "Eve")).await.refused(401, "bad_init_data");
    log_in(ann.init_data(now - 2 * 24 * 60 * 60)).await.refused(401, "bad_init_data");
    let token = log_in(ann.init_data(now)).await.ok()["token"].as_str().map(str::to_owned);
    let app = Guest { token }.connect(&bot.server, &code).await;
    assert_eq!(app.member(), app.room()["host"]);
}
