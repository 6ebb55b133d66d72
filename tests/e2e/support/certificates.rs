//! Certificates for the tests' own servers, made by `openssl`.

use std::process::Command;

use tempfile::TempDir;

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";

/// Each is a `NAME.pem` with its `NAME.key`.
pub(crate) struct Certificates(TempDir);

impl Certificates {
    /// `ca` has signed `server`, which is for `subject`, such as `IP:127.0.0.1`. `self` is for the
    /// same and has signed itself. `old` has version 1, and no name.
    pub(crate) fn new(subject: &str) -> Self {
        let named = format!("-addext subjectAltName={subject}");
        let signed = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE";
        let make = |name: &str, options: &str| {
            format!("req {NEW_KEY} -subj /CN={name} -keyout {name}.key -out {name}.pem {options}")
        };
        let folder = TempDir::new().unwrap();
        for words in [
            make("ca", "-x509"),
            make("server", &format!("-x509 {signed} {named}")),
            make("self", &format!("-x509 {named}")),
            make("old", "-new"),
            "x509 -req -in old.pem -signkey old.key -out old.pem".to_owned(),
        ] {
            let mut openssl = Command::new("openssl");
            let output = openssl.args(words.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{words}: {output:?}");
        }
        Self(folder)
    }

    pub(crate) fn path(&self, file: &str) -> String {
        self.0.path().join(file).to_str().unwrap().to_owned()
    }
}
