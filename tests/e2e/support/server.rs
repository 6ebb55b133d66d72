//! The binary as a child process, on a free port and a folder of its own.

use std::ffi::OsString;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use super::disk::unless_root;
use super::{Database, Guest, SEED_VARIABLE, Socket, USUAL_SEED, soon};

const BINARY: &str = env!("CARGO_BIN_EXE_igroteka");
/// No rate limits, and bots that move at once.
const QUICK: [&str; 3] = ["--no-rate-limits", "--bot-pace", "0"];

/// The binary, with none of the developer's own settings.
pub(crate) fn igroteka() -> Command {
    isolated(Command::new(BINARY))
}

fn isolated(mut command: Command) -> Command {
    command.env_clear().stdin(Stdio::null()).kill_on_drop(true);
    // A server on PostgreSQL would mark the developer's own data folder as out of use.
    command.env("HOME", "/dev/null");
    command.env(SEED_VARIABLE, USUAL_SEED.to_string());
    command
}

/// A server on a free port, to which a test adds its settings.
pub(crate) fn serve() -> Command {
    on_a_free_port(igroteka())
}

/// [`serve`], in a namespace where `hosts` stands in for `/etc/hosts`.
pub(crate) fn serve_with_hosts(hosts: &Path) -> Command {
    let mut command = isolated(Command::new("unshare"));
    command.args(unless_root(&["--map-root-user"]));
    command.args(["--mount", "sh", "-c", r#"mount --bind "$0" /etc/hosts && exec "$@""#]);
    command.arg(hosts).arg(BINARY);
    on_a_free_port(command)
}

/// The variables that have libfaketime move a process's clock by `offset`, such as `+3h`.
pub(crate) async fn clock_off_by(offset: &str) -> [(&'static str, String); 3] {
    let mut faketime = Command::new("faketime");
    let library =
        faketime.args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output().await.unwrap();
    let library = String::from_utf8(library.stdout).unwrap().trim().to_owned();
    [
        ("LD_PRELOAD", library),
        ("FAKETIME", offset.to_owned()),
        ("DONT_FAKE_MONOTONIC", "1".to_owned()),
    ]
}

fn on_a_free_port(mut command: Command) -> Command {
    command.env("IGROTEKA_LISTEN", "127.0.0.1:0");
    command
}

/// Expects `command` to do nothing but say why in one line and exit with 1. Returns the line.
pub(crate) async fn refusal(command: &mut Command) -> String {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdout = BufReader::new(process.stdout.take().unwrap()).lines();
    assert_eq!(soon("an exit", stdout.next_line()).await.unwrap(), None, "{command:?}");
    let output = process.wait_with_output().await.unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    error
}

pub(crate) struct Server {
    /// `http://127.0.0.1:PORT`. A restart changes the port.
    pub(crate) url: String,
    /// What follows the first line.
    pub(crate) stdout: Lines<BufReader<ChildStdout>>,
    pub(crate) process: Child,
    flags: Vec<String>,
    seed: Option<OsString>,
    pub(crate) database: Arc<Database>,
}

impl Server {
    pub(crate) async fn start() -> Self {
        Self::start_with(&QUICK).await
    }

    /// Every room's first match gets the same deal from `seed`, its second another, and so on.
    pub(crate) async fn seeded(seed: u64) -> Self {
        Self::launch_seeded(Database::of_this_run(), &QUICK, seed).await
    }

    /// Deals at random, as a release does.
    pub(crate) async fn unseeded(database: Arc<Database>) -> Self {
        Self::launch_with(database, &QUICK, |command| command.env_remove(SEED_VARIABLE)).await
    }

    pub(crate) async fn start_with(flags: &[&str]) -> Self {
        Self::launch(Database::of_this_run(), flags).await
    }

    pub(crate) async fn start_on(database: Arc<Database>) -> Self {
        Self::launch(database, &QUICK).await
    }

    pub(crate) async fn launch(database: Arc<Database>, flags: &[impl ToString]) -> Self {
        Self::launch_with(database, flags, |command| command).await
    }

    pub(super) async fn launch_seeded(database: Arc<Database>, flags: &[&str], seed: u64) -> Self {
        Self::launch_with(database, flags, |it| it.env(SEED_VARIABLE, seed.to_string())).await
    }

    /// `adjust` may set variables, or pipe the log.
    pub(crate) async fn launch_with(
        database: Arc<Database>,
        flags: &[impl ToString],
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Self {
        let mut command = isolated(database.command(BINARY).into());
        adjust(&mut command);
        Self::run(command, database, flags).await
    }

    #[cfg(target_os = "linux")]
    pub(crate) async fn start_on_one_core() -> Self {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let (_, allowed) = status.split_once("Cpus_allowed_list:\t").unwrap();
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", allowed.split([',', '-', '\n']).next().unwrap(), BINARY]);
        Self::run(isolated(command), Database::of_this_run(), &QUICK).await
    }

    async fn run(command: Command, database: Arc<Database>, flags: &[impl ToString]) -> Self {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let mut command = on_a_free_port(command);
        command.arg("serve").args(database.flags()).args(&flags);
        Self { flags, ..Self::spawn(command, database).await }
    }

    /// `command` has all its settings, and `database` is the one that they lead to.
    pub(crate) async fn spawn(mut command: Command, database: Arc<Database>) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(process.stdout.take().unwrap()).lines();
        let first_line = soon("the server's address", stdout.next_line())
            .await
            .unwrap()
            .expect("the server exited");
        let url = format!("http://127.0.0.1:{}", first_line.rsplit(':').next().unwrap());
        let seed = command.as_std().get_envs().find(|(name, _)| *name == SEED_VARIABLE);
        let seed = seed.and_then(|(_, seed)| seed).map(OsString::from);
        Self { url, stdout, process, flags: Vec::new(), seed, database }
    }

    /// One more process on the same database, with the same flags and seed.
    pub(crate) async fn another_node(&self) -> Self {
        Self::launch_with(self.database.clone(), &self.flags, |command| match &self.seed {
            Some(seed) => command.env(SEED_VARIABLE, seed),
            None => command.env_remove(SEED_VARIABLE),
        })
        .await
    }

    /// The most memory that it has held, from /proc.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub(crate) fn peak_mib(&self) -> f64 {
        let status = format!("/proc/{}/status", self.process.id().unwrap());
        let status = std::fs::read_to_string(status).unwrap();
        let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        peak.parse::<f64>().unwrap() / 1024.0
    }

    pub(crate) fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.process.id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        // On a busy machine its threads run on for a while.
        if signal == Signal::STOP {
            waitid(WaitId::Pid(pid), WaitIdOptions::STOPPED).unwrap();
        }
    }

    pub(crate) async fn stop_with(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        soon("the server to exit", self.process.wait()).await.unwrap()
    }

    /// Starts again on the same data, after `kill -9` if it still runs.
    pub(crate) async fn restart(mut self) -> Self {
        if self.process.id().is_some() {
            self.stop_with(Signal::KILL).await;
        }
        self.another_node().await
    }

    pub(crate) async fn guest(&self, name: &str) -> Guest {
        Guest::anonymous().post(self, "/api/guests", json!({ "name": name })).await.into()
    }

    /// A lobby with `players` connected guests. The first is the host.
    pub(crate) async fn table(&self, game: &str, players: usize) -> Vec<Socket> {
        let host = self.guest("Player 1").await;
        let code = host.create_room(self, json!({ "game": game })).await;
        let mut sockets = vec![host.connect(self, &code).await];
        for number in 2..=players {
            let guest = self.guest(&format!("Player {number}")).await;
            guest.join(self, &code).await.ok();
            sockets.push(guest.connect(self, &code).await);
        }
        sockets
    }
}
