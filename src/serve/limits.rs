//! The flags that bound what clients can cost.

use std::time::Duration;

use clap::builder::BoolishValueParser;
use igroteka_server::{LimitSettings, Proxies, TrustedProxy};

use crate::settings::whole_number;

/// For the database, mail, Telegram, and the clients who are being told that the server is full.
const SPARE_FILES: u64 = 256;

#[derive(clap::Args)]
#[group(id = "limits")]
#[command(next_help_heading = "Limits")]
pub(super) struct Args {
    /// Believe X-Forwarded-For and X-Forwarded-Proto from these addresses or networks, or from none
    /// [default: from this machine]
    #[arg(long, env = "IGROTEKA_TRUSTED_PROXY", value_name = "CIDR,…", value_delimiter = ',')]
    #[arg(value_parser = proxy_or_none)]
    trusted_proxy: Vec<ProxyOrNone>,
    /// How many connections may be open at once, WebSockets included
    #[arg(long, env = "IGROTEKA_MAX_CONNECTIONS", default_value_t = 50_000, value_name = "N")]
    #[arg(value_parser = whole_number(1..=u32::MAX))]
    max_connections: u32,
    /// How many WebSockets one address may have open
    #[arg(long, env = "IGROTEKA_SOCKETS_PER_ADDRESS", default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = whole_number(1..=u32::MAX))]
    sockets_per_address: u32,
    /// How long a client may take to send a request or to read what it is sent
    #[arg(long, env = "IGROTEKA_CLIENT_TIMEOUT", default_value_t = 20, value_name = "SECONDS")]
    #[arg(value_parser = whole_number(1..=3600_u64))]
    client_timeout: u64,
    /// Lift every limit on one address, user or connection, for tests and benchmarks
    #[arg(long, env = "IGROTEKA_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
}

#[derive(Clone, Copy)]
struct ProxyOrNone(Option<TrustedProxy>);

fn proxy_or_none(text: &str) -> Result<ProxyOrNone, &'static str> {
    let proxy = (!text.eq_ignore_ascii_case("none")).then(|| text.parse());
    proxy.transpose().map(ProxyOrNone)
}

impl Args {
    pub(super) fn proxies(&self) -> Proxies {
        match self.trusted_proxy.as_slice() {
            [] => Proxies::OnLoopback,
            named => Proxies::Named(named.iter().filter_map(|it| it.0).collect()),
        }
    }

    /// Connections stop short of `open_files`, so that a full server can still say so, and commit.
    pub(super) fn settings(&self, open_files: Option<u64>) -> LimitSettings {
        let possible = open_files.map(|files| files - SPARE_FILES.min(files / 2));
        let possible = possible.and_then(|files| files.try_into().ok()).unwrap_or(u32::MAX);
        LimitSettings {
            rate_limits: !self.no_rate_limits,
            max_connections: self.max_connections.min(possible),
            sockets_per_address: self.sockets_per_address,
            client_timeout: Duration::from_secs(self.client_timeout),
        }
    }
}
