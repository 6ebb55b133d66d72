//! A reset, an unlinking and "log out everywhere" each leave no way in that they should end.

use std::time::{SystemTime, UNIX_EPOCH};

use igroteka_fake_telegram::Person;

use super::linking::{account, link, unlink};
use super::*;
use crate::support::{Bot, igroteka};

async fn reset(server: &Server, email: &str) -> Reply {
    let mut command = igroteka();
    let printed = command.args(["reset-link", email]).args(server.database.flags()).output();
    let printed = String::from_utf8(printed.await.unwrap().stdout).unwrap();
    let secret = printed.trim().split_once('#').unwrap().1;
    let body = json!({ "secret": secret, "password": "the owner's own" });
    Guest::anonymous().post(server, "/api/password-resets/redeem", body).await
}

async fn redeem(bot: &Bot, secret: &str) -> Reply {
    Guest::anonymous().post(&bot.server, "/api/links/redeem", json!({ "secret": secret })).await
}

async fn launch(bot: &Bot, phone: &Person, signed_at: u64) -> Reply {
    let body = json!({ "init_data": phone.init_data(signed_at) });
    Guest::anonymous().post(&bot.server, "/api/telegram/login", body).await
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs()
}

#[tokio::test]
async fn a_reset_confirms_the_address_and_ends_a_strangers_telegram() {
    let bot = Bot::start().await;
    let (server, phone) = (&bot.server, bot.fake.person("Squatter", "en"));
    let squatter = account(&bot, "victim").await;
    link(&bot, &squatter, &phone).await;
    let (id, signed_at) = (squatter.id(server).await, now() - 60);
    let mini_app = Guest::from(launch(&bot, &phone, signed_at).await);
    let code = squatter.create_room(server, json!({})).await;
    let mut socket = mini_app.connect(server, &code).await;
    let unused = bot.web_secret(&phone).await;
    squatter.patch(server, "/api/me", json!({ "listed": true })).await.ok();

    let reply = reset(server, "victim@example.org").await;
    let unlinked = reply.ok()["telegram_unlinked"].clone();
    let owner = Guest::from(reply);
    let later = Guest::from(redeem(&bot, &bot.web_secret(&phone).await).await);
    assert_ne!(later.id(server).await, id, "/web leads into the account");
    let shown = owner.get(server, "/api/account").await.ok();
    assert_eq!([&shown["verified"], &shown["telegram"], &unlinked], [true, false, true]);
    assert_eq!(owner.get(server, "/api/me/ratings").await.ok()["listed"], false);

    assert_logged_out(&mut socket, server).await;
    redeem(&bot, &unused).await.refused(410, "link_expired");
    launch(&bot, &phone, signed_at).await.refused(401, "bad_init_data");
}

#[tokio::test]
async fn unlinking_ends_the_logins_that_came_through_telegram_and_no_other() {
    let bot = Bot::start().await;
    let (server, phone) = (&bot.server, bot.fake.person("Annie", "en"));
    let anya = account(&bot, "anya").await;
    link(&bot, &anya, &phone).await;
    let (code, signed_at) = (anya.create_room(server, json!({})).await, now() - 60);
    let mut by_link = bot.mirror(&phone, &code).await;
    let mini_app = Guest::from(launch(&bot, &phone, signed_at).await);
    let mut by_launch = mini_app.connect(server, &code).await;
    let by_password = Guest::anonymous().log_in(server, "anya@example.org").await;
    let mut kept = by_password.connect(server, &code).await;
    let way_back = mini_app.post(server, "/api/account/telegram", json!({})).await.ok();

    unlink(&bot, &anya).await.ok();
    by_link.guest.get(server, "/api/me/matches").await.refused(401, "unauthorized");
    assert_logged_out(&mut by_link, server).await;
    assert_logged_out(&mut by_launch, server).await;
    kept.done(json!({ "type": "activate" })).await;
    assert_eq!(anya.id(server).await, by_password.id(server).await);
    phone.open(way_back["url"].as_str().unwrap());
    bot.fake.see(phone.chat(), "has been used or has expired").await;

    link(&bot, &anya, &phone).await;
    launch(&bot, &phone, signed_at).await.refused(401, "bad_init_data");
}

#[tokio::test]
async fn logging_out_everywhere_voids_old_launches_and_unlinks_if_asked() {
    let bot = Bot::start().await;
    let (server, phone) = (&bot.server, bot.fake.person("Annie", "en"));
    let anya = account(&bot, "anya").await;
    link(&bot, &anya, &phone).await;
    // Telegram's clock may be ahead of ours.
    let (id, used) = (anya.id(server).await, now() + 100);
    launch(&bot, &phone, used).await.ok();

    anya.post(server, "/api/logout", json!({ "everywhere": true })).await.ok();
    for old in [used, now() - 60] {
        launch(&bot, &phone, old).await.refused(401, "bad_init_data");
    }
    let fresh = Guest::from(launch(&bot, &phone, used + 1).await);
    assert_eq!(fresh.id(server).await, id);

    let and_unlink = json!({ "everywhere": true, "unlink_telegram": true });
    fresh.post(server, "/api/logout", and_unlink).await.ok();
    assert_ne!(launch(&bot, &phone, used + 2).await.ok()["user"]["id"], id);
}

#[tokio::test]
async fn without_mail_an_address_is_changed_at_once_and_its_reset_link_dies() {
    let server = Server::start().await;
    let (anya, other) = (server.guest("Аня").await, server.guest("Other").await);
    anya.register(&server, "anya@exmaple.org").await.ok();
    other.change_email(&server, "new@example.org", PASSWORD).await.refused(409, "not_registered");
    other.register(&server, "other@example.org").await.ok();
    let mut command = igroteka();
    command.args(["reset-link", "anya@exmaple.org"]).args(server.database.flags());
    assert!(command.output().await.unwrap().status.success());

    anya.change_email(&server, "anya@example.org", "a guess").await.refused(403, "wrong_password");
    anya.change_email(&server, "anya", PASSWORD).await.refused(400, "bad_email");
    anya.change_email(&server, "Other@example.org", PASSWORD).await.refused(409, "email_taken");
    assert_eq!(server.database.count("login_links"), 1);

    let changed = anya.change_email(&server, " anya@example.org ", PASSWORD).await.ok();
    assert_eq!(changed["email"], "anya@example.org");
    assert_eq!(server.database.count("login_links"), 0);
    other.try_login(&server, "anya@exmaple.org", PASSWORD).await.refused(401, "wrong_credentials");
    other.log_in(&server, "anya@example.org").await;
}
