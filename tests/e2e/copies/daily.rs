//! The backups that nobody has to ask for.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{
    Database, Log, Server, clock_off_by, igroteka, play_one_move, play_to_the_end, soon,
};

async fn start_on_day(database: &Arc<Database>, day: u8, flags: &[&str]) -> (Server, Log) {
    let clock = clock_off_by(&format!("@2040-01-{day:02} 12:00:00")).await;
    let mut server =
        Server::launch_with(database.clone(), flags, |it| it.envs(clock).stderr(Stdio::piped()))
            .await;
    let log = Log::of(&mut server);
    (server, log)
}

fn backups(database: &Database) -> Vec<String> {
    let files = database.folder().join("backups").read_dir().into_iter().flatten();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

async fn until_kept(database: &Database, days: impl Iterator<Item = u8>) {
    let names = Vec::from_iter(
        days.map(|day| format!("igroteka-2040-01-{day:02}.db")).chain(["mine.db".to_owned()]),
    );
    let polling = async {
        while backups(database) != names {
            tokio::task::yield_now().await;
        }
    };
    soon(&format!("{names:?}"), polling).await;
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn the_last_seven_days_are_kept_and_one_restores_a_match_in_progress() {
    let mut server = Server::start_on(Database::sqlite()).await;
    let (database, mut table) = (server.database.clone(), server.table("durak", 2).await);
    table[0].done(json!({ "type": "start" })).await;
    play_one_move(&mut table).await;
    fs::create_dir_all(database.folder().join("backups")).unwrap();
    backups(&database)
        .iter()
        .for_each(|it| fs::remove_file(database.folder().join("backups").join(it)).unwrap());
    fs::write(database.folder().join("backups/mine.db"), "not the server's").unwrap();

    for day in 1..=9_u8 {
        server.stop_with(Signal::TERM).await;
        (server, _) = start_on_day(&database, day, &[]).await;
        until_kept(&database, day.saturating_sub(6).max(1)..=day).await;
    }
    server.stop_with(Signal::TERM).await;
    (server, _) = start_on_day(&database, 9, &["--backups", "2"]).await;
    until_kept(&database, 8..=9).await;
    server.stop_with(Signal::TERM).await;

    let yesterdays = database.folder().join("backups/igroteka-2040-01-08.db");
    assert_eq!(yesterdays.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::write(database.file(), "lost").unwrap();
    assert!(
        igroteka()
            .arg("restore")
            .arg(yesterdays)
            .args(database.flags())
            .output()
            .await
            .unwrap()
            .status
            .success()
    );
    let server = Server::start_on(database).await;
    for socket in &mut table {
        let view = socket.state["view"].clone();
        *socket = socket.again(&server).await;
        assert_eq!(socket.state["view"], view);
    }
    play_to_the_end(&mut table).await;
}

#[tokio::test]
#[ignore = "needs faketime and a mount namespace"]
async fn a_backup_that_would_fill_the_disk_is_not_made_and_the_owner_is_told() {
    let mut server = Server::start_on(Database::new(false, Some(16))).await;
    let olga = server.guest("Olga").await;
    olga.post(
        &server,
        "/api/accounts",
        json!({ "email": "o@example.org", "password": "correct horse" }),
    )
    .await
    .ok();
    let database = server.database.clone();
    let mut grant = database.command(env!("CARGO_BIN_EXE_igroteka"));
    assert!(
        grant
            .env_remove("IGROTEKA_DATABASE_URL")
            .args(["admin", "grant", "o@example.org"])
            .args(database.flags())
            .output()
            .unwrap()
            .status
            .success()
    );
    server.stop_with(Signal::TERM).await;

    let (server, mut log) = start_on_day(&database, 1, &[]).await;
    assert!(log.until("no backup was made today").await.contains("under 64 MiB free"));
    let backups = &olga.get(&server, "/api/owner").await.ok()["backups"];
    assert!(backups["days"] == json!([]) && backups["failure"].is_string(), "{backups}");
    olga.create_room(&server, json!({})).await;
}
