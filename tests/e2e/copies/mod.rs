//! Backing up, restoring, and moving to PostgreSQL.

mod before_upgrade;
mod daily;
mod damage;
mod superseded;

use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Database, Server, igroteka, play_one_move, play_to_the_end};

/// A database of schema 5, which has no identity.
const RELEASE: &str = include_str!("../fixtures/sqlite-5.sql");

/// A stopped server's, with one user in it.
async fn used_folder() -> Arc<Database> {
    let mut server = Server::start_on(Database::sqlite()).await;
    server.guest("Аня").await;
    server.stop_with(Signal::TERM).await;
    server.database
}

/// What it printed: on standard output if it worked, or its one line of advice if not.
async fn operate(words: &[&str], databases: &[&Database]) -> Result<String, String> {
    let flags = databases.iter().flat_map(|database| database.flags());
    let output = igroteka().args(words).args(flags).output().await.unwrap();
    let [said, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(error.lines().count(), usize::from(!output.status.success()), "{error}");
    if output.status.success() { Ok(said) } else { Err(error) }
}

#[tokio::test]
async fn a_backup_taken_under_play_restores_to_a_moment_of_it() {
    let (mut server, folder) =
        (Server::start_on(Database::sqlite()).await, TempDir::new().unwrap());
    let file = folder.path().join("копия 'one'.db");
    let (file, database) = (file.to_str().unwrap(), server.database.clone());
    let mut table = server.table("uno", 2).await;
    let began = table[0].done(json!({ "type": "start" })).await;
    let back_up = async || operate(&["backup", file], &[&database]).await.unwrap();
    back_up().await;
    tokio::join!(back_up(), play_to_the_end(&mut table));
    assert_eq!(std::fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    let late = server.guest("Late").await;

    let refusal = operate(&["restore", file], &[&database]).await.unwrap_err();
    assert!(refusal.contains("another Igroteka server is using"), "{refusal}");
    // A kill leaves a write-ahead log, which must not be played into the backup.
    server.stop_with(Signal::KILL).await;
    let said = operate(&["restore", file], &[&database]).await.unwrap();
    assert!(said.contains("igroteka.db.replaced-1"), "{said}");

    let server = server.restart().await;
    late.get(&server, "/api/me/matches").await.refused(401, "unauthorized");
    let mut restored = [table[0].again(&server).await, table[1].again(&server).await];
    assert!(restored[0].version() >= began);
    let then = table.iter().zip(&restored).flat_map(|(before, after)| {
        let seen = before.frames.iter().filter(|it| it["view"].is_object());
        seen.filter(|it| it["version"] == after.version())
            .map(|it| (&it["view"], &after.state["view"]))
    });
    assert_eq!(then.map(|(then, now)| then == now).min(), Some(true));
    play_to_the_end(&mut restored).await;
}

#[tokio::test]
async fn mistaken_backups_and_restores_destroy_nothing() {
    let (mut server, folder) =
        (Server::start_on(Database::sqlite()).await, TempDir::new().unwrap());
    let guest = server.guest("Аня").await;
    server.stop_with(Signal::TERM).await;
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let live = server.database.file();
    std::fs::write(path("notes"), "a shopping list").unwrap();
    operate(&["backup", &path("cut")], &[&server.database]).await.unwrap();
    rusqlite::Connection::open(path("other")).unwrap().execute("CREATE TABLE a (b)", []).unwrap();
    let whole = std::fs::read(path("cut")).unwrap();
    std::fs::write(path("cut"), &whole[..whole.len() / 2]).unwrap();

    for (words, advice) in [
        (&["backup", &path("notes")][..], "Choose another name"),
        (&["backup", &path("other")], "Choose another name"),
        (&["backup", live.to_str().unwrap()], "Choose another name"),
        (&["backup", &path("")], "Choose another name"),
        (&["backup", &path("no/such")], "Check its folder"),
        (&["backup", &path("new"), "--database-url", "postgres://db/x"], "pg_dump"),
        (&["restore", &path("notes")], "not a sound backup"),
        (&["restore", &path("cut")], "not a sound backup"),
        (&["restore", &path("missing")], "there is no file"),
        (&["move-to-postgres"], "--database-url"),
    ] {
        let error = operate(words, &[&server.database]).await.unwrap_err();
        assert!(error.contains(advice), "{words:?}: {error}");
    }
    let error = operate(&["backup", &path("new")], &[&Database::sqlite()]).await.unwrap_err();
    assert!(error.contains("holds no database"), "{error}");
    assert_eq!(std::fs::read_to_string(path("notes")).unwrap(), "a shopping list");
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    guest.get(&server.restart().await, "/api/me/matches").await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_installation_moves_to_postgres_once_and_plays_on_there() {
    let (mut old, target) = (Server::start_on(Database::sqlite()).await, Database::postgres());
    let (mut table, mut gone) = (old.table("durak", 2).await, old.table("dice_board", 2).await);
    for (number, socket) in table.iter().enumerate() {
        let login =
            json!({ "email": format!("{number}@example.org"), "password": "a long secret" });
        socket.guest.post(&old, "/api/accounts", login).await.ok();
    }
    for sockets in [&mut table, &mut gone] {
        sockets[0].done(json!({ "type": "start" })).await;
        play_to_the_end(sockets).await;
    }
    for socket in &mut gone {
        socket.done(json!({ "type": "leave" })).await;
    }
    table[0].done(json!({ "type": "start" })).await;
    play_one_move(&mut table).await;
    let player = table[0].guest.clone();
    let record = async |server: &Server| {
        [
            player.get(server, "/api/me/matches").await.ok(),
            player.get(server, "/api/me/ratings").await.ok(),
        ]
    };
    let before = record(&old).await;

    let source = old.database.clone();
    let transfer = async || operate(&["move-to-postgres"], &[&source, &target]).await;
    assert!(transfer().await.unwrap_err().contains("another Igroteka server is using"));
    old.stop_with(Signal::KILL).await;
    transfer().await.unwrap();
    assert!(transfer().await.unwrap_err().contains("an empty database"));
    let stale = source.folder().join("stale.db");
    let refusal = operate(&["backup", stale.to_str().unwrap()], &[&source]).await.unwrap_err();
    assert!(refusal.contains("pg_dump"), "{refusal}");

    let new = Server::start_on(target.clone()).await;
    assert_eq!(record(&new).await, before);
    let mut moved = [table[0].again(&new).await, table[1].again(&new).await];
    assert_eq!(moved[0].state["view"], table[0].state["view"]);
    play_to_the_end(&mut moved).await;
    // A new room must not take the id of the one that is gone, whose match is in history.
    let mut fresh = new.table("dice_board", 2).await;
    fresh[0].done(json!({ "type": "start" })).await;
    play_to_the_end(&mut fresh).await;
    assert_eq!(target.count("matches"), 4);
}
