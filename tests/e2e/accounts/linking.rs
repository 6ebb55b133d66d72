use igroteka_fake_telegram::{BOT_NAME, Person};

use super::*;
use crate::support::Bot;

/// Follows the profile's link and confirms it. Returns the bot's toast.
pub(super) async fn link(bot: &Bot, account: &Guest, phone: &Person) -> String {
    let reply = account.post(&bot.server, "/api/account/telegram", json!({})).await.ok();
    let name =
        account.get(&bot.server, "/api/me").await.ok()["user"]["name"].as_str().unwrap().to_owned();
    let last = bot.fake.messages(phone.chat()).last().map_or(0, |message| message.id);
    phone.open(reply["url"].as_str().unwrap());
    let question = bot.fake.until(phone.chat(), "a question that names the account", |all| {
        let asks = format!("Link this Telegram to {name}?");
        all.iter()
            .copied()
            .find(|message| message.id > last && message.text.contains(&asks))
            .cloned()
    });
    format!("{:?}", phone.press(&question.await, "Yes, I am").await)
}

pub(super) async fn unlink(bot: &Bot, user: &Guest) -> Reply {
    Reply::to(user.request(&bot.server, reqwest::Method::DELETE, "/api/account/telegram")).await
}

pub(super) async fn account(bot: &Bot, name: &str) -> Guest {
    let account = bot.server.guest(name).await;
    account.register(&bot.server, &format!("{name}@example.org")).await.ok();
    account
}

#[tokio::test]
async fn matches_from_the_browser_and_the_bot_end_up_in_one_history_on_both() {
    let bot = Bot::start().await;
    let (anya, friend) = (bot.server.guest("Anya").await, bot.server.guest("Friend").await);
    play(&bot.server, "durak", [&anya, &friend]).await;

    let mut rival = bot.server.table("dice_board", 1).await.remove(0);
    let phone = bot.join("Annie", &rival.code).await;
    rival.done(json!({ "type": "start" })).await;
    tokio::join!(bot.play(&phone, phone.chat(), 1), play_own_moves(&mut rival, 1));

    anya.register(&bot.server, "anya@example.org").await.ok();
    rival.done(json!({ "type": "start" })).await;
    assert!(link(&bot, &anya, &phone).await.contains("You are Anya here now"));
    assert_eq!(anya.get(&bot.server, "/api/account").await.ok()["telegram"], true);

    // The running match's seat is the account's now, and the laptop mirrors the phone.
    let mut laptop = anya.connect(&bot.server, &rival.code).await;
    let member = &laptop.room()["members"][1];
    assert_eq!(
        (&member["name"], &member["channels"]),
        (&json!("Anya"), &json!(["telegram", "web"]))
    );
    tokio::join!(bot.play(&phone, phone.chat(), 2), play_own_moves(&mut rival, 2));
    laptop.reach(rival.version()).await;
    assert_eq!(
        (&laptop.state["view"], &laptop.state["you"]["seat"]),
        (&rival.state["view"], &json!(1))
    );

    let games: Vec<Value> =
        anya.matches(&bot.server).await.iter().map(|past| past["game"].clone()).collect();
    assert_eq!(games, ["dice_board", "dice_board", "durak"]);
    phone.say("/history");
    let history = bot.fake.see(phone.chat(), "Dice Board: 2 matches").await;
    assert!(
        history.text.contains("Durak: 1 match") && history.text.contains("With Friend."),
        "{history:?}"
    );
}

async fn play_own_moves(socket: &mut Socket, matches: u32) {
    while socket.room()["matches"] != matches {
        socket.until(|state| state["awaited"] == true || state["room"]["matches"] == matches).await;
        if socket.state["awaited"] == true {
            socket.done(socket.first_move()).await;
        }
    }
}

#[tokio::test]
async fn a_telegram_belongs_to_one_account_and_an_account_has_one_telegram() {
    let bot = Bot::start().await;
    let (anya, borya) = (account(&bot, "anya").await, account(&bot, "borya").await);
    let (phone, other_phone) = (bot.fake.person("Annie", "en"), bot.fake.person("Other", "en"));
    link(&bot, &anya, &phone).await;
    assert!(link(&bot, &borya, &phone).await.contains("belongs to another account"));
    assert!(link(&bot, &anya, &other_phone).await.contains("Another Telegram is linked"));

    assert_eq!(unlink(&bot, &anya).await.ok()["telegram"], false);
    assert!(link(&bot, &borya, &phone).await.contains("You are borya here now"));
}

#[tokio::test]
async fn the_last_way_to_log_in_cannot_be_unlinked() {
    let bot = Bot::start().await;
    let (phone, code) = bot.host("Annie", "durak").await;
    let mut laptop = bot.mirror(&phone, &code).await;
    unlink(&bot, &laptop.guest).await.refused(409, "last_login");

    laptop.guest.register(&bot.server, "annie@example.org").await.ok();
    unlink(&bot, &laptop.guest).await.ok();
    laptop.until(|state| state["room"]["members"][0]["channels"] == json!(["web"])).await;
    phone.say("/history");
    bot.fake.see(phone.chat(), "No finished matches").await;
}

#[tokio::test]
async fn the_bots_history_is_paged_and_private() {
    let bot = Bot::start().await;
    let (anya, phone) = (account(&bot, "anya").await, bot.fake.person("Annie", "en"));
    link(&bot, &anya, &phone).await;
    for rival in 1..=9 {
        let rival = bot.server.guest(&format!("<b>Rival {rival}")).await;
        begin(&bot.server, "uno", [&anya, &rival]).await[1].done(json!({ "type": "leave" })).await;
    }
    phone.say("/history uno");
    let newest = bot.fake.see(phone.chat(), "UNO: 9 matches, 9 wins").await;
    assert!(
        newest.text.contains("With <b>Rival 9.") && !newest.text.contains("Rival 1."),
        "{newest:?}"
    );
    phone.press(&newest, "Older").await;
    assert!(bot.fake.see(phone.chat(), "With <b>Rival 1.").await.button("Older").is_none());

    let group = bot.fake.group();
    phone.say_in(group, &format!("/history@{BOT_NAME}"));
    assert!(!bot.fake.see(group, "private chat").await.text.contains("Rival"));
}
