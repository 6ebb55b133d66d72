//! Nothing but a refused token stops the bot from hearing, and the metrics show how it stands.

use igroteka_fake_telegram::Fault;
use serde_json::json;

use super::settle;
use crate::monitoring::{METRICS_FLAGS, metric};
use crate::support::{Bot, soon};

pub(super) const WEBHOOK: [&str; 3] =
    ["--telegram-webhook", "--public-url", "https://games.example"];
pub(super) const NO_SUCH_HOST: Fault = Fault::Error(
    400,
    "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution",
);
const UNAUTHORIZED: Fault = Fault::Error(401, "Unauthorized");
const ODD_ANSWERS: [Fault; 7] = [
    Fault::Error(400, "Bad Request"),
    Fault::Error(403, "Forbidden"),
    Fault::Error(404, "Not Found"),
    UNAUTHORIZED,
    Fault::Body(401, "<h1>Log in to the proxy</h1>"),
    Fault::Body(200, r#"{"ok":true}"#),
    Fault::RetryAfter(3),
];

async fn until_state_is(bot: &Bot, state: &str) {
    let sample = format!(r#"telegram_state{{state="{state}"}}"#);
    soon(&sample, async { while metric(&bot.server, &sample).await != 1.0 {} }).await;
}

async fn answers(bot: &Bot) {
    settle(bot, &bot.fake.person("Ann", "en")).await;
}

#[tokio::test]
async fn a_long_wait_for_the_menu_or_the_old_webhook_holds_up_nothing() {
    let fake = Bot::fake().await;
    for method in ["setMyCommands", "deleteWebhook"] {
        fake.fail(method, None, Fault::RetryAfter(49_000));
    }
    let bot = Bot::launch(fake, &[]).await;
    answers(&bot).await;
    bot.fake.until_faults_are_spent().await;
    assert_eq!(bot.fake.calls("setMyCommands").len(), 1);
}

#[tokio::test]
async fn menus_are_registered_only_when_they_have_changed() {
    let fake = Bot::fake().await;
    fake.fail("setMyCommands", None, Fault::RetryAfter(3));
    let bot = Bot::launch(fake, &[]).await;
    bot.fake.until_called("setMyCommands", 5).await;

    // Of the four, the first is now an older release's.
    let older = r#"{"ok":true,"result":[{"command":"new","description":"A room"}]}"#;
    bot.fake.fail("getMyCommands", None, Fault::Body(200, older));
    let asked = bot.fake.calls("getMyCommands").len();
    let bot = bot.restart().await;
    bot.fake.until_called("getMyCommands", asked + 4).await;
    answers(&bot).await;
    assert_eq!(bot.fake.calls("setMyCommands").len(), 6);
}

#[tokio::test]
async fn odd_answers_at_the_start_and_to_polls_leave_the_bot_on() {
    let fake = Bot::fake().await;
    fake.fail("deleteWebhook", None, UNAUTHORIZED);
    for fault in ODD_ANSWERS {
        fake.fail("getMe", None, fault);
        fake.fail("getUpdates", None, fault);
    }
    let bot = Bot::launch(fake, &METRICS_FLAGS).await;
    answers(&bot).await;
    until_state_is(&bot, "listening").await;
}

#[tokio::test]
async fn odd_answers_about_the_webhook_leave_the_bot_on() {
    let fake = Bot::fake().await;
    for fault in [NO_SUCH_HOST].into_iter().chain(ODD_ANSWERS) {
        fake.fail("setWebhook", None, fault);
    }
    let mut bot = Bot::launch(fake, &WEBHOOK).await;
    bot.fake.route_webhook_to(&bot.server.url);
    answers(&bot).await;

    ODD_ANSWERS.into_iter().for_each(|fault| bot.fake.fail("getWebhookInfo", None, fault));
    bot.fake.until_faults_are_spent().await;
    answers(&bot).await;
}

#[tokio::test]
async fn the_metrics_follow_an_outage_and_a_revoked_token() {
    let bot = Bot::start_with(&METRICS_FLAGS).await;
    until_state_is(&bot, "listening").await;
    bot.fake.set_down(true);
    until_state_is(&bot, "unreachable").await;
    assert_eq!(metric(&bot.server, r#"telegram_state{state="listening"}"#).await, 0.0);
    bot.fake.set_down(false);
    until_state_is(&bot, "listening").await;

    (0..100).for_each(|_| bot.fake.fail("get", None, UNAUTHORIZED));
    bot.fake.person("Ann", "en").say("This ends the poll that is waiting.");
    until_state_is(&bot, "off").await;
}

#[tokio::test]
async fn a_webhook_that_another_program_deletes_or_replaces_is_restored() {
    let mut bot = Bot::start_with(&WEBHOOK).await;
    bot.fake.route_webhook_to(&bot.server.url);
    answers(&bot).await;
    bot.fake.delete_webhook();
    answers(&bot).await;
    // The second has our address, but not our secret.
    for url in ["https://other.example/hook", "https://games.example/api/telegram/webhook"] {
        bot.fake.set_webhook(url);
        answers(&bot).await;
    }
}

#[tokio::test]
async fn a_webhook_that_another_program_sets_does_not_end_polling() {
    let bot = Bot::start().await;
    answers(&bot).await;
    bot.fake.set_webhook("https://other.example/hook");
    answers(&bot).await;
}

#[tokio::test]
async fn an_unreadable_update_does_not_spoil_its_batch() {
    let fake = Bot::fake().await;
    let ann = fake.person("Ann", "en");
    let message = json!({"message_id": 1, "date": fake.now(), "text": "/new",
        "chat": {"id": ann.id, "type": "private"}, "from": {"id": ann.id, "first_name": "Ann"}});
    let half_an_emoji = r#"{"update_id":1,"message":{"text":"\ud83e"}}"#;
    let good = json!({"update_id": 2, "message": message});
    let batch = format!(r#"{{"ok":true,"result":[{half_an_emoji},null,{{}},{good}]}}"#);
    fake.fail("getUpdates", None, Fault::Body(200, batch.leak()));
    // Opens her chat. The offset of the next poll takes it off the queue unread.
    ann.say("/start");
    let bot = Bot::launch(fake, &[]).await;
    bot.fake.see(ann.chat(), "Room code").await;
}
