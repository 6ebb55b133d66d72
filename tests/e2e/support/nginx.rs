//! Real nginx with the configuration that we ship, in which only names, paths and ports change.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::process::{Child, Command};

use reqwest::{Certificate, Client, Method, RequestBuilder, StatusCode, header, redirect};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::{Guest, Reply, Socket, soon};

const SHIPPED: &str = include_str!("../../../packaging/nginx.conf");
/// What a distribution's own `nginx.conf` would say. `user` counts only under root.
const MAIN: &str = "daemon off; user root; worker_processes 2; pid nginx.pid; events {}
    http {
        access_log off;
        client_body_temp_path tmp; proxy_temp_path tmp;
        fastcgi_temp_path tmp; scgi_temp_path tmp; uwsgi_temp_path tmp;
        include site.conf;
    }";
const SELF_SIGN: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
    -subj /CN=igroteka -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
    -keyout privkey.pem -out fullchain.pem";

pub(crate) struct Nginx {
    /// `https://127.0.0.1:PORT/games`
    pub(crate) url: String,
    /// nginx cannot pick a free port, so it inherits this. Callers queue on it until nginx is up.
    listener: Option<TcpListener>,
    process: Option<Child>,
    client: Client,
    folder: TempDir,
}

impl Nginx {
    /// Takes a port and makes a certificate. The nodes need [`Self::flags`] before nginx needs them.
    pub(crate) fn reserve() -> Self {
        let folder = TempDir::new().unwrap();
        let mut openssl = Command::new("openssl");
        let signed = openssl.args(SELF_SIGN.split(' ')).current_dir(&folder).output();
        assert!(signed.as_ref().is_ok_and(|it| it.status.success()), "openssl: {signed:?}");

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("https://{}/games", listener.local_addr().unwrap());
        let client = client(&folder, Ipv4Addr::LOCALHOST);
        Self { url, listener: Some(listener), process: None, client, folder }
    }

    /// What the configuration tells an operator to start each node with.
    pub(crate) fn flags(&self) -> Vec<&str> {
        vec!["--public-url", &self.url, "--trusted-proxy", "127.0.0.1"]
    }

    /// A node is its `HOST:PORT`, with or without `http://`.
    pub(crate) fn start(&mut self, nodes: &[&str]) {
        self.start_with(SHIPPED, nodes);
    }

    /// As an operator who left `line` out would.
    pub(crate) fn start_without(&mut self, line: &str, nodes: &[&str]) {
        self.start_with(&replace(SHIPPED, line, ""), nodes);
    }

    fn start_with(&mut self, site: &str, nodes: &[&str]) {
        let listener = self.listener.take().expect("nginx has been started already");
        let folder = self.folder.path();
        let one_node = site.lines().find(|line| line.contains("server 127.0.0.1:8080")).unwrap();
        let line_for =
            |node: &&str| one_node.replace("127.0.0.1:8080", node.trim_start_matches("http://"));
        let unused = |name| format!("listen unix:{}/{name}", folder.display());
        let changes = [
            (one_node, nodes.iter().map(line_for).collect()),
            ("listen 443", format!("listen {}", listener.local_addr().unwrap())),
            ("listen [::]:443", unused("443v6")),
            ("listen 80", unused("80")),
            ("listen [::]:80", unused("80v6")),
            ("/etc/letsencrypt/live/example.org", folder.display().to_string()),
        ];
        let site =
            changes.iter().fold(site.to_owned(), |site, (old, new)| replace(&site, old, new));
        fs::write(folder.join("site.conf"), site).unwrap();
        fs::write(folder.join("nginx.conf"), MAIN).unwrap();

        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        // The descriptors of inherited listeners. Standard input is the one that safe code can pass.
        nginx.env("NGINX", "0;").stdin(OwnedFd::from(listener));
        self.process = Some(nginx.spawn().expect("nginx is not installed"));
    }

    /// Makes later requests come from another loopback address.
    pub(crate) fn call_from(&mut self, address: Ipv4Addr) {
        self.client = client(&self.folder, address);
    }

    /// For `SSL_CERT_FILE`.
    pub(crate) fn certificate(&self) -> PathBuf {
        self.folder.path().join("fullchain.pem")
    }

    /// `path` is under the sub-path.
    pub(crate) fn request(&self, guest: &Guest, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}{path}", self.url));
        guest.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub(crate) async fn get(&self, guest: &Guest, path: &str) -> Reply {
        Reply::to(self.request(guest, Method::GET, path)).await
    }

    pub(crate) async fn post(&self, guest: &Guest, path: &str, body: Value) -> Reply {
        Reply::to(self.request(guest, Method::POST, path).json(&body)).await
    }

    pub(crate) async fn guest(&self, name: &str) -> Guest {
        self.post(&Guest::anonymous(), "/api/guests", json!({ "name": name })).await.into()
    }

    /// Opens the room's socket over TLS. A refusal is its HTTP status.
    pub(crate) async fn connect(
        &self,
        guest: &Guest,
        code: &str,
        headers: &[(&str, &str)],
    ) -> Result<Socket, u16> {
        let request = self
            .request(guest, Method::GET, &format!("/api/rooms/{code}/ws"))
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let response = soon("a handshake", request.send()).await.unwrap();
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(response.status().as_u16());
        }
        // Through a pipe, because the upgraded connection itself is not `Sync`.
        let mut upgraded = response.upgrade().await.unwrap();
        let (near, mut far) = tokio::io::duplex(64 * 1024);
        tokio::spawn(async move { tokio::io::copy_bidirectional(&mut far, &mut upgraded).await });
        let stream = WebSocketStream::from_raw_socket(near, Role::Client, None);
        Ok(Socket::over(Box::new(stream.await), guest, code).await)
    }
}

impl Drop for Nginx {
    /// SIGKILL would leave its workers running.
    fn drop(&mut self) {
        if let Some(master) = &mut self.process {
            let _ended_already = kill_process(Pid::from_child(master), Signal::TERM);
            let _status = master.wait();
        }
    }
}

fn client(folder: &TempDir, from: Ipv4Addr) -> Client {
    let certificate = fs::read(folder.path().join("fullchain.pem")).unwrap();
    Client::builder()
        .no_proxy()
        .local_address(IpAddr::V4(from))
        .redirect(redirect::Policy::none())
        .tls_certs_only([Certificate::from_pem(&certificate).unwrap()])
        .build()
        .unwrap()
}

#[track_caller]
fn replace(site: &str, old: &str, new: &str) -> String {
    assert!(site.contains(old), "packaging/nginx.conf no longer has {old:?}");
    site.replace(old, new)
}
