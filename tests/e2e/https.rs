//! HTTPS from the server itself, with an authority's certificate or one's own, and from Caddy.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::sync::Arc;

use reqwest::Method;
use reqwest::tls::TlsInfo;
use serde_json::json;
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::process::Command;

use crate::support::{Certificates, Database, Guest, Log, Pebble, Reply, Server, Site};
use crate::support::{clock_off_by, igroteka, own_address, play_to_the_end, refusal, serve, soon};

const DOMAIN: &str = "games.test";

/// It answers the challenge on `port`, and its clock is off by `offset`.
async fn start(
    pebble: &Pebble,
    database: &Arc<Database>,
    port: u16,
    offset: &str,
) -> (Server, Log) {
    let (plain, directory) = (format!("{}:{port}", pebble.address), pebble.directory());
    let flags = ["--domain", "Games.Test", "--acme-directory", &directory, "--listen-http", &plain];
    let clock = clock_off_by(offset).await;
    let mut server = Server::launch_with(database.clone(), &flags, |command| {
        command.env("SSL_CERT_FILE", pebble.own_root()).envs(clock).stderr(Stdio::piped())
    })
    .await;
    let log = Log::of(&mut server);
    (server, log)
}

fn visit(server: &Server, root: &[u8]) -> Site {
    let address: std::net::SocketAddr = server.url.trim_start_matches("http://").parse().unwrap();
    Site::new(format!("https://{DOMAIN}:{}", address.port()), root, |it| {
        it.resolve(DOMAIN, address).tls_info(true)
    })
}

async fn certificate(site: &Site) -> Vec<u8> {
    let response = site.request(&Guest::anonymous(), Method::GET, "/healthz").send().await.unwrap();
    response.extensions().get::<TlsInfo>().unwrap().peer_certificate().unwrap().to_vec()
}

/// Returns the room's code.
async fn play_a_match(site: &Site, meanwhile: impl AsyncFnOnce()) -> String {
    let login = site.post(&Guest::anonymous(), "/api/guests", json!({ "name": "Ann" })).await;
    assert!(login.header("set-cookie").ends_with("; Secure"));
    let (ann, bob) = (Guest::from(login), site.guest("Bob").await);
    let code =
        site.post(&ann, "/api/rooms", json!({})).await.ok()["code"].as_str().unwrap().to_owned();
    site.post(&bob, &format!("/api/rooms/{code}/join"), json!({})).await.ok();
    let mut sockets = [
        site.connect(&ann, &code, &[]).await.unwrap(),
        site.connect(&bob, &code, &[]).await.unwrap(),
    ];
    sockets[0].done(json!({ "type": "start" })).await;
    meanwhile().await;
    play_to_the_end(&mut sockets).await;
    code
}

#[tokio::test]
#[ignore = "needs pebble and faketime"]
async fn a_domain_gets_a_certificate_keeps_it_through_a_restart_and_renews_it() {
    let (mut pebble, database) = (Pebble::start(&[]).await, Database::sqlite());
    let root = pebble.root().await;
    let busy = TcpListener::bind((pebble.address, 5002)).unwrap();
    let (server, mut log) = start(&pebble, &database, 5002, "+0").await;
    log.until(":5002 is in use. Stop the program").await;
    drop(busy);
    log.until("games.test has a new certificate").await;
    let first = certificate(&visit(&server, &root)).await;

    let plain = Site::new(format!("http://{}:5002", pebble.address), &root, |it| it);
    let moved = plain
        .request(&Guest::anonymous(), Method::GET, "/r/K7M2QX?a=b")
        .header("host", "evil.test");
    let moved = Reply::to(moved).await;
    assert_eq!((moved.status, moved.header("location")), (308, "https://games.test/r/K7M2QX?a=b"));
    let authority =
        database.folder().join("certificates").read_dir().unwrap().next().unwrap().unwrap();
    for file in ["account.json", "games.test.pem"] {
        assert_eq!(
            authority.path().join(file).metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }

    let mut server = server;
    for (offset, is_renewed) in [("+47h", false), ("+49h", true)] {
        server.process.kill().await.unwrap();
        (server, log) = start(&pebble, &database, 5002, offset).await;
        log.until(if is_renewed { "has a new certificate" } else { "plain HTTP is redirected" })
            .await;
        let site = visit(&server, &root);
        let code = play_a_match(&site, async || {}).await;
        assert_eq!(certificate(&site).await != first, is_renewed);
        let page = site.get(&Guest::anonymous(), &format!("/api/rooms/{code}")).await.ok();
        assert_eq!(page["invite"]["url"], format!("https://games.test/r/{code}"));
    }
    // By this clock the new one is due as well, which must not set off a run of orders.
    assert!(log.until("Check this machine's clock").await.ends_with("The next try is in 1 min."));
    for _ in 0..2 {
        pebble.log.until("Issued certificate").await;
    }
    assert_eq!(pebble.log.seen.iter().filter(|it| it.contains("accounts in memory")).count(), 1);

    server.process.kill().await.unwrap();
    let (_server, mut log) = start(&pebble, &database, 5002, "+4d").await;
    log.until("the certificate of games.test expired on").await;
    log.until("has a new certificate").await;
}

#[tokio::test]
#[ignore = "needs pebble and faketime"]
async fn a_failed_order_is_one_line_and_a_restart_does_not_hurry_the_next() {
    for (refused, port, advice) in [
        (&[][..], 5003, "it does not lead here. Point its A"),
        (&[DOMAIN], 5002, "the authority refused the order"),
    ] {
        let (pebble, database) = (Pebble::start(refused).await, Database::sqlite());
        let mut waits = Vec::new();
        for (offset, reports) in [("+0", 1), ("+2m", 2), ("+3m", 1), ("+8m", 2)] {
            let (mut server, mut log) = start(&pebble, &database, port, offset).await;
            for _ in 0..reports {
                assert!(
                    log.until("no certificate for games.test: ").await.contains(advice),
                    "{:?}",
                    log.seen
                );
            }
            waits
                .push(log.seen.last().unwrap().rsplit(' ').nth(1).unwrap().parse::<u32>().unwrap());
            server.process.kill().await.unwrap();
        }
        assert!(matches!(waits[..], [1, 5, 3 | 4, 15]), "{waits:?}");

        let mut check = igroteka();
        check
            .args(["check", "--domain", DOMAIN, "--acme-directory", &pebble.directory()])
            .args(database.flags());
        // So that it asks nobody for the name.
        let output = check
            .env("HTTPS_PROXY", format!("http://{}:1", pebble.address))
            .output()
            .await
            .unwrap();
        assert!(
            String::from_utf8(output.stdout)
                .unwrap()
                .contains(&format!("FAIL  Certificate: no certificate for games.test: {advice}"))
        );
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn ones_own_files_are_read_again_while_a_match_goes_on() {
    let [old, new] = [(); 2].map(|()| Certificates::new(&format!("DNS:{DOMAIN}")));
    let [old_root, new_root] = [&old, &new].map(|it| fs::read(it.path("ca.pem")).unwrap());
    let [chain, key] = ["server.pem", "server.key"].map(|file| old.path(file));
    let flags = ["--tls-cert", &chain, "--tls-key", &key, "--client-timeout", "3"];
    let mut server =
        Server::launch_with(Database::sqlite(), &flags, |it| it.stderr(Stdio::piped())).await;
    let mut log = Log::of(&mut server);
    let mut silent = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();

    let renew = async || {
        fs::copy(new.path("server.pem"), &chain).unwrap();
        log.until("--tls-key is not the key of --tls-cert").await;
        certificate(&visit(&server, &old_root)).await;
        fs::copy(new.path("server.key"), &key).unwrap();
        log.until("the renewed certificate is in use").await;
    };
    play_a_match(&visit(&server, &old_root), renew).await;
    certificate(&visit(&server, &new_root)).await;
    assert!(soon("a handshake to time out", silent.read_u8()).await.is_err());
}

#[tokio::test]
#[ignore = "needs openssl and faketime"]
async fn unusable_settings_are_one_line_and_so_is_a_certificate_that_browsers_refuse() {
    let (files, folder) = (Certificates::new("DNS:games.test"), TempDir::new().unwrap());
    let [chain, key, other] = ["server.pem", "server.key", "self.key"].map(|file| files.path(file));
    for (flags, words) in [
        (&["--tls-cert", &chain][..], "go together"),
        (&["--tls-cert", &key, "--tls-key", &chain], "--tls-cert holds no certificate"),
        (&["--tls-cert", &chain, "--tls-key", &chain], "--tls-key holds no usable key"),
        (&["--tls-cert", &chain, "--tls-key", &other], "is not the key"),
        (&["--tls-cert", "nowhere.pem", "--tls-key", &key], "cannot read nowhere.pem"),
        (&["--domain", "192.0.2.1"], "cannot use --domain: expected one name"),
        (&["--domain", DOMAIN, "--public-url", "https://other.test"], "on --domain"),
        (&["--listen-http", "127.0.0.1:0"], "Add --domain"),
    ] {
        let line = refusal(serve().args(flags).arg("--data").arg(folder.path())).await;
        assert!(line.contains(words), "{line}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let (flags, clock) = (["--tls-cert", &chain, "--tls-key", &key], clock_off_by("+40d").await);
    let mut server =
        Server::launch_with(Database::sqlite(), &flags, |it| it.envs(clock).stderr(Stdio::piped()))
            .await;
    assert!(Log::of(&mut server).until("server.pem expired on").await.contains("Replace it"));

    fs::write(
        &chain,
        ["\u{feff}", &fs::read_to_string(&chain).unwrap().replace('\n', "\r\n")].concat(),
    )
    .unwrap();
    let flags = [&flags[..], &["--public-url", "https://other.test"]].concat();
    let mut server =
        Server::launch_with(Database::sqlite(), &flags, |it| it.stderr(Stdio::piped())).await;
    Log::of(&mut server).until("server.pem is not for other.test").await;
    let plain = Guest::anonymous().get(&server, "/").await;
    assert!(plain.status == 400 && plain.text.starts_with("Put https://"), "{}", plain.text);
}

#[tokio::test]
#[ignore = "needs caddy"]
async fn the_shipped_caddyfile_carries_a_match() {
    let (address, home) = (own_address(), TempDir::new().unwrap());
    let url = format!("https://{DOMAIN}:8443");
    let server =
        Server::launch(Database::sqlite(), &["--public-url", &url, "--trusted-proxy", "127.0.0.1"])
            .await;
    // Caddy's own authority, and nothing beyond this test's address.
    let options = format!(
        "{{\nadmin off\nlocal_certs\nskip_install_trust\nhttp_port 8080\nhttps_port 8443\ndefault_bind {address}\nauto_https disable_redirects\n}}\n"
    );
    let site = include_str!("../../packaging/Caddyfile").replace("games.example.org", DOMAIN);
    let site = site.replace("127.0.0.1:8080", server.url.trim_start_matches("http://"));
    fs::write(home.path().join("Caddyfile"), options + &site).unwrap();
    let mut caddy = Command::new("caddy");
    caddy
        .arg("run")
        .current_dir(&home)
        .envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|it| (it, home.path())));
    let mut caddy = caddy.stderr(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut log = Log::read(caddy.stderr.take().unwrap());
    log.until("certificate obtained successfully").await;

    let root = fs::read(home.path().join("caddy/pki/authorities/local/root.crt")).unwrap();
    let site = Site::new(url, &root, |it| it.resolve(DOMAIN, (address, 8443).into()));
    let ask = || site.request(&Guest::anonymous(), Method::GET, "/healthz").send();
    soon("Caddy to use it", async { while ask().await.is_err() {} }).await;
    play_a_match(&site, async || {}).await;
}
