//! A network between a client and the server, which a test can break, and which outlasts a restart.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::Server;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Network {
    Up,
    /// What the server sends is lost, and nothing is closed.
    OneWay,
    Down,
}

pub(crate) struct Relay {
    /// `ws://127.0.0.1:PORT`
    pub(crate) url: String,
    pub(crate) network: watch::Sender<Network>,
    server: watch::Sender<String>,
}

impl Relay {
    pub(crate) async fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("ws://{}", listener.local_addr().unwrap());
        let (network, server) =
            (watch::Sender::new(Network::Up), watch::Sender::new(server.url.clone()));
        tokio::spawn(relay(listener, server.subscribe(), network.subscribe()));
        Self { url, network, server }
    }

    /// For a server that has restarted, on another port.
    pub(crate) fn follow(&self, server: &Server) {
        self.server.send_replace(server.url.clone());
    }
}

/// Passes connections on to the server, for as long as the network lets it.
async fn relay(
    listener: TcpListener,
    server: watch::Receiver<String>,
    network: watch::Receiver<Network>,
) {
    while let Ok((mut near, _)) = listener.accept().await {
        let address = server.borrow().replace("http://", "");
        let Ok(mut far) = TcpStream::connect(address).await else { continue };
        let mut network = network.clone();
        let state = network.clone();
        tokio::spawn(async move {
            let ((mut from_near, mut to_near), (mut from_far, mut to_far)) =
                (near.split(), far.split());
            let downstream = async {
                let mut buffer = [0; 4096];
                while let Ok(read @ 1..) = from_far.read(&mut buffer).await
                    && (*state.borrow() != Network::Up
                        || to_near.write_all(&buffer[..read]).await.is_ok())
                {}
            };
            tokio::select! {
                biased;
                _ = network.wait_for(|&state| state == Network::Down) => {}
                _ = tokio::io::copy(&mut from_near, &mut to_far) => {}
                () = downstream => {}
            }
        });
    }
}
