//! Logging in and out, merging the guest, and the history.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Console, Guest, Server, play_to_the_end};

pub(super) const EMAIL: &str = "anna@example.org";
/// Spaces that a command would lose.
pub(super) const PASSWORD: &str = " zebra  quartz ";

pub(super) async fn account(server: &Server) -> Guest {
    let anna = server.guest("Anna").await;
    anna.post(server, "/api/accounts", json!({ "email": EMAIL, "password": PASSWORD })).await.ok();
    anna
}

fn login() -> String {
    format!("login {EMAIL}\n{PASSWORD}")
}

#[tokio::test]
async fn a_login_is_kept_until_logout_and_the_password_is_neither_shown_nor_stored() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let code = account(&server).await.create_room(&server, json!({})).await;
    let profile = home.path().join("profile.json");
    let start = || {
        let mut command = Console::command(&server.url, &home);
        Console::spawn(command.args(["--name", "Ann", "--profile"]).arg(&profile))
    };

    let mut ann = start();
    ann.answers("logout", "A guest cannot log back in").await;
    ann.answers(&format!("login {EMAIL} {PASSWORD}"), "Type it like this: login <email>").await;
    ann.answers(&format!("вход {EMAIL}\nzebra"), "Wrong email or password.").await;
    let answer = ann.answers(&login(), "You are logged in as Anna.").await;
    assert!(!answer.contains("merge"), "{answer}");
    let written = ann.transcript.join("\n") + &std::fs::read_to_string(&profile).unwrap();
    assert!(!written.contains("zebra"), "{written}");
    assert!(ann.finish().await.success());

    // Quitting has not cost the account the room that it is in elsewhere.
    for _ in 0..2 {
        let mut ann = start();
        let greeting = ann.expect("Type create").await;
        assert!(greeting.contains("You are Anna.") && greeting.contains(&format!("join {code}")));
        ann.finish().await;
    }
    let mut ann = start();
    ann.answers("logout", "You are now a new guest, Ann.").await;
    ann.finish().await;
    start().expect("You are Ann.").await;
}

#[tokio::test]
async fn a_guest_is_merged_only_when_asked_and_then_keeps_the_seat() {
    let server = Server::start().await;
    let anna = account(&server).await;
    let rooms = async || anna.get(&server, "/api/me").await.ok()["rooms"].clone();

    let mut bob = Console::start(&server, "Bob").await;
    bob.create("attic 2").await;
    bob.answers(&login(), "Type merge yes").await;
    bob.answers("объединить нет", "stay out of your history").await;
    bob.answers("merge yes", "nothing left to merge").await;

    let mut ann = Console::start(&server, "Ann").await;
    let code = ann.create("den 2 dice").await;
    ann.ask("a lowest\ns").await;
    ann.answers(&login(), "you played as the guest Ann").await;
    assert_eq!(rooms().await, json!([]));
    ann.answers("merge yes", "You are back in room den.").await;
    assert_eq!(rooms().await, json!([code]));
    ann.play_to_the_end().await;
    ann.answers("history", "With Greedy bot.").await;
}

#[tokio::test]
async fn a_login_that_ends_elsewhere_leaves_a_guest_who_can_play_or_log_in() {
    let server = Server::start().await;
    let anna = account(&server).await;
    let (mut seated, mut idle) =
        (Console::start(&server, "Ann").await, Console::start(&server, "Bob").await);
    seated.ask(&login()).await;
    idle.ask(&login()).await;
    seated.create("den 2").await;

    anna.post(&server, "/api/logout", json!({ "everywhere": true })).await.ok();
    assert!(seated.expect("type login <email>").await.contains("You have been logged out."));
    seated.answers(&login(), "You are logged in as Anna.").await;
    idle.answers("c attic 2", "You are now a new guest, Bob.").await;
    idle.create("attic 2").await;
}

#[tokio::test]
async fn the_history_is_filtered_and_paged() {
    let server = Server::start().await;
    let (anna, bob) = (account(&server).await, server.guest("Bob").await);
    for game in ["durak"].into_iter().chain(["dice_board"; 10]) {
        let code = anna.create_room(&server, json!({ "game": game })).await;
        bob.join(&server, &code).await.ok();
        let mut table = vec![anna.connect(&server, &code).await, bob.connect(&server, &code).await];
        table[0].done(json!({ "type": "start" })).await;
        play_to_the_end(&mut table).await;
    }

    let mut ann = Console::start(&server, "Ann").await;
    ann.answers("history", "No finished matches yet.").await;
    ann.ask(&login()).await;
    let listed = |answer: String| answer.matches("With Bob.").count();
    assert_eq!(listed(ann.answers("history", "Type older").await), 10);
    assert_eq!(listed(ann.answers("older", "Durak, ").await), 1);
    ann.answers("раньше", "nothing older").await;
    assert_eq!(listed(ann.answers("история дурак", "Durak: 1 match").await), 1);
}
