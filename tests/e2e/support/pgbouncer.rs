//! Real PgBouncer in front of a test's PostgreSQL.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpSocket;
use tokio::process::{Child, Command};

use super::{Database, soon};

pub(crate) struct PgBouncer {
    pub(crate) url: String,
    _process: Child,
    _folder: TempDir,
}

impl PgBouncer {
    /// `settings` are lines for its configuration.
    pub(crate) async fn start(database: &Database, settings: &str) -> Self {
        // It cannot pick a free port. This one stays ours, and can be shared until one side listens.
        let reserved = TcpSocket::new_v4().unwrap();
        reserved.set_reuseaddr(true).unwrap();
        reserved.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let port = reserved.local_addr().unwrap().port();
        let behind = fs::read_to_string(database.folder().join("port")).unwrap();
        let folder = TempDir::new().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let configuration = format!(
            "[databases]\npostgres = host=127.0.0.1 user=igroteka port={behind}\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             {settings}\n"
        );
        fs::write(folder.path().join("pgbouncer.ini"), configuration).unwrap();

        let mut command = Command::new("pgbouncer");
        // Debian keeps it outside a user's PATH, and it refuses to run as root.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command.args(rustix::process::geteuid().is_root().then_some("--user=nobody"));
        command.arg("pgbouncer.ini").current_dir(&folder).stderr(Stdio::piped());
        let mut process = command.kill_on_drop(true).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut said = String::new();
        while !said.contains("process up") {
            said += &soon("PgBouncer", log.next_line()).await.unwrap().expect(&said);
        }
        tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
        let url = format!("postgres://igroteka@127.0.0.1:{port}/postgres");
        Self { url, _process: process, _folder: folder }
    }
}
