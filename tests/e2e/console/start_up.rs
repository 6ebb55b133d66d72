//! Logins, profiles, scripts, and servers that are not there.

use std::process::{Output, Stdio};

use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpSocket;
use tokio::process::Command;

use crate::support::{Console, Server, soon};

async fn run_script(command: &mut Command, script: &str) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let _exited_unread = process.stdin.take().unwrap().write_all(script.as_bytes()).await;
    soon("the script's end", process.wait_with_output()).await.unwrap()
}

#[tokio::test]
async fn piped_lines_wait_for_their_answers_and_the_end_of_input_quits() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let script = "\u{feff}C  den 2\r\n\r\nф дщцуые\r\nСтарт\r\n1";
    // The second run can use the name only if the first left its room.
    for _ in 0..2 {
        let mut command = Console::command(&server.url, &home);
        let output = run_script(command.env("LANG", "ru_RU.UTF-8"), script).await;
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let mut rest = std::str::from_utf8(&output.stdout).unwrap();
        assert!(!rest.contains('\x1b'));
        for text in [
            "Комната «den» создана",
            "> ф",
            "Бот Жадина садится",
            "> Старт",
            "Козырь",
            "> 1",
            "Player ходит: ",
            "Вы вышли",
        ] {
            rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in:\n{rest}")).1;
        }
    }
}

#[tokio::test]
async fn consoles_on_one_machine_are_different_players_with_no_flags_or_different_names() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let mut consoles = Vec::new();
    for flags in [&[][..], &[], &["--name", "Ann"], &["--name", "Bob"]] {
        let mut console =
            Console::spawn(Console::command(&server.url, &home).env("USER", "kim").args(flags));
        console.ask(if consoles.is_empty() { "c den 4" } else { "j den" }).await;
        consoles.push(console);
    }
    consoles[3].answers("table", "1. kim (host)   2. kim 2   3. Ann   4. Bob (you)").await;
}

#[tokio::test]
async fn after_a_crash_the_profile_brings_the_player_back_to_the_same_hand() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let profile = home.path().join("logins/ann.json");
    let mut command = Console::command(&server.url, &home);
    command.arg("--profile").arg(&profile);
    let mut ann = Console::spawn(&mut command);
    ann.create("den 2").await;
    ann.ask("a random").await;
    let dealt = super::hand(&ann.ask("s").await);
    ann.crash().await;

    let returned = Console::spawn(&mut command).expect("Your turn. Attack").await;
    assert!(returned.contains("You are back in room den."), "{returned}");
    assert_eq!(super::hand(&returned), dealt);
    let mode = std::os::unix::fs::PermissionsExt::mode(&profile.metadata().unwrap().permissions());
    assert_eq!(mode & 0o777, 0o600);
}

#[tokio::test]
async fn a_login_that_the_server_has_forgotten_is_replaced() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let profile = home.path().join("profile");
    let stale =
        serde_json::json!({"logins": [{"server": server.url, "name": "Ann", "token": "gone"}]});
    std::fs::write(&profile, stale.to_string()).unwrap();
    let mut ann =
        Console::spawn(Console::command(&server.url, &home).arg("--profile").arg(&profile));
    ann.answers("c den 2", "1. Ann (you, host)").await;
    assert!(!std::fs::read_to_string(&profile).unwrap().contains("\"gone\""));
}

#[tokio::test]
async fn an_invite_link_as_the_server_joins_its_room() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let host = server.table("uno", 1).await.remove(0);
    let link = format!("{}/r/{}", server.url, host.code);
    Console::spawn(&mut Console::command(&link, &home)).expect("2. Player (you)").await;
}

#[tokio::test]
async fn whatever_stops_it_from_starting_is_one_clear_line() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    // Bound, so that the port is nobody else's, and not listening.
    let silent = TcpSocket::new_v4().unwrap();
    silent.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (nowhere, elsewhere) =
        (silent.local_addr().unwrap().to_string(), format!("{}/shop", server.url));
    let folder = home.path().to_str().unwrap();

    for (url, flags, expected) in [
        (&nowhere, ["--lang", "en"], "Cannot reach http://127.0.0.1:"),
        (&nowhere, ["--lang", "ru"], "Не удаётся связаться"),
        (&elsewhere, ["--lang", "en"], "does not answer as an Igroteka server"),
        (&server.url, ["--name", " "], "A name needs 1 to 32 characters."),
        (&server.url, ["--profile", folder], "Cannot keep the login in"),
    ] {
        let output = run_script(Console::command(url, &home).args(flags), "help\n").await;
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains(expected) && complaint.lines().count() == 1, "{complaint}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}
