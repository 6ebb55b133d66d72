//! The console on a real pseudo-terminal: line editing, history, completion, colour and width.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use tempfile::TempDir;
use tokio::process::Child;
use tokio::sync::mpsc;

use super::accounts::{EMAIL, PASSWORD, account};
use crate::support::{Console, Server, soon};

struct Terminal {
    keyboard: File,
    output: mpsc::UnboundedReceiver<Vec<u8>>,
    unread: Vec<u8>,
    process: Child,
}

impl Terminal {
    fn start(server: &Server, home: &TempDir, no_color: &str) -> Self {
        Self::of_kind("xterm", server, home, no_color)
    }

    fn of_kind(kind: &str, server: &Server, home: &TempDir, no_color: &str) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let path = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let side = || File::options().read(true).write(true).open(&path).unwrap();
        let mut command = Console::command(&server.url, home);
        command.env("TERM", kind).env("NO_COLOR", no_color).stdin(side()).stdout(side());

        let keyboard = File::from(master);
        let (mut screen, (shown, output)) =
            (keyboard.try_clone().unwrap(), mpsc::unbounded_channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = screen.read(&mut buffer)
                && shown.send(buffer[..read].to_vec()).is_ok()
            {}
        });
        Self { keyboard, output, unread: Vec::new(), process: command.spawn().unwrap() }
    }

    fn resize(&self, columns: u16) {
        let mut stty = std::process::Command::new("stty");
        stty.args(["cols", &columns.to_string()]).stdin(self.keyboard.try_clone().unwrap());
        assert!(stty.status().unwrap().success());
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Returns what came before `text`.
    async fn expect(&mut self, text: &str) -> String {
        loop {
            let found = self.unread.windows(text.len()).position(|bytes| bytes == text.as_bytes());
            if let Some(at) = found {
                let read: Vec<u8> = self.unread.drain(..at + text.len()).take(at).collect();
                return String::from_utf8_lossy(&read).into_owned();
            }
            let what = format!("{text:?} in {:?}", String::from_utf8_lossy(&self.unread));
            self.unread.extend(soon(&what, self.output.recv()).await.expect(&what));
        }
    }
}

#[tokio::test]
async fn news_leaves_the_typed_line_whole_and_tab_and_up_save_typing() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let mut ann = Terminal::start(&server, &home, "");
    ann.expect("Type create").await;
    ann.press("c den 4\r");
    ann.expect("add a bot").await;
    ann.press("add low");
    ann.expect("low").await;

    let mut bob = Console::start(&server, "Bob").await;
    bob.ask("j den").await;
    ann.expect("Bob takes a seat.").await;
    ann.expect("> add low").await;
    ann.press("\t\r");
    ann.expect("Greedy bot takes a seat.").await;
    ann.press("\x1b[A\r");
    ann.expect("Greedy bot 2 takes a seat.").await;

    ann.press("quit\r");
    assert!(soon("the console to exit", ann.process.wait()).await.unwrap().success());
    bob.expect("Player leaves.").await;
}

#[tokio::test]
async fn a_terminal_gets_colour_unless_no_color_is_set() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    for (no_color, coloured) in [("", true), ("1", false)] {
        let greeting = Terminal::start(&server, &home, no_color).expect("Type create").await;
        assert_eq!(greeting.contains("\x1b[36m"), coloured, "{greeting:?}");
        assert_eq!(greeting.contains("\x1b[0m"), coloured, "{greeting:?}");
    }
}

#[tokio::test]
async fn lines_fit_the_terminal_as_it_is_resized() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let mut ann = Terminal::start(&server, &home, "1");
    ann.expect("Type create").await;
    ann.resize(45);
    ann.press("help\r");
    ann.expect("create <name>").await;
    let help = ann.expect("at once.").await;
    assert!(help.lines().all(|line| line.chars().count() <= 45), "{help}");

    ann.resize(160);
    ann.press("c den 6\r");
    for _ in 0..5 {
        ann.press("a lowest\r");
    }
    ann.expect("4. Greedy bot 3   5. Greedy bot 4   6. Greedy bot 5").await;
}

#[tokio::test]
async fn a_grid_of_words_becomes_a_list_where_its_rows_do_not_fit() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let mut others = server.table("spy", 2).await;
    let mut ann = Terminal::start(&server, &home, "1");
    ann.expect("Type create").await;
    ann.press(&format!("join {}\r", others[0].code));
    ann.expect("The host").await;
    others[0].done(serde_json::json!({"type": "start"})).await;
    ann.expect("Type role").await;

    let mut places_at = async |columns: u16| {
        ann.resize(columns);
        ann.press("table\r");
        ann.expect("next.\r\n").await;
        ann.expect("Type role").await
    };
    let (grid, list) = (places_at(80).await, places_at(40).await);
    assert_eq!(grid.lines().count(), 8, "{grid}");
    assert!(list.split_whitespace().eq(grid.split_whitespace()), "{list}");
    let is_tidy = |line: &str| line.starts_with("  ") && !line.contains("    ") && line.len() <= 40;
    assert!(list.lines().all(is_tidy), "{list}");
}

#[tokio::test]
async fn a_password_is_neither_echoed_nor_recalled_even_without_colour() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    account(&server).await;
    let mut ann = Terminal::start(&server, &home, "1");
    ann.expect("Type create").await;
    ann.press(&format!("login {EMAIL}\r"));
    ann.expect("Password: ").await;
    ann.press(&format!("{PASSWORD}\r"));
    let mut shown = ann.expect("You are logged in as Anna.").await;
    ann.press("\x1b[A");
    shown += &ann.expect(&format!("login {EMAIL}")).await;
    assert!(!shown.contains(['z', 'q']), "{shown:?}");

    // Ctrl-C gives up the login, and not the console.
    ann.press("\r");
    ann.expect("Password: ").await;
    ann.press("\x03");
    ann.expect("> ").await;
    ann.press("history\r");
    ann.expect("No finished matches yet.").await;
}

#[tokio::test]
async fn a_terminal_with_no_line_editing_hides_the_password_too() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    account(&server).await;
    let mut ann = Terminal::of_kind("dumb", &server, &home, "1");
    ann.expect("Type create").await;
    ann.press(&format!("login {EMAIL}\r"));
    ann.expect("Password").await;
    ann.press(&format!("{PASSWORD}\r"));
    let shown = ann.expect("You are logged in as Anna.").await;
    assert!(!shown.contains(PASSWORD), "{shown:?}");
    ann.press("shown again");
    ann.expect("shown again").await;
}

#[tokio::test]
async fn a_person_is_asked_before_a_kick_or_a_forfeit() {
    let (server, home) = (Server::start().await, TempDir::new().unwrap());
    let mut ann = Terminal::start(&server, &home, "1");
    ann.expect("Type create").await;
    ann.press("c den 4 dice keep\r");
    ann.expect("add a bot").await;
    let mut bob = Console::start(&server, "Bob").await;
    bob.ask("j den").await;
    ann.expect("Bob takes a seat.").await;
    ann.press("start\r");
    ann.expect("The match begins.").await;

    for (line, question, answer) in [
        ("leave", "It counts as your loss", "no"),
        ("quit", "It counts as your loss", "н"),
        ("kick bob", "They cannot come back unless you readmit them.", "rules"),
    ] {
        ann.press(&format!("{line}\r"));
        ann.expect(question).await;
        ann.press(&format!("{answer}\r"));
        ann.expect("Nothing was done.").await;
    }
    ann.press("kick bob\r");
    ann.expect("you forfeit it.").await;
    // "да" in the other layout.
    ann.press("LF\r");
    bob.expect("The host has removed you from the room.").await;
}
