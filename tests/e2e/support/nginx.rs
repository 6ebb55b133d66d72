//! Real nginx with the configuration that we ship, in which only names, paths and ports change.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::ops::Deref;
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::Site;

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
    /// At `https://127.0.0.1:PORT/games`.
    site: Site,
    /// nginx cannot pick a free port, so it inherits this. Callers queue on it until nginx is up.
    listener: Option<TcpListener>,
    process: Option<Child>,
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
        let site = site(url, &folder, Ipv4Addr::LOCALHOST);
        Self { site, listener: Some(listener), process: None, folder }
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
        self.site = site(self.url.clone(), &self.folder, address);
    }

    /// For `SSL_CERT_FILE`.
    pub(crate) fn certificate(&self) -> PathBuf {
        self.folder.path().join("fullchain.pem")
    }
}

impl Deref for Nginx {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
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

fn site(url: String, folder: &TempDir, from: Ipv4Addr) -> Site {
    let certificate = fs::read(folder.path().join("fullchain.pem")).unwrap();
    Site::new(url, &certificate, |client| client.local_address(IpAddr::V4(from)))
}

#[track_caller]
fn replace(site: &str, old: &str, new: &str) -> String {
    assert!(site.contains(old), "packaging/nginx.conf no longer has {old:?}");
    site.replace(old, new)
}
