//! The tarball and the Debian package, unpacked outside the checkout.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::support::{Console, Reply, igroteka, soon};

/// Runs a line of shell in `folder`, and returns all that it printed.
async fn shell(folder: &Path, line: &str) -> String {
    let output = Command::new("bash").args(["-ec", line]).current_dir(folder).output().await;
    let output = output.unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{line}\n{printed}");
    printed
}

#[tokio::test]
#[ignore = "needs dpkg-dev and systemd-analyze"]
async fn both_packages_are_complete_and_run_without_rust_or_node() {
    let folder = TempDir::new().unwrap();
    let out = folder.path();
    let (checkout, binary) = (env!("CARGO_MANIFEST_DIR"), env!("CARGO_BIN_EXE_igroteka"));
    shell(out, &format!("'{checkout}/scripts/package' --binary '{binary}' --out .")).await;
    shell(out, "dpkg-deb --raw-extract igroteka_*.deb deb").await;
    shell(out, "mkdir -p tar/usr/local; tar -xf *.tar.gz --strip-components=1 -C tar/usr/local")
        .await;

    for (root, prefix) in [("deb", "usr"), ("tar", "usr/local")] {
        let (root, prefix) = (out.join(root), out.join(root).join(prefix));
        it_serves_a_match(&prefix).await;
        it_has_its_manuals(&prefix).await;
        its_unit_is_sound(&root, &prefix).await;
    }

    let depends = shell(out, "dpkg-deb --field igroteka_*.deb Depends").await;
    assert!(depends.contains("libc6 (>= ") && depends.contains("ca-certificates"), "{depends}");
    let conffile = fs::read_to_string(out.join("deb/DEBIAN/conffiles")).unwrap();
    let settings = out.join(format!("deb{}", conffile.trim()));
    assert_eq!(settings.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

async fn it_serves_a_match(prefix: &Path) {
    let home = TempDir::new().unwrap();
    let installed = |arguments: &[&str]| {
        let mut command = Command::new("igroteka");
        command.env_clear().env("PATH", prefix.join("bin")).env("HOME", home.path());
        command.args(arguments).current_dir(&home).kill_on_drop(true);
        command
    };
    let mut serve = installed(&["--listen", "127.0.0.1:0", "--no-rate-limits", "--bot-pace", "0"]);
    let mut server = serve.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let first_line = soon("the address", lines.next_line()).await.unwrap().unwrap();
    let url = first_line.rsplit(' ').next().unwrap();

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let page = Reply::to(client.get(url)).await.text;
    let script = page.split('"').find(|value| value.ends_with(".js")).unwrap();
    assert_eq!(Reply::to(client.get(format!("{url}/{script}"))).await.status, 200);

    let mut ann = Console::spawn(&mut installed(&["play", "--server", url, "--name", "Ann"]));
    ann.create("den 2").await;
    ann.answers("add random", "takes a seat").await;
    ann.send("start").await;
    ann.play_to_the_end().await;

    let account = json!({ "email": "ann@example.org", "password": "correct horse battery" });
    let guest = client.post(format!("{url}/api/guests")).json(&json!({ "name": "Ann" }));
    let token = Reply::to(guest).await.ok()["token"].as_str().unwrap().to_owned();
    Reply::to(client.post(format!("{url}/api/accounts")).bearer_auth(token).json(&account))
        .await
        .ok();
    let link = installed(&["reset-link", "ann@example.org"]).output().await.unwrap();
    assert!(link.stdout.starts_with(b"http://"), "{link:?}");
    let backup = installed(&["backup", "copy.db"]).output().await.unwrap();
    assert!(backup.status.success() && home.path().join("copy.db").exists(), "{backup:?}");
}

async fn it_has_its_manuals(prefix: &Path) {
    let share = prefix.join("share");
    let complete = "source bash-completion/completions/igroteka
        COMP_WORDS=(igroteka serve --pub) COMP_CWORD=2; _igroteka igroteka --pub serve
        echo $COMPREPLY";
    assert_eq!(shell(&share, complete).await, "--public-url\n");
    shell(&share, "grep public-url zsh/*/_igroteka fish/*/igroteka.fish").await;
    shell(&share, "zgrep igroteka.-serve man/man1/igroteka.1.gz").await;

    // A misspelt variable would be ignored in silence.
    let manual = shell(&share, "zcat man/man1/igroteka-serve.1.gz").await;
    let settings = fs::read_to_string(share.join("doc/igroteka/examples/igroteka.env")).unwrap();
    for (variable, _) in settings.lines().filter_map(|line| line.split_once('=')) {
        assert!(
            manual.contains(&format!("{}\\fR", variable.trim_start_matches('#'))),
            "{variable}"
        );
    }

    let notices = shell(&share.join("doc/igroteka"), "cat LICENSE-*; zcat THIRD-PARTY.gz").await;
    for holder in ["Igroteka contributors", "Tokio Contributors", "Bitstream", "Nunito Project"] {
        assert!(notices.contains(holder), "{holder}");
    }
}

async fn its_unit_is_sound(root: &Path, prefix: &Path) {
    let unit = fs::read_to_string(prefix.join("lib/systemd/system/igroteka.service")).unwrap();
    let unpacked = unit.replace("ExecStart=", &format!("ExecStart={}", root.display()));
    fs::write(root.join("igroteka.service"), unpacked).unwrap();

    // It only warns of a setting that it does not know.
    let complaints = shell(root, "systemd-analyze verify --man=no ./igroteka.service").await;
    assert!(!complaints.contains("igroteka"), "{complaints}");
    shell(root, "systemd-analyze security --offline=yes --threshold=15 ./igroteka.service").await;
}

#[tokio::test]
async fn man_pages_that_cannot_be_written_are_an_error() {
    let output = igroteka().args(["man", "/dev/null/man1"]).output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write man pages to"));
}
