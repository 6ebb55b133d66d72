//! A database of a test's own: SQLite, or PostgreSQL when `IGROTEKA_TEST_POSTGRES` names a server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use rusqlite::types::ValueRef;
use tempfile::TempDir;
use tokio_postgres::{NoTls, SimpleQueryMessage};

use super::SmallDisk;

pub(crate) struct Database {
    /// `None` for SQLite.
    pub(crate) url: Option<String>,
    /// SQLite's, or that of a PostgreSQL server that is the test's own.
    folder: TempDir,
    pub(crate) disk: Option<SmallDisk>,
}

impl Database {
    pub(crate) fn of_this_run() -> Arc<Self> {
        let Ok(server) = std::env::var("IGROTEKA_TEST_POSTGRES") else { return Self::sqlite() };
        let name = format!("test_{:x}", rand::random::<u64>());
        ask_postgres(&server, &format!("CREATE DATABASE {name}"));
        let url = format!("{}/{name}", server.rsplit_once('/').unwrap().0);
        Arc::new(Self { url: Some(url), folder: TempDir::new().unwrap(), disk: None })
    }

    pub(crate) fn sqlite() -> Arc<Self> {
        Self::new(false, None)
    }

    /// On a server of its own, which the test may stop.
    pub(crate) fn postgres() -> Arc<Self> {
        Self::new(true, None)
    }

    pub(crate) fn new(postgres: bool, disk_megabytes: Option<u32>) -> Arc<Self> {
        let folder = TempDir::new().unwrap();
        let disk = disk_megabytes.map(|megabytes| SmallDisk::mount(folder.path(), megabytes));
        let mut database = Self { url: None, folder, disk };
        database.url = postgres.then(|| database.control_postgres("start"));
        Arc::new(database)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The flags that name it.
    pub(crate) fn flags(&self) -> [&str; 2] {
        match &self.url {
            Some(url) => ["--database-url", url],
            None => ["--data", self.folder().to_str().unwrap()],
        }
    }

    /// `program`, run where it sees this database's disk.
    pub(crate) fn command(&self, program: &str) -> Command {
        self.disk.as_ref().map_or_else(|| Command::new(program), |disk| disk.command(program))
    }

    /// Runs `scripts/postgres`, and returns what it printed.
    pub(crate) fn control_postgres(&self, verb: &str) -> String {
        let mut script = self.command(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"));
        let output = script.arg(verb).arg(self.folder()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub(crate) fn file(&self) -> PathBuf {
        assert!(self.url.is_none());
        self.folder().join(igroteka_store::DATABASE_FILE)
    }

    pub(crate) fn sqlite_connection(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file()).unwrap()
    }

    pub(crate) fn run(&self, statements: &str) {
        match &self.url {
            Some(url) => drop(ask_postgres(url, statements)),
            None => self.sqlite_connection().execute_batch(statements).unwrap(),
        }
    }

    /// The first column of each row, as text.
    pub(crate) fn column(&self, query: &str) -> Vec<String> {
        if let Some(url) = &self.url {
            return ask_postgres(url, &format!("SET bytea_output = escape; {query}"));
        }
        let text = |row: &rusqlite::Row<'_>| match row.get_ref(0)? {
            ValueRef::Integer(number) => Ok(number.to_string()),
            other => Ok(String::from_utf8_lossy(other.as_bytes().unwrap()).into_owned()),
        };
        let connection = self.sqlite_connection();
        let mut select = connection.prepare(query).unwrap();
        select.query_map([], text).unwrap().map(Result::unwrap).collect()
    }

    /// The first column of each row, which holds a stored value, as the server would read it.
    pub(crate) fn values(&self, query: &str) -> Vec<serde_json::Value> {
        let bytes: Vec<Vec<u8>> = match &self.url {
            Some(url) => {
                let unhex = |cell: String| hex::decode(cell.trim_start_matches("\\x")).unwrap();
                ask_postgres(url, query).into_iter().map(unhex).collect()
            }
            None => {
                let connection = self.sqlite_connection();
                let mut select = connection.prepare(query).unwrap();
                select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
            }
        };
        bytes.iter().map(|bytes| igroteka_room::stored::decode(bytes).unwrap()).collect()
    }

    /// `rows` is what follows `FROM`.
    pub(crate) fn count(&self, rows: &str) -> usize {
        self.column(&format!("SELECT count(*) FROM {rows}"))[0].parse().unwrap()
    }

    pub(crate) async fn until_count(&self, rows: &str, count: usize) {
        let polling = async {
            while self.count(rows) != count {
                tokio::task::yield_now().await;
            }
        };
        super::soon(&format!("{count} of {rows}"), polling).await;
    }

    /// Runs the database's own checks of its files.
    pub(crate) fn assert_sound(&self) {
        if self.url.is_some() {
            let damage = self.column(
                "CREATE EXTENSION amcheck SCHEMA pg_catalog;
                 SELECT msg FROM pg_class, verify_heapam(oid)
                     WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace;
                 SELECT bt_index_check(oid, true) FROM pg_class
                     WHERE relkind = 'i' AND relnamespace = 'public'::regnamespace",
            );
            return assert_eq!(damage.concat(), "");
        }
        // SQLite follows links by itself, and so cannot reach into another namespace.
        let copy = Self::sqlite();
        for file in files_in(self.folder_seen_from_outside()) {
            std::fs::copy(file.path(), copy.folder().join(file.file_name())).unwrap();
        }
        assert_eq!(copy.column("PRAGMA integrity_check"), ["ok"]);
        assert_eq!(copy.count("pragma_foreign_key_check"), 0);
    }

    fn folder_seen_from_outside(&self) -> &Path {
        self.disk.as_ref().map_or(self.folder(), SmallDisk::seen_from_outside)
    }

    /// Has the database refuse `event`, such as `UPDATE ON rooms`, for rows that meet `condition`.
    pub(crate) fn jam(&self, event: &str, condition: &str) {
        let trigger = format!("CREATE TRIGGER jam BEFORE {event} FOR EACH ROW WHEN ({condition})");
        self.run(&match self.url {
            Some(_) => format!("{}; {trigger} EXECUTE FUNCTION jam()", jam_function("RAISE 'jam'")),
            None => format!("{trigger} BEGIN SELECT RAISE(ABORT, 'jam'); END"),
        });
    }

    /// Has a room's commit end in a way that leaves its outcome unknown.
    pub(crate) fn jam_commits(&self) {
        self.run(&match self.url {
            Some(_) => format!(
                "{}; CREATE TRIGGER jam AFTER UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION jam()",
                jam_function("PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60)")
            ),
            // A deferred constraint lets the statement pass and fails the COMMIT itself.
            None => "CREATE TABLE trap (user_id REFERENCES users DEFERRABLE INITIALLY DEFERRED);
                     CREATE TRIGGER jam AFTER UPDATE ON rooms BEGIN INSERT INTO trap VALUES (404); END"
                .to_owned(),
        });
    }

    pub(crate) fn unjam(&self) {
        self.run(if self.url.is_some() { "DROP FUNCTION jam CASCADE" } else { "DROP TRIGGER jam" });
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.folder_seen_from_outside().join("port").exists() {
            self.control_postgres("stop");
        }
    }
}

/// SQLite's own scratch files hold no data while they are empty or only an index.
pub(crate) fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let read = files_in(folder)
        .map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap()));
    read.filter(|(name, bytes)| !name.ends_with("-shm") && !bytes.is_empty()).collect()
}

fn files_in(folder: &Path) -> impl Iterator<Item = std::fs::DirEntry> {
    folder.read_dir().unwrap().map(Result::unwrap).filter(|entry| !entry.path().is_dir())
}

fn jam_function(body: &str) -> String {
    format!("CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body}; END $$")
}

/// On a thread of its own, so that it can block inside an async test.
fn ask_postgres(url: &str, statements: &str) -> Vec<String> {
    let ask = async {
        let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
        tokio::spawn(connection);
        client.simple_query(statements).await.unwrap()
    };
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let messages =
        std::thread::scope(|threads| threads.spawn(|| runtime().block_on(ask)).join().unwrap());
    let cells = messages.iter().filter_map(|message| match message {
        SimpleQueryMessage::Row(row) => Some(row.get(0).unwrap_or_default().to_owned()),
        _ => None,
    });
    cells.collect()
}
