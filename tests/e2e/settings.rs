//! Flags and variables: blank ones, untidy ones and unusable ones.

use std::collections::BTreeSet;

use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpSocket;

use crate::support::{Console, Database, Guest, Server, igroteka, refusal, serve};

/// Those that any command's help lists, and those that it does not.
async fn every_variable() -> BTreeSet<String> {
    let mut text = "IGROTEKA_TELEGRAM_PACE ".to_owned();
    for command in ["serve", "play", "arena", "reset-link", "backup"] {
        let help = igroteka().args([command, "--help"]).output().await.unwrap();
        text += str::from_utf8(&help.stdout).unwrap();
    }
    let words = text.split([' ', '=', ']']).filter(|word| word.starts_with("IGROTEKA_"));
    words.chain(["PGSSLMODE", "PGSSLROOTCERT", "SSL_CERT_FILE"]).map(str::to_owned).collect()
}

#[tokio::test]
async fn a_blank_variable_is_unset_for_every_command() {
    let names = every_variable().await;
    assert!(names.len() > 30, "{names:?}");
    for blank in ["", " \r", "\"\""] {
        let blanks = || names.iter().map(|name| (name, blank));
        let (database, home) = (Database::of_this_run(), TempDir::new().unwrap());
        let mut command = serve();
        // Mail over TLS needs the system's roots. No letter is sent.
        command.envs(blanks()).args(["--listen", "127.0.0.1:0", "--smtp-url", "smtps://localhost"]);
        command.args(database.flags());
        let server = Server::spawn(command, database).await;
        assert_eq!(Guest::anonymous().get(&server, "/metrics").await.status, 404);

        let mut play = Console::command(&server.url, &home);
        Console::spawn(play.envs(blanks())).create("den 2").await;
        let mut arena = igroteka();
        let arena = arena.args(["arena", "dice_board", "--games", "1"]).envs(blanks()).output();
        assert!(arena.await.unwrap().status.success());
        let mut reset = igroteka();
        reset.args(["reset-link", "ann@example.org"]).args(server.database.flags()).envs(blanks());
        assert!(refusal(&mut reset).await.contains("no account has the address"));
    }
}

#[tokio::test]
async fn values_mean_the_same_however_an_env_file_leaves_them() {
    for (before, after) in [(" ", " \r"), ("\"", "\"\r"), ("'", "'")] {
        let (database, mut command) = (Database::of_this_run(), serve());
        let [flag, place] = database.flags();
        for (name, value) in [
            (&*flag[2..].replace('-', "_").to_uppercase(), place),
            ("LISTEN", "127.0.0.1:0"),
            ("PUBLIC_URL", "https://example.org"),
            ("MAX_CONNECTIONS", "100"),
            ("LOG_FORMAT", "json"),
            ("NO_RATE_LIMITS", "true"),
            ("TELEGRAM_WEBHOOK", "false"),
            ("TRUSTED_PROXY", "127.0.0.1, ::1,"),
            ("METRICS_TOKEN", "s3cret"),
        ] {
            command.env(format!("IGROTEKA_{name}"), format!("{before}{value}{after}"));
        }
        let server = Server::spawn(command, database).await;
        server.guest("Ann").await;
        assert_eq!(server.database.count("users"), 1);
        let scraper = Guest { token: Some("s3cret".to_owned()) };
        assert_eq!(scraper.get(&server, "/metrics").await.status, 200);
    }
}

#[tokio::test]
async fn a_flag_overrides_its_variable_and_another_commands_variables_are_ignored() {
    let mut arena = igroteka();
    arena.args(["arena", "--games", "2", "dice_board"]).env("IGROTEKA_JSON", "1");
    let output = arena.env("IGROTEKA_GAMES", "many").env("IGROTEKA_BOT_PACE", "slow").output();
    let report: Value = serde_json::from_slice(&output.await.unwrap().stdout).unwrap();
    assert_eq!(report["games"], 2);
}

/// Returns the refusals of `flag` and of its variable, which must quote no secret and make no folder.
async fn refusals(flag: &str, value: &str) -> [(String, String); 2] {
    let parent = TempDir::new().unwrap();
    let variable = format!("IGROTEKA_{}", flag[2..].replace('-', "_").to_uppercase());
    let [mut by_flag, mut by_variable] = [(); 2].map(|()| serve());
    by_flag.arg(format!("{flag}={value}")).env("IGROTEKA_DATA", parent.path().join("data"));
    by_variable.env("IGROTEKA_DATA", parent.path().join("data")).env(&variable, value);
    let errors = [refusal(&mut by_flag).await, refusal(&mut by_variable).await];
    assert!(!errors.concat().contains("s3") && !errors.concat().contains("cret"), "{errors:?}");
    assert_eq!(parent.path().read_dir().unwrap().count(), 0);
    let [by_flag, by_variable] = errors;
    [(flag.to_owned(), by_flag), (variable, by_variable)]
}

#[tokio::test]
async fn an_unusable_value_is_one_line_that_names_its_setting_and_says_what_would_work() {
    for (flag, value, advice) in [
        ("--bot-pace", "fast", "a whole number from 0 to 1000"),
        ("--expert-threads", "0", "a whole number from 1 to 255"),
        ("--max-connections", "-1", "a whole number from 1"),
        ("--client-timeout", "20 # seconds", "a whole number from 1 to 3600"),
        ("--log-level", "loud\nplease", "error, warn, info"),
        ("--public-url", "https://ann:s3cret@example.org", "an address such as"),
        ("--data", "~/igroteka", "in place of ~"),
        ("--trusted-proxy", "nginx", "10.0.0.0/8"),
        ("--metrics-token", "s3cret\u{200b}", "ASCII"),
    ] {
        for (name, error) in refusals(flag, value).await {
            assert!(error.contains(&name) && error.contains(advice), "{name}: {error}");
        }
    }
    let [(_, by_flag), (variable, error)] = refusals("--no-rate-limits", "maybe").await;
    assert!(by_flag.contains("--no-rate-limits takes no value"), "{by_flag}");
    assert!(error.contains(&variable) && error.contains("true or false"), "{error}");
}

#[tokio::test]
async fn a_url_that_is_unusable_or_hides_its_host_behind_the_password_is_refused() {
    // Whatever a careless parser took for the host, it would dial only this closed port of ours.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let host = closed.local_addr().unwrap().to_string();
    for (flag, value, advice) in [
        ("--smtp-url", "smtp://HOST/s3cret@HOST", "percent-encode"),
        ("--smtp-url", "smtp://HOST?s3cret@HOST", "percent-encode"),
        ("--smtp-url", "smtps://ann:s3#cret@HOST", "percent-encode"),
        ("--smtp-url", "smtps://ann:s3cret%ff@HOST", "percent-encode"),
        ("--smtp-url", "smtp://ann:s3cret@HOST?tls=yes", "required, opportunistic or off"),
        ("--smtp-url", "ann:s3cret@HOST", "should look like"),
        ("--database-url", "postgres://ann:s3@HOST/cret@HOST/x", "percent-encode"),
        ("--database-url", "postgres://ann:s3/cret@HOST/x", "percent-encode"),
        ("--database-url", "postgres://HOST/x?password=s3@HOST", "percent-encode"),
        ("--database-url", "postgres://ann:s3cret@HOST/x?sslmode=on", "verify-full"),
        ("--database-url", "postgres://ann:s3cret@HOST/x?pool=5", "a parameter"),
        ("--database-url", "postgres://HOST/x?sslrootcert=/dev/null", "PEM file"),
    ] {
        for (_, error) in refusals(flag, &value.replace("HOST", &host)).await {
            assert!(error.contains(flag) && error.contains(advice), "{value}: {error}");
        }
    }
}

#[tokio::test]
async fn a_mistaken_command_line_is_one_line_that_repeats_no_value() {
    for (words, advice) in [
        ("--smtp-ulr=s3cret", "no flag --smtp-ulr. Try --smtp-url"),
        ("serve --metrics-token= s3cret", "a word belongs to no flag"),
        ("--metrics-token= s3cret", "a word belongs to no flag"),
        ("bakup", "Try backup"),
        ("backup", "<FILE> is missing"),
        ("--listen", "give it a value"),
        ("--data=", "cannot use --data"),
        ("--bot-pace=1 --bot-pace=2", "given twice"),
        ("completions dos", "bash"),
    ] {
        let error = refusal(igroteka().args(words.split(' '))).await;
        assert!(error.contains(advice) && !error.contains("s3cret"), "{words}: {error}");
    }
}
