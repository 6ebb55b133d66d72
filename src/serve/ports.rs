//! Where the server listens.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::{fmt, io};

use tokio::net::TcpListener;

pub(crate) enum Port {
    /// `HOST:PORT`
    Named(String),
    /// Port 443 on every address.
    Https,
}

impl Port {
    pub(crate) fn of(listen: Option<String>, has_tls: bool) -> Self {
        match listen {
            Some(listen) => Self::Named(listen),
            None if has_tls => Self::Https,
            None => Self::Named("127.0.0.1:8080".to_owned()),
        }
    }

    /// The error is a line for the operator, who can choose another address with `flag`.
    pub(crate) async fn bind(self, flag: &str) -> Result<TcpListener, String> {
        // The first takes IPv4 too. The second is for a machine with no IPv6.
        let everywhere: [SocketAddr; 2] =
            [(Ipv6Addr::UNSPECIFIED, 443).into(), (Ipv4Addr::UNSPECIFIED, 443).into()];
        let bound = match &self {
            Self::Named(address) => TcpListener::bind(address).await,
            Self::Https => TcpListener::bind(&everywhere[..]).await,
        };
        bound.map_err(|error| cannot_listen(&self.to_string(), flag, &error))
    }
}

impl fmt::Display for Port {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Named(address) => address,
            Self::Https => "port 443",
        })
    }
}

fn cannot_listen(address: &str, flag: &str, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "{address} is in use. Stop the program that listens there, or choose another port with {flag}."
        ),
        io::ErrorKind::PermissionDenied => format!(
            "this user may not listen on {address}. Use the packaged service, or run `sudo setcap cap_net_bind_service=+ep` on this program."
        ),
        _ => format!(
            "cannot listen on {address}: {error}. Give {flag} an address of this machine and a port, such as 0.0.0.0:8080."
        ),
    }
}
