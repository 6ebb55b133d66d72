//! A disk that is small enough to fill. It is mounted in a namespace that only the test's own
//! processes enter, and goes when they do.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub(crate) struct SmallDisk {
    /// It keeps the namespace until its input closes.
    holder: Child,
    seen_from_outside: PathBuf,
}

impl SmallDisk {
    pub(crate) fn mount(folder: &Path, megabytes: u32) -> Self {
        let script =
            format!("mount -t tmpfs -o size={megabytes}m,mode=700 disk \"$0\" && echo && cat");
        let mut holder = Command::new("unshare")
            .args(unless_root(&["--map-current-user", "--keep-caps"]))
            .args(["--mount", "sh", "-c", &script])
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mounted = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        assert!(mounted.is_some(), "this test needs root, or unprivileged user namespaces");
        let seen_from_outside = format!("/proc/{}/root{}", holder.id(), folder.display()).into();
        Self { holder, seen_from_outside }
    }

    pub(crate) fn seen_from_outside(&self) -> &Path {
        &self.seen_from_outside
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(unless_root(&["--user", "--preserve-credentials"]));
        command.args(["--mount", "--target", &self.holder.id().to_string(), program]);
        command
    }

    pub(crate) fn fill(&self) {
        let mut ballast = File::create(self.seen_from_outside.join("ballast")).unwrap();
        let error = io::copy(&mut io::repeat(1), &mut ballast).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    pub(crate) fn free(&self) {
        fs::remove_file(self.seen_from_outside.join("ballast")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        self.holder.wait().unwrap();
    }
}

pub(super) fn unless_root<'f>(flags: &'f [&'f str]) -> &'f [&'f str] {
    if rustix::process::geteuid().is_root() { &[] } else { flags }
}
