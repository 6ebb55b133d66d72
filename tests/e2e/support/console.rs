//! `igroteka play` as a child process, with pipes for its input and output.

use std::process::{ExitStatus, Stdio};

use rand::RngExt;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::mpsc;

use super::{Server, choices, igroteka, soon};

/// Two words, so that it is never taken for a colour. Each line waits for the one before it,
/// so the answer to this marks a place.
const MARK: &str = "~~~ ~~~";

pub(crate) struct Console {
    /// Every line printed that has been read so far.
    pub(crate) transcript: Vec<String>,
    /// Read ahead, so that a console that the test is not looking at never blocks on its output.
    lines: mpsc::UnboundedReceiver<String>,
    pub(crate) process: Child,
    home: Option<TempDir>,
}

impl Console {
    /// The command, for a user whose home folder is `home`.
    pub(crate) fn command(url: &str, home: &TempDir) -> Command {
        let mut command = igroteka();
        command.args(["play", "--server", url]).env("HOME", home.path());
        command
    }

    pub(crate) async fn start(server: &Server, name: &str) -> Self {
        Self::start_at(&server.url, name).await
    }

    pub(crate) async fn start_at(url: &str, name: &str) -> Self {
        let home = TempDir::new().unwrap();
        let mut console = Self::spawn(Self::command(url, &home).args(["--name", name]));
        console.home = Some(home);
        console.expect("Type create").await;
        console
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(process.stdout.take().unwrap()).lines();
        let (printed, lines) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Ok(Some(line)) = stdout.next_line().await
                && printed.send(line).is_ok()
            {}
        });
        Self { transcript: Vec::new(), lines, process, home: None }
    }

    pub(crate) async fn send(&mut self, line: &str) {
        let stdin = self.process.stdin.as_mut().unwrap();
        stdin.write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    /// Reads up to a line that holds `text`, and returns all that was read.
    pub(crate) async fn expect(&mut self, text: &str) -> String {
        let from = self.transcript.len();
        while !self.next_line(text).await.contains(text) {}
        self.transcript[from..].join("\n")
    }

    /// Types `line`, and returns what is printed from its echo until the next line is taken.
    pub(crate) async fn ask(&mut self, line: &str) -> String {
        self.send(MARK).await;
        self.send(line).await;
        self.send(MARK).await;
        let mut read = String::new();
        for _ in 0..2 {
            read = self.expect(&format!("> {MARK}")).await;
            self.expect(MARK).await;
        }
        read
    }

    /// Types `line`, whose answer must hold `text`, and returns the answer.
    pub(crate) async fn answers(&mut self, line: &str, text: &str) -> String {
        let answer = self.ask(line).await;
        assert!(answer.contains(text), "{line:?} was not answered with {text:?}:\n{answer}");
        answer
    }

    /// Creates a room, and returns its code.
    pub(crate) async fn create(&mut self, arguments: &str) -> String {
        let answer = self.answers(&format!("c {arguments}"), "is created").await;
        answer.lines().find_map(|line| line.strip_prefix("Code")).unwrap().trim().to_owned()
    }

    /// Does what the screen asks, in any game, up to the heading of the ranking.
    pub(crate) async fn play_to_the_end(&mut self) {
        self.send("table").await;
        let (mut card, mut opponent) = (String::new(), "");
        let mut choices = choices();
        loop {
            let line = self.next_line("the ranking").await;
            if line.contains("Final ranking") {
                return;
            }
            // Answers to what a card with several uses is asked.
            if line.contains("can beat or transfer") {
                self.send(&format!("transfer {card}")).await;
            } else if line.contains("beats more than one card") {
                self.send("take").await;
            }
            if line.starts_with("Players") {
                card.clear();
                opponent =
                    if line.split(':').next().unwrap().contains("(you)") { "2" } else { "1" };
            }
            // Any card in brackets: always the first could go round in circles.
            for playable in line.split('[').skip(1).filter_map(|rest| rest.split_once(':')) {
                if card.is_empty() || choices.random() {
                    card = playable.0.to_owned();
                }
            }
            let prompt = line.strip_prefix("Your turn.").and_then(|it| it.split_once("Type "));
            let Some((_, hints)) = prompt else { continue };
            let replies = [
                ("with uno after it", format!("{card} uno")),
                ("in brackets", card.clone()),
                ("draw all", "draw all".into()),
                ("a player's number", opponent.into()),
                ("challenge", "challenge".into()),
            ];
            match replies.iter().find(|(hint, _)| hints.contains(hint)) {
                Some((_, reply)) => self.send(reply).await,
                None => self.send(hints.split([' ', ',', '.']).next().unwrap()).await,
            }
        }
    }

    /// Ends the input, and waits for the exit.
    pub(crate) async fn finish(mut self) -> ExitStatus {
        drop(self.process.stdin.take());
        soon("the console to exit", self.process.wait()).await.unwrap()
    }

    /// With no goodbye.
    pub(crate) async fn crash(mut self) {
        self.process.kill().await.unwrap();
    }

    async fn next_line(&mut self, awaited: &str) -> String {
        let recent = self.transcript[self.transcript.len().saturating_sub(20)..].join("\n");
        let what = format!("{awaited:?} after:\n{recent}");
        let line = soon(&what, self.lines.recv()).await.unwrap_or_else(|| panic!("no {what}"));
        self.transcript.push(line.clone());
        line
    }
}
