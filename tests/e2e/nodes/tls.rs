//! `sslmode` and `sslrootcert`, against a PostgreSQL that offers TLS.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::sync::Arc;

use tokio::process::Command;

use crate::support::{Certificates, Database, Server, refusal, serve};

/// The role `either` may come with or without TLS, and the other two only one way.
const ACCESS: &str = "
host      all igroteka,either all trust
hostssl   all only_tls        all trust
hostnossl all only_clear      all trust
";

struct Offering {
    database: Arc<Database>,
    certificates: Certificates,
}

impl Offering {
    fn new() -> Self {
        let database = Database::postgres();
        for role in ["either", "only_tls", "only_clear"] {
            database.run(&format!("CREATE USER {role} SUPERUSER"));
        }
        database.run("ALTER SYSTEM SET ssl = on");
        fs::write(database.folder().join("data/pg_hba.conf"), ACCESS).unwrap();
        Self { database, certificates: Certificates::new("IP:127.0.0.1") }
    }

    fn present(&self, certificate: &str) {
        let data = self.database.folder().join("data");
        for (from, to) in [("pem", "server.crt"), ("key", "server.key")] {
            let made = self.certificates.path(&format!("{certificate}.{from}"));
            fs::copy(made, data.join(to)).unwrap();
            chown(data.join(to), Some(data.metadata().unwrap().uid()), None).unwrap();
        }
        self.database.control_postgres("stop");
        self.database.control_postgres("start");
    }

    /// A case is `ROLE@HOST`, the URL's parameters, and any variables. `./` is the certificates.
    fn command(&self, case: &str) -> Command {
        let case = case.replace("./", &self.certificates.path(""));
        let (mut words, mut command) = (case.split(' '), serve());
        let url = self.database.url.as_ref().unwrap();
        let url = url.replace("igroteka@127.0.0.1", words.next().unwrap());
        let (variables, parameters): (Vec<_>, Vec<_>) =
            words.partition(|word| word.starts_with(char::is_uppercase));
        command.envs(variables.iter().map(|variable| variable.split_once('=').unwrap()));
        command.arg(format!("--database-url={url}?{}", parameters.join("&")));
        command
    }

    /// Whether its connections use TLS, as they all must or must not.
    async fn uses_tls(&self, case: &str) -> bool {
        let since = self.database.column("SELECT now()").remove(0);
        let node = Server::spawn(self.command(case), self.database.clone()).await;
        node.table("uno", 1).await;
        let connections = self.database.column(&format!(
            "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
             WHERE application_name LIKE 'igroteka%' AND backend_start > '{since}'"
        ));
        assert!(connections.len() >= 4, "{case}: {connections:?}");
        assert!(connections.iter().all(|it| *it == connections[0]), "{case}: {connections:?}");
        connections[0] == "t"
    }

    async fn assert_refused(&self, case: &str, cause: &str) {
        let error = refusal(&mut self.command(case)).await;
        assert!(error.contains(cause), "{case}: {error}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and openssl"]
async fn tls_is_used_where_psql_would_use_it() {
    let postgres = Offering::new();
    postgres.present("old");
    for (case, expected) in [
        ("either@127.0.0.1", true),
        ("either@127.0.0.1 sslmode=prefer PGSSLMODE=disable", true),
        ("only_clear@127.0.0.1", false),
        ("either@127.0.0.1 sslmode=allow", false),
        ("only_tls@127.0.0.1 sslmode=allow", true),
        ("either@127.0.0.1 PGSSLMODE=disable", false),
    ] {
        assert_eq!(postgres.uses_tls(case).await, expected, "{case}");
    }
    postgres.assert_refused("only_tls@127.0.0.1 sslmode=disable", "pg_hba.conf").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and openssl"]
async fn the_certificate_is_checked_against_the_roots_that_were_chosen() {
    let postgres = Offering::new();
    postgres.present("server");
    for case in [
        "either@127.0.0.1 sslmode=verify-full sslrootcert=./ca.pem",
        "either@127.0.0.1 PGSSLMODE=require PGSSLROOTCERT=./ca.pem",
        "either@localhost sslmode=verify-ca sslrootcert=./ca.pem",
        "either@127.0.0.1 sslrootcert=system SSL_CERT_FILE=./ca.pem",
        "either@127.0.0.1 sslmode=require SSL_CERT_FILE=./ca.pem",
    ] {
        assert!(postgres.uses_tls(case).await, "{case}");
    }
    for case in [
        "either@127.0.0.1 sslmode=require",
        "either@127.0.0.1 PGSSLMODE=verify-full",
        "either@127.0.0.1 sslrootcert=system",
        "either@127.0.0.1 sslrootcert=./self.pem",
        "either@127.0.0.1 sslmode=verify-ca sslrootcert=./self.pem SSL_CERT_FILE=./ca.pem",
        "either@localhost sslmode=verify-full sslrootcert=./ca.pem",
        "either@localhost sslmode=require sslrootcert=./ca.pem",
        "either@localhost sslmode=verify-ca SSL_CERT_FILE=./ca.pem",
    ] {
        postgres.assert_refused(case, "invalid peer certificate").await;
    }
    postgres
        .assert_refused("only_clear@127.0.0.1 sslmode=require sslrootcert=./ca.pem", "hba")
        .await;
    postgres
        .assert_refused("either@127.0.0.1 sslmode=prefer sslrootcert=system", "verify-full")
        .await;

    postgres.present("self");
    assert!(postgres.uses_tls("either@127.0.0.1 sslmode=verify-full sslrootcert=./self.pem").await);
}
