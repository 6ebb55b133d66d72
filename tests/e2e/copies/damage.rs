//! A lost or damaged database is never taken for a new one, and never costs a good backup.

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::Path;

use rustix::process::Signal;
use tempfile::TempDir;

use super::{RELEASE, operate, used_folder};
use crate::support::{Database, Server, contents, refusal, serve};

fn cut(file: &Path, length: impl Fn(u64) -> u64) {
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_len(length(file.metadata().unwrap().len())).unwrap();
}

fn replace_with_anothers(file: &Path) {
    fs::remove_file(file).unwrap();
    let tables = "CREATE TABLE notes (text); PRAGMA user_version = 5";
    rusqlite::Connection::open(file).unwrap().execute_batch(tables).unwrap();
}

#[tokio::test]
async fn a_start_and_a_backup_name_the_damage_and_a_restore_mends_it() {
    type Harm = fn(&Path);
    let cases: [(Signal, Harm, &str); 7] = [
        (Signal::TERM, |file| cut(file, |_| 0), "it is empty"),
        (Signal::KILL, |file| cut(file, |_| 0), "it is empty"),
        (Signal::TERM, |file| cut(file, |_| 1), "damaged"),
        (Signal::TERM, |file| cut(file, |length| length / 2), "damaged"),
        (Signal::KILL, |file| cut(file, |length| length / 2), "damaged"),
        (Signal::TERM, replace_with_anothers, "not Igroteka's"),
        (Signal::TERM, |file| fs::remove_file(file).unwrap(), "is missing"),
    ];
    for (signal, harm, cause) in cases {
        let (mut server, backups) =
            (Server::start_on(Database::sqlite()).await, TempDir::new().unwrap());
        let (guest, database) = (server.guest("Аня").await, server.database.clone());
        let backup = backups.path().join("yesterday.db");
        let backup = backup.to_str().unwrap();
        operate(&["backup", backup], &[&database]).await.unwrap();
        server.stop_with(signal).await;
        harm(&database.file());

        let before = [contents(database.folder()), contents(backups.path())];
        let error = refusal(serve().args(database.flags())).await;
        assert!(error.contains(cause) && error.contains("igroteka restore"), "{cause}: {error}");
        let error = operate(&["backup", backup], &[&database]).await.unwrap_err();
        assert!(error.contains(if database.file().exists() { cause } else { "no database" }));
        assert!([contents(database.folder()), contents(backups.path())] == before, "{cause}");

        operate(&["restore", backup], &[&database]).await.unwrap();
        guest.get(&server.restart().await, "/api/me/matches").await.ok();
    }
}

#[tokio::test]
async fn damage_deep_in_the_source_is_not_blamed_on_the_backups_folder() {
    let (database, backups) = (used_folder().await, TempDir::new().unwrap());
    let start = database.column(
        "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'users'",
    );
    let file = fs::File::options().write(true).open(database.file()).unwrap();
    file.write_all_at(&[0xff; 512], start[0].parse().unwrap()).unwrap();
    let backup = backups.path().join("today.db");
    let error = operate(&["backup", backup.to_str().unwrap()], &[&database]).await.unwrap_err();
    assert!(error.contains("igroteka.db is damaged"), "{error}");
    assert_eq!(backups.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_backup_that_was_copied_in_beside_another_files_log_is_refused() {
    let (mut server, backups) =
        (Server::start_on(Database::sqlite()).await, TempDir::new().unwrap());
    let backup = backups.path().join("today.db");
    operate(&["backup", backup.to_str().unwrap()], &[&server.database]).await.unwrap();
    server.guest("Аня").await;
    server.stop_with(Signal::KILL).await;
    fs::copy(backup, server.database.file()).unwrap();
    let error = refusal(serve().args(server.database.flags())).await;
    assert!(error.contains("belongs to another file"), "{error}");
}

#[tokio::test]
async fn a_first_start_that_was_killed_half_way_starts_again() {
    let leftovers = ["igroteka.lock", "igroteka.new", "igroteka.new-journal"];
    for made in 1..=leftovers.len() {
        let database = Database::sqlite();
        for file in &leftovers[..made] {
            fs::write(database.folder().join(file), "half of it").unwrap();
        }
        Server::start_on(database).await.guest("Аня").await;
    }
}

#[tokio::test]
async fn a_backup_replaces_only_one_of_the_same_database() {
    let (ours, another, backups) =
        (Database::sqlite(), used_folder().await, TempDir::new().unwrap());
    let path = |name| backups.path().join(name).to_str().unwrap().to_owned();
    let (old, new) = (path("from the release"), path("new"));
    let back_up = async |file: &str, database| operate(&["backup", file], &[database]).await;
    let is_refused = async |file: &str, database| {
        let before = fs::read(file).unwrap();
        let error = back_up(file, database).await.unwrap_err();
        error.contains("a backup of another database") && fs::read(file).unwrap() == before
    };
    ours.run(RELEASE);
    back_up(&old, &ours).await.unwrap();
    assert!(is_refused(&old, &another).await);

    // Each upgrade of the release's backup gives it an identity of its own.
    for _ in 0..2 {
        operate(&["restore", &old], &[&ours]).await.unwrap();
        Server::start_on(ours.clone()).await.stop_with(Signal::TERM).await;
        back_up(&new, &ours).await.unwrap();
    }
    assert!(is_refused(&new, &another).await);
    back_up(&old, &ours).await.unwrap();

    // With no user in common, the identity still tells.
    back_up(&path("another"), &another).await.unwrap();
    another.run("DELETE FROM tokens; DELETE FROM users");
    back_up(&path("another"), &another).await.unwrap();
    assert!(is_refused(&path("another"), &ours).await);
}
