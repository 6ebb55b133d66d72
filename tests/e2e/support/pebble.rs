//! Pebble, the certificate authority that Let's Encrypt makes for tests, with a DNS of its own.

use std::fs;
use std::net::Ipv4Addr;
use std::process::Stdio;

use serde_json::json;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{Certificates, Log, Reply, own_address, soon};

const DAY: u32 = 24 * 60 * 60;

pub(crate) struct Pebble {
    /// It looks for the answer to its challenge on port 5002 here.
    pub(crate) address: Ipv4Addr,
    pub(crate) log: Log,
    own: Certificates,
    _processes: [Child; 2],
}

impl Pebble {
    /// Its certificates last three days. Every name leads to its own address.
    pub(crate) async fn start(refused_names: &[&str]) -> Self {
        let address = own_address();
        let own = Certificates::new(&format!("IP:{address}"));
        let config = json!({ "pebble": {
            "listenAddress": format!("{address}:14000"),
            "managementListenAddress": format!("{address}:15000"),
            "certificate": own.path("server.pem"),
            "privateKey": own.path("server.key"),
            "httpPort": 5002,
            "tlsPort": 5001,
            "domainBlocklist": refused_names,
            "certificateValidityPeriod": 3 * DAY,
        }});
        fs::write(own.path("pebble.json"), config.to_string()).unwrap();

        let (dns_at, answer) = (format!("{address}:8053"), address.to_string());
        let mut dns = Command::new("pebble-challtestsrv");
        dns.args([
            "-dns01",
            &dns_at,
            "-management",
            &format!("{address}:8055"),
            "-defaultIPv4",
            &answer,
        ]);
        dns.args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]).stdout(Stdio::null());
        let mut pebble = Command::new("pebble");
        pebble
            .args(["-config", &own.path("pebble.json"), "-dnsserver", &dns_at])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Left alone it dawdles, and refuses good requests at random.
        pebble.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
        let mut processes = [dns, pebble].map(|mut it| it.kill_on_drop(true).spawn().unwrap());
        for port in [8053, 14000, 15000] {
            soon("pebble", async { while TcpStream::connect((address, port)).await.is_err() {} })
                .await;
        }
        Self {
            address,
            log: Log::read(processes[1].stdout.take().unwrap()),
            own,
            _processes: processes,
        }
    }

    pub(crate) fn directory(&self) -> String {
        format!("https://{}:14000/dir", self.address)
    }

    /// For `SSL_CERT_FILE`, by which its own address is trusted.
    pub(crate) fn own_root(&self) -> String {
        self.own.path("ca.pem")
    }

    /// The root of what it issues, in PEM.
    pub(crate) async fn root(&self) -> Vec<u8> {
        let own = reqwest::Certificate::from_pem(&fs::read(self.own_root()).unwrap()).unwrap();
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([own]).build().unwrap();
        Reply::to(client.get(format!("https://{}:15000/roots/0", self.address))).await.text.into()
    }
}
