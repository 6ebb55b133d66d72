//! Real consoles at a server in this process, on a clock that the test moves.

use std::time::Duration;

use igroteka_accounts::Accounts;
use igroteka_live::{Clock, Config, Rooms};
use igroteka_server::{Address, LimitSettings, Server};
use igroteka_store::Store;
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::den_at;
use crate::support::{Console, USUAL_SEED};

/// A match of Durak on the strict clock, in which Ann is to attack.
async fn dealt<const N: usize>(data: &TempDir) -> (Rooms, [Console; N]) {
    igroteka_room::seed_deals(USUAL_SEED);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (store, address) = (Store::open(data.path()).unwrap(), listener.local_addr().unwrap());
    let rooms = Rooms::start(store.clone(), Clock::manual(), Config::default());
    let server = Server {
        accounts: Accounts::new(store),
        rooms: rooms.clone(),
        telegram: None,
        telegram_login: None,
        mailer: None,
        address: Address { listening_on: address, public: None, has_tls: false },
        files: &[],
        limits: LimitSettings {
            rate_limits: false,
            max_connections: 100,
            sockets_per_address: 100,
            client_timeout: Duration::from_secs(20),
        },
        proxies: igroteka_server::Proxies::OnLoopback,
        metrics_token: None,
        backups: None,
        tls: None,
    };
    tokio::spawn(server.run(listener, Default::default()));

    let mut consoles = den_at(&format!("http://{address}"), &N.to_string()).await;
    consoles[0].answers("s", "Your turn. Attack").await;
    (rooms, consoles)
}

#[tokio::test]
async fn idling_excludes_after_a_warning() {
    let data = TempDir::new().unwrap();
    let (rooms, [mut ann, mut bob]) = dealt(&data).await;
    rooms.clock().advance(Duration::from_secs(20));
    ann.expect("Ann has 10 seconds left to move.").await;
    rooms.clock().advance(Duration::from_secs(10));
    ann.expect("Ann did not move in time and is out of the match.").await;
    assert!(bob.expect("The room has closed.").await.contains("ranking:\n  1. Bob (you)\nThe"));
}

#[tokio::test]
async fn a_lost_connection_excludes_after_a_warning() {
    let data = TempDir::new().unwrap();
    let (rooms, [mut ann, mut bob, cy]) = dealt(&data).await;
    cy.crash().await;
    ann.expect("Cy has lost the connection and has 30 seconds to return.").await;
    rooms.clock().advance(Duration::from_secs(15));
    // Each move restarts the mover's clock, so that Cy's time is the first to run out.
    ann.answers("1", "Ann leads").await;
    rooms.clock().advance(Duration::from_secs(15));
    bob.expect("Cy did not return in time and is out of the match.").await;
}
