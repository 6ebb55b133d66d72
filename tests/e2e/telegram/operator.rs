//! What the operator is told, and that the token is never part of it.

use std::process::Stdio;

use igroteka_fake_telegram::{FakeTelegram, Fault, TOKEN};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, Command};

use super::connection::{NO_SUCH_HOST, WEBHOOK};
use super::refused_boards::UNKNOWN_ERROR;
use crate::support::{Bot, igroteka, soon};

fn serve(fake: &FakeTelegram, token: &str, data: &TempDir) -> Command {
    let mut command = igroteka();
    command.env("IGROTEKA_TELEGRAM_TOKEN", token).env("IGROTEKA_TELEGRAM_API_URL", fake.url());
    command.args(["--listen", "127.0.0.1:0", "--telegram-pace", "1", "--data"]).arg(data.path());
    command
}

struct Log {
    process: Child,
    stderr: Lines<BufReader<ChildStderr>>,
    lines: Vec<String>,
    _data: TempDir,
}

impl Log {
    fn start(fake: &FakeTelegram, token: &str) -> Self {
        Self::start_with(fake, token, &[])
    }

    fn start_with(fake: &FakeTelegram, token: &str, flags: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = serve(fake, token, &data);
        command.args(flags);
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let stderr = BufReader::new(process.stderr.take().unwrap()).lines();
        Self { process, stderr, lines: Vec::new(), _data: data }
    }

    async fn until(&mut self, words: &str) {
        while !self.lines.last().is_some_and(|line| line.contains(words)) {
            self.lines.push(soon(words, self.stderr.next_line()).await.unwrap().unwrap());
        }
    }

    /// Stops the server, which must still be running, and returns the lines that contain `words`.
    async fn count(mut self, words: &str) -> usize {
        let pid = Pid::from_raw(self.process.id().unwrap() as i32).unwrap();
        kill_process(pid, Signal::TERM).unwrap();
        assert!(soon("the exit", self.process.wait()).await.unwrap().success());
        while let Some(line) = self.stderr.next_line().await.unwrap() {
            self.lines.push(line);
        }
        assert!(!self.lines.concat().contains("TOKEN_that"), "{:#?}", self.lines);
        self.lines.iter().filter(|line| line.contains(words)).count()
    }
}

#[tokio::test]
async fn a_wrong_token_is_one_message_and_the_server_runs_on() {
    let fake = Bot::fake().await;
    let mut log = Log::start(&fake, &format!("{TOKEN}x"));
    log.until("does not accept the bot token").await;
    assert_eq!(log.count("Telegram").await, 1);
    // The first refusal, and four that confirm it.
    assert_eq!(fake.calls("getMe").len(), 5);
}

#[tokio::test]
async fn a_second_poller_is_one_message_for_each() {
    let fake = Bot::fake().await;
    let mut logs = [Log::start(&fake, TOKEN), Log::start(&fake, TOKEN)];
    for log in &mut logs {
        log.until("another program is taking").await;
    }
    fake.until_called("getUpdates", fake.calls("getUpdates").len() + 6).await;
    for log in logs {
        assert_eq!(log.count("ERROR").await, 1);
    }
}

#[tokio::test]
async fn an_outage_is_told_once_and_without_the_token() {
    let fake = Bot::fake().await;
    let quoted = "Bad Gateway for /bot4242:fake-TOKEN_that_no_log_may_show/getMe";
    assert!(quoted.contains(TOKEN));
    (0..3).for_each(|_| fake.fail("getMe", None, Fault::Error(502, quoted)));
    fake.fail("getUpdates", None, Fault::RetryAfter(5));
    let mut log = Log::start(&fake, TOKEN);
    log.until("Telegram is reachable again").await;
    fake.until_called("getUpdates", 2).await;
    assert_eq!(log.count("cannot reach Telegram").await, 1);
}

#[tokio::test]
async fn each_trouble_with_the_webhook_is_told_once() {
    let (mut fake, elsewhere) = (Bot::fake().await, Bot::fake().await);
    (0..3).for_each(|_| fake.fail("setWebhook", None, NO_SUCH_HOST));
    let mut log = Log::start_with(&fake, TOKEN, &WEBHOOK);
    log.until("Failed to resolve host").await;
    log.until("takes updates at").await;
    fake.delete_webhook();
    log.until("another program is taking").await;

    fake.route_webhook_to(elsewhere.url());
    fake.person("Ann", "en").say("/help");
    log.until("Wrong response from the webhook: 404").await;
    fake.until_called("getWebhookInfo", fake.calls("getWebhookInfo").len() + 2).await;
    assert_eq!(log.count("WARN").await, 2);
}

#[tokio::test]
async fn a_long_wait_is_told_and_an_error_that_repeats_is_told_once() {
    let fake = Bot::fake().await;
    fake.fail("setMyCommands", None, Fault::RetryAfter(490));
    let mut log = Log::start(&fake, TOKEN);
    log.until("490 s").await;
    let ann = fake.person("Ann", "en");
    for _ in 0..3 {
        fake.fail("sendMessage", None, UNKNOWN_ERROR);
        ann.say("/help");
    }
    ann.say("/lang");
    fake.see(ann.chat(), "Which language?").await;
    assert_eq!(log.count("CHAT_FROZEN_SOLID").await, 1);
}

#[tokio::test]
async fn bad_flags_are_one_line_that_quotes_no_token_and_touches_no_data() {
    let (fake, data) = (Bot::fake().await, TempDir::new().unwrap());
    for (token, flags, advice) in [
        ("bot4242:fake-TOKEN_that", &[][..], "Copy it whole from @BotFather"),
        (TOKEN, &["--telegram-webhook"], "Give an https:// --public-url"),
    ] {
        let output = serve(&fake, token, &data).args(flags).output().await.unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.lines().count() == 1, "{error}");
        assert!(error.contains(advice) && !error.contains("TOKEN_that"), "{error}");
    }
    assert_eq!(data.path().read_dir().unwrap().count(), 0);

    let help = serve(&fake, TOKEN, &data).arg("--help").output().await.unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    assert!(help.contains("--telegram-token") && !help.contains("TOKEN_that"), "{help}");
}
