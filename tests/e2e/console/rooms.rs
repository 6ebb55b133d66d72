//! Creating, joining, adding bots and starting, and each way in which they are refused.

use serde_json::json;

use super::den;
use crate::support::{Console, Server};

#[tokio::test]
async fn create_makes_a_strict_durak_room_that_closes_and_shows_its_invite() {
    let server = Server::start().await;
    let mut ann = Console::start(&server, "Ann").await;
    let code = ann.create("casual_room 3").await;
    let shown = ann.answers("table", &format!("{}/r/{code}", server.url)).await;
    assert!(shown.contains("1. Ann (you, host)"), "{shown}");

    let watcher = server.guest("Eve").await.watch(&server, &code).await;
    let settings =
        ["name", "game", "capacity", "clock", "after_match"].map(|key| &watcher.room()[key]);
    assert_eq!(json!(settings), json!(["casual_room", "durak", 3, "strict", "close"]));
    assert_eq!(watcher.room()["members"][0]["channels"], json!(["console"]));
}

#[tokio::test]
async fn a_refused_create_says_why_and_changes_nothing() {
    let server = Server::start().await;
    let [_ann, mut bob] = den(&server, "3").await;
    bob.answers("c DEN 2", "already exists").await;
    bob.answers("c hall 7", "at most 6").await;
    bob.answers("c hall 1", "at least 2").await;
    bob.answers("c hall 2 chess", "no such game").await;
    bob.answers("c hall", "create <name> <players>").await;
    bob.answers("table", "1. Ann (host)   2. Bob (you)").await;
}

#[tokio::test]
async fn a_room_is_joined_by_name_code_or_link_on_either_keyboard_layout() {
    let server = Server::start().await;
    let (mut ann, mut bob) =
        (Console::start(&server, "Ann").await, Console::start(&server, "Bob").await);
    let code = ann.create("Кухня / 50%? 2").await;
    let link = format!("{}/r/{code}", server.url);
    for room in ["кухня / 50%?", &code.to_lowercase(), &link, "re[yz / 50%?"] {
        bob.answers(&format!("о {room}"), "You have joined room Кухня / 50%?.").await;
        ann.expect("Bob takes a seat.").await;
        bob.answers("leave", "You have left the room.").await;
    }
}

#[tokio::test]
async fn a_missing_full_or_playing_room_cannot_be_joined_but_can_be_watched() {
    let server = Server::start().await;
    let [mut ann, _bob] = den(&server, "2").await;
    let mut cy = Console::start(&server, "Cy").await;
    cy.answers("j hall", "There is no such room.").await;
    cy.answers("j ..", "There is no such room.").await;
    cy.answers("j den", "Every seat is taken.").await;
    ann.answers("options players 3", "up to 3 players").await;
    ann.answers("s", "The match begins.").await;
    assert!(cy.answers("j den", "A match is on.").await.contains("watch den"));
    assert!(!cy.answers("watch den", "Trump").await.contains("Hand"));
    cy.answers("1", "for players, not spectators").await;
}

#[tokio::test]
async fn only_the_host_adds_bots_and_starts_and_not_alone() {
    let server = Server::start().await;
    let [mut ann] = den(&server, "4").await;
    ann.answers("start", "at least 2 players").await;
    ann.answers("add genius", "There is no such bot.").await;

    let mut bob = Console::start(&server, "Bob").await;
    bob.answers("s", "You are not in a room.").await;
    bob.answers("join den", "2. Bob (you)").await;
    bob.answers("a random", "Only the host").await;
    bob.answers("s", "Only the host").await;
    ann.answers("add random", "Random bot takes a seat.").await;
    ann.answers("a lowest", "3. Random bot   4. Greedy bot").await;
    ann.answers("a lowest", "Every seat is taken.").await;
}

#[tokio::test]
async fn the_host_chooses_the_game_and_its_options_and_kicks() {
    let server = Server::start().await;
    let [mut ann, mut bob] = den(&server, "2").await;
    ann.answers("game", "dice_board").await;
    ann.answers("game uno", "UNO, up to 2 players").await;
    ann.answers("options draw one", "Draw one card").await;
    ann.answers("options draw two", "no such option").await;
    bob.expect("Draw one card").await;
    bob.answers("options", "* options draw one").await;
    bob.answers("rules", "If you can play, you must.").await;
    bob.answers("help", "yellow_7").await;
    ann.answers("options", "options clock strict").await;
    ann.answers("game spy", "Spy").await;
    let options = ann.answers("options", "options watching").await;
    assert!(!options.contains("clock") && !options.contains("options seconds"), "{options}");
    ann.answers("kick bob", "The host removes Bob.").await;
    bob.expect("The host has removed you from the room.").await;
}

#[tokio::test]
async fn names_and_talk_put_no_escape_sequence_on_the_terminal() {
    let server = Server::start().await;
    let mut ann = Console::start(&server, "Ann").await;
    let code = ann.create("den 2").await;
    let eve = server.guest("\x1b[2JEve\u{9b}").await;
    eve.join(&server, &code).await.ok();
    eve.connect(&server, &code)
        .await
        .done(json!({"type": "say", "text": "\x1b]0;hi\x07\nthere"}))
        .await;
    ann.expect("» [2JEve: ]0;hi there").await;
    ann.answers("\x1b[31mboo", "is not a command").await;
    assert!(!ann.transcript.concat().contains(char::is_control));
}
