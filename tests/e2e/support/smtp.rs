//! A real SMTP server, aiosmtpd, and what it was told.

use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use super::{Certificates, soon};

pub(crate) struct Smtp {
    pub(crate) port: u16,
    reports: Lines<BufReader<ChildStdout>>,
    _process: Child,
}

impl Smtp {
    /// With certificates, it offers STARTTLS.
    pub(crate) async fn start(certificates: Option<&Certificates>) -> Self {
        let files = certificates.map(|it| [it.path("server.pem"), it.path("server.key")]);
        // The system's own Python, for which its packages are installed.
        let mut python = Command::new("/usr/bin/python3");
        python.args(["-c", include_str!("smtp_server.py")]).args(files.into_iter().flatten());
        let mut process = python.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut reports = BufReader::new(process.stdout.take().unwrap()).lines();
        let port = soon("its port", reports.next_line()).await.unwrap().expect("no aiosmtpd");
        Self { port: port.parse().unwrap(), reports, _process: process }
    }

    /// The `login`, `tls`, `greeting` and `letter` of the next connection, as far as it got.
    pub(crate) async fn next(&mut self) -> Value {
        let report = soon("a connection's end", self.reports.next_line()).await;
        serde_json::from_str(&report.unwrap().unwrap()).unwrap()
    }
}
