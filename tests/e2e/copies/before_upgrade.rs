//! The copy that SQLite gets before a migration.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use super::{RELEASE, operate};
use crate::support::{Database, Server, contents, refusal, serve};

const COPY: &str = "igroteka.db.before-upgrade";

#[tokio::test]
async fn an_upgrade_leaves_one_private_copy_that_is_the_way_back() {
    let database = Database::sqlite();
    database.run(RELEASE);
    let (copy, users) = (database.folder().join(COPY), database.count("users"));
    fs::write(&copy, "from an earlier upgrade").unwrap();
    fs::write(database.folder().join(format!("{COPY}.partial")), "from a killed one").unwrap();

    let server = Server::start_on(database.clone()).await;
    server.guest("Late").await;
    server.restart().await.stop_with(Signal::TERM).await;
    assert_eq!(contents(database.folder()).into_keys().collect::<Vec<_>>(), ["igroteka.db", COPY]);
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    operate(&["restore", copy.to_str().unwrap()], &[&database]).await.unwrap();
    assert_eq!(database.column("PRAGMA user_version"), ["5"]);
    assert_eq!(database.count("users"), users);
}

#[tokio::test]
async fn with_no_copy_there_is_no_migration() {
    let database = Database::sqlite();
    database.run(RELEASE);
    // A folder in the way stops even root.
    fs::create_dir(database.folder().join(COPY)).unwrap();
    let error = refusal(serve().args(database.flags())).await;
    assert!(error.contains("before upgrading it"), "{error}");
    assert_eq!(database.column("PRAGMA user_version"), ["5"]);
}
